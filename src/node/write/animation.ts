import type { Drawing } from '../../render/compose.js';
import type { Rect } from '../../render/scene.js';
import { alphaOf } from '../../support/color.js';
import { sharp } from '../natives.js';
import { gifComment } from '../store/embed.js';
import { framesOf, hasTranslucentString } from './frames.js';
import { pixelSize } from './raster.js';

// sharp wants a whole animation in memory. So it encodes each patch as a still, and these containers join them.

/** The part of a frame that differs from the one before, as plain RGBA. */
interface Patch extends Rect {
  readonly data: Buffer;
  readonly centiseconds: number;
}

const FRAMES_PER_SECOND = 20;
const MOST_FRAMES = 470;

/** A pixel whose colours are multiplied by its alpha, as a plain one. */
function plain(pixel: number): number {
  const alpha = pixel >>> 24;
  if (alpha === 255 || alpha === 0) return pixel;
  const channel = (shift: number): number =>
    Math.min(255, Math.round((255 * ((pixel >> shift) & 255)) / alpha)) << shift;
  return (alpha << 24) | channel(16) | channel(8) | channel(0);
}

/** A GIF's pixel is solid or absent. This lays one that shows at all on white. */
function onWhite(pixel: number): number {
  return pixel >>> 24 < 24 ? 0 : pixel + 0x01010101 * (255 - (pixel >>> 24));
}

/** In a patch that is laid over the last frame, pixels that did not change are transparent. Any other replaces its box. */
function* patchesIn(
  drawing: Drawing,
  seconds: number,
  convert: (pixel: number) => number,
  isLaidOver: boolean,
): Generator<Patch> {
  const [width, height] = pixelSize(drawing.layout);
  const shown = new Uint32Array(width * height);
  let time = 0;
  for (const frame of framesOf(
    drawing,
    Math.round(100 * seconds),
    Math.min(MOST_FRAMES, FRAMES_PER_SECOND * seconds),
  )) {
    const pixels = new Uint32Array(frame.pixels.buffer);
    let [left, right, top, bottom] = time === 0 ? [0, width - 1, 0, height - 1] : [width, 0, height, 0];
    for (let id = 0; id < shown.length && time > 0; id++) {
      if (pixels[id] === shown[id]) continue;
      const [x, y] = [id % width, Math.floor(id / width)];
      [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
    }
    // WebP places a frame at even coordinates only.
    const [x, y] = [Math.min(left, right) & ~1, Math.min(top, bottom) & ~1];
    const patch = new Uint32Array((right - x + 1) * (bottom - y + 1));
    for (let row = y, at = 0; row <= bottom; row++) {
      for (let id = row * width + x; id <= row * width + right; id++, at++)
        if (!isLaidOver || pixels[id] !== shown[id]) patch[at] = convert(pixels[id]);
    }
    shown.set(pixels);
    yield {
      x,
      y,
      width: right - x + 1,
      height: bottom - y + 1,
      data: Buffer.from(patch.buffer),
      centiseconds: frame.until - time,
    };
    time = frame.until;
  }
}

const imageOf = ({ data, width, height }: Patch): ReturnType<typeof sharp> =>
  sharp(data, { raw: { width, height, channels: 4 } });

function littleEndian(size: number, ...values: number[]): Buffer {
  const bytes = Buffer.alloc(size * values.length);
  for (const [i, value] of values.entries()) bytes.writeUIntLE(value, size * i, size);
  return bytes;
}

/** Makes a still GIF into a frame: its colour table becomes the frame's own. */
function gifFrame(still: Buffer, { x, y, width, height, centiseconds }: Patch): Buffer {
  const tableBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + tableBytes(still[10]);
  let [table, tableSize] = [still.subarray(13, at), still[10] & 7];
  let [hasClear, clear] = [0, 0];
  for (; still[at] === 0x21; at++) {
    if (still[at + 1] === 0xf9) [hasClear, clear] = [still[at + 3] & 1, still[at + 6]];
    for (at += 2; still[at] > 0; ) at += still[at] + 1;
  }
  const flags = still[at + 9];
  const data = at + 10 + tableBytes(flags);
  if (flags & 0x80) [table, tableSize] = [still.subarray(at + 10, data), flags & 7];
  return Buffer.concat([
    Buffer.from([0x21, 0xf9, 4, 4 | hasClear, ...littleEndian(2, centiseconds), clear, 0, 0x2c]),
    littleEndian(2, x, y, width, height),
    Buffer.from([0x80 | (flags & 0x40) | tableSize]),
    table,
    still.subarray(data, -1),
  ]);
}

export async function* gifParts(
  drawing: Drawing,
  seconds: number,
  { tour }: { tour?: () => string },
): AsyncGenerator<Buffer> {
  const loopForever = Buffer.from('\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0', 'latin1');
  yield Buffer.concat([
    Buffer.from('GIF89a'),
    littleEndian(2, ...pixelSize(drawing.layout)),
    Buffer.from([0x70, 0, 0]),
    loopForever,
  ]);
  const isTranslucent = hasTranslucentString(drawing) || alphaOf(drawing.style.background) > 0;
  for (const patch of patchesIn(drawing, seconds, isTranslucent ? onWhite : plain, true))
    yield gifFrame(await imageOf(patch).gif({ effort: 3, dither: 0 }).toBuffer(), patch);
  if (tour) yield gifComment(tour());
  yield Buffer.from(';');
}

function riffChunk(type: string, ...parts: Buffer[]): Buffer {
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  return Buffer.concat([Buffer.from(type), littleEndian(4, size), ...parts, Buffer.alloc(size % 2)]);
}

/** A WebP with one more chunk, which readers pass over. */
export function webpWith(webp: Buffer, tour: string): Buffer {
  return riffChunk('RIFF', webp.subarray(8), riffChunk('TOUR', Buffer.from(tour, 'latin1')));
}

export async function* animatedWebpParts(
  drawing: Drawing,
  seconds: number,
  { tour }: { tour?: () => string },
): AsyncGenerator<Buffer> {
  const [width, height] = pixelSize(drawing.layout);
  const ANIMATED_WITH_ALPHA = 0x12;
  const chunks = [
    riffChunk('VP8X', littleEndian(4, ANIMATED_WITH_ALPHA), littleEndian(3, width - 1, height - 1)),
    riffChunk('ANIM', Buffer.alloc(6)),
  ];
  // A pixel that is not solid would darken with each patch that was blended over it.
  const isLaidOver = alphaOf(drawing.style.background) === 1;
  const blending = Buffer.from([isLaidOver ? 0 : 2]);
  for (const patch of patchesIn(drawing, seconds, plain, isLaidOver)) {
    const still = await imageOf(patch).webp({ lossless: true, effort: 2 }).toBuffer();
    const place = littleEndian(3, patch.x / 2, patch.y / 2, patch.width - 1, patch.height - 1, 10 * patch.centiseconds);
    chunks.push(riffChunk('ANMF', place, blending, still.subarray(still.indexOf('VP8L'))));
  }
  const webp = riffChunk('RIFF', Buffer.from('WEBP'), ...chunks);
  yield tour ? webpWith(webp, tour()) : webp;
}
