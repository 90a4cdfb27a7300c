import type { Pixels } from '../../model/pixels.js';
import { textOf } from '../../support/bytes.js';
import { pixelsOfSamples } from '../image/samples.js';
import { checkPixels } from './kinds.js';

const HEADER = /^(?:\xef\xbb\xbf)?P([1-6])(?:\s|#[^\r\n]*[\r\n])+(\d+)(?:\s|#[^\r\n]*[\r\n])+(\d+)/;
const MOST = /^(?:\s|#[^\r\n]*[\r\n])+(\d+)/;

/** The numbers of a plain file. In a bitmap each digit is one, with or without spaces. */
function numberReader(bytes: Uint8Array, from: number, isBitmap: boolean): () => number {
  let at = from;
  const isDigit = (): boolean => bytes[at] >= 0x30 && bytes[at] <= 0x39;
  return () => {
    for (let isComment = false; isComment || !isDigit(); at++) {
      if (at >= bytes.length) throw new Error('truncated');
      isComment = bytes[at] === 0x23 || (isComment && bytes[at] !== 0x0a && bytes[at] !== 0x0d);
    }
    let value = bytes[at++] - 0x30;
    while (!isBitmap && isDigit()) value = 10 * value + bytes[at++] - 0x30;
    return value;
  };
}

/** PBM, PGM and PPM, plain or raw. */
export function decodeNetpbm(bytes: Uint8Array, label: string): Pixels {
  const head = textOf(bytes.subarray(0, 65_536));
  const [header, ...fields] = HEADER.exec(head) ?? [''];
  const [type, width, height] = fields.map(Number);
  const isBitmap = type % 3 === 1;
  const channels = type % 3 === 0 ? 3 : 1;
  const [more, written] = (isBitmap ? ['', '1'] : MOST.exec(head.slice(header.length))) ?? ['', '0'];
  const most = Number(written);
  const start = header.length + more.length + 1;
  if (!(width * height > 0 && most > 0 && most < 65_536)) throw new Error('bad header');
  checkPixels(label, width, height);
  const rowBytes = isBitmap ? Math.ceil(width / 8) : width * channels * (most > 255 ? 2 : 1);
  if (bytes.length - start < (type > 3 ? rowBytes : width) * height) throw new Error('truncated');

  const next = numberReader(bytes, start - 1, isBitmap);
  const sampleAt = (i: number): number => {
    if (type <= 3) return next();
    if (!isBitmap) return most > 255 ? 256 * bytes[start + 2 * i] + bytes[start + 2 * i + 1] : bytes[start + i];
    return (bytes[start + Math.floor(i / width) * rowBytes + ((i % width) >> 3)] >> (7 - ((i % width) & 7))) & 1;
  };
  // In a bitmap, 1 is black.
  const values = new Uint16Array(width * height * channels).map((_, i) =>
    isBitmap ? Number(sampleAt(i) === 0) : sampleAt(i),
  );
  return pixelsOfSamples({ width, height, channels, values, white: most });
}
