import { csvLine } from '../support/csv.js';
import { fileStem } from '../support/names.js';
import type { Artwork } from './artwork.js';
import { nameOf } from './artwork.js';
import type { Tour } from './tour.js';
import { eachMove } from './tour.js';

/** The same for two tours that draw the same lines, wherever their strings begin and whichever way they run. */
export function linesDrawnBy(tour: Tour): Uint8Array {
  const moves: number[] = [];
  eachMove(tour, (from, to) => moves.push(Math.min(from, to) * tour.board.on.length + Math.max(from, to)));
  return new Uint8Array(Float64Array.from(moves).sort().buffer);
}

/** The name of a print's file, without its extension. They sort by their numbers. */
export function printStem(number: number, count: number, artwork: Artwork): string {
  return `${String(number).padStart(Math.max(2, String(count).length), '0')}-${fileStem(nameOf(artwork))}-${artwork.id}`;
}

/** The first line of an edition's table. The mark at its start tells Excel that the names are in UTF-8. */
export const TABLE_HEAD = `\uFEFF${csvLine(['number', 'of', 'entry', 'id', 'hash', 'seed', 'nails', 'file', 'problem'])}`;
