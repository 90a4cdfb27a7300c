import type { Artwork } from '../../model/artwork.js';
import { makeBoard } from '../../model/board.js';
import { BOARD, RULES } from '../../model/options/board.js';
import { FILES } from '../../model/options/files.js';
import { PICTURE, PRINT } from '../../model/options/look.js';
import { checked, chosen, idleAmong, noEffect, only } from '../../model/options/option.js';
import { PORTRAIT_FLAGS } from '../../model/options/portrait.js';
import { CORES, PATTERN, RUNNING, SEARCH } from '../../model/options/search.js';
import { prepareOutput } from '../../node/files.js';
import type { FileGuard, Subject } from '../../node/guard.js';
import { drawPortrait, planPortraitOf } from '../../node/portrait.js';
import { solve } from '../../node/solve.js';
import { tourPath } from '../../node/store/folder.js';
import { saveArtwork } from '../../node/store/save.js';
import { hasThreads } from '../../solve/threads/plan.js';
import type { Message } from '../../support/messages.js';
import type { RunOptions } from '../../support/steps.js';
import type { Command, Flags } from '../command.js';
import { maskFrom, patternOptionsFrom, searchFor } from '../inputs.js';
import { type PictureFlags, picturesFor } from '../outputs.js';
import { report } from '../report.js';
import { EXIT, interruptible, notify, wasInterrupted } from '../terminal.js';

type SolveFlags = Flags<typeof BOARD & typeof SEARCH & typeof PATTERN & typeof RUNNING & typeof PORTRAIT_FLAGS> &
  PictureFlags;

/** A request that has passed its checks. */
interface Job {
  readonly subject: Subject;
  readonly messages: readonly Message[];
  readonly search: (control: RunOptions) => Promise<Artwork>;
}

async function tourJob(operand: string | undefined, given: SolveFlags, guard: FileGuard): Promise<Job> {
  const mask = await maskFrom(operand, given, guard);
  const board = makeBoard(mask, given);
  const options = {
    ...searchFor(given),
    ...checked({ ...RULES, ...SEARCH, ...CORES }, given),
    ...(await patternOptionsFrom(given, !hasThreads(board))),
  };
  return {
    subject: { board },
    messages: [...mask.messages, ...idleAmong(PORTRAIT_FLAGS, given)],
    search: (control) => solve(mask, { ...options, ...control }),
  };
}

async function portraitJob(
  photo: string,
  operand: string | undefined,
  given: SolveFlags,
  guard: FileGuard,
): Promise<Job> {
  const hasShape = operand !== undefined || given.text !== undefined || given.font !== undefined;
  // The portrait sizes the shape itself, and smooths a small one as it enlarges it.
  const shape = hasShape
    ? await maskFrom(operand, { ...given, cells: given.cells === 'native' ? 'native' : undefined }, guard)
    : undefined;
  const plan = await planPortraitOf(
    photo,
    { ...given, guide: undefined, ...(await patternOptionsFrom(given)), shape },
    guard,
  );
  const unused = shape ? [] : Object.keys(chosen(only(BOARD, 'invert', 'threshold', 'strokes', 'threads'), given));
  return {
    subject: { ...plan, look: undefined },
    messages: [
      ...(shape?.messages.filter(({ option }) => option !== 'cells') ?? []),
      ...unused.map((name) => noEffect(name, 'it is for a mask, and this portrait has none')),
    ],
    search: (control) => drawPortrait(plan, { ...control, jobs: given.jobs }),
  };
}

async function run([operand]: readonly string[], given: SolveFlags, guard: FileGuard): Promise<number> {
  const job = await (given.portrait === undefined
    ? tourJob(operand, given, guard)
    : portraitJob(given.portrait, operand, given, guard));
  const pictures = await picturesFor(job.subject, given, guard);
  prepareOutput(tourPath('', given.store));
  const solution = await interruptible(job.search, given.timeLimit);
  const planned = pictures.plan(solution);
  const { artwork, tour, file } = await saveArtwork(planned.artwork, given.store);
  await pictures.draw(artwork, planned.files);
  // A drawing that had to be read again is on other cells than it was told to be.
  const isReread = artwork.board.reading?.strokes !== job.subject.board.reading?.strokes;
  notify(...(isReread ? job.messages.filter(({ code }) => code !== 'adjusted') : job.messages), ...artwork.messages);
  report(artwork, { tour, artwork: file, pictures: planned.files }, given.json);
  if (wasInterrupted()) {
    notify('Interrupted. The best tour so far was saved.');
    return EXIT.interrupted;
  }
  return given.complete && artwork.visited < artwork.board.cells ? EXIT.unmet : EXIT.done;
}

export const solveCommand: Command = {
  name: '$0',
  operands: ['board'],
  summary: 'Find the longest tour of an image, a text grid or a rectangle; save it and draw it',
  groups: {
    Board: BOARD,
    Search: { ...SEARCH, ...RUNNING },
    Pattern: PATTERN,
    Portrait: PORTRAIT_FLAGS,
    Picture: PICTURE,
    Print: PRINT,
    Files: FILES,
  },
  examples: [
    ['heart.png --closed --attempts 1000', 'A closed tour of the sample heart'],
    ['heart.png --closed --pattern chevron --symmetry mirror', 'With a pattern'],
    ['toucan.svg --closed --threads auto', 'A thread for each colour'],
    ['heart.png --closed --style ember', 'Three layers on the same nails'],
    ['cat --style linocut -o cut.svg', 'A loop that never crosses itself, filled, for a cutter'],
    ['--portrait cat.jpg', 'A photograph, as one line'],
    ['logo.svg --cells 48 --inside', 'Your own shape, with its gaps kept clear'],
    ['--text "I ♥ U" --closed --style gold', 'Lettering, one string a letter'],
    ['8x8 --style diagram --numbers', 'A numbered chessboard'],
  ],
  run,
};
