// Large neighbourhood search. Growing changes a few moves at a time, so it cannot reach the parallel bands that pack
// best. Here a whole strip of the string is removed and solved again, many times. A small island is one strip.

import type { Graph } from '../../graph/graph.js';
import { type Board, pointOf } from '../../model/board.js';
import type { TourString } from '../../model/tour.js';
import type { Random } from '../../support/random.js';
import { type Steps, within } from '../../support/steps.js';
import { relaid } from './beam.js';
import type { MoveGrid } from './move-grid.js';
import { layLoop, loopThrough, type MoveTest, OUTSIDE, regionOf } from './region.js';

export interface Lengthening {
  readonly board: Board;
  readonly graph: Graph;
  readonly grid: MoveGrid;
  /** Whether the string's first and its last cell must stay. */
  readonly keepsStart: boolean;
  readonly keepsEnd: boolean;
  readonly effort: number;
}

/** A search along a diagonal ends in a corner, where few runs are left to join. */
const DIAGONALS = [
  [1, 1],
  [1, -1],
];
const DIRECTIONS = [...DIAGONALS, [1, 2], [2, 1], [1, -2], [2, -1], [0, 1], [1, 0]];
const LARGEST_WHOLE = 260;
/** In frontiers at effort 1. */
const WORK_PER_CELL = { whole: 2400, inStrips: 1000 };
const WIDEST_BEAM = 40_000;
/** A strip's sides in cells, and the frontiers that are kept in it at effort 1. */
const STRIP = { width: 9, length: 36, beam: 160 };
/** Cutting out a region takes as long as so many frontiers, for each of its cells and for each of the string's. */
const WORK_OF_CUTTING = { region: 12, string: 0.5 };

/** The cells of a strip at random, or of the whole island, in the order of a search along it. */
function cellsToRelay(
  { board, graph }: Lengthening,
  isOnIsland: Uint8Array,
  isWhole: boolean,
  random: Random,
): number[] {
  const [forwards, sideways] = [0, 1].map(() => 2 * random.below(2) - 1);
  const [dx, dy] = random.pick(isWhole ? DIAGONALS : DIRECTIONS).map((part) => forwards * part);
  const [x0, y0] = pointOf(board, random.pick(graph.cell));
  const half = Math.sqrt(dx * dx + dy * dy) / 2;
  const reach = isWhole ? Infinity : STRIP.length;
  const found: [id: number, along: number, across: number][] = [];
  for (let y = Math.max(0, y0 - reach); y < Math.min(board.height, y0 + reach); y++) {
    for (let x = Math.max(0, x0 - reach); x < Math.min(board.width, x0 + reach); x++) {
      const along = dx * (x - x0) + dy * (y - y0);
      const across = sideways * (dx * (y - y0) - dy * (x - x0));
      const isInStrip = Math.abs(along) <= half * STRIP.length && Math.abs(across) <= half * STRIP.width;
      if (isOnIsland[y * board.width + x] && (isWhole || isInStrip)) found.push([y * board.width + x, along, across]);
    }
  }
  return found.sort((a, b) => a[1] - b[1] || a[2] - b[2]).map(([id]) => id);
}

/** A loop as a string like the one that it came from, with any ends that must stay in their places. */
function stringLike(
  { closed, cells }: TourString,
  loop: readonly number[],
  { keepsStart, keepsEnd }: Lengthening,
): TourString {
  const first = Math.max(0, loop.indexOf(closed ? cells[0] : OUTSIDE));
  const rest = [...loop.slice(first + 1), ...loop.slice(0, first)];
  const isBackwards = closed ? keepsEnd && rest.at(-1) !== cells.at(-1) : keepsStart && rest[0] !== cells[0];
  if (isBackwards) rest.reverse();
  return { closed, cells: Int32Array.from(closed ? [loop[first], ...rest] : rest) };
}

/** A strictly longer string on the same island, or else the same one. */
export function* lengthened(string: TourString, task: Lengthening, random: Random): Steps<TourString> {
  const { board, graph, grid, keepsStart, keepsEnd, effort } = task;
  const { closed, cells } = string;
  const isKeptEnd = (square: number): boolean =>
    (keepsStart && square === cells[0]) || (keepsEnd && !closed && square === cells.at(-1));
  const isKept: MoveTest = (from, to) =>
    (closed || from === OUTSIDE || to === OUTSIDE) && (isKeptEnd(from) || isKeptEnd(to));
  const isOnIsland = new Uint8Array(board.on.length);
  for (const id of graph.cell) isOnIsland[id] = 1;
  const isWhole = graph.size <= LARGEST_WHOLE;
  const perCell = effort * WORK_PER_CELL[isWhole ? 'whole' : 'inStrips'];
  const width = Math.ceil(Math.min(WIDEST_BEAM, isWhole ? perCell / 2 : STRIP.beam * Math.sqrt(effort)));
  const budget = perCell * graph.size;

  let loop = closed ? [...cells] : [OUTSIDE, ...cells];
  const before = loop.length;
  grid.reset(graph);
  layLoop(grid, loop, 1);
  for (let work = 0; work < budget; ) {
    const region = regionOf(grid, loop, cellsToRelay(task, isOnIsland, isWhole, random), isKept);
    const size = region.squares.length;
    const found = yield* within(
      relaid(region, width, random),
      work / budget,
      Math.min(1, (work + size * width) / budget),
    );
    work += found.work + WORK_OF_CUTTING.region * size + WORK_OF_CUTTING.string * loop.length;
    const other = found.moves.length > 0 ? loopThrough(region, found.moves) : [];
    // One that is just as long is taken too, as the next strip may gain from it.
    if (other.length >= loop.length) {
      layLoop(grid, loop, -1);
      loop = other;
      layLoop(grid, loop, 1);
    }
    if (yield { stage: 'Filling', done: Math.min(1, work / budget) }) break;
  }
  return loop.length > before ? stringLike(string, loop, task) : string;
}
