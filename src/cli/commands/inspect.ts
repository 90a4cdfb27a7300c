import { extname } from 'node:path';
import { completeSizes, type Fix, fix } from '../../analyse/inspect/fix.js';
import { explain, inspect, type Prospect, quickTour } from '../../analyse/inspect/inspect.js';
import { LARGEST_NATIVE } from '../../mask/mask.js';
import { type Mask, makeBoard, pointOf, rowsOf } from '../../model/board.js';
import { pieceName } from '../../model/leaper.js';
import { prepareOutput, writeAtomically } from '../../node/files.js';
import { maskPng, maskText } from '../../node/read/masks.js';
import { protectMask, writeScene } from '../../node/write/pictures.js';
import { inspectionScene } from '../../render/charts/inspection.js';
import { InputError, NoTourError } from '../../support/errors.js';
import { run as drive } from '../../support/steps.js';
import { counted, quoted } from '../../support/words.js';
import type { Command, Given } from '../command.js';
import { BOARD, CHART_FILES } from '../flags.js';
import { chartFile, maskFrom } from '../inputs.js';
import { EXIT, fields, interruptible, notify, print, printable, printJson, wasInterrupted } from '../terminal.js';

const INSPECT = {
  closed: { takes: 'switch', help: 'Draw and fix for a closed tour (default); --no-closed for an open one' },
  fix: { takes: 'text', help: 'Write a mask that has a complete tour, as .png, .txt or .csv' },
} as const;

type InspectFlags = Given<typeof BOARD & typeof INSPECT & typeof CHART_FILES>;

const MASK_WRITERS: Readonly<Record<string, (mask: Mask) => string | Uint8Array>> = {
  '.png': maskPng,
  '.txt': (mask) => maskText(mask),
  '.csv': (mask) => maskText(mask, ','),
};

function checkFixFile(file: string, mask: Mask, picture?: string): void {
  if (!MASK_WRITERS[extname(file).toLowerCase()])
    throw new InputError(`--fix writes a .png, .txt or .csv file, not ${quoted(file)}.`);
  if (file === picture) throw new InputError('--fix and --out name the same file. Choose another name for one.');
  protectMask(file, mask);
  prepareOutput(file);
}

async function writeFix(mask: Mask, file: string, given: InspectFlags): Promise<Fix | undefined> {
  const { closed = true, piece, inside } = given;
  const fixed = await interruptible((control) => fix(mask, { closed, piece, inside, ...control }));
  if (wasInterrupted()) return undefined;
  const board = makeBoard(fixed.mask, given);
  const check = await drive(quickTour(board, { closed, effort: 10 }));
  if (check?.visited !== board.cells)
    throw new NoTourError('No mended mask passed its check, so none was written. Try other --cells.');
  await writeAtomically(file, [MASK_WRITERS[extname(file).toLowerCase()](fixed.mask)]);
  return fixed;
}

function describeFix({ mask, added, removed, holes }: Fix, file: string): string {
  const needsNative = /\.png$/i.test(file) && Math.max(mask.width, mask.height) > LARGEST_NATIVE;
  const inner = holes > 0 ? ` (${holes} not on the outline)` : '';
  return `${file}: ${counted(added.length, 'cell')} added and ${removed.length} removed${inner}; solved to check.${needsNative ? ' Read it with --cells native.' : ''}`;
}

async function run(operand: string | undefined, given: InspectFlags): Promise<number> {
  const { closed = true, piece, inside } = given;
  const mask = await maskFrom(operand, given);
  const board = makeBoard(mask, given);
  const picture = chartFile(mask, given, 'inspect');
  if (given.fix !== undefined) checkFixFile(given.fix, mask, picture);
  const inspection = await interruptible((control) => inspect(mask, { piece, inside, ...control }));
  const { atSize } = mask;
  const needsSize = atSize && (closed ? inspection.closed : inspection.open).complete !== 'possible';
  const sizes = needsSize
    ? await interruptible((control) => drive(completeSizes(board, atSize, closed), control))
    : undefined;
  const fixed = given.fix === undefined ? undefined : await writeFix(mask, given.fix, given);
  if (wasInterrupted()) return EXIT.interrupted;
  if (picture) await writeScene(inspectionScene(inspection, closed), picture, 'Inspection');
  notify(...mask.notices);

  if (given.json) {
    const points = (ids: number[], on: Mask = board): unknown => ids.map((id) => pointOf(on, id));
    const prospect = (of: Prospect): unknown => ({ ...of, unvisited: points(of.unvisited) });
    const features = (['isolated', 'deadEnds', 'necks', 'conflicts'] as const).map((name) => [
      name,
      points(inspection[name]),
    ]);
    printJson({
      ...inspection,
      ...Object.fromEntries(features),
      board: { width: board.width, height: board.height, cells: board.cells, rows: rowsOf(board) },
      closed: prospect(inspection.closed),
      open: prospect(inspection.open),
      explanation: explain(inspection).map((line) => line.join(': ')),
      suggestedCells: sizes,
      fix: fixed && { added: points(fixed.added, fixed.mask), removed: points(fixed.removed, fixed.mask) },
      files: { pictures: picture ? [picture] : [], fix: given.fix },
    });
    return EXIT.done;
  }
  const rows = explain(inspection);
  if (sizes)
    rows.push([
      'Sizes',
      sizes.length > 0
        ? `A complete tour exists at --cells ${sizes.join(', ')}.`
        : 'No nearby --cells gives a complete tour, but --fix does.',
    ]);
  if (fixed && given.fix) rows.push(['Fixed', describeFix(fixed, given.fix)]);
  if (picture) rows.push(['Picture', picture]);
  print(
    printable(
      `${board.name}: ${counted(board.cells, 'cell')} on a grid of ${board.width} × ${board.height}, for a ${pieceName(board.piece)}`,
    ),
    ...fields(rows),
  );
  return EXIT.done;
}

export const inspectCommand: Command = {
  name: 'inspect',
  operand: 'board',
  summary: 'Say how good a tour can be, and why',
  groups: { Board: BOARD, Inspect: INSPECT, Files: CHART_FILES },
  examples: [
    ['inspect cat.png --fix cat-fixed.png', 'Mend a mask so that every cell is visited'],
    ['inspect 4x9', 'What is known about a rectangle'],
  ],
  run,
};
