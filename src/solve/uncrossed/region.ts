// A region is a part of an island in which a loop's moves are lifted, to be laid anew. What lies outside stays, and
// shows as runs that join the region's cells in pairs.

import type { MoveGrid } from './move-grid.js';

/** A virtual vertex that is adjacent to every cell, through which an open string becomes a loop. */
export const OUTSIDE = 0;
/** Stands for the move to `OUTSIDE`. */
export const LEAVING = 8;

/** What a vertex is joined to, where it is not the end of a run. */
export const BARE = -1;
export const PASSED = -2;

/** The vertices are numbered in the order of the search. The last is `OUTSIDE`. */
export interface Region {
  readonly squares: readonly number[];
  /** At `8 * v + k`, the vertex to which move k is clear, or -1. */
  readonly targets: Int32Array;
  /** For a clear move to a later vertex, at the same place: the clear moves that it crosses, from no earlier vertex. */
  readonly crossed: readonly (readonly number[])[];
  /** The vertex at the other end of each one's run, or `BARE` or `PASSED`. */
  readonly mates: Int32Array;
  /** For each vertex that ends a run, the run's squares from there, without the last. */
  readonly runs: ReadonlyMap<number, readonly number[]>;
  /** For each vertex, a bit for each lifted move from it to a later one. */
  readonly lifted: Uint16Array;
}

export type MoveTest = (from: number, to: number) => boolean;

/** Lays (1) or lifts (-1) each move of a loop that `isChosen`. */
export function layLoop(grid: MoveGrid, loop: readonly number[], sign: number, isChosen: MoveTest = () => true): void {
  loop.forEach((from, at) => {
    const to = loop[(at + 1) % loop.length];
    if (from !== OUTSIDE && to !== OUTSIDE && isChosen(from, to)) grid.lay(from, grid.moveBetween(from, to), sign);
  });
}

/** The parts of a loop that lie between its lifted moves. */
function runsOf(loop: readonly number[], isLifted: MoveTest): number[][] {
  const runs: number[][] = [[]];
  loop.forEach((from, at) => {
    runs[runs.length - 1].push(from);
    if (isLifted(from, loop[(at + 1) % loop.length])) runs.push([]);
  });
  if (runs.length === 1) return [];
  const last = runs.pop() as number[];
  return [last.concat(runs[0]), ...runs.slice(1)];
}

/** The region on some cells of a grid that holds the loop. The grid is left as it was. */
export function regionOf(grid: MoveGrid, loop: readonly number[], cells: readonly number[], isKept: MoveTest): Region {
  const squares = [...cells, OUTSIDE];
  const vertexAt = new Map(squares.map((square, v) => [square, v]));
  const isLifted: MoveTest = (from, to) => vertexAt.has(from) && vertexAt.has(to) && !isKept(from, to);
  const mates = new Int32Array(squares.length).fill(BARE);
  mates[cells.length] = PASSED;
  for (const square of loop) if (vertexAt.has(square)) mates[vertexAt.get(square) as number] = PASSED;
  const runs = new Map<number, number[]>();
  const parts = runsOf(loop, isLifted);
  for (const run of parts) {
    const [head, tail] = [run[0], run[run.length - 1]].map((square) => vertexAt.get(square) as number);
    [mates[head], mates[tail]] = head === tail ? [BARE, BARE] : [tail, head];
    if (head !== tail) runs.set(head, run.slice(0, -1)).set(tail, run.slice(1).reverse());
  }

  layLoop(grid, loop, -1, isLifted);
  const targets = new Int32Array(8 * squares.length).fill(-1);
  const arcInSlot = new Map<number, number>();
  cells.forEach((square, v) => {
    grid.steps.forEach((step, k) => {
      const w = vertexAt.get(square + step);
      if (w === undefined || mates[v] === PASSED || mates[w] === PASSED || !grid.isClear(square, k)) return;
      targets[8 * v + k] = w;
      if (v < w) arcInSlot.set(4 * square + grid.slotOf[k], 8 * v + k);
    });
  });
  layLoop(grid, loop, 1, isLifted);

  const crossed: number[][] = Array.from(targets, () => []);
  for (const arc of arcInSlot.values()) {
    for (const slot of grid.clashesOf(arc & 7)) {
      const other = arcInSlot.get(4 * squares[arc >> 3] + slot);
      if (other !== undefined && other > arc) crossed[arc].push(other);
    }
  }
  const lifted = new Uint16Array(squares.length);
  parts.forEach(([head], at) => {
    const [v, w] = [head, parts.at(at - 1)?.at(-1)]
      .map((square) => vertexAt.get(square as number) as number)
      .sort((a, b) => a - b);
    lifted[v] |= 1 << (w === cells.length ? LEAVING : grid.moveBetween(squares[v], squares[w]));
  });
  return { squares, targets, crossed, mates, runs, lifted };
}

/** The loop that a region's runs make with some moves, each given as its two vertices. */
export function loopThrough({ squares, mates, runs }: Region, moves: readonly (readonly [number, number])[]): number[] {
  const linked: number[][] = squares.map(() => []);
  for (const [v, w] of moves) {
    linked[v].push(w);
    linked[w].push(v);
  }
  const parts: (readonly number[])[] = [];
  const [[first, last]] = moves;
  let [before, v] = [last, first];
  do {
    const run = runs.get(v);
    const end = run ? mates[v] : v;
    parts.push(run ?? [], [squares[end]]);
    [before, v] = [end, run || linked[v][0] !== before ? linked[end][0] : linked[v][1]];
  } while (v !== first);
  return parts.flat();
}
