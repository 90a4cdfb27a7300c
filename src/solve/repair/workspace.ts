import LINKS_KERNEL from '#kernels/links';
import type { Graph } from '../../graph/graph.js';
import type { Links } from '../../graph/links.js';
import { Kernel, Zeros } from '../../support/kernel.js';

function inputsFor({ size, first, to }: Graph) {
  const bytes = new Zeros(Uint8Array, size);
  const [ints, pairs] = [size + 1, 2 * size].map((length) => new Zeros(Int32Array, length));
  return {
    ...{ size, first, to, mates: pairs, degree: bytes, capacity: bytes, queue: ints },
    ...{ side: bytes, label: ints, active: new Zeros(Int32Array, 2 * size + 2) },
    ...{ barred: ints, seen: pairs, before: pairs, spareSide: bytes },
    ...{ activeCount: 0, fetched: 0 },
    nodes: new Zeros(Int32Array, 5 * (size + 1)),
  };
}

/** A graph in a kernel's memory, with a buffer for one set of its links. */
export class Workspace extends Kernel<typeof LINKS_KERNEL> {
  constructor(graph: Graph) {
    super(LINKS_KERNEL, inputsFor(graph));
    this.call.forget();
  }

  /**
   * Copies links and the vertices' capacities into the kernel. The links that it held before must not be used again.
   */
  hold(links: Links, capacity: Uint8Array): void {
    links.moveTo(this.own.mates, this.own.degree);
    this.own.capacity.set(capacity);
  }
}
