import { type Artwork, artworkOf, restrung, type Solution, withMessages } from '../../model/artwork.js';
import type { Board, Point } from '../../model/board.js';
import { parsePoint } from '../../model/cells.js';
import { checked, idleAmong, type Plain, settled } from '../../model/options/option.js';
import { PATTERN, SEARCH } from '../../model/options/search.js';
import type { Costs, Pattern } from '../../model/pattern.js';
import { type PatternOptions, requestOf, type TourRequest } from '../../model/request.js';
import { layersOf, nailsIn, type Tour, type TourString } from '../../model/tour.js';
import { badInput } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { message } from '../../support/messages.js';
import { exponentials, Random } from '../../support/random.js';
import { type RunOptions, run, type Steps } from '../../support/steps.js';
import { Flipper } from './flips.js';
import { frameOf, linksOf, unfolded } from './frame.js';
import { type Frame, loomOf } from './loom.js';
import { PATTERNS } from './patterns.js';

/** A step that counts crossings takes half as long again, and such patterns need fewer. */
const STEPS_PER_CELL = { plain: 4200, crossings: 2700 };
/** Even a small board gets this many steps, which take no noticeable time. */
const LEAST_STEPS = 600_000;
const [HOT, COLD] = [0.85, 0.1];
const PATTERN_STREAM = -2;

function centreOfMass({ width, on, cells }: Board): Point {
  let [x, y] = [0, 0];
  for (let id = 0; id < on.length; id++) {
    x += on[id] * (id % width);
    y += on[id] * Math.floor(id / width);
  }
  return [x / cells, y / cells];
}

/** Refuses what can be known to fail before any search. */
export function checkPattern(board: Board, options: PatternOptions): void {
  const { pattern, center, guide } = checked(PATTERN, options);
  if (pattern === undefined && center !== undefined)
    throw badInput('missing', '[center] is for a pattern. Add [pattern rings], rays or spiral.');
  if (pattern === 'picture' && !guide)
    throw badInput('missing', '[pattern picture] follows the edges of an image. Give one as [guide].', {}, 'guide');
  if (pattern !== undefined && board.cells > LIMITS.patternCells) {
    const figures = { cells: board.cells, limit: LIMITS.patternCells };
    throw badInput('over-limit', 'A pattern on {cells} cells is over the limit of {limit}. Lower [cells].', figures);
  }
}

export function costsFor(board: Board, { pattern = () => ({}), center, guide }: Plain<typeof PATTERN>): Costs {
  const costsIn: Pattern = typeof pattern === 'function' ? pattern : PATTERNS[pattern];
  return costsIn({
    board,
    guide,
    centre: center === undefined ? centreOfMass(board) : parsePoint(board.height, center),
  });
}

/**
 * Simulated annealing. Each try may raise the cost by a random allowance that shrinks as the work goes on, so the
 * tour first melts and then sets in large, even domains. No flip splits a string, so it can stop at any time.
 */
function* annealed(layer: Tour, frame: Frame, costs: Costs, effort: number, random: Random): Steps<TourString[]> {
  const steps = STEPS_PER_CELL[costs.crossing ? 'crossings' : 'plain'] * nailsIn(layer).length;
  const budget = effort * Math.max(LEAST_STEPS, steps);
  const loom = loomOf(frame, costs);
  const flipper = new Flipper(loom, linksOf(layer, frame), random);
  const allowances = exponentials(1024);
  for (let v = 0; flipper.work < budget; ) {
    const done = flipper.work / budget;
    if (yield { stage: 'Patterning', done }) break;
    const heat = HOT + (COLD - HOT) * done;
    for (let tries = 0; tries < 1000; tries++, v = v + 1 === loom.size ? 0 : v + 1)
      flipper.tryAt(v, heat * allowances[random.bits() & 1023]);
  }
  return unfolded(layer, frame, loom, flipper);
}

/** Gives each layer of an artwork the pattern. Its request is the caller's to keep true. */
export function* patterned(artwork: Artwork, options: PatternOptions): Steps<Artwork> {
  const { board, symmetry } = artwork;
  const plain = settled(PATTERN, options);
  const seed = checked(SEARCH, options).seed ?? artwork.seed ?? 1;
  const costs = costsFor(board, plain);
  const random = new Random(seed, PATTERN_STREAM);
  const layers: TourString[][] = [];
  for (const strings of layersOf(artwork)) {
    const layer = { board, strings };
    layers.push(yield* annealed(layer, frameOf(layer, symmetry), costs, plain.effort, random));
  }
  return restrung(artwork, layers.flat(), {
    seed,
    name: undefined,
    pattern: typeof plain.pattern === 'string' ? plain.pattern : 'custom',
  });
}

/** The request of a tour that is given a pattern afterwards. */
function requestAfter({ request, hash, seed: firstSeed }: Artwork, options: PatternOptions): TourRequest | undefined {
  if (!request) return undefined;
  const {
    pattern,
    center,
    guide,
    effort,
    seed = firstSeed ?? 1,
  } = requestOf(checked({ ...PATTERN, seed: SEARCH.seed }, options));
  const isRepeatable = !request.pattern && seed === firstSeed && effort === request.effort;
  return { ...request, pattern, center, guide, effort, seed, reshaped: isRepeatable ? undefined : hash };
}

/** Gives a tour a pattern. It keeps its cells, its strings, their first cells, its symmetry and its look. */
export async function reshape(solution: Solution, options: PatternOptions & RunOptions): Promise<Artwork> {
  const artwork = artworkOf(solution);
  checkPattern(artwork.board, options);
  if (options.pattern && artwork.request?.portrait)
    throw badInput(
      'contradiction',
      'A [pattern] given afterwards would undo the likeness. Give it to <portray> with the photograph.',
    );
  if (!options.pattern)
    return withMessages(artwork, [message('no-effect', 'The tour is as it was, as no [pattern] was given.')]);
  const asked = { ...withMessages(artwork, idleAmong(PATTERN, options)), request: requestAfter(artwork, options) };
  return run(patterned(asked, options), options);
}
