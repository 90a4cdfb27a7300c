import { graphOf } from '../graph/graph.js';
import { type Board, type BoardOptions, type Mask, makeBoard, type Point } from '../model/board.js';
import { cellName, parseCell } from '../model/cells.js';
import { orderedMoves, pieceName } from '../model/leaper.js';
import { type Solution, SYMMETRIES, type Symmetry, solutionOf } from '../model/solution.js';
import { rectangleTheorem } from '../model/theorems.js';
import { checkChoice, checkWhole, InputError, NoTourError } from '../support/errors.js';
import { freshSeed } from '../support/random.js';
import { type RunOptions, run, type Steps } from '../support/steps.js';
import { counted } from '../support/words.js';
import { tieRuleFor } from '../warnsdorff/attempts.js';
import type { TieBreak } from '../warnsdorff/walk.js';
import { keepLongest } from './keep.js';
import { longestStrings, type Request } from './longest.js';
import { costsFor, effortOf, type PatternOptions, reshapeSteps } from './pattern/reshape.js';
import { symmetrised } from './symmetry/shape.js';
import { symmetricFindings, withoutUnpaired } from './symmetry/strings.js';

const SOLVERS = ['repair', 'warnsdorff'] as const;

export interface SolveOptions extends BoardOptions, PatternOptions {
  readonly closed?: boolean;
  readonly attempts?: number;
  readonly start?: string | Point;
  readonly solver?: (typeof SOLVERS)[number];
  readonly tieBreak?: TieBreak;
  readonly order?: string;
  /** Keep only this many strings, the longest. */
  readonly strings?: number;
  readonly symmetry?: Symmetry;
}

const ATTEMPTS = 1000;
/** Repair needs just one walk, so its default attempts make no more moves than this in all. */
const MOVES_IN_ATTEMPTS = 1_500_000;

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
    effort: effortOf(options),
  };
}

function whyNoTour(board: Board, { start, closed }: Request, bound: number, symmetry?: Symmetry): NoTourError {
  const through = start < 0 ? 'on this board' : `through ${cellName(board, start)}`;
  if (symmetry)
    return new NoTourError(`No symmetric tour ${through} was found. Raise --cells, or leave out --symmetry.`);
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
  const symmetry = options.symmetry === undefined ? undefined : checkChoice('--symmetry', options.symmetry, SYMMETRIES);
  const notices: string[] = [];
  const board = makeBoard(symmetry ? symmetrised(makeBoard(mask), symmetry, notices) : mask, options);
  const request = requestFor(board, options);
  if (symmetry && !request.repair)
    throw new InputError('--symmetry needs the repair solver. Leave out --solver warnsdorff.');
  const costs = costsFor(board, options);
  const graph = graphOf(board, orderedMoves(board.piece, options.order));
  if (graph.to.length === 0) {
    throw new InputError(
      `A ${pieceName(board.piece)} cannot move on this ${board.width} × ${board.height} board of ${counted(board.cells, 'cell')}. Use a larger board, or raise --cells.`,
    );
  }
  let findings = yield* longestStrings(board, graph, symmetry ? { ...request, strings: Infinity } : request);
  if (symmetry) findings = yield* symmetricFindings({ board, graph, symmetry, request, notices }, findings);
  const { strings, upperBound } = keepLongest(findings, request, notices);
  if (strings.length === 0) throw whyNoTour(board, request, upperBound, symmetry);
  const tour = { board, strings: symmetry ? withoutUnpaired({ board, strings }, symmetry, notices) : strings };
  const solution = solutionOf(tour, { seed: request.seed, upperBound, symmetry }, notices);
  return costs ? yield* reshapeSteps(solution, { ...options, seed: request.seed }, costs) : solution;
}

/** Finds the longest tour of a mask: one string for each of its islands. */
export function solve(mask: Mask, options: SolveOptions & RunOptions = {}): Promise<Solution> {
  return run(solveSteps(mask, options), options);
}
