import { strokeWidth } from '../mask/image/resample.js';
import type { ReadMask } from '../mask/mask.js';
import { type Artwork, withMessages, withStrings } from '../model/artwork.js';
import { type Board, isMulticolored, type Mask, makeBoard } from '../model/board.js';
import { checkSearch, type SearchRequest, type SolveOptions } from '../model/request.js';
import { Random } from '../support/random.js';
import { type RunOptions, run, type Steps } from '../support/steps.js';
import type { WorkerPool } from './jobs.js';
import { annealed, PATTERN_STREAM } from './pattern/anneal.js';
import { patterned } from './pattern/reshape.js';
import { threadSteps } from './threads/patches.js';
import { planThreads } from './threads/plan.js';
import { longestTour, type SearchContext, unlessNone } from './tour.js';
import { theoremAgainst, whyIncomplete } from './unmet.js';
import { validated } from './validate.js';

/** A tour from one walk and repair, or nothing where the board has no string of that kind. */
export function quickTour(board: Board, options: SolveOptions): Steps<Artwork | undefined> {
  return unlessNone(longestTour(makeBoard(board, options), checkSearch({ seed: 1, attempts: 1, ...options })));
}

/** A board, which for a line drawing can be read again with wider strokes. */
export type SolvableBoard = Board & Pick<ReadMask, 'thickened'>;

/** In cells: strokes of this width leave a string room to turn. */
const ROOMY_STROKE = 3;
/** Below this share of a drawing's cells, its loops are next to nothing. */
const SPARSE = 0.5;

/**
 * The longest tour. A line drawing whose strokes hold next to no loop is read again with wider ones. An open tour
 * follows the closed one in that, so that it is never the shorter.
 */
function* tourOfDrawing(mask: SolvableBoard, search: SearchRequest, context: SearchContext): Steps<Artwork> {
  const { thickened, ...board } = mask;
  // A start names a cell of this grid, and would mean nothing on another.
  if (!thickened || (search.start ?? search.end) !== undefined || strokeWidth(board) > ROOMY_STROKE)
    return yield* longestTour(board, search, context);
  const loops = yield* unlessNone(longestTour(board, { ...search, closed: true }, context));
  if (loops && (search.strings !== undefined || loops.visited >= SPARSE * board.cells))
    return search.closed ? loops : yield* longestTour(board, search, context);
  const wider = thickened();
  const thick = makeBoard({ ...wider, name: board.name, source: board.source }, board);
  return withMessages(yield* longestTour(thick, search, context), wider.messages ?? []);
}

const SHUFFLING_EFFORT = 0.05;

/** Walks leave rings round their start, and repair crosses an odd seam just a few times. In a repeat, both would show. */
function* shuffled(artwork: Artwork, { seed }: SearchRequest): Steps<Artwork> {
  const annealing = {
    costs: {},
    effort: SHUFFLING_EFFORT,
    random: new Random(seed, PATTERN_STREAM),
    request: artwork.request,
  };
  return withStrings(artwork, (yield* annealed(artwork, annealing)).strings);
}

/** The tour of a board that a checked search asks for. `onTour` is shown it before it gets its pattern. */
export function* searchSteps(
  given: SolvableBoard,
  search: SearchRequest,
  { pool, onTour }: { pool?: WorkerPool; onTour?: (tour: Artwork) => void } = {},
): Steps<Artwork> {
  if (isMulticolored(given)) return validated(yield* threadSteps(planThreads(makeBoard(given), search), pool));
  let artwork = yield* tourOfDrawing(given, search, { pool });
  if ((search.pattern || search.layers) && !search.uncrossed) {
    onTour?.(artwork);
    artwork = yield* patterned(artwork, search, pool);
  } else if (given.wrap && search.solver === 'repair') artwork = yield* shuffled(artwork, search);
  const { board, visited } = validated(artwork);
  if (visited === board.cells) return artwork;
  const isCompleteWith = function* (other: SolveOptions): Steps<boolean> {
    return (yield* quickTour(board, other))?.visited === board.cells;
  };
  const why = search.complete ? yield* whyIncomplete(artwork, isCompleteWith) : theoremAgainst(artwork);
  return why ? withMessages(artwork, [why]) : artwork;
}

/** Checks the options of `solve`, and runs it with any pool. */
export function* checkedSteps(
  mask: Mask & Pick<ReadMask, 'thickened'>,
  options: SolveOptions,
  context: Parameters<typeof searchSteps>[2],
): Steps<Artwork> {
  const search = checkSearch(options);
  const board = { ...makeBoard(mask, options), thickened: mask.thickened };
  return yield* searchSteps(board, search, context);
}

/** `solve`, in steps that the caller drives. `onTour` is shown the tour before it gets its pattern. */
export function solveSteps(mask: Mask, options: SolveOptions = {}, onTour?: (tour: Artwork) => void): Steps<Artwork> {
  return checkedSteps(mask, options, { onTour });
}

/** Finds the longest tour of a mask: one string for each of its islands. */
export function solve(mask: Mask, options: SolveOptions & RunOptions = {}): Promise<Artwork> {
  return run(solveSteps(mask, options), options);
}
