import { CELLS_PER_STEP, checkpoint, finished, type Steps } from '../support/steps.js';
import { allVertices, type Graph } from './graph.js';
import { marksAll } from './sweeps.js';

/** Sorts distinct vertices in place. Where they are much of the graph, marking them is many times quicker. */
export function ascending(vertices: Int32Array, size: number): Int32Array {
  if (vertices.length < 1000 || 16 * vertices.length < size) return vertices.sort();
  const isAmong = new Uint8Array(size);
  for (let i = 0; i < vertices.length; i++) isAmong[vertices[i]] = 1;
  for (let v = 0, i = 0; v < size; v++) if (isAmong[v]) vertices[i++] = v;
  return vertices;
}

export interface Islands {
  /** The vertices of each connected island, ascending; the largest island first. */
  readonly islands: Int32Array[];
  /** A two-colouring: 0 or 1 for each vertex. Every move changes side, except some across a seam of odd length. */
  readonly side: Uint8Array;
}

export function islandsOf(graph: Graph): Islands {
  return finished(islandsInSteps(graph));
}

/** The sum of a vertex's neighbours' marks holds a count for each side, as four bits. */
const [ON_SIDE_0, ON_SIDE_1] = [1, 16];

/** The two-colouring of a graph that row sweeps show to be connected and bipartite. */
function* sidesOfOneIsland(graph: Graph): Steps<Uint8Array | undefined> {
  const marks = new Uint8Array(graph.size).fill(ON_SIDE_0, 0, 1);
  const opposite = (sum: number): number =>
    sum === 0 ? 0 : sum < ON_SIDE_1 ? ON_SIDE_1 : Number(sum % ON_SIDE_1 === 0);
  if (!(yield* marksAll(graph, marks, opposite))) return undefined;
  for (let v = 0; v < marks.length; v++) marks[v] >>= 4;
  return marks;
}

export function* islandsInSteps(graph: Graph): Steps<Islands> {
  const side = graph.size > CELLS_PER_STEP ? yield* sidesOfOneIsland(graph) : undefined;
  return side ? { islands: [allVertices(graph)], side } : yield* searchedIslands(graph);
}

function* searchedIslands({ size, first, to }: Graph): Steps<Islands> {
  const side = new Uint8Array(size).fill(2);
  const queue = new Int32Array(size);
  const islands: Int32Array[] = [];
  let tail = 0;
  for (let root = 0; root < size; root++) {
    if (side[root] !== 2) continue;
    const begin = tail;
    side[root] = 0;
    queue[tail++] = root;
    for (let head = begin; head < tail; head++) {
      if (head % CELLS_PER_STEP === CELLS_PER_STEP - 1) yield* checkpoint(size, head / size);
      const v = queue[head];
      for (let arc = first[v]; arc < first[v + 1]; arc++) {
        if (side[to[arc]] !== 2) continue;
        side[to[arc]] = side[v] ^ 1;
        queue[tail++] = to[arc];
      }
    }
    islands.push(ascending(queue.subarray(begin, tail), size));
  }
  return { islands: islands.sort((a, b) => b.length - a.length), side };
}

/** How many of the vertices are on side 0, and how many on side 1. */
export function countSides(side: Uint8Array, vertices?: Int32Array): [number, number] {
  const size = (vertices ?? side).length;
  let ones = 0;
  for (let i = 0; i < size; i++) ones += side[vertices ? vertices[i] : i];
  return [size - ones, ones];
}

export class UnionFind {
  private readonly parent: Int32Array;

  constructor(size: number) {
    this.parent = new Int32Array(size).fill(-1);
  }

  find(item: number): number {
    const { parent } = this;
    let at = item;
    while (parent[at] >= 0) {
      if (parent[parent[at]] >= 0) parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  }

  union(one: number, other: number): void {
    const { parent } = this;
    const a = this.find(one);
    const b = this.find(other);
    if (a === b) return;
    const larger = parent[a] <= parent[b] ? a : b;
    parent[larger] = parent[a] + parent[b];
    parent[a + b - larger] = larger;
  }
}
