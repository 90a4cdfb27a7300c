// A draft is the one thing that the page edits. All that is shown follows from its choices. What is slow to work out
// is kept with it under a key of the choices that it came from, so a result can never pass for that of other choices.

import type { Artwork } from '../../../model/artwork.js';
import type { Mask, Point } from '../../../model/board.js';
import { parsePoint } from '../../../model/cells.js';
import { pieceOption } from '../../../model/leaper.js';
import type { Face, FaceName } from '../../../model/look/face.js';
import type { StyleOptions } from '../../../model/look/look.js';
import type { READING } from '../../../model/options/board.js';
import type { Plain } from '../../../model/options/option.js';
import type { PORTRAIT } from '../../../model/options/portrait.js';
import type { SEARCH } from '../../../model/options/search.js';
import { PATTERN_NAMES, type PatternBlend, type PatternName } from '../../../model/pattern.js';
import type { Color } from '../../../support/color.js';
import { badInput } from '../../../support/errors.js';
import { LIMITS } from '../../../support/limits.js';
import type { Message } from '../../../support/messages.js';
import type { PictureSort } from '../../pictures.js';

/** A file of the user's. Its bytes are kept once, under its key. */
export interface FileRef {
  readonly name: string;
  readonly key: string;
}

export type DraftSource =
  | { readonly kind: 'sample' | 'rectangle' | 'text'; readonly name: string }
  | ({ readonly kind: 'file' } & FileRef)
  | {
      /** Cells that are the user's own: a painted board, or that of a saved tour. */
      readonly kind: 'grid';
      readonly name: string;
      readonly key: string;
      readonly grid: Mask;
      /** How far painting has moved the grid's corner, in cells. */
      readonly origin: Point;
    };

export type SearchChoices = Pick<Plain<typeof SEARCH>, 'closed' | 'uncrossed' | 'symmetry' | 'axis' | 'strings'> & {
  readonly piece: string;
  readonly inside?: boolean;
  readonly seed: number;
  readonly start?: Point;
  readonly end?: Point;
  readonly pattern?: PatternBlend;
  readonly layers?: string;
  readonly effort?: number;
};

export type Portrait = Omit<Plain<typeof PORTRAIT>, 'portrait' | 'subject'> & {
  /** The shape that it is laid in: a sample's name, or a file. */
  readonly frame?: string | FileRef;
  /** `auto`, a point, or the mask that the brush has left. Without it, the whole photograph is drawn. */
  readonly subject?: string | FileRef;
};

export interface Reading {
  readonly mask: Mask;
  readonly messages: readonly Message[];
}

/** A caption as the server set it: a user's font as the look keeps it, and the packaged faces' lines. */
export interface SetType {
  readonly face?: Face;
  readonly lines: Readonly<Record<string, string>>;
}

type Keyed<T> = T & { readonly key: string };

export interface Draft {
  readonly source: DraftSource;
  readonly sort: PictureSort;
  readonly reading: Plain<typeof READING> & { readonly font?: FaceName; readonly subject?: 'auto' };
  readonly fontFile?: FileRef;
  readonly guideFile?: FileRef;
  /** Where the source is drawn as a portrait. */
  readonly portrait?: Portrait;
  readonly search: SearchChoices;
  readonly look: StyleOptions;
  readonly captionFile?: FileRef;
  /** By each thread's own name: the colour that it is given, and the order of winding. */
  readonly dyes?: Readonly<Record<string, Color>>;
  readonly order?: readonly string[];

  readonly read?: Keyed<Reading>;
  readonly solved?: Keyed<{ readonly tour: Artwork }>;
  readonly type?: Keyed<SetType>;
}

export const FIRST_DRAFT: Draft = {
  source: { kind: 'sample', name: 'heart' },
  sort: 'shape',
  reading: {},
  search: { closed: true, piece: 'knight', seed: 1 },
  look: {},
};

export const freshKey = (): string => `${Date.now().toString(36)}${Math.random().toString(36).slice(2)}`;

export function sourceKey(source: DraftSource): string {
  return 'key' in source ? source.key : `${source.kind} ${source.name}`;
}

export function readKey({ source, reading, fontFile, search }: Draft): string {
  // Letters are sized and spaced for the piece.
  return JSON.stringify([sourceKey(source), reading, source.kind === 'text' && [fontFile?.key, search.piece]]);
}

/** A portrait is drawn for its ink, its ground and its pen, and so is the one tour that depends on its look. */
export function inkOf({ look, portrait }: Draft): StyleOptions {
  const { style, color, gradient, palette, background, lineWidth, paper, orientation, margin } = look;
  // A pen of a real width sets the number of cells that the paper holds. A subject gets more on a larger paper.
  const page = /mm|in|pt|cm/.test(String(lineWidth))
    ? { paper, orientation, margin }
    : portrait?.subject
      ? { paper }
      : {};
  return { style, color, gradient, palette, background, lineWidth, ...page };
}

export function tourKey(draft: Draft): string {
  const { search, portrait, guideFile } = draft;
  return JSON.stringify([
    readKey(draft),
    search,
    portrait && [portrait, inkOf(draft)],
    ...(guideFile ? [guideFile.key] : []),
  ]);
}

export function typeKey({ look: { caption, captionFont: font }, captionFile }: Draft): string {
  return JSON.stringify([caption, captionFile?.key ?? (typeof font === 'object' ? font.source : font)]);
}

export const maskOf = (draft: Draft): Mask | undefined =>
  draft.read?.key === readKey(draft) ? draft.read.mask : undefined;
export const tourOf = (draft: Draft): Artwork | undefined =>
  draft.solved?.key === tourKey(draft) ? draft.solved.tour : undefined;
export const originOf = ({ source }: Draft): Point => (source.kind === 'grid' ? source.origin : [0, 0]);

/** A saved portrait has its line and not its photograph, so it can be dressed anew but not drawn anew. */
export function isSavedPortrait(draft: Draft): boolean {
  return !draft.portrait && tourOf(draft)?.request?.portrait !== undefined;
}

/** The draft with a tour that is known to be its answer. */
export function withTour(draft: Draft, tour: Artwork): Draft {
  return { ...draft, solved: { key: tourKey(draft), tour } };
}

/** Cells of one grid mean nothing on another. */
export const withoutEnds = (search: SearchChoices): SearchChoices => ({ ...search, start: undefined, end: undefined });

/** The draft on cells of its own. */
export function onGrid(draft: Draft, grid: Mask, origin: Point = originOf(draft)): Draft {
  const source = { kind: 'grid', name: grid.name ?? '', key: freshKey(), grid, origin } as const;
  const changed: Draft = { ...draft, source, reading: {}, portrait: undefined };
  return { ...changed, read: { key: readKey(changed), mask: grid, messages: [] } };
}

function searchOf({ board, strings, seed, pattern, symmetry, request }: Artwork): SearchChoices {
  const {
    start,
    end,
    closed = false,
    uncrossed,
    axis,
    layers,
    effort,
    strings: kept,
  } = request ?? { closed: strings[0].closed };
  const isKnown =
    !layers && pattern?.split('+').every((name) => name !== 'picture' && PATTERN_NAMES.includes(name as PatternName));
  const [first, last] = [start, end].map((cell) => (cell === undefined ? undefined : parsePoint(board.height, cell)));
  const rules = {
    piece: pieceOption(board.piece),
    inside: board.inside,
    closed,
    uncrossed,
    symmetry,
    axis,
    strings: kept,
  };
  return {
    ...rules,
    seed: seed ?? 1,
    start: first,
    end: last,
    layers,
    effort,
    pattern: isKnown ? (pattern as PatternBlend) : undefined,
  };
}

export function draftOf(artwork: Artwork): Draft {
  if (artwork.board.cells > LIMITS.studioCells && artwork.visited > LIMITS.studioCells)
    throw badInput('over-limit', 'The studio takes tours of up to {limit} nails, and this has {nails}.', {
      limit: LIMITS.studioCells,
      nails: artwork.visited,
    });
  return withTour(
    onGrid({ ...FIRST_DRAFT, search: searchOf(artwork), look: artwork.look }, artwork.board, [0, 0]),
    artwork,
  );
}
