import { type Artwork, nameOf } from '../../model/artwork.js';
import { sortedMoves, type Tour } from '../../model/tour.js';
import { csvLine } from '../../support/csv.js';
import { fileStem } from '../../support/names.js';

/** The same for two tours that draw the same lines, wherever their strings begin and whichever way they run. */
export function linesDrawnBy(tour: Tour): Uint8Array {
  return new Uint8Array(sortedMoves(tour).buffer);
}

/** The name of a print's file, without its extension. They sort by their numbers. */
export function printStem(number: number, count: number, artwork: Artwork): string {
  return `${String(number).padStart(Math.max(2, String(count).length), '0')}-${fileStem(nameOf(artwork))}-${artwork.id}`;
}

/** The first line of an edition's table. The mark at its start tells Excel that the names are in UTF-8. */
export const TABLE_HEAD = `\uFEFF${csvLine(['number', 'of', 'entry', 'id', 'hash', 'seed', 'nails', 'file', 'problem'])}`;

/** What the table says of a print that was made. */
export interface PrintRecord {
  readonly id: string;
  readonly hash: string;
  readonly seed: number | null;
  readonly nails: number;
  readonly files: readonly string[];
}

/** A line of the table: a print, or in words why there is none. */
export function tableLine(
  number: number,
  count: number,
  entry: string | undefined,
  print: PrintRecord | string,
): string {
  const rest =
    typeof print === 'string'
      ? ['', '', '', '', '', print]
      : [print.id, print.hash, print.seed ?? '', print.nails, print.files.join(' | '), ''];
  return csvLine([number, count, entry ?? '', ...rest]);
}
