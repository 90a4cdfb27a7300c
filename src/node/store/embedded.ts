import { inflateSync } from 'node:zlib';
import { COMMENT_BLOCKS, EMBED_OPENING } from '../../formats/embed.js';
import type { Artwork } from '../../model/artwork.js';
import { parseTour } from '../../model/saved/read.js';
import { badInput } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';

/** The embedded text that begins at a place, without its end. */
function unblocked(bytes: Buffer, from: number): string {
  const whole = { size: bytes.length, gap: 0 };
  const { size, gap } = bytes[0] === 0xff ? COMMENT_BLOCKS.jpeg : bytes[0] === 0x47 ? COMMENT_BLOCKS.gif : whole;
  let text = '';
  for (let at = from; at < bytes.length; at += size + gap) {
    const end = bytes.subarray(at, at + size).indexOf(';');
    text += bytes.toString('latin1', at, at + (end < 0 ? size : end));
    if (end >= 0) break;
  }
  return text;
}

export function tourEmbeddedIn(bytes: Buffer, label: string): Artwork | undefined {
  // A caption could hold the same opening, but not with a zlib header after it.
  const at = bytes.indexOf(`${EMBED_OPENING}eJ`);
  if (at < 0) return undefined;
  let text: string;
  try {
    const packed = Buffer.from(unblocked(bytes, at).slice(EMBED_OPENING.length), 'base64');
    text = inflateSync(packed, { maxOutputLength: LIMITS.fileBytes / 4 }).toString();
  } catch {
    const template = "The tour within {label} is damaged. Use another copy of the picture, or the tour's hash.";
    throw badInput('damaged', template, { label });
  }
  return parseTour(text, `The tour within ${label}`);
}
