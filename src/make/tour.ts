import type { ReadMask } from '../mask/mask.js';
import { type Artwork, artworkOf, withMessagesFirst } from '../model/artwork.js';
import { isMulticolored, makeBoard } from '../model/board.js';
import type { SolveOptions } from '../model/request.js';
import type { Drawable } from '../render/strings/polylines.js';
import type { WorkerPool } from '../solve/jobs.js';
import { searchSteps } from '../solve/solve.js';
import { type RunOptions, run } from '../support/steps.js';
import { defaultLookOf, staysInside, withDefaultPattern } from './defaults.js';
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

/** The stage that solves a mask. The notices of reading it come with the result. */
export function planTour(mask: ReadMask, request: ArtworkRequest, host: Host): SearchPlan {
  const layers = request.search.layers ?? (isMulticolored(mask) ? undefined : request.impliedLayers);
  const search = withDefaultPattern(mask, { ...request.search, layers });
  // No string may cross the letters inside a shape.
  const inside = mask.reading?.inShape === true || (request.rules.inside ?? staysInside(mask, search));
  const board = makeBoard(mask, { ...request.rules, inside });
  const solve = async (control: MakeControl): Promise<Artwork> => {
    const onTour = (tour: Artwork): void => control.onPreview?.(() => tour);
    const artwork = await withPool(poolFor(search, request.jobs, host), (pool) =>
      run(searchSteps({ ...board, thickened: mask.thickened }, search, { pool, onTour }), control),
    );
    // A drawing that was read again with wider strokes is no longer on the cells that its notices name.
    const isReread = artwork.board.reading?.strokes !== board.reading?.strokes;
    const ofReading = (mask.messages ?? []).filter(({ code }) => !isReread || code !== 'adjusted');
    return withMessagesFirst(artworkOf({ ...artwork, medium: defaultLookOf(artwork, search) }), [
      ...ofReading,
      ...request.messages,
    ]);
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
