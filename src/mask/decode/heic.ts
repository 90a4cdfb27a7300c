// sharp's own build, and most browsers, lack the codec of an iPhone's photographs. libheif is under the LGPL, so it stays a file of its own.

import type { Pixels } from '../../model/pixels.js';
import { textOf } from '../../support/bytes.js';
import { checkPixels } from './kinds.js';

interface HeifImage {
  is_primary(): boolean;
  get_width(): number;
  get_height(): number;
  display(target: Pixels, done: (pixels: Pixels | null) => void): void;
}

type Libheif = (settings: object) => { HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[] } };

/** The decoder fills in the tiles that a cut file lacks, and says nothing. Each of a file's parts begins with its length. */
function isCutShort(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = 0;
  while (end + 16 <= bytes.length) {
    const short = view.getUint32(end);
    const length = short === 1 ? Number(view.getBigUint64(end + 8)) : short;
    if (length < 8) return false;
    if (textOf(bytes.subarray(end + 4, end + 8)) === 'mdat' && end + length > bytes.length) return true;
    end += length;
  }
  return false;
}

/** The main picture of a HEIC file, upright. */
export async function pixelsOfHeic(bytes: Uint8Array, label: string, libheif: Libheif): Promise<Pixels> {
  if (isCutShort(bytes)) throw new Error('truncated');
  // Each file gets an instance of its own, whose memory goes with it.
  const { HeifDecoder } = libheif({});
  const images = new HeifDecoder().decode(bytes);
  const image = images.length > 1 ? images.find((each) => each.is_primary()) : images[0];
  if (!image) throw new Error('no picture');
  const [width, height] = [image.get_width(), image.get_height()];
  checkPixels(label, width, height);
  const data = new Uint8ClampedArray(4 * width * height);
  if (await new Promise((resolve) => image.display({ width, height, data }, resolve))) return { width, height, data };
  throw new Error('damaged');
}
