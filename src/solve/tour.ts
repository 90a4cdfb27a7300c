import { type Graph, graphSteps, placeIn } from '../graph/graph.js';
import { patchesOf } from '../mask/morphology.js';
import { type Artwork, artworkOf } from '../model/artwork.js';
import { type Board, type Mask, makeBoard } from '../model/board.js';
import { orderedMoves, pieceName } from '../model/leaper.js';
import { checked, idleAmong, settled } from '../model/options/option.js';
import { PATTERN, SEARCH } from '../model/options/search.js';
import { requestOf, type SolveOptions } from '../model/request.js';
import { imageUnder, motionsOf } from '../model/symmetry.js';
import { badInput } from '../support/errors.js';
import type { Message } from '../support/messages.js';
import { freshSeed } from '../support/random.js';
import { finished, pause, type Steps, unlessAbandoned } from '../support/steps.js';
import { tieRuleFor } from '../warnsdorff/attempts.js';
import { checkEnds, endsOf } from './ends.js';
import { hurriedTour } from './hurried.js';
import { type Goal, longestStrings } from './longest.js';
import { bareParts, unreached, withinParts } from './parts.js';
import { checkPattern } from './pattern/costs.js';
import { bestAxis } from './symmetry/axes.js';
import { symmetrised } from './symmetry/shape.js';
import { symmetricFindings } from './symmetry/strings.js';
import type { Sharing } from './tasks.js';
import { uncrossedFindings } from './uncrossed/uncrossed.js';
import { whyNoTour } from './unmet.js';

const ATTEMPTS = 1000;
/** Repair needs just one walk, so its default attempts make no more moves than this in all. */
const MOVES_IN_ATTEMPTS = 1_500_000;

/** In cells. A drawing's grid is fine, and the usual thread would leave its strokes pale. */
const STROKE_THREAD = 0.22;

function goalFor(board: Board, options: SolveOptions): Goal {
  const { closed, uncrossed, seed = freshSeed(), solver, attempts, strings, ...ties } = settled(SEARCH, options);
  const repair = solver === 'repair';
  const affordable = Math.max(1, Math.floor(MOVES_IN_ATTEMPTS / board.cells));
  return {
    closed,
    uncrossed,
    ...endsOf(board, checked(SEARCH, options)),
    seed,
    attempts: attempts ?? (repair ? Math.min(ATTEMPTS, affordable) : ATTEMPTS),
    rule: tieRuleFor(board, ties),
    repair,
    strings: typeof strings === 'number' ? strings : Infinity,
    effort: settled(PATTERN, options).effort,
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
export function checkSolver(options: SolveOptions): void {
  const { symmetry, axis, solver, uncrossed } = checked(SEARCH, options);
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
  if (uncrossed && options.layers)
    throw badInput(
      'contradiction',
      'The tours of [layers] cross each other, so they cannot be [uncrossed]. Give just one.',
    );
}

export interface Means {
  readonly sharing?: Sharing;
  /** The cells that a string may not leave. Without them, `strings: 'all'` takes the visible parts. */
  readonly parts?: readonly Int32Array[];
}

/** The longest strings that meet a request. Only uncrossed ones have their pattern yet. */
export function* longestTour(mask: Mask, asked: SolveOptions, means: Means = {}): Steps<Artwork> {
  const { symmetry, axis, seed = freshSeed() } = checked(SEARCH, asked);
  const options = { ...asked, seed };
  checkSolver(options);
  const notices: Message[] = [];
  const given = makeBoard(mask, options);
  const board = symmetry ? makeBoard(symmetrised(given, { symmetry, axis }, notices), given) : given;
  const tour = yield* unlessAbandoned(searched(board, options, notices, means));
  return tour ?? hurriedTour(board, options, (part, quickly) => finished(longestTour(part, quickly)));
}

/** Gives nothing where it was stopped before it had a string. */
function* searched(
  board: Board,
  options: SolveOptions,
  notices: readonly Message[],
  { sharing, parts }: Means,
): Steps<Artwork | undefined> {
  const { symmetry, axis, order, start, end, uncrossed, strings: wanted } = checked(SEARCH, options);
  const goal = goalFor(board, options);
  checkPattern(board, options);
  const apart = parts ?? (wanted === 'all' ? patchesOf(board) : undefined);
  const whole = yield* graphFor(board, order);
  const graph = apart ? withinParts(board, whole, apart) : whole;
  checkEnds(board, graph, goal);

  const plain = uncrossed
    ? []
    : yield* longestStrings(board, graph, symmetry ? { ...goal, strings: Infinity } : goal, sharing);
  if (symmetry) yield* pause(board.cells);
  const outcome = yield* bestAxis(
    { board, graph, goal },
    symmetry ? motionsOf(board, symmetry, axis) : [undefined],
    function* (job) {
      if (uncrossed) return yield* uncrossedFindings(job, options, sharing);
      return symmetry ? yield* symmetricFindings(job, plain) : plain;
    },
  );
  const { findings, motion, upperBound } = outcome;
  if (outcome.strings.length === 0 && upperBound > 0 && (yield { stage: 'Gathering', done: 1 })) return undefined;
  if (outcome.strings.length === 0) throw whyNoTour(board, requestOf(options), upperBound);
  yield { stage: 'Gathering', done: 1 };
  const isTurned = start === undefined && end !== undefined;
  const strings = outcome.strings.map((string, index) =>
    isTurned && index === 0 ? { ...string, cells: string.cells.toReversed() } : string,
  );
  const image = imageUnder(board, motion);
  const hasTwins =
    motion &&
    findings.some(
      ({ vertices, bound }) => bound > 0 && placeIn(vertices, placeIn(graph.cell, image(graph.cell[vertices[0]]))) < 0,
    );
  const { seed } = goal;
  const request = requestOf({ ...options, seed });
  return artworkOf({
    board,
    strings,
    threads: board.reading?.strokes === 'thicken' ? [{ width: STROKE_THREAD }] : undefined,
    seed,
    upperBound,
    symmetry,
    pattern: uncrossed ? request.pattern : undefined,
    request,
    messages: [
      ...idleAmong({ ...SEARCH, ...PATTERN }, options, { islands: findings.length, hasTwins }),
      ...notices,
      ...outcome.notices,
      ...(uncrossed ? unreached(board, strings) : bareParts(board, graph, findings, strings)),
    ],
  });
}
