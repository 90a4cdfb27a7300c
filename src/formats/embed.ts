import type { Artwork } from '../model/artwork.js';
import { stringifyTour } from '../model/saved/write.js';
import { toBase64 } from '../support/bytes.js';
import type { Encoders } from './format.js';

export const EMBED_OPENING = 'tour-art+zlib:';

/** JPEG and GIF hold a comment in blocks of `size` bytes, with `gap` bytes between them. */
export const COMMENT_BLOCKS = { jpeg: { size: 65_533, gap: 4 }, gif: { size: 255, gap: 1 } };

/** An artwork as plain ASCII that can stand in any format's comments or metadata. */
export function embedded(solution: Artwork, { deflate }: Encoders): string {
  return `${EMBED_OPENING}${toBase64(deflate(new TextEncoder().encode(stringifyTour(solution))))};`;
}

export function blocksOf(text: string, size: number): string[] {
  return Array.from({ length: Math.ceil(text.length / size) }, (_, i) => text.slice(i * size, (i + 1) * size));
}
