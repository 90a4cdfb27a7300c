import type { Symmetry } from './options/search.js';
import type { TourRequest } from './request.js';

/** How a tour came about. None of it enters the hash. */
export interface Origin {
  /** Null for a tour that no random search made. */
  readonly seed: number | null;
  /** Proved: no answer to the same request visits more cells. Infinity where length was not the aim. */
  readonly upperBound: number;
  readonly pattern?: string;
  /** The number of its lace's ornament: that of the top layer, or of the largest patch of colour. */
  readonly ornament?: number;
  /** The symmetry that it has, asked for or not. */
  readonly symmetry?: Symmetry;
  /** Absent for a tour that was pasted or enumerated, or saved in format version 1. */
  readonly request?: TourRequest;
}
