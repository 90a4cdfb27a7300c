import type { Problem } from './problem.js';

export interface Exhausted {
  /** A string longer than the one to beat, if any was met. */
  readonly path?: Int32Array;
  /** Whether the search ran to its end, which proves that nothing is longer. */
  readonly finished: boolean;
}

/**
 * Branch and bound, for small or thin islands on which a fractional string can do what no real one can.
 * A path is cut when even all that it can still reach, in alternating colours, would not make it longer than the best.
 */
export function exhaust({ graph, closed, start, side }: Problem, toBeat: number, workLimit: number): Exhausted {
  const { size, first, to } = graph;
  const path = new Int32Array(size);
  const used = new Uint8Array(size);
  const seen = new Int32Array(size);
  const queue = new Int32Array(size);
  let best: Int32Array | undefined;
  let longest = toBeat;
  let stamp = 0;
  let work = 0;

  const mostAhead = (head: number): number => {
    let tail = 1;
    let deadEnds = 0;
    let other = 0;
    let same = 0;
    let reachesHome = !closed;
    queue[0] = head;
    seen[head] = ++stamp;
    for (let at = 0; at < tail; at++) {
      const v = queue[at];
      let ways = 0;
      for (let arc = first[v]; arc < first[v + 1]; arc++) {
        const w = to[arc];
        const isHome = closed && w === path[0];
        reachesHome ||= isHome && at > 0;
        if (!used[w] || w === head || isHome) ways++;
        if (used[w] || seen[w] === stamp) continue;
        seen[w] = stamp;
        queue[tail++] = w;
      }
      if (at === 0) continue;
      if (ways < 2) deadEnds++;
      else if (side[v] === side[head]) same++;
      else other++;
    }
    work += tail;
    return reachesHome ? Math.min(2 * other, 2 * same + 1) + Number(!closed && deadEnds > 0) : 0;
  };

  const extend = (v: number, length: number): void => {
    path[length - 1] = v;
    used[v] = 1;
    const counts = !closed || (length >= 4 && to.subarray(first[v], first[v + 1]).includes(path[0]));
    if (length > longest && counts) [best, longest] = [path.slice(0, length), length];
    const ahead = mostAhead(v);
    for (let arc = first[v]; arc < first[v + 1] && length + ahead > longest && work <= workLimit; arc++) {
      if (!used[to[arc]]) extend(to[arc], length + 1);
    }
    used[v] = 0;
  };

  for (const root of start >= 0 ? [start] : used.keys()) {
    if (work <= workLimit) extend(root, 1);
    // Every loop through this vertex has now been seen.
    if (closed) used[root] = 1;
  }
  return { path: best, finished: work <= workLimit };
}
