import pMap from 'p-map';
import { type Artwork, withMessages } from '../model/artwork.js';
import { type Board, makeBoard } from '../model/board.js';
import type { BUILDING } from '../model/options/kit.js';
import { checked, type Given, noEffectNotices, type Plain } from '../model/options/option.js';
import type { PORTRAIT } from '../model/options/portrait.js';
import { PATTERN, VARYING } from '../model/options/search.js';
import { isOfCrossings, PATTERN_NAMES } from '../model/pattern.js';
import type { SearchRequest } from '../model/request.js';
import { NoTourError } from '../support/errors.js';
import { message } from '../support/messages.js';
import { type RunOptions, sharedDeadline } from '../support/steps.js';
import { type Host, partOf, withPool } from './host.js';
import { plainMask, TOUR_JOB } from './jobs.js';
import { type PreparedLook, prepareLook } from './look.js';
import { readSource } from './read/mask.js';
import { type ArtworkRequest, checkRequest, type MakeOptions, type Source } from './request.js';

export type VariationOptions = Omit<MakeOptions, 'pattern' | 'nails' | keyof typeof BUILDING | keyof typeof PORTRAIT> &
  Pick<Given<typeof VARYING>, 'count' | 'pattern'>;

const USUAL_COUNT = 9;

function patternsToTry(
  choices: Plain<typeof VARYING>['pattern'],
  { guide, uncrossed }: SearchRequest,
): MakeOptions['pattern'][] {
  const every = PATTERN_NAMES.filter(
    (name) => (name !== 'picture' || guide !== undefined) && !(uncrossed && (isOfCrossings(name) || name === 'lace')),
  );
  return choices?.flatMap((name) => (name === 'all' ? every : [name])) ?? [undefined];
}

/**
 * The request of each variation, as a single run would make it: through the patterns, and then on to the next seed.
 * Each holds only the options that its pattern uses, and an option that none uses gets a notice.
 */
async function variedRequests(options: VariationOptions, base: ArtworkRequest, host: Host): Promise<ArtworkRequest[]> {
  const { pattern: choices, count } = checked(VARYING, options);
  const patterns = patternsToTry(choices, base.search);
  const unused = patterns.map((pattern) =>
    noEffectNotices(PATTERN, { ...base.search, pattern: pattern ?? base.search.pattern ?? 'lace' }),
  );
  const messages = unused[0].filter(({ option }) =>
    unused.every((others) => others.some((other) => other.option === option)),
  );
  const requests = await pMap(patterns, (pattern, at) => {
    const dropped = Object.fromEntries(unused[at].map(({ option }) => [option, undefined]));
    return checkRequest({ ...options, ...dropped, pattern, jobs: 1 }, host);
  });
  return Array.from({ length: count ?? (patterns.length > 1 ? patterns.length : USUAL_COUNT) }, (_, at) => {
    const request = requests[at % patterns.length];
    const seed = base.search.seed + Math.floor(at / patterns.length);
    return { ...request, search: { ...request.search, seed }, messages };
  });
}

export interface VariationsPlan {
  readonly board: Board;
  readonly seed: number;
  readonly look: PreparedLook;
  /** Gives the tours, without their look. If it is stopped, it gives those that were begun, in order. */
  readonly solve: (control: RunOptions) => Promise<Artwork[]>;
}

/** Plans many tours of one source. Each is the one that its seed and pattern give alone. The time limit is for all. */
export async function planVariations(
  source: Source | undefined,
  options: VariationOptions,
  host: Host,
): Promise<VariationsPlan> {
  const request = await checkRequest({ ...options, pattern: undefined }, host);
  const read = await readSource(source, request, host);
  const board = makeBoard(read, request.rules);
  const requests = await variedRequests(options, request, host);
  const solve = async (control: RunOptions): Promise<Artwork[]> => {
    const { isStopped, remaining } = sharedDeadline({ signal: control.signal, timeLimit: control.timeLimit });
    const mask = plainMask(read);
    const pool = partOf(host, 'workers')(request.jobs);
    let done = 0;
    const vary = async (own: ArtworkRequest, index: number): Promise<Artwork | undefined> => {
      if (index >= pool.size && isStopped()) return undefined;
      try {
        const tour = await pool.run(TOUR_JOB, { mask, request: own }, remaining());
        control.onProgress?.({ stage: 'Varying', done: ++done / requests.length });
        return tour;
      } catch (error) {
        if (error instanceof NoTourError && isStopped()) return undefined;
        throw error;
      }
    };
    const tours = await withPool(pool, () => pMap(requests, vary, { concurrency: pool.size }));
    const made = tours.filter((tour) => tour !== undefined);
    const figures = { made: made.length, count: requests.length };
    const stopped = message('left-out', 'The run was stopped after {made} of {count variation}.', figures, 'timeLimit');
    return made.length < requests.length ? made.map((tour) => withMessages(tour, [stopped])) : made;
  };
  return { board, seed: request.search.seed, look: await prepareLook({ board }, request.look, host), solve };
}
