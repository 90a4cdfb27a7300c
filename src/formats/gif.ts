import type { Drawing } from '../render/compose.js';
import { concat, littleEndian } from '../support/bytes.js';
import { alphaOf } from '../support/color.js';
import { blocksOf, COMMENT_BLOCKS } from './embed.js';
import { nativeOf, type WriteContext } from './format.js';
import { pixelSize } from './raster/bands.js';
import { hasTranslucentString } from './raster/frames.js';
import { type FramePatch, patchesIn, unpremultiplied } from './raster/patches.js';

/** A GIF's pixel is solid or absent. This lays one that shows at all on white. */
function onWhite(pixel: number): number {
  return pixel >>> 24 < 24 ? 0 : pixel + 0x01010101 * (255 - (pixel >>> 24));
}

/** Makes a still GIF into a frame: its colour table becomes the frame's own. */
function gifFrame(still: Uint8Array, { x, y, width, height, centiseconds }: FramePatch): Uint8Array {
  const tableBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + tableBytes(still[10]);
  let table = { colors: still.subarray(13, at), size: still[10] & 7 };
  let clear = { isUsed: 0, index: 0 };
  for (; still[at] === 0x21; at++) {
    if (still[at + 1] === 0xf9) clear = { isUsed: still[at + 3] & 1, index: still[at + 6] };
    for (at += 2; still[at] > 0; ) at += still[at] + 1;
  }
  const flags = still[at + 9];
  const data = at + 10 + tableBytes(flags);
  if (flags & 0x80) table = { colors: still.subarray(at + 10, data), size: flags & 7 };
  return concat(
    [0x21, 0xf9, 4, 4 | clear.isUsed, ...littleEndian(2, centiseconds), clear.index, 0, 0x2c],
    littleEndian(2, x, y, width, height),
    [0x80 | (flags & 0x40) | table.size],
    table.colors,
    still.subarray(data, -1),
  );
}

const LOOP_FOREVER = '\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0';

export async function* gifParts(drawing: Drawing, context: WriteContext): AsyncGenerator<Uint8Array | string> {
  const { encoders, tour } = context;
  yield concat('GIF89a', littleEndian(2, ...pixelSize(drawing.layout)), [0x70, 0, 0], LOOP_FOREVER);
  const isTranslucent = hasTranslucentString(drawing) || alphaOf(drawing.style.background) > 0;
  for (const patch of patchesIn(drawing, context, isTranslucent ? onWhite : unpremultiplied, true))
    yield gifFrame(
      await nativeOf(encoders).encodeImage(patch, { type: 'gif', options: { effort: 3, dither: 0 } }),
      patch,
    );
  if (tour) {
    const blocks = blocksOf(tour(), COMMENT_BLOCKS.gif.size).map((block) => String.fromCharCode(block.length) + block);
    yield concat([0x21, 0xfe], blocks.join(''), [0]);
  }
  yield ';';
}
