import { type Graph, graphOf } from '../graph/graph.js';
import { type Artwork, artworkOf } from '../model/artwork.js';
import { type Board, type Mask, makeBoard } from '../model/board.js';
import { parseCell } from '../model/cells.js';
import { orderedMoves, pieceName } from '../model/leaper.js';
import { checked, idleAmong, settled } from '../model/options/option.js';
import { PATTERN, SEARCH } from '../model/options/search.js';
import { requestOf, type SolveOptions } from '../model/request.js';
import { badInput, noTour } from '../support/errors.js';
import type { Message } from '../support/messages.js';
import { freshSeed } from '../support/random.js';
import type { Steps } from '../support/steps.js';
import { tieRuleFor } from '../warnsdorff/attempts.js';
import { keepLongest } from './keep.js';
import { type Goal, longestStrings } from './longest.js';
import { bareParts, withinParts } from './parts.js';
import { checkPattern } from './pattern/costs.js';
import { symmetrised } from './symmetry/shape.js';
import { hasTwins, symmetricFindings, withoutUnpaired } from './symmetry/strings.js';
import { whyNoTour } from './unmet.js';

const ATTEMPTS = 1000;
/** Repair needs just one walk, so its default attempts make no more moves than this in all. */
const MOVES_IN_ATTEMPTS = 1_500_000;

/** In cells. A drawing's grid is fine, and the usual thread would leave its strokes pale. */
const STROKE_THREAD = 0.22;

function goalFor(board: Board, options: SolveOptions): Goal {
  const { closed, start, seed = freshSeed(), solver, attempts, strings, ...ties } = settled(SEARCH, options);
  const repair = solver === 'repair';
  const affordable = Math.max(1, Math.floor(MOVES_IN_ATTEMPTS / board.cells));
  return {
    closed,
    start: start === undefined ? -1 : parseCell(board, start),
    seed,
    attempts: attempts ?? (repair ? Math.min(ATTEMPTS, affordable) : ATTEMPTS),
    rule: tieRuleFor(board, ties),
    repair,
    strings: typeof strings === 'number' ? strings : Infinity,
    effort: settled(PATTERN, options).effort,
  };
}

function graphFor(board: Board, order?: string): Graph {
  const graph = graphOf(board, orderedMoves(board.piece, order));
  if (graph.to.length > 0) return graph;
  const { width, height, cells } = board;
  throw badInput(
    'unsuitable',
    'A {piece} cannot move on this {width} × {height} board of {cells cell}. Use a larger board, or raise [cells].',
    { piece: pieceName(board.piece), width, height, cells },
  );
}

export function checkSolver(options: SolveOptions): void {
  const { symmetry, solver } = checked(SEARCH, options);
  if (symmetry && solver === 'warnsdorff')
    throw badInput('contradiction', '[symmetry] needs the repair solver. Leave out [solver warnsdorff].');
}

/** The longest strings that meet a request, before any pattern. */
export function* longestTour(mask: Mask, options: SolveOptions): Steps<Artwork> {
  const { symmetry, order, strings: wanted } = checked(SEARCH, options);
  const notices: Message[] = [];
  const given = makeBoard(mask, options);
  const board = symmetry ? makeBoard(symmetrised(given, symmetry, notices), given) : given;
  const goal = goalFor(board, options);
  checkSolver(options);
  checkPattern(board, options);
  const graph = wanted === 'all' ? withinParts(board, graphFor(board, order)) : graphFor(board, order);
  let findings = yield* longestStrings(board, graph, symmetry ? { ...goal, strings: Infinity } : goal);
  const job = symmetry && { board, graph, symmetry, goal, notices };
  const facts = { islands: findings.length, hasTwins: job && hasTwins(job, findings) };
  if (job) findings = yield* symmetricFindings(job, findings);
  const kept = keepLongest(findings, goal, notices);
  if (kept.strings.length === 0 && wanted === 'all')
    throw noTour(
      'not-found',
      'No part of this shape holds a string of its own. Leave out [strings all], or raise [cells].',
    );
  if (kept.strings.length === 0) throw whyNoTour(board, goal, kept.upperBound, symmetry);
  const strings = symmetry ? withoutUnpaired({ board, strings: kept.strings }, symmetry, notices) : kept.strings;
  const { seed } = goal;
  const messages = [
    ...idleAmong({ ...SEARCH, ...PATTERN }, options, facts),
    ...notices,
    ...bareParts(board, graph, findings, strings),
  ];
  return artworkOf({
    board,
    strings,
    threads: board.reading?.strokes === 'thicken' ? [{ width: STROKE_THREAD }] : undefined,
    seed,
    upperBound: kept.upperBound,
    symmetry,
    request: requestOf({ ...options, seed }),
    messages,
  });
}
