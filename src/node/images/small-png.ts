import type { Pixels } from '../../model/pixels.js';

const MOST_PIXELS = 128 * 128;
/** Chunks that say nothing of colour profiles, orientation or animation. */
const PLAIN_CHUNKS = /^(IHDR|PLTE|IDAT|IEND|pHYs|sRGB|tIME)$/;
const PALETTE = 3;

function isPlain(bytes: Buffer): boolean {
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const type = bytes.toString('latin1', at + 4, at + 8);
    if (!PLAIN_CHUNKS.test(type) && !(type === 'tRNS' && bytes[25] === PALETTE)) return false;
  }
  return true;
}

/**
 * Reads a small PNG without sharp, which takes longer to load than such a mask takes to solve and draw.
 * It gives nothing for any file on which the two might differ, a damaged one included.
 */
export async function smallPng(bytes: Buffer, longestSide = Infinity): Promise<Pixels | undefined> {
  if (bytes.length < 33 || bytes.toString('latin1', 0, 16) !== '\x89PNG\r\n\x1a\n\0\0\0\rIHDR') return undefined;
  const width = bytes.readUInt32BE(16);
  const height = bytes.readUInt32BE(20);
  const depth = bytes[24];
  const interlaced = bytes[28];
  const isSmall = width * height > 0 && width * height <= MOST_PIXELS && Math.max(width, height) <= longestSide;
  if (!isSmall || depth > 8 || interlaced || !isPlain(bytes)) return undefined;
  const { PNG } = await import('pngjs');
  try {
    return { width, height, data: PNG.sync.read(bytes).data };
  } catch {
    return undefined;
  }
}
