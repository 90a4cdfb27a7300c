import type { Graph } from '../../graph/graph.js';

/** The search for one string on one connected graph. */
export interface Problem {
  readonly graph: Graph;
  readonly closed: boolean;
  /** The vertex at which the string must begin, or -1. */
  readonly start: number;
  /** Each vertex's colour, 0 or 1. */
  readonly side: Uint8Array;
  /** 1 where a vertex lies on the shape's outline. */
  readonly outline: Uint8Array;
}

/** The most moves that each vertex may have. */
export function capacitiesOf({ graph, closed, start }: Problem): Uint8Array {
  const capacity = new Uint8Array(graph.size).fill(2);
  if (start >= 0 && !closed) capacity[start] = 1;
  return capacity;
}
