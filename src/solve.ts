import { type Board, type BoardOptions, cellName, type Mask, makeBoard, type Point, parseCell } from './board/board.js';
import { checkChoice, checkNumber, checkWhole, counted, InputError, NoTourError } from './board/errors.js';
import { graphOf } from './board/graph.js';
import { orderedMoves, pieceName } from './board/leaper.js';
import { freshSeed } from './board/random.js';
import { type Solution, solutionOf } from './board/solution.js';
import { type RunOptions, run, type Steps } from './board/steps.js';
import { rectangleTheorem } from './board/theorems.js';
import { keepLongest } from './keep.js';
import { longestStrings, type Request } from './longest.js';
import { tieRuleFor } from './warnsdorff/attempts.js';
import type { TieBreak } from './warnsdorff/walk.js';

export const SOLVERS = ['repair', 'warnsdorff'] as const;

export interface SolveOptions extends BoardOptions {
  readonly closed?: boolean;
  readonly attempts?: number;
  readonly seed?: number;
  readonly start?: string | Point;
  readonly solver?: (typeof SOLVERS)[number];
  readonly tieBreak?: TieBreak;
  readonly order?: string;
  /** Keep only this many strings, the longest. */
  readonly strings?: number;
  /** Multiplies the steps spent on repair and on a pattern. */
  readonly effort?: number;
}

const ATTEMPTS = 1000;
/** Repair needs just one walk, so its default attempts make no more moves than this in all. */
const MOVES_IN_ATTEMPTS = 3_000_000;

function requestFor(board: Board, options: SolveOptions): Request {
  const repair = checkChoice('--solver', options.solver ?? 'repair', SOLVERS) === 'repair';
  const affordable = Math.max(1, Math.floor(MOVES_IN_ATTEMPTS / board.cells));
  return {
    closed: options.closed ?? false,
    start: options.start === undefined ? -1 : parseCell(board, options.start),
    seed: checkWhole('--seed', options.seed ?? freshSeed(), 0),
    attempts: checkWhole('--attempts', options.attempts ?? (repair ? Math.min(ATTEMPTS, affordable) : ATTEMPTS), 1),
    rule: tieRuleFor(board, options),
    repair,
    strings: options.strings === undefined ? Infinity : checkWhole('--strings', options.strings, 1),
    effort: checkNumber('--effort', options.effort ?? 1, 0.001, 10_000),
  };
}

function whyNoTour(board: Board, { start, closed }: Request, bound: number): NoTourError {
  const through = start < 0 ? 'on this board' : `through ${cellName(board, start)}`;
  if (bound > 0)
    return new NoTourError(`No closed tour ${through} was found. Raise --attempts, or use --solver repair.`);
  if (!closed) return new NoTourError(`No move leads from ${cellName(board, start)}. Choose another --start.`);
  const reason = (start < 0 && rectangleTheorem(board, true)?.reason) || 'no series of moves returns to its start';
  return new NoTourError(
    `A closed tour ${through} is impossible: ${reason}. ${start < 0 ? 'Use a larger board' : 'Choose another --start'}, or leave out --closed.`,
  );
}

/** `solve`, in steps that the caller drives. */
export function* solveSteps(mask: Mask, options: SolveOptions = {}): Steps<Solution> {
  const board = makeBoard(mask, options);
  const request = requestFor(board, options);
  const graph = graphOf(board, orderedMoves(board.piece, options.order));
  if (graph.to.length === 0) {
    throw new InputError(
      `A ${pieceName(board.piece)} cannot move on this ${board.width} × ${board.height} board of ${counted(board.cells, 'cell')}. Use a larger board, or raise --cells.`,
    );
  }
  const { strings, upperBound, notices } = keepLongest(yield* longestStrings(board, graph, request), request);
  if (strings.length === 0) throw whyNoTour(board, request, upperBound);
  return solutionOf({ board, strings }, { seed: request.seed, upperBound }, notices);
}

/** Finds the longest tour of a mask: one string for each of its pieces. */
export function solve(mask: Mask, options: SolveOptions & RunOptions = {}): Promise<Solution> {
  return run(solveSteps(mask, options), options);
}
