import { CELLS_PER_STEP, checkpoint, finished, type Steps } from '../support/steps.js';
import type { Graph } from './graph.js';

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
  /** 0 or 1 for each vertex. Every move changes side, as a knight's changes colour, but for some round an odd seam. */
  readonly side: Uint8Array;
}

export function islandsOf(graph: Graph): Islands {
  return finished(islandsInSteps(graph));
}

export function* islandsInSteps({ size, first, to }: Graph): Steps<Islands> {
  const side = new Uint8Array(size).fill(2);
  const queue = new Int32Array(size + 1);
  const islands: Int32Array[] = [];
  // A step of the breadth-first search. It has no branch on what it finds, as no processor could foresee that.
  const spread = (from: number, length: number): number => {
    let end = length;
    for (let head = from; head < end && head < from + CELLS_PER_STEP; head++) {
      const v = queue[head];
      const change = side[v] ^ 3;
      for (let arc = first[v], last = first[v + 1]; arc < last; arc++) {
        const w = to[arc];
        const isNew = side[w] >> 1;
        side[w] ^= isNew * change;
        queue[end] = w;
        end += isNew;
      }
    }
    return end;
  };
  let tail = 0;
  for (let root = 0; root < size; root++) {
    if (side[root] !== 2) continue;
    const begin = tail;
    side[root] = 0;
    queue[tail++] = root;
    for (let head = begin; head < tail; head += CELLS_PER_STEP) {
      if (head > begin) yield* checkpoint(size, head / size);
      tail = spread(head, tail);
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
