import { type Graph, graphSteps, placeIn } from '../graph/graph.js';
import { patchesOf } from '../mask/image/morphology.js';
import { type Artwork, artworkOf, withStrings } from '../model/artwork.js';
import { type Board, makeBoard } from '../model/board.js';
import { imageUnder, motionsOf } from '../model/geometry/symmetry.js';
import { orderedMoves, pieceName } from '../model/leaper.js';
import { noEffectNotices } from '../model/options/option.js';
import { PATTERN, SEARCH } from '../model/options/search.js';
import { requestOf, type SearchRequest } from '../model/request.js';
import type { Thread } from '../model/tour.js';
import { badInput, KnownError } from '../support/errors.js';
import type { Message } from '../support/messages.js';
import { checkpoint, finished, type Steps, unlessAbandoned } from '../support/steps.js';
import { tieRuleFor } from '../warnsdorff/attempts.js';
import { checkEnds, endsOf } from './ends.js';
import { fallbackTour } from './fallback.js';
import type { WorkerPool } from './jobs.js';
import { isLace } from './lace/lace.js';
import { type Goal, longestStrings } from './longest.js';
import { bareParts, unreached, withinParts } from './parts.js';
import { checkPattern } from './pattern/costs.js';
import { bestAxis } from './symmetry/axes.js';
import { symmetrised } from './symmetry/shape.js';
import { symmetricResults } from './symmetry/strings.js';
import { symmetricLoops } from './symmetry/unasked.js';
import { uncrossedResults } from './uncrossed/uncrossed.js';
import { whyNoTour } from './unmet.js';

const ATTEMPTS = 1000;
/** Repair needs just one walk, so its default attempts make no more moves than this in all. */
const MOVES_IN_ATTEMPTS = 1_500_000;

/** In cells. A drawing's grid is fine, and the usual thread would leave its strokes pale. */
const STROKE_THREAD = 0.22;

/** In cells. Bare letters read only in a shape that looks solid. */
const INLAY_THREAD = 0.3;

function threadsFor({ reading }: Board): Thread[] | undefined {
  return reading?.inShape
    ? [{ width: INLAY_THREAD }]
    : reading?.strokes === 'thicken'
      ? [{ width: STROKE_THREAD }]
      : undefined;
}

function goalFor(board: Board, search: SearchRequest): Goal {
  const { closed, uncrossed, seed, solver, attempts, strings, effort } = search;
  const repair = solver === 'repair';
  const affordable = Math.max(1, Math.floor(MOVES_IN_ATTEMPTS / board.cells));
  return {
    closed,
    uncrossed,
    ...endsOf(board, search),
    seed,
    attempts: attempts ?? (repair ? Math.min(ATTEMPTS, affordable) : ATTEMPTS),
    rule: tieRuleFor(board, search),
    repair,
    strings: typeof strings === 'number' ? strings : Infinity,
    effort,
  };
}

function* graphFor(board: Board, order?: string): Steps<Graph> {
  const graph = yield* graphSteps(board, orderedMoves(board.piece, order));
  if (graph.to.length > 0) return graph;
  const { width, height, cells } = board;
  throw badInput(
    'unsuitable',
    'A {piece} cannot move on this {width} × {height} board of {cells cell}. Use a larger board, or raise [cells].',
    { piece: pieceName(board.piece), width, height, cells },
  );
}

/** Refuses options of the search that contradict each other. */
export function checkSolver(search: SearchRequest): void {
  const { symmetry, axis, solver, uncrossed } = search;
  if ((symmetry || uncrossed) && solver === 'warnsdorff')
    throw badInput(
      'contradiction',
      `[${symmetry ? 'symmetry' : 'uncrossed'}] needs the repair solver. Leave out [solver warnsdorff].`,
    );
  if (axis && symmetry !== 'mirror')
    throw badInput(
      symmetry ? 'contradiction' : 'missing',
      '[axis] is that of a mirror. Give [symmetry mirror], or leave it out.',
    );
  if (uncrossed && isLace(search))
    throw badInput('contradiction', 'The moves of lace cross each other, so it cannot be [uncrossed]. Give just one.');
  if (uncrossed && search.layers)
    throw badInput(
      'contradiction',
      'The tours of [layers] cross each other, so they cannot be [uncrossed]. Give just one.',
    );
}

/** Refuses what cannot go through a seam. */
export function checkSeam({ wrap }: Board, { uncrossed, symmetry }: SearchRequest): void {
  if (wrap && uncrossed)
    throw badInput(
      'contradiction',
      'An [uncrossed] string is grown on a flat board, and cannot [wrap]. Leave out [wrap], and tile it with [repeat].',
      {},
      'wrap',
    );
  if (wrap && symmetry)
    throw badInput(
      'contradiction',
      'A [symmetry] needs a centre, and a board with [wrap] has none. Give just one.',
      {},
      'wrap',
    );
}

export interface SearchContext {
  readonly pool?: WorkerPool;
  /** The cells that a string may not leave. Without them, `strings: 'all'` takes the visible parts. */
  readonly parts?: readonly Int32Array[];
  /** Whether to take a symmetry that costs no cell. An open tour then comes as loops, for the caller to cut. */
  readonly prefersSymmetry?: boolean;
}

/** The longest strings that meet a request. Only uncrossed ones have their pattern yet. */
export function* longestTour(given: Board, search: SearchRequest, context: SearchContext = {}): Steps<Artwork> {
  const { symmetry, axis } = search;
  checkSolver(search);
  checkSeam(given, search);
  const notices: Message[] = [];
  const board = symmetry ? makeBoard(symmetrised(given, { symmetry, axis }, notices), given) : given;
  const tour = yield* unlessAbandoned(searchBoard(board, search, notices, context));
  if (!tour)
    return fallbackTour(board, search, (part, quickly) => finished(longestTour(makeBoard(part, board), quickly)));
  if (search.closed || search.solver !== 'repair' || tour.optimal) return tour;
  // A loop less one move is an open string too, and the search for one sometimes does better.
  const loops = yield* unlessNone(unlessAbandoned(searchBoard(board, { ...search, closed: true }, notices, context)));
  if (!loops || loops.visited <= tour.visited) return tour;
  // Cutting a move would break a symmetry.
  const strings = loops.symmetry ? loops.strings : loops.strings.map((string) => ({ ...string, closed: false }));
  const upperBound = Math.max(tour.upperBound, loops.upperBound);
  return withStrings(tour, strings, { upperBound, symmetry: loops.symmetry, messages: loops.messages });
}

/** The result of a search, or nothing where its request cannot be met. */
export function* unlessNone<T>(search: Steps<T>): Steps<T | undefined> {
  try {
    return yield* search;
  } catch (error) {
    if (error instanceof KnownError) return undefined;
    throw error;
  }
}

/** Gives nothing where it was stopped before it had a string. */
function* searchBoard(
  board: Board,
  search: SearchRequest,
  notices: readonly Message[],
  { pool, parts, prefersSymmetry }: SearchContext,
): Steps<Artwork | undefined> {
  const { symmetry, axis, order, start, end, uncrossed, strings: wanted } = search;
  const goal = goalFor(board, search);
  checkPattern(board, search);
  const apart = parts ?? (wanted === 'all' ? patchesOf(board) : undefined);
  const whole = yield* graphFor(board, order);
  const graph = apart ? withinParts(board, whole, apart) : whole;
  checkEnds(board, graph, goal);

  const plain = uncrossed
    ? []
    : yield* longestStrings(board, graph, symmetry ? { ...goal, strings: Infinity } : goal, pool);
  if (symmetry) yield* checkpoint(board.cells);
  const outcome = yield* bestAxis(
    { board, graph, goal },
    symmetry ? motionsOf(board, symmetry, axis) : [undefined],
    function* (job) {
      if (uncrossed) return yield* uncrossedResults(job, search, pool);
      return symmetry ? yield* symmetricResults(job, plain) : plain;
    },
  );
  const { results, motion, upperBound } = outcome;
  if (outcome.strings.length === 0 && upperBound > 0 && (yield { stage: 'Gathering', done: 1 })) return undefined;
  if (outcome.strings.length === 0) throw whyNoTour(board, requestOf(search), upperBound);
  yield { stage: 'Gathering', done: 1 };
  const isTurned = start === undefined && end !== undefined;
  const loops = prefersSymmetry && !symmetry ? yield* symmetricLoops({ board, graph, goal }, plain) : undefined;
  const strings = (loops ?? outcome).strings.map((string, index) =>
    isTurned && index === 0 ? { ...string, cells: string.cells.toReversed() } : string,
  );
  const image = imageUnder(board, motion);
  const hasTwins =
    motion &&
    results.some(
      ({ vertices, bound }) => bound > 0 && placeIn(vertices, placeIn(graph.cell, image(graph.cell[vertices[0]]))) < 0,
    );
  const { seed } = goal;
  const request = requestOf(search);
  return artworkOf({
    board,
    strings,
    threads: threadsFor(board),
    seed,
    upperBound,
    symmetry: loops?.motion.symmetry ?? symmetry,
    pattern: uncrossed ? request.pattern : undefined,
    request,
    messages: [
      ...noEffectNotices({ ...SEARCH, ...PATTERN }, search, { islands: results.length, hasTwins }),
      ...notices,
      ...outcome.notices,
      ...(uncrossed ? unreached(board, strings) : bareParts(board, graph, results, strings)),
    ],
  });
}
