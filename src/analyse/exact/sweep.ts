import { type Graph, neighboursOf } from '../../graph/graph.js';

/** Settling one vertex: choosing its moves to later vertices. The frontier's vertices each have a slot. */
export interface Stage {
  readonly vertex: number;
  readonly slot: number;
  /** The slots of its later neighbours, and how many moves each still has open afterwards. */
  readonly neighbours: Int32Array;
  readonly open: Int32Array;
  /** The slots in use afterwards, and whether they hold every vertex that is left. */
  readonly live: readonly number[];
  readonly isLast: boolean;
  /** Where a reflection maps what is left of the board onto itself: each live slot's image. */
  readonly mirror?: Int32Array;
}

export interface Sweep {
  readonly slots: number;
  readonly stages: readonly Stage[];
}

/** Gives up, with nothing, once the frontier is wider than `mostSlots`. */
function sweepIn(
  graph: Graph,
  order: Int32Array,
  mostSlots: number,
  mirrors: readonly Int32Array[],
): Sweep | undefined {
  const slotOf = new Int32Array(graph.size).fill(-1);
  const settled = new Uint8Array(graph.size);
  // Slot 0 is kept for the tally of ends.
  const taken = [true];
  const vertexIn: number[] = [];
  const stages: Stage[] = [];
  const slotFor = (v: number): number => {
    if (slotOf[v] < 0) slotOf[v] = taken.includes(false) ? taken.indexOf(false) : taken.length;
    taken[slotOf[v]] = true;
    vertexIn[slotOf[v]] = v;
    return slotOf[v];
  };
  const later = (v: number): Int32Array => neighboursOf(graph, v).filter((w) => !settled[w]);
  /** For each mirror, how many settled vertices have an image that is not. */
  const unmatched = mirrors.map(() => 0);
  for (const v of order) {
    const slot = slotFor(v);
    const neighbours = later(v).map(slotFor);
    if (taken.length > mostSlots) return undefined;
    settled[v] = 1;
    taken[slot] = false;
    const live = taken.flatMap((isTaken, at) => (isTaken && at > 0 ? [at] : []));
    for (const [i, image] of mirrors.entries()) unmatched[i] += image[v] === v ? 0 : settled[image[v]] ? -1 : 1;
    const image = mirrors[unmatched.indexOf(0)];
    stages.push({
      mirror: image && Int32Array.from(vertexIn, (w) => slotOf[image[w]]),
      vertex: v,
      slot,
      neighbours,
      open: later(v).map((w) => later(w).length),
      live,
      isLast: stages.length + 1 + live.length === graph.size,
    });
  }
  return { slots: taken.length, stages };
}

/** Of the sweeps by rows, columns and diagonals, the one that promises the fewest states. Mirrors map vertices. */
export function bestSweep(
  graph: Graph,
  width: number,
  mostSlots: number,
  mirrors: readonly Int32Array[],
): Sweep | undefined {
  const sweeps = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
    [0, -1],
    [-1, 0],
  ].flatMap(([across, down]) => {
    const rank = (v: number): number => across * (graph.cell[v] % width) + down * Math.floor(graph.cell[v] / width);
    return (
      sweepIn(
        graph,
        graph.cell.map((_, v) => v).sort((a, b) => rank(a) - rank(b) || a - b),
        mostSlots,
        mirrors,
      ) ?? []
    );
  });
  const cost = ({ stages }: Sweep): number => stages.reduce((sum, { live }) => sum + 3 ** live.length, 0);
  return sweeps.sort((a, b) => cost(a) - cost(b))[0];
}
