import { strokeWidth } from '../mask/image/resample.js';
import type { ReadMask } from '../mask/mask.js';
import { type Artwork, withMessages, withStrings } from '../model/artwork.js';
import { type Board, isMulticolored, makeBoard } from '../model/board.js';
import { checkSearch, type SearchRequest, type SolveOptions } from '../model/request.js';
import type { Steps } from '../support/steps.js';
import type { WorkerPool } from './jobs.js';
import { isLace } from './lace/lace.js';
import { patterned } from './pattern/reshape.js';
import { threadSteps } from './threads/patches.js';
import { planThreads } from './threads/plan.js';
import { asksForRepeat, exactRepeat, withSeamNotice } from './tiling.js';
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

/** An open tour that was found as symmetric loops, with the last move of each cut. */
function opened(artwork: Artwork, { closed, symmetry }: SearchRequest): Artwork {
  if (closed || symmetry || !artwork.symmetry) return artwork;
  const strings = artwork.strings.map((string) => ({ ...string, closed: false }));
  return withStrings(artwork, strings, { symmetry: undefined });
}

/** The tour of a board that a checked search asks for. `onTour` is shown it before it gets its pattern. */
export function* searchSteps(
  given: SolvableBoard,
  search: SearchRequest,
  { pool, onTour }: { pool?: WorkerPool; onTour?: (tour: Artwork) => void } = {},
): Steps<Artwork> {
  if (isMulticolored(given)) return validated(yield* threadSteps(planThreads(makeBoard(given), search), pool));
  const isTile = asksForRepeat(given, search);
  const repeat = isTile ? yield* exactRepeat(makeBoard(given), search) : undefined;
  if (repeat) return validated(repeat);
  let artwork = yield* tourOfDrawing(given, search, { pool, prefersSymmetry: isLace(search) });
  if ((search.pattern || search.layers) && !search.uncrossed) {
    onTour?.(artwork);
    artwork = opened(yield* patterned(artwork, search, pool), search);
  }
  if (isTile) artwork = withSeamNotice(artwork, search);
  const { board, visited } = validated(artwork);
  if (visited === board.cells) return artwork;
  const isCompleteWith = function* (other: SolveOptions): Steps<boolean> {
    return (yield* quickTour(board, other))?.visited === board.cells;
  };
  const why = search.complete ? yield* whyIncomplete(artwork, isCompleteWith) : theoremAgainst(artwork);
  return why ? withMessages(artwork, [why]) : artwork;
}
