import type { ReadMask } from '../mask/mask.js';
import { type Artwork, withMessagesFirst } from '../model/artwork.js';
import { isMulticolored, makeBoard } from '../model/board.js';
import type { SolveOptions } from '../model/request.js';
import type { Drawable } from '../render/strings/polylines.js';
import type { WorkerPool } from '../solve/jobs.js';
import { searchSteps } from '../solve/solve.js';
import { type RunOptions, run } from '../support/steps.js';
import { type Host, withPool } from './host.js';
import type { Unsolved } from './look.js';
import type { ArtworkRequest } from './request.js';

export interface MakeControl extends RunOptions {
  /** Is offered the work so far, which it may take. Only work on one core can offer it. */
  readonly onPreview?: (preview: () => Drawable) => void;
}

/** A request that has been read and checked, and only waits for its search. */
export interface SearchPlan {
  readonly unsolved: Unsolved;
  readonly solve: (control: MakeControl) => Promise<Artwork>;
}

/** Only the moves near an edge matter for that, and they settle early. */
const TRACING_EFFORT = 0.25;

/** The stage that solves a mask. The notices of reading it come with the result. */
export function planTour(mask: ReadMask, request: ArtworkRequest, host: Host): SearchPlan {
  // No string may cross a letter, and one that follows the edges draws them sharply.
  const hasInlay = mask.reading?.inShape === true;
  const board = makeBoard(mask, { inside: mask.hasNarrowGaps, ...request.rules, ...(hasInlay && { inside: true }) });
  const layers = request.search.layers ?? (isMulticolored(board) ? undefined : request.impliedLayers);
  const { pattern, uncrossed, solver, effort } = request.search;
  const isTraced = hasInlay && !pattern && !layers && !uncrossed && solver === 'repair';
  const search = {
    ...request.search,
    layers,
    ...(isTraced && ({ pattern: 'contour', effort: TRACING_EFFORT * effort } as const)),
  };
  const solve = async (control: MakeControl): Promise<Artwork> => {
    const onTour = (tour: Artwork): void => control.onPreview?.(() => tour);
    const artwork = await withPool(poolFor(search, request.jobs, host), (pool) =>
      run(searchSteps({ ...board, thickened: mask.thickened }, search, { pool, onTour }), control),
    );
    // A drawing that was read again with wider strokes is no longer on the cells that its notices name.
    const isReread = artwork.board.reading?.strokes !== board.reading?.strokes;
    const ofReading = (mask.messages ?? []).filter(({ code }) => !isReread || code !== 'adjusted');
    return withMessagesFirst(artwork, [...ofReading, ...request.messages]);
  };
  return { unsolved: { board }, solve };
}

/** Workers to help with separate strings. A pattern of one's own is a function, which cannot be sent to them. */
export function poolFor(
  { pattern }: Pick<SolveOptions, 'pattern'>,
  jobs: number | undefined,
  host: Host,
): WorkerPool | undefined {
  return typeof pattern === 'function' ? undefined : host.workers?.(jobs, 1);
}
