import { deflateSync, inflateSync } from 'node:zlib';
import type { Artwork, Solution } from '../../model/artwork.js';
import { parseTour } from '../../model/saved/read.js';
import { stringifyTour } from '../../model/saved/write.js';
import { badInput } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';

const OPENING = 'tour-art+zlib:';

/** An artwork as plain ASCII that can stand in any format's comments or metadata. */
export function embedded(solution: Solution): string {
  return `${OPENING}${deflateSync(stringifyTour(solution)).toString('base64')};`;
}

/** JPEG and GIF hold a comment in blocks of so many bytes, with so many between them. */
const BLOCKS = { jpeg: [65_533, 4], gif: [255, 1] };

function blocksOf(text: string, size: number): Buffer[] {
  return Array.from({ length: Math.ceil(text.length / size) }, (_, i) =>
    Buffer.from(text.slice(i * size, (i + 1) * size), 'latin1'),
  );
}

export function gifComment(tour: string): Buffer {
  return Buffer.concat([
    Buffer.of(0x21, 0xfe),
    ...blocksOf(tour, BLOCKS.gif[0]).flatMap((block) => [Buffer.of(block.length), block]),
    Buffer.of(0),
  ]);
}

/** A JPEG with comments after its application segments, which readers want first. */
export function jpegWith(jpeg: Buffer, tour: string): Buffer {
  let at = 2;
  while (jpeg[at + 1] >> 4 === 0xe) at += 2 + jpeg.readUInt16BE(at + 2);
  const comments = blocksOf(tour, BLOCKS.jpeg[0]).flatMap((block) => [
    Buffer.of(0xff, 0xfe, (block.length + 2) >> 8, (block.length + 2) & 255),
    block,
  ]);
  return Buffer.concat([jpeg.subarray(0, at), ...comments, jpeg.subarray(at)]);
}

/** The embedded text that begins at a place, without its end. */
function unblocked(bytes: Buffer, from: number): string {
  const [size, between] = bytes[0] === 0xff ? BLOCKS.jpeg : bytes[0] === 0x47 ? BLOCKS.gif : [bytes.length, 0];
  let text = '';
  for (let at = from; at < bytes.length; at += size + between) {
    const end = bytes.subarray(at, at + size).indexOf(';');
    text += bytes.toString('latin1', at, at + (end < 0 ? size : end));
    if (end >= 0) break;
  }
  return text;
}

export function tourEmbeddedIn(bytes: Buffer, label: string): Artwork | undefined {
  // A caption could hold the same opening, but not with a zlib header after it.
  const at = bytes.indexOf(`${OPENING}eJ`);
  if (at < 0) return undefined;
  let text: string;
  try {
    const packed = Buffer.from(unblocked(bytes, at).slice(OPENING.length), 'base64');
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
