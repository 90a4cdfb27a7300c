import { graphOf } from '../../graph/graph.js';
import { countSides, islandsOf } from '../../graph/structure.js';
import { type Board, type BoardOptions, type Mask, makeBoard } from '../../model/board.js';
import { cellName } from '../../model/cells.js';
import type { Solution } from '../../model/solution.js';
import { rectangleTheorem } from '../../model/theorems.js';
import type { Tour } from '../../model/tour.js';
import { type SolveOptions, solveSteps } from '../../solve/solve.js';
import { NoTourError } from '../../support/errors.js';
import { type RunOptions, run, type Steps, within } from '../../support/steps.js';
import { counted, grouped } from '../../support/words.js';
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

export function unvisitedBy({ board, strings }: Tour): number[] {
  const left = board.on.slice();
  for (const { cells } of strings) for (const id of cells) left[id] = 0;
  const ids: number[] = [];
  for (let id = left.indexOf(1); id >= 0; id = left.indexOf(1, id + 1)) ids.push(id);
  return ids;
}

/** A tour from one walk and repair, or nothing where the board has no string of that kind. */
export function* quickTour(board: Board, options: SolveOptions): Steps<Solution | undefined> {
  try {
    return yield* solveSteps(board, { seed: 1, attempts: 1, ...options, piece: board.piece, inside: board.inside });
  } catch (error) {
    if (error instanceof NoTourError || graphOf(board).to.length === 0) return undefined;
    throw error;
  }
}

function* prospectOf(board: Board, closed: boolean): Steps<Prospect> {
  const solution = yield* quickTour(board, { closed });
  const { visited = 0, upperBound = 0, strings = [] } = solution ?? {};
  const complete = visited === board.cells ? 'possible' : upperBound < board.cells ? 'impossible' : 'unknown';
  return { visited, upperBound, complete, unvisited: unvisitedBy({ board, strings }) };
}

function* inspectSteps(mask: Mask, options: BoardOptions = {}): Steps<Inspection> {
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

function some(items: readonly string[], total: number): string {
  return items.join(', ') + (total > items.length ? ', …' : '');
}

/** An inspection in plain words, as labelled sentences. */
export function explain(inspection: Inspection): [label: string, sentence: string][] {
  const { board, islands, colors } = inspection;
  const prospect = (closed: boolean): string => {
    const { visited, upperBound, complete } = closed ? inspection.closed : inspection.open;
    const theorem = rectangleTheorem(board, closed);
    const because = theorem ? `: ${theorem.reason}` : '';
    if (complete === 'possible')
      return `A complete tour exists${islands.length > 1 ? ', with a string on each island' : because}.`;
    const best =
      visited === upperBound
        ? `The longest possible visits ${grouped(visited)}`
        : `The longest found visits ${grouped(visited)}, and none can exceed ${grouped(upperBound)}`;
    const opening =
      complete === 'impossible'
        ? `A complete tour is impossible${theorem?.possible === false ? because : ''}`
        : 'No complete tour was found';
    return `${opening}. ${best} of ${counted(board.cells, 'cell')}.`;
  };
  const feature = (label: string, ids: number[], meaning: string): [string, string][] => {
    const names = some(
      ids.slice(0, 6).map((id) => cellName(board, id)),
      ids.length,
    );
    return [[label, ids.length === 0 ? 'None.' : `${grouped(ids.length)} (${names}): ${meaning}.`]];
  };
  const surplus = colors[0] - colors[1];
  return [
    ['Closed', prospect(true)],
    ['Open', prospect(false)],
    [
      'Islands',
      islands.length === 1
        ? 'One.'
        : `${grouped(islands.length)}, of ${some(islands.slice(0, 8).map(grouped), islands.length)} cells. No move joins them, so each needs its own string.`,
    ],
    [
      'Colours',
      surplus === 0
        ? `Balanced, ${grouped(colors[0])} of each.`
        : `${grouped(colors[0])} against ${grouped(colors[1])}. Every move changes colour, so a closed tour must leave out at least ${grouped(surplus)}.`,
    ],
    ...feature('Dead ends', inspection.deadEnds, 'one move reaches each, so it can only be the end of a string'),
    ...feature('Necks', inspection.necks, 'the only way between two parts, so no loop can take in both'),
    ...feature('Tight tips', inspection.conflicts, 'cells with just two moves, which no long loop can all make'),
    ...(inspection.isolated.length > 0 ? feature('Cut off', inspection.isolated, 'no move reaches them') : []),
  ];
}
