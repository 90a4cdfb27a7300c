import { hashOf, type Tour, visitedBy } from './tour.js';

export const SYMMETRIES = ['mirror', 'half-turn'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

/** How a tour came about. None of it enters the hash. */
export interface Origin {
  /** Null for a tour that no random search made. */
  readonly seed: number | null;
  /** Proved: no answer to the same request visits more cells. */
  readonly upperBound: number;
  readonly pattern?: string;
  readonly symmetry?: Symmetry;
}

/** What every solver returns, and what the store keeps. */
export interface Solution extends Tour, Origin {
  readonly hash: string;
  readonly visited: number;
  readonly optimal: boolean;
  /** What a person should know about this result. They are not saved. */
  readonly notices: readonly string[];
}

export function solutionOf(tour: Tour, origin: Origin, notices: readonly string[] = []): Solution {
  const { board, strings } = tour;
  const { seed, upperBound, pattern, symmetry } = origin;
  const visited = visitedBy(tour);
  const optimal = visited === upperBound;
  return { board, strings, hash: hashOf(tour), seed, visited, upperBound, optimal, pattern, symmetry, notices };
}
