import { type Board, isCellAround } from '../model/board.js';
import { type Move, movesOf } from '../model/leaper.js';
import { squareAfter } from '../model/wrap.js';
import { finished, inSlices, type Steps } from '../support/steps.js';

/** Cells and the moves between them. Vertices are numbered from 0. */
export interface Graph {
  readonly size: number;
  /** The neighbours of v are `to[first[v]]` up to `to[first[v + 1] - 1]`, in the order of the moves. */
  readonly first: Int32Array;
  readonly to: Int32Array;
  /** The id on the board of each vertex, ascending. */
  readonly cell: Int32Array;
}

/** The squares whose inside a move's straight line crosses between its two ends. */
function squaresUnder([dx, dy]: Move): Move[] {
  const squares: Move[] = [];
  for (let x = Math.min(0, dx); x <= Math.max(0, dx); x++) {
    for (let y = Math.min(0, dy); y <= Math.max(0, dy); y++) {
      const isEnd = (x === 0 && y === 0) || (x === dx && y === dy);
      if (!isEnd && 2 * Math.abs(x * dy - y * dx) < Math.abs(dx) + Math.abs(dy)) squares.push([x, y]);
    }
  }
  return squares;
}

/** Tells whether the move with an index in `moves` is allowed from (x, y). */
export function moveRule(board: Board, moves: readonly Move[]): (x: number, y: number, move: number) => boolean {
  const across = Int32Array.from(moves, (move) => move[0]);
  const down = Int32Array.from(moves, (move) => move[1]);
  const lands = (x: number, y: number, move: number): boolean => isCellAround(board, x + across[move], y + down[move]);
  if (!board.inside) return lands;
  const under = moves.map(squaresUnder);
  return (x, y, move) =>
    lands(x, y, move) && under[move].every((square) => isCellAround(board, x + square[0], y + square[1]));
}

export function graphOf(board: Board, moves: readonly Move[] = movesOf(board.piece)): Graph {
  return finished(graphSteps(board, moves));
}

export function* graphSteps(board: Board, moves: readonly Move[]): Steps<Graph> {
  const { width, height, on, cells: size } = board;
  const reach = Math.max(...moves.flat().map(Math.abs));
  const vertexAt = new Int32Array(on.length);
  const cell = new Int32Array(size);
  for (let id = 0, v = 0; id < on.length; id++) {
    if (!on[id]) continue;
    vertexAt[id] = v;
    cell[v++] = id;
  }
  const allows = moveRule(board, moves);
  const offsets = Int32Array.from(moves, ([dx, dy]) => dy * width + dx);
  const first = new Int32Array(size + 1);
  const to = new Int32Array(size * moves.length);
  yield* inSlices(size, (from, end) => {
    let arcs = first[from];
    for (let v = from; v < end; v++) {
      const id = cell[v];
      const x = id % width;
      const y = (id - x) / width;
      if (!board.inside && x >= reach && y >= reach && x < width - reach && y < height - reach) {
        for (let move = 0; move < offsets.length; move++) {
          to[arcs] = vertexAt[id + offsets[move]];
          arcs += on[id + offsets[move]];
        }
      } else {
        for (let move = 0; move < offsets.length; move++)
          if (allows(x, y, move))
            to[arcs++] = vertexAt[board.wrap ? squareAfter(board, id, moves[move]) : id + offsets[move]];
      }
      first[v + 1] = arcs;
    }
  });
  return { size, first, to: to.subarray(0, first[size]), cell };
}

export function allVertices({ size }: Pick<Graph, 'size'>): Int32Array {
  const vertices = new Int32Array(size);
  for (let v = 0; v < size; v++) vertices[v] = v;
  return vertices;
}

export function degreeOf({ first }: Graph, v: number): number {
  return first[v + 1] - first[v];
}

export function degreesOf(graph: Graph): Uint8Array {
  const degrees = new Uint8Array(graph.size);
  for (let v = 0; v < graph.size; v++) degrees[v] = degreeOf(graph, v);
  return degrees;
}

export function neighboursOf({ first, to }: Graph, v: number): Int32Array {
  return to.subarray(first[v], first[v + 1]);
}

export function areNeighbours({ first, to }: Graph, u: number, v: number): boolean {
  for (let arc = first[u]; arc < first[u + 1]; arc++) if (to[arc] === v) return true;
  return false;
}

/** The place of a value in an ascending list, or -1. */
export function placeIn(ascending: Int32Array, value: number): number {
  let low = 0;
  let high = ascending.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === value ? low : -1;
}

/** The graph on some of the vertices, given in ascending order. */
export function subgraph(graph: Graph, vertices: Int32Array): Graph {
  if (vertices.length === graph.size) return graph;
  const size = vertices.length;
  // A table for a small part of a large graph would make many-piece boards quadratic.
  const table = size * 16 > graph.size ? new Int32Array(graph.size).fill(-1) : undefined;
  if (table) for (let v = 0; v < size; v++) table[vertices[v]] = v;
  const first = new Int32Array(size + 1);
  const to = new Int32Array(size * 8);
  let arcs = 0;
  for (let v = 0; v < size; v++) {
    for (let arc = graph.first[vertices[v]]; arc < graph.first[vertices[v] + 1]; arc++) {
      const w = table ? table[graph.to[arc]] : placeIn(vertices, graph.to[arc]);
      if (w >= 0) to[arcs++] = w;
    }
    first[v + 1] = arcs;
  }
  return { size, first, to: to.subarray(0, arcs), cell: vertices.map((v) => graph.cell[v]) };
}

/** The graph with only some of its moves. `keeps` must say the same of a move and its reverse. */
export function keepingMoves(graph: Graph, keeps: (from: number, to: number) => boolean): Graph {
  const first = new Int32Array(graph.size + 1);
  const to = new Int32Array(graph.to.length);
  let arcs = 0;
  for (let v = 0; v < graph.size; v++) {
    for (let arc = graph.first[v]; arc < graph.first[v + 1]; arc++)
      if (keeps(v, graph.to[arc])) to[arcs++] = graph.to[arc];
    first[v + 1] = arcs;
  }
  return { ...graph, first, to: to.subarray(0, arcs) };
}
