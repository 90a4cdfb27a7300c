import CUTS_KERNEL from '#kernels/cuts';
import type { Graph } from '../../graph/graph.js';
import { Kernel, Zeros } from '../../support/kernel.js';

/** A solution of the LP relaxation: the value of each vertex's visit, of each arc, and of an end at each vertex. */
export interface Fractions {
  readonly visit: Float64Array;
  readonly along: Float64Array;
  readonly end: Float64Array;
}

/** Reaching a vertex takes about as long as this many entries of the matrix. */
const WORK_PER_VERTEX = 50;

/**
 * Separates subtour cuts: finds vertex sets that the LP solution visits but hardly enters. The first vertex of each set
 * is the one whose visit violates the cut. From each vertex in turn, a flow of twice its visit must reach the string's
 * ends or the vertices that have passed this test. Working outwards from the root keeps those flows short. Where a flow
 * is too small, the source side of its minimum cut is such a set.
 */
export function looseSets(
  graph: Graph,
  opposite: Int32Array,
  root: number,
  { visit, along, end }: Fractions,
): { sets: Int32Array[]; work: number } {
  const { size, first, to } = graph;
  const [bytes, ints] = [new Zeros(Uint8Array, size), new Zeros(Int32Array, size)];
  const inputs = {
    ...{ first, to, opposite, visit, along, end, room: along, endRoom: end },
    ...{ attached: bytes, skipped: bytes, isPassed: bytes },
    ...{ seen: ints, entry: ints, reached: ints, order: ints, passed: ints },
  };
  const kernel = new Kernel(CUTS_KERNEL, { ...inputs, work: 0 });
  kernel.call.begin(root);
  const sets: Int32Array[] = [];
  for (let count = kernel.call.nextSet(); count > 0; count = kernel.call.nextSet())
    sets.push(kernel.own.reached.slice(0, count));
  const work = WORK_PER_VERTEX * kernel.read('work');
  kernel.release();
  return { sets, work };
}
