import { CELLS_PER_STEP, checkpoint, type Steps } from '../support/steps.js';
import { allVertices, type Graph, subgraph } from './graph.js';
import { ascending } from './structure.js';
import { marksAll } from './sweeps.js';

/** The vertices that are searched for a first block: several rows, even of a wide board. */
const BAND = 20_000;

/** A vertex with two edges into a biconnected set keeps it biconnected, so one in the middle rows is grown outwards. */
function* isOneBlock(graph: Graph): Steps<boolean> {
  const band = new Int32Array(BAND).map((_, i) => ((graph.size - BAND) >> 1) + i);
  const [core = []] = yield* searchedBlocks(subgraph(graph, band));
  const marks = new Uint8Array(graph.size);
  for (const v of core) marks[band[v]] = 1;
  return yield* marksAll(graph, marks, (sum) => Number(sum >= 2));
}

/** The blocks (biconnected components), largest first. Every loop lies within one. */
export function* blocksInSteps(graph: Graph): Steps<Int32Array[]> {
  if (graph.size > CELLS_PER_STEP && (yield* isOneBlock(graph))) return [allVertices(graph)];
  return yield* searchedBlocks(graph);
}

/** Tarjan's rule: a subtree from which no move reaches above its parent forms a block with that parent. */
function* searchedBlocks({ size, first, to }: Graph): Steps<Int32Array[]> {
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
