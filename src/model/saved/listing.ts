import type { ShownLook } from '../look/look.js';
import type { TourRequest } from '../request.js';

export interface ListedArtwork {
  readonly id: string;
  readonly name: string;
  readonly seed: number | null;
  readonly request?: TourRequest;
  readonly look: ShownLook;
  readonly saved: string;
  readonly file: string;
}

export interface Listed {
  readonly hash: string;
  readonly name: string;
  readonly cells: number;
  readonly visited: number;
  readonly closed: boolean;
  readonly strings: number;
  readonly optimal: boolean;
  readonly pattern?: string;
  readonly seed: number | null;
  /** When its latest artwork was saved. */
  readonly saved: string;
  readonly file: string;
  readonly artworks: readonly ListedArtwork[];
}
