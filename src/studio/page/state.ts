import { useEffect, useReducer } from 'preact/hooks';
import type { Inspection } from '../../analyse/inspect/inspect.js';
import type { Counters } from '../../graph/backtrack.js';
import type { MaskOptions } from '../../mask/mask.js';
import type { Artwork } from '../../model/artwork.js';
import type { Mask } from '../../model/board.js';
import type { StyleOptions } from '../../model/look.js';
import type { PatternName } from '../../model/pattern.js';
import type { SolveOptions } from '../../model/request.js';
import type { Tour } from '../../model/tour.js';
import { messageOf } from '../../support/errors.js';
import type { Progress } from '../../support/steps.js';
import { said } from '../voice.js';

export const TABS = ['Shape', 'Tour', 'Look', 'Watch', 'Keep'] as const;

export interface Source {
  readonly kind: 'sample' | 'rectangle' | 'text' | 'file' | 'saved';
  readonly name: string;
  readonly bytes?: ArrayBuffer;
  /** A saved tour's board. */
  readonly grid?: Mask;
}

/** A board and where it came from. An undo goes back to an earlier one. */
export interface Shape {
  readonly source: Source;
  readonly options: MaskOptions;
  readonly mask: Mask;
  readonly painted: boolean;
  /** How far painting has moved the grid's corner, in cells. */
  readonly origin: readonly [number, number];
}

export type Search = Pick<SolveOptions, 'closed' | 'uncrossed' | 'inside' | 'symmetry' | 'start'> & {
  readonly piece: string;
  readonly seed: number;
  readonly pattern?: PatternName;
};

/** All that a reload keeps. */
export interface Work {
  readonly shape?: Shape;
  readonly undo: readonly Shape[];
  readonly redo: readonly Shape[];
  readonly search: Search;
  readonly solution?: Artwork;
  /** Whether the solution is the full answer to this shape and search, was cut short or opened, or is out of date. */
  readonly standing: 'solved' | 'kept' | 'stale';
  readonly variations: readonly { readonly search: Search; readonly solution: Artwork }[];
  /** Kept apart from the solution's own, so that a new tour takes it on. */
  readonly look: StyleOptions;
  readonly format: string;
  readonly kit: { readonly width: string; readonly paper: string };
  readonly tab: (typeof TABS)[number];
}

export interface State extends Work {
  readonly tool: 'pan' | 'paint' | 'start';
  readonly samples: readonly string[];
  readonly store: string;
  readonly inspection?: Inspection;
  readonly progress?: Progress;
  readonly notices: readonly string[];
  readonly error?: string;
  /** While watching: the moves wound so far, or the path of a live search. */
  readonly wound?: number;
  readonly searching?: { readonly tour: Tour; readonly counters: Counters; readonly found: number };
}

export let state: State = {
  undo: [],
  redo: [],
  search: { closed: true, piece: 'knight', seed: 1 },
  standing: 'stale',
  variations: [],
  look: {},
  format: 'png',
  kit: { width: '60cm', paper: 'A4' },
  tab: 'Tour',
  tool: 'pan',
  samples: [],
  store: 'output',
  notices: [],
};

const listeners = new Set<(changes: Partial<State>) => void>();

export function update(changes: Partial<State>): void {
  state = { ...state, ...changes };
  for (const listener of listeners) listener(changes);
}

export function subscribe(listener: (changes: Partial<State>) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Renders the component again whenever the state changes. */
export function useStudio(): State {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    refresh(undefined);
    return subscribe(() => refresh(undefined));
  }, []);
  return state;
}

/** Shows what goes wrong in the page. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    update({ error: said(messageOf(error)), progress: undefined });
  }
}
