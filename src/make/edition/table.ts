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

const OWN_HEADINGS = ['number', 'of', 'entry', 'id', 'hash', 'seed', 'nails', 'file', 'problem'];

/** The first line of an edition's table, with the headings of its list. The mark at its start tells Excel that it is in UTF-8. */
export function tableHead(listed: readonly string[]): string {
  const distinct = listed.map((heading) =>
    OWN_HEADINGS.includes(heading.toLowerCase()) ? `list ${heading}` : heading,
  );
  return `\uFEFF${csvLine([...OWN_HEADINGS, ...distinct])}`;
}

/** What the table says of a print that was made. */
export interface PrintRecord {
  readonly id: string;
  readonly hash: string;
  readonly seed: number | null;
  readonly nails: number;
  readonly files: readonly string[];
}

/** The table's fields for a print, or for the reason that there is none. */
export function printFields(print: PrintRecord | string): (string | number)[] {
  return typeof print === 'string'
    ? ['', '', '', '', '', print]
    : [print.id, print.hash, print.seed ?? '', print.nails, print.files.join(' | '), ''];
}
