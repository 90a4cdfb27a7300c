import LINKS_KERNEL from '#kernels/links';
import type { Graph } from '../../graph/graph.js';
import type { Links } from '../../graph/links.js';
import { Kernel, Room } from '../../support/kernel.js';

/** Those of kernels/links.ts. */
interface LinkFunctions {
  beginLabels(pushing: number): number;
  spread(from: number, end: number, length: number): number;
  push(from: number, end: number): number;
  forget(): void;
  beginTurn(): void;
  bar(v: number): void;
  lock(u: number, v: number): void;
  findPath(
    source: number,
    shift: number,
    limit: number,
    reach: number,
    mayMeetEnds: number,
    mayVisit: number,
    spared: number,
    alsoSpared: number,
  ): number;
  listSpares(hole: number, colour: number, most: number): number;
  workOfSearch(): number;
  forgetStrands(): void;
  addStrand(length: number, isClosed: number): void;
  ringCount(): number;
  sizeOf(v: number): number;
  together(u: number, v: number): number;
  join(u: number, v: number): void;
  part(u: number, v: number): void;
}

function inputsFor({ size, first, to }: Graph) {
  const bytes = new Room(Uint8Array, size);
  const [ints, pairs] = [size + 1, 2 * size].map((length) => new Room(Int32Array, length));
  return {
    ...{ size, first, to, mates: pairs, degree: bytes, capacity: bytes, queue: ints },
    ...{ side: bytes, label: ints, active: new Room(Int32Array, 2 * size + 2) },
    ...{ barred: ints, seen: pairs, before: pairs, spareSide: bytes },
    nodes: new Room(Int32Array, 5 * (size + 1)),
  };
}

/** A graph in a kernel's memory, with room for one set of its links. */
export class Workspace extends Kernel<LinkFunctions, ReturnType<typeof inputsFor>> {
  constructor(graph: Graph) {
    super(LINKS_KERNEL, inputsFor(graph));
    this.call.forget();
  }

  /** Moves some links in, with the most that each vertex may have. Any that it held before must not be used again. */
  hold(links: Links, capacity: Uint8Array): void {
    links.moveTo(this.own.mates, this.own.degree);
    this.own.capacity.set(capacity);
  }
}
