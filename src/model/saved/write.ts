import { digestOfData } from '../../support/digest.js';
import { type Artwork, artworkOf, type PrivatePart } from '../artwork.js';
import { type Point, pointOf, rowsOf } from '../board.js';
import type { Leaper } from '../leaper.js';
import { moveDigits } from '../tour.js';
import type { Wrapping } from '../wrap.js';
import { type Identity, identityOf } from './identity.js';

export const FORMAT = 'tour-art';
export const VERSION = 4;

/** The file, as docs/format.md describes it. Earlier versions are the same with fewer fields. */
export interface Saved extends Identity {
  readonly format: string;
  readonly version: number;
  readonly id?: string;
  readonly artworkName?: string;
  readonly isNamePrivate?: true;
  readonly withheld?: readonly PrivatePart[];
  readonly piece: Leaper;
  readonly wrap?: Wrapping;
  readonly upperBound: number | null;
  readonly rows: readonly string[];
  readonly strings: readonly { layer?: number; closed: boolean; start: Point; moves: string }[];
  readonly seal?: string;
}

/** A digest of every field but the seal, whatever their order and spacing in the file. */
export function sealOf(saved: Saved): string {
  return digestOfData({ ...saved, seal: undefined });
}

/** The saved form of an artwork. Its id stands near the top, where a store finds it without reading on. */
export function stringifyTour(given: Artwork): string {
  // A program may have changed a field, and with it the id.
  const artwork = artworkOf(given);
  const { board, id, name, upperBound } = artwork;
  const saved: Saved = {
    format: FORMAT,
    version: VERSION,
    id,
    artworkName: name,
    isNamePrivate: artwork.isNamePrivate,
    withheld: artwork.redaction?.withheld,
    piece: board.piece,
    wrap: board.wrap,
    upperBound: Number.isFinite(upperBound) ? upperBound : null,
    ...identityOf(artwork),
    rows: rowsOf(board),
    strings: artwork.strings.map((string) => ({
      layer: string.layer || undefined,
      closed: string.closed,
      start: pointOf(board, string.cells[0]),
      moves: moveDigits(board, string),
    })),
  };
  const text = JSON.stringify({ ...saved, seal: sealOf(saved) }, null, 1);
  return `${text.replace(/\[\n\s*(\d+),\n\s*(\d+)\n\s*\]/g, '[$1, $2]')}\n`;
}
