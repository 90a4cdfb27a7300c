import { deflateSync, inflateSync } from 'node:zlib';
import type { Artwork, Solution } from '../../model/artwork.js';
import { parseTour } from '../../model/saved/read.js';
import { stringifyTour } from '../../model/saved/write.js';
import { badInput } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';

const OPENING = 'tour-art+zlib:';

/** An artwork as plain ASCII that stands unchanged in a PNG text chunk, an SVG's metadata and a PDF's information. */
export function embedded(solution: Solution): string {
  return `${OPENING}${deflateSync(stringifyTour(solution)).toString('base64')};`;
}

export function tourEmbeddedIn(bytes: Buffer, label: string): Artwork | undefined {
  // A caption could hold the same opening, but not with a zlib header after it.
  const at = bytes.indexOf(`${OPENING}eJ`);
  if (at < 0) return undefined;
  let text: string;
  try {
    const packed = Buffer.from(bytes.toString('latin1', at + OPENING.length, bytes.indexOf(';', at)), 'base64');
    text = inflateSync(packed, { maxOutputLength: LIMITS.fileBytes / 4 }).toString();
  } catch {
    throw badInput(
      'damaged',
      "The tour within {label} is damaged. Use another copy of the picture, or the tour's hash.",
      { label },
    );
  }
  return parseTour(text, `The tour within ${label}`);
}
