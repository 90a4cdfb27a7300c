import type { Graph } from '../../graph/graph.js';
import { countSides, islandsOf } from '../../graph/structure.js';

/** Each vertex's colour, and whether counting colours and islands leaves a complete tour from it possible. */
export function possibleStarts(
  graph: Graph,
  closed: boolean,
): { side: Uint8Array; allows: (start: number) => boolean } {
  const { islands, side } = islandsOf(graph);
  const counts = countSides(side);
  const allows = (start: number): boolean => {
    const surplus = counts[side[start]] - counts[side[start] ^ 1];
    return islands.length === 1 && (closed ? surplus === 0 && graph.size >= 4 : surplus === 0 || surplus === 1);
  };
  return { side, allows };
}
