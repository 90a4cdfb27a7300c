import { explain } from '../../analyse/inspect/explain.js';
import { completeSizes, type Fix, fix } from '../../analyse/inspect/fix.js';
import { inspect, type Prospect } from '../../analyse/inspect/inspect.js';
import { INSPECT_FILES } from '../../formats/options.js';
import { LARGEST_NATIVE } from '../../mask/mask.js';
import { type Board, type Mask, makeBoard, pointOf, rowsOf } from '../../model/board.js';
import { pieceName } from '../../model/leaper.js';
import { INSPECTING } from '../../model/options/analysis.js';
import { PLAIN_BOARD } from '../../model/options/board.js';
import { type Flags, noEffectNotices, withDefaults } from '../../model/options/option.js';
import type { FileGuard } from '../../node/files/guard.js';
import { checkMaskFile, writeMask } from '../../node/library/masks.js';
import { inspectionScene } from '../../render/charts/inspection.js';
import { quickTour } from '../../solve/solve.js';
import { noTour } from '../../support/errors.js';
import { run as drive } from '../../support/steps.js';
import { counted } from '../../support/words.js';
import type { Command } from '../command.js';
import { maskFrom } from '../inputs.js';
import { chartWriter } from '../outputs.js';
import { EXIT, fields, interruptible, notify, print, printable, printJson, wasInterrupted } from '../terminal.js';

type InspectFlags = Flags<typeof PLAIN_BOARD & typeof INSPECTING & typeof INSPECT_FILES>;

async function writeFix(board: Board, file: string, closed: boolean): Promise<Fix | undefined> {
  const fixed = await interruptible((control) => fix(board, { closed, ...control }));
  if (wasInterrupted()) return undefined;
  const mended = makeBoard(fixed.mask);
  const check = await drive(quickTour(mended, { closed, effort: 10 }));
  if (check?.visited !== mended.cells)
    throw noTour('not-found', 'No mended mask passed its check, so none was written. Try other [cells].');
  await writeMask(fixed.mask, file);
  return fixed;
}

function describeFix({ mask, added, removed, holes }: Fix, file: string): string {
  const needsNative = /\.png$/i.test(file) && Math.max(mask.width, mask.height) > LARGEST_NATIVE;
  const inner = holes > 0 ? ` (${holes} not on the outline)` : '';
  return `${file}: ${counted(added.length, 'cell')} added and ${removed.length} removed${inner}; solved to check.${needsNative ? ' Read it with --cells native.' : ''}`;
}

async function run([operand]: readonly string[], given: InspectFlags, guard: FileGuard): Promise<number> {
  const { closed } = withDefaults(INSPECTING, given);
  const mask = await maskFrom(operand, given, guard);
  const board = makeBoard(mask, given);
  if (given.fix !== undefined) {
    checkMaskFile(given.fix);
    await guard.claim(given.fix, 'fix');
  }
  const writeChart = await chartWriter(mask, given, 'inspect', guard);
  const inspection = await interruptible((control) => inspect(board, control));
  const { atSize } = mask;
  const needsSize = atSize && (closed ? inspection.closed : inspection.open).complete !== 'possible';
  const sizes = needsSize
    ? await interruptible((control) => drive(completeSizes(board, atSize, closed), control))
    : undefined;
  const fixed = given.fix === undefined ? undefined : await writeFix(board, given.fix, closed);
  if (wasInterrupted()) return EXIT.interrupted;
  const [picture] = await writeChart(() => inspectionScene(inspection, closed), 'Inspection');
  notify(...mask.messages, ...noEffectNotices(INSPECT_FILES, given));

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
  operands: ['board'],
  summary: 'Say how good a tour can be, and why',
  groups: { Board: PLAIN_BOARD, Inspect: INSPECTING, Files: INSPECT_FILES },
  examples: [
    ['inspect cat.png --fix cat-fixed.png', 'Mend a mask so that every cell is visited'],
    ['inspect 4x9', 'What is known about a rectangle'],
  ],
  run,
};
