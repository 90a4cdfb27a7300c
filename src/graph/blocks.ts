import { CELLS_PER_STEP, checkpoint, type Steps } from '../support/steps.js';
import type { Graph } from './graph.js';
import { ascending } from './structure.js';

/**
 * Tarjan's rule: a subtree from which no move reaches above its parent forms a block with that parent. The search
 * jumps about a large graph, so it reads a vertex's neighbours all at once, and keeps the rest by depth.
 */
class BlockSearch {
  readonly blocks: Int32Array[] = [];
  entered = 0;
  /** The depth at which each vertex was entered, from 1. */
  private readonly depthOf: Int32Array;
  /** For each depth: the vertex, a bit for each arc still to be tried, and the least depth that its subtree reaches. */
  private readonly trail: Int32Array;
  private readonly untried: Uint16Array;
  private readonly low: Int32Array;
  /** The vertices that are in no finished block yet. */
  private readonly waiting: Int32Array;
  private waitingCount = 0;
  private depth = 0;
  private root = 0;

  constructor(private readonly graph: Graph) {
    [this.depthOf, this.trail, this.low, this.waiting] = [0, 1, 2, 3].map(() => new Int32Array(graph.size + 1));
    this.untried = new Uint16Array(graph.size + 1);
  }

  /** Takes some steps, and says whether any are left. */
  advance(steps: number): boolean {
    const { depthOf, trail, untried, low } = this;
    const { size, first, to } = this.graph;
    for (let step = 0; step < steps; step++) {
      const { depth } = this;
      if (depth === 0) {
        while (this.root < size && depthOf[this.root] > 0) this.root++;
        if (this.root === size) return false;
        this.waitingCount = 0;
        this.enter(this.root);
      } else if (untried[depth] !== 0) {
        const w = to[first[trail[depth]] + 31 - Math.clz32(untried[depth] & -untried[depth])];
        untried[depth] &= untried[depth] - 1;
        if (depthOf[w] === 0) this.enter(w);
      } else if (--this.depth > 0) {
        if (low[depth] >= depth - 1) this.finishBlock(depth);
        else low[depth - 1] = Math.min(low[depth - 1], low[depth]);
      }
    }
    return true;
  }

  /** Each neighbour that has been entered lies above the vertex, on the way from the root. */
  private enter(v: number): void {
    const { first, to } = this.graph;
    const depth = ++this.depth;
    let lowest = depth - 1;
    let untried = 0;
    for (let arc = first[v + 1] - 1; arc >= first[v]; arc--) {
      const above = this.depthOf[to[arc]] - 1;
      untried = 2 * untried + (above >>> 31);
      lowest = Math.min(lowest, above & 0x3fffffff);
    }
    this.depthOf[v] = depth;
    this.trail[depth] = v;
    this.untried[depth] = untried;
    this.low[depth] = lowest + 1;
    this.waiting[this.waitingCount++] = v;
    this.entered++;
  }

  /** The block of the subtree that began at a depth. */
  private finishBlock(depth: number): void {
    const { waiting, trail } = this;
    const begin = waiting.lastIndexOf(trail[depth], this.waitingCount - 1);
    waiting[this.waitingCount] = trail[depth - 1];
    this.blocks.push(ascending(waiting.slice(begin, this.waitingCount + 1), this.graph.size));
    this.waitingCount = begin;
  }
}

/** The blocks, largest first: the parts that no single vertex cuts in two. Every loop lies within one. */
export function* blocksInSteps(graph: Graph): Steps<Int32Array[]> {
  const search = new BlockSearch(graph);
  while (search.advance(2 * CELLS_PER_STEP)) yield* checkpoint(graph.size, search.entered / graph.size);
  return search.blocks.sort((a, b) => b.length - a.length);
}
