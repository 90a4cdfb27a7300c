import { graphOf } from '../../graph/graph.js';
import { countSides, islandsOf } from '../../graph/structure.js';
import { type Board, type BoardOptions, type Mask, makeBoard } from '../../model/board.js';
import { unvisitedBy } from '../../model/tour.js';
import { quickTour } from '../../solve/solve.js';
import { type RunOptions, run, type Steps, within } from '../../support/steps.js';
import { type Features, featuresOf } from './features.js';

export interface Prospect {
  /** The longest tour found, with one string an island, and the proved bound. */
  readonly visited: number;
  readonly upperBound: number;
  readonly complete: 'possible' | 'impossible' | 'unknown';
  /** The cells that the tour found leaves out, by id. */
  readonly unvisited: number[];
}

export interface Inspection extends Features {
  readonly board: Board;
  /** The cells in each island, largest first. */
  readonly islands: number[];
  /** @deprecated The first name of `islands`. */
  readonly pieces: number[];
  /** Summed over the islands: the cells of each island's more plentiful colour, and of its scarcer one. */
  readonly colors: [number, number];
  readonly closed: Prospect;
  readonly open: Prospect;
}

function* prospectOf(board: Board, closed: boolean): Steps<Prospect> {
  const solution = yield* quickTour(board, { closed });
  const { visited = 0, upperBound = 0, strings = [] } = solution ?? {};
  const complete = visited === board.cells ? 'possible' : upperBound < board.cells ? 'impossible' : 'unknown';
  return { visited, upperBound, complete, unvisited: unvisitedBy({ board, strings }) };
}

export function* inspectSteps(mask: Mask, options: BoardOptions = {}): Steps<Inspection> {
  const board = makeBoard(mask, options);
  const graph = graphOf(board);
  const { islands, side } = islandsOf(graph);
  const sizes = islands.map((vertices) => vertices.length);
  const scarce = islands.reduce((sum, vertices) => sum + Math.min(...countSides(side, vertices)), 0);
  return {
    board,
    islands: sizes,
    pieces: sizes,
    colors: [board.cells - scarce, scarce],
    ...featuresOf(graph),
    closed: yield* within(prospectOf(board, true), 0, 0.5, 'Inspecting'),
    open: yield* within(prospectOf(board, false), 0.5, 1, 'Inspecting'),
  };
}

/** How good a tour of a mask can be, and what limits it. */
export function inspect(mask: Mask, options: BoardOptions & RunOptions = {}): Promise<Inspection> {
  return run(inspectSteps(mask, options), options);
}
