import { CELLS_PER_STEP, checkpoint, finished, type Steps } from '../support/steps.js';
import type { Graph } from './graph.js';

/** Sorts distinct vertices in place. Where they are much of the graph, marking them is many times quicker. */
function ascending(vertices: Int32Array, size: number): Int32Array {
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

/**
 * The blocks, largest first: the parts that no single vertex cuts in two. Every loop lies within one.
 * Tarjan's rule: a subtree from which no move reaches above its parent forms a block with that parent.
 */
export function* blocksInSteps({ size, first, to }: Graph): Steps<Int32Array[]> {
  const entered = new Int32Array(size);
  const low = new Int32Array(size);
  const nextArc = first.slice(0, size);
  const trail = new Int32Array(size);
  const waiting = new Int32Array(size + 1);
  const blocks: Int32Array[] = [];
  let clock = 0;
  for (let root = 0; root < size; root++) {
    if (entered[root]) continue;
    let depth = 0;
    let waitingCount = 0;
    trail[0] = root;
    entered[root] = low[root] = ++clock;
    while (depth >= 0) {
      const v = trail[depth];
      const end = first[v + 1];
      let arc = nextArc[v];
      let lowest = low[v];
      for (; arc < end && entered[to[arc]] > 0; arc++) lowest = Math.min(lowest, entered[to[arc]]);
      low[v] = lowest;
      if (arc < end) {
        const w = to[arc];
        nextArc[v] = arc + 1;
        entered[w] = low[w] = ++clock;
        trail[++depth] = waiting[waitingCount++] = w;
        if (clock % CELLS_PER_STEP === 0) yield* checkpoint(size, clock / size);
      } else if (--depth >= 0) {
        if (depth % CELLS_PER_STEP === CELLS_PER_STEP - 1) yield* checkpoint(size, clock / size);
        const parent = trail[depth];
        low[parent] = Math.min(low[parent], low[v]);
        if (low[v] < entered[parent]) continue;
        const begin = waiting.lastIndexOf(v, waitingCount - 1);
        waiting[waitingCount] = parent;
        blocks.push(ascending(waiting.slice(begin, waitingCount + 1), size));
        waitingCount = begin;
      }
    }
  }
  return blocks.sort((a, b) => b.length - a.length);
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
