import type { Drawing } from '../../render/compose.js';
import type { Rect } from '../../render/scene.js';
import type { WriteContext } from '../format.js';
import { pixelSize } from './bands.js';
import { framesOf } from './frames.js';

// An encoder wants a whole animation in memory. So each patch is encoded as a still, and the format joins them.

/** The part of a frame that differs from the one before, as plain RGBA. */
export interface FramePatch extends Rect {
  readonly data: Uint8Array;
  readonly centiseconds: number;
}

const FRAMES_PER_SECOND = 20;
const MOST_FRAMES = 470;

/** A pixel whose colours are multiplied by its alpha, as a plain one. */
export function unpremultiplied(pixel: number): number {
  const alpha = pixel >>> 24;
  if (alpha === 255 || alpha === 0) return pixel;
  const channel = (shift: number): number =>
    Math.min(255, Math.round((255 * ((pixel >> shift) & 255)) / alpha)) << shift;
  return (alpha << 24) | channel(16) | channel(8) | channel(0);
}

/** In a patch that is laid over the last frame, pixels that did not change are transparent. Any other replaces its box. */
export function* patchesIn(
  drawing: Drawing,
  { seconds = 0, encoders }: WriteContext,
  convert: (pixel: number) => number,
  isLaidOver: boolean,
): Generator<FramePatch> {
  const [width, height] = pixelSize(drawing.layout);
  const shown = new Uint32Array(width * height);
  let time = 0;
  for (const frame of framesOf(
    drawing,
    Math.round(100 * seconds),
    Math.min(MOST_FRAMES, FRAMES_PER_SECOND * seconds),
    encoders,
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
      data: new Uint8Array(patch.buffer),
      centiseconds: frame.until - time,
    };
    time = frame.until;
  }
}
