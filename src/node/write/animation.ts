import type { Drawing } from '../../render/compose.js';
import { sharp } from '../natives.js';
import { type Patch, patchesOf } from './frames.js';
import { pixelSize } from './raster.js';

// sharp wants a whole animation in memory. So it encodes each patch as a still, and these containers join them.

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

export async function* gifParts(drawing: Drawing, seconds: number): AsyncGenerator<Buffer> {
  const loopForever = Buffer.from('\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0', 'latin1');
  yield Buffer.concat([
    Buffer.from('GIF89a'),
    littleEndian(2, ...pixelSize(drawing.layout)),
    Buffer.from([0x70, 0, 0]),
    loopForever,
  ]);
  for (const patch of patchesOf(drawing, seconds))
    yield gifFrame(await imageOf(patch).gif({ effort: 3, dither: 0 }).toBuffer(), patch);
  yield Buffer.from(';');
}

function riffChunk(type: string, ...parts: Buffer[]): Buffer {
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  return Buffer.concat([Buffer.from(type), littleEndian(4, size), ...parts, Buffer.alloc(size % 2)]);
}

export async function* animatedWebpParts(drawing: Drawing, seconds: number): AsyncGenerator<Buffer> {
  const [width, height] = pixelSize(drawing.layout);
  const ANIMATED_WITH_ALPHA = 0x12;
  const chunks = [
    riffChunk('VP8X', littleEndian(4, ANIMATED_WITH_ALPHA), littleEndian(3, width - 1, height - 1)),
    riffChunk('ANIM', Buffer.alloc(6)),
  ];
  for (const patch of patchesOf(drawing, seconds)) {
    const still = await imageOf(patch).webp({ lossless: true, effort: 2 }).toBuffer();
    const place = littleEndian(3, patch.x / 2, patch.y / 2, patch.width - 1, patch.height - 1, 10 * patch.centiseconds);
    chunks.push(riffChunk('ANMF', place, Buffer.alloc(1), still.subarray(still.indexOf('VP8L'))));
  }
  yield riffChunk('RIFF', Buffer.from('WEBP'), ...chunks);
}
