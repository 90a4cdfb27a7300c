import type { ReadMask } from '../mask/mask.js';
import { strokeWidth } from '../mask/resample.js';
import { type Artwork, withMessages } from '../model/artwork.js';
import { type Board, type Mask, makeBoard } from '../model/board.js';
import { READING } from '../model/options/board.js';
import { LOOK } from '../model/options/look.js';
import { type Group, noEffect, type Situation } from '../model/options/option.js';
import { PORTRAIT } from '../model/options/portrait.js';
import type { SolveOptions } from '../model/request.js';
import { KnownError } from '../support/errors.js';
import { type Message, message } from '../support/messages.js';
import { type RunOptions, run, type Steps } from '../support/steps.js';
import { patterned } from './pattern/reshape.js';
import type { Sharing } from './tasks.js';
import { hasThreads, planThreads } from './threads/plan.js';
import { threadSteps } from './threads/threads.js';
import { longestTour, type Means } from './tour.js';
import { isLackOfRoom, theoremAgainst, whyIncomplete } from './unmet.js';
import { validated } from './validate.js';

/** A tour from one walk and repair, or nothing where the board has no string of that kind. */
export function* quickTour(board: Board, options: SolveOptions): Steps<Artwork | undefined> {
  try {
    return yield* longestTour(board, { seed: 1, attempts: 1, ...options });
  } catch (error) {
    if (error instanceof KnownError) return undefined;
    throw error;
  }
}

/** Options that other functions take, which a program may have meant for this one. */
export function strayOptions(mask: Mask, options: SolveOptions): Message[] {
  const given = (group: Group): string[] =>
    Object.keys(group).filter((name) => (options as Situation)[name] !== undefined);
  return [
    ...given(READING)
      .filter((name) => mask.reading?.[name] === undefined)
      .map((name) => noEffect(name, 'it is for reading a mask, and this one was read without it')),
    ...given(PORTRAIT).map((name) => noEffect(name, 'a photograph is drawn by <portray>')),
    ...given(LOOK)
      .filter((name) => name !== 'palette' || !options.layers)
      .map((name) => noEffect(name, 'it is for drawing a tour, not for finding one')),
  ];
}

/** Below this share of its cells, a line drawing's tour is next to nothing. */
const SPARSE = 0.5;

/** The longest tour. A line drawing that holds none is read again with wider strokes, and one that holds little is told why. */
function* tourOfDrawing(mask: Mask & Pick<ReadMask, 'thickened'>, options: SolveOptions, means: Means): Steps<Artwork> {
  const { thickened } = mask;
  if (!thickened) return yield* longestTour(mask, options, means);
  try {
    const artwork = yield* longestTour(mask, options, means);
    const hint = message(
      'advice',
      'The strokes are too thin for a string to turn in. Widen them with [strokes thicken], or use [strokes fill].',
      {},
      'strokes',
    );
    const longest = artwork.strings.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    const isSparse =
      artwork.visited < SPARSE * artwork.board.cells ||
      (strokeWidth(mask) < 2.2 && longest < SPARSE * artwork.board.cells);
    return isSparse && !options.strings ? withMessages(artwork, [hint]) : artwork;
  } catch (error) {
    // A start names a cell of this grid, and would mean nothing on another.
    if (!isLackOfRoom(error) || (options.start ?? options.end) !== undefined || strokeWidth(mask) > 3) throw error;
    const wider = thickened();
    const board = makeBoard({ ...wider, name: mask.name, source: mask.source }, makeBoard(mask, options));
    return withMessages(yield* longestTour(board, options, means), wider.messages ?? []);
  }
}

/** `solveSteps`, with any other cores to share the strings among. */
export function* solveShared(
  mask: Mask,
  options: SolveOptions,
  sharing?: Sharing,
  onTour?: (tour: Artwork) => void,
): Steps<Artwork> {
  if (hasThreads(mask))
    return validated(
      withMessages(yield* threadSteps(planThreads(mask, options), sharing), strayOptions(mask, options)),
    );
  let artwork = withMessages(yield* tourOfDrawing(mask, options, { sharing }), strayOptions(mask, options));
  if ((options.pattern || options.layers) && !artwork.request?.uncrossed) {
    onTour?.(artwork);
    artwork = yield* patterned(artwork, options);
  }
  const { board, visited, request } = validated(artwork);
  if (visited === board.cells) return artwork;
  const isCompleteWith = function* (other: SolveOptions): Steps<boolean> {
    return (yield* quickTour(board, other))?.visited === board.cells;
  };
  const why = request?.complete ? yield* whyIncomplete(artwork, isCompleteWith) : theoremAgainst(artwork);
  return why ? withMessages(artwork, [why]) : artwork;
}

/** `solve`, in steps that the caller drives. `onTour` is shown the tour before it gets its pattern. */
export function solveSteps(mask: Mask, options: SolveOptions = {}, onTour?: (tour: Artwork) => void): Steps<Artwork> {
  return solveShared(mask, options, undefined, onTour);
}

/** Finds the longest tour of a mask: one string for each of its islands. */
export function solve(mask: Mask, options: SolveOptions & RunOptions = {}): Promise<Artwork> {
  return run(solveSteps(mask, options), options);
}
