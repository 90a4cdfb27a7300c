import type { Graph } from '../../graph/graph.js';

/** A fractional string: how much of it visits each vertex, runs along each arc, and ends at each vertex. */
export interface Fractions {
  readonly visit: Float64Array;
  readonly along: Float64Array;
  readonly end: Float64Array;
}

const SLACK = 0.05;
const TRICKLE = 0.004;

/**
 * Finds sets of vertices that a fractional string visits but hardly enters. The first vertex of each is the witness.
 *
 * From each vertex in turn, twice its visit must be able to flow to the string's ends or to the vertices already
 * shown to be well attached. Going outwards from the root keeps those flows short. Where a flow falls short,
 * what it could reach is such a set.
 */
export function looseSets(
  graph: Graph,
  opposite: Int32Array,
  root: number,
  { visit, along, end }: Fractions,
): { sets: number[][]; work: number } {
  const { size, first, to } = graph;
  const attached = new Uint8Array(size);
  const skipped = new Uint8Array(size);
  const seen = new Int32Array(size);
  const entry = new Int32Array(size);
  const room = along.slice();
  const endRoom = end.slice();
  const sets: number[][] = [];
  const reached = new Int32Array(size);
  let stamp = 0;
  let work = 0;

  /** Lists in `reached` the vertices that flow can reach from the source, up to the first that can absorb it, and counts them. */
  const explore = (source: number): number => {
    const search = ++stamp;
    reached[0] = source;
    seen[source] = search;
    let count = 1;
    if (endRoom[source] > TRICKLE) return count;
    for (let head = 0; head < count; head++) {
      for (let arc = first[reached[head]], last = first[reached[head] + 1]; arc < last; arc++) {
        const w = to[arc];
        if (room[arc] <= TRICKLE || seen[w] === search) continue;
        seen[w] = search;
        entry[w] = arc;
        reached[count++] = w;
        if (attached[w] || endRoom[w] > TRICKLE) return count;
      }
    }
    return count;
  };

  attached[root] = 1;
  for (const source of outwardsFrom(graph, root)) {
    if (attached[source] || skipped[source]) continue;
    const usedArcs: number[] = [];
    const usedEnds: number[] = [];
    let wanted = 2 * visit[source] - SLACK;
    while (wanted > 0) {
      const count = explore(source);
      const sink = reached[count - 1];
      work += 50 * count;
      if (!attached[sink] && endRoom[sink] <= TRICKLE) {
        const set = Array.from(reached.subarray(0, count));
        sets.push(set);
        for (const v of set) skipped[v] = 1;
        break;
      }
      let amount = attached[sink] ? 2 : endRoom[sink];
      for (let v = sink; v !== source; v = to[opposite[entry[v]]]) amount = Math.min(amount, room[entry[v]]);
      for (let v = sink; v !== source; v = to[opposite[entry[v]]]) {
        room[entry[v]] -= amount;
        room[opposite[entry[v]]] += amount;
        usedArcs.push(entry[v], opposite[entry[v]]);
      }
      if (!attached[sink]) endRoom[sink] -= amount;
      usedEnds.push(sink);
      wanted -= amount;
    }
    for (const arc of usedArcs) room[arc] = along[arc];
    for (const v of usedEnds) endRoom[v] = end[v];
    if (wanted <= 0 && visit[source] > 0.9) attached[source] = 1;
  }
  return { sets, work };
}

function outwardsFrom({ size, first, to }: Graph, root: number): number[] {
  const seen = new Uint8Array(size);
  const order = [root];
  seen[root] = 1;
  for (let head = 0; head < order.length; head++) {
    for (let arc = first[order[head]]; arc < first[order[head] + 1]; arc++) {
      if (!seen[to[arc]]) order.push(to[arc]);
      seen[to[arc]] = 1;
    }
  }
  return order;
}
