// Reads back the artwork that a saved file or an exported picture carries.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Artwork } from '../model/artwork.js';
import { parseTour } from '../model/saved/read.js';
import { bytesOfText, fromBase64, textOf } from '../support/bytes.js';
import { badInput } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { COMMENT_BLOCKS, EMBED_OPENING } from './embed.js';

/** Unpacks zlib data, and throws where that would give more than so many bytes. */
export type Inflate = (packed: Uint8Array, most: number) => Uint8Array;

/** A caption could hold the same opening, but not with a zlib header after it. */
const OPENING = bytesOfText(`${EMBED_OPENING}eJ`);
const SEMICOLON = 0x3b;

function placeOfOpening(bytes: Uint8Array): number {
  let at = bytes.indexOf(OPENING[0]);
  while (at >= 0 && (bytes[at + 1] !== OPENING[1] || OPENING.some((byte, i) => bytes[at + i] !== byte)))
    at = bytes.indexOf(OPENING[0], at + 1);
  return at;
}

/** The embedded text that begins at a place, without its end. */
function unblocked(bytes: Uint8Array, from: number): string {
  const whole = { size: bytes.length, gap: 0 };
  const { size, gap } = bytes[0] === 0xff ? COMMENT_BLOCKS.jpeg : bytes[0] === 0x47 ? COMMENT_BLOCKS.gif : whole;
  let text = '';
  for (let at = from; at < bytes.length; at += size + gap) {
    const end = bytes.subarray(at, at + size).indexOf(SEMICOLON);
    text += textOf(bytes.subarray(at, at + (end < 0 ? size : end)));
    if (end >= 0) break;
  }
  return text;
}

/** Gives nothing where the bytes carry no artwork. */
export function artworkCarriedBy(bytes: Uint8Array, label: string, inflate: Inflate): Artwork | undefined {
  if (/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*\{/.test(textOf(bytes.subarray(0, 100)).replaceAll('\0', '')))
    return parseTour(legacyHookDecode(bytes), label);
  return artworkEmbeddedIn(bytes, label, inflate);
}

export function artworkEmbeddedIn(bytes: Uint8Array, label: string, inflate: Inflate): Artwork | undefined {
  const at = placeOfOpening(bytes);
  if (at < 0) return undefined;
  let text: string;
  try {
    const packed = fromBase64(unblocked(bytes, at).slice(EMBED_OPENING.length));
    text = new TextDecoder().decode(inflate(packed, LIMITS.fileBytes / 4));
  } catch {
    const template = "The tour within {label} is damaged. Use another copy of the picture, or the tour's hash.";
    throw badInput('damaged', template, { label });
  }
  return parseTour(text, `The tour within ${label}`);
}
