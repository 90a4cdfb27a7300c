// Breadth-first search on a large graph is bound by cache misses. Sweeping its rows in order is several times as quick,
// and decides the usual case, in which the graph is connected.

import { inSlices, type Steps } from '../support/steps.js';
import type { Graph } from './graph.js';

const MOST_SWEEPS = 6;

/**
 * Sweeps down and up in turn, and marks each unmarked vertex by a function of the sum of its neighbours' marks. Returns
 * whether a few sweeps marked them all.
 */
export function* marksAll(
  { size, first, to }: Graph,
  marks: Uint8Array,
  earned: (sum: number) => number,
): Steps<boolean> {
  const markFor = new Uint8Array(256).map((_, sum) => earned(sum));
  for (let sweep = 0; sweep < MOST_SWEEPS && marks.includes(0); sweep++) {
    yield* inSlices(size, (from, end) => {
      for (let i = from; i < end; i++) {
        const v = sweep % 2 === 0 ? i : size - 1 - i;
        if (marks[v] > 0) continue;
        let sum = 0;
        for (let arc = first[v], last = first[v + 1]; arc < last; arc++) sum += marks[to[arc]];
        marks[v] = markFor[sum];
      }
    });
  }
  return !marks.includes(0);
}
