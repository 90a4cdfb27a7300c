import CUTS_KERNEL from '#kernels/cuts';
import type { Graph } from '../../graph/graph.js';
import { Kernel, Zeros } from '../../support/kernel.js';

/** A fractional string: how much of it visits each vertex, runs along each arc, and ends at each vertex. */
export interface Fractions {
  readonly visit: Float64Array;
  readonly along: Float64Array;
  readonly end: Float64Array;
}

/** Reaching a vertex takes about as long as this many entries of the matrix. */
const WORK_PER_VERTEX = 50;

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
