import type { Drawing } from '../../render/compose.js';
import { paint } from '../../render/paint.js';
import type { Shape } from '../../render/scene.js';
import { brushFor, pixelSize } from './raster.js';

/** The part of a frame that differs from the one before, as RGBA. Pixels that did not change are transparent. */
export interface Patch {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly data: Buffer;
  readonly centiseconds: number;
}

const FRAMES_PER_SECOND = 20;
const MOST_FRAMES = 400;
/** The share of the time for which the finished piece is shown. */
const HOLD = 0.15;

/** The winding of a tour. Only three frames are ever in memory, and each move is drawn once. */
export function* patchesOf(drawing: Drawing, seconds: number): Generator<Patch> {
  const [width, height] = pixelSize(drawing.layout);
  const view = { x: 0, y: 0, width, height };
  const above = drawing.above.flatMap((layer) => layer.shapes);
  const layerOf = (shapes: readonly Shape[]): ReturnType<typeof brushFor> => {
    const brush = brushFor(width, height, shapes);
    paint(brush, shapes, view);
    return brush;
  };
  const [wound, nails] = [layerOf(drawing.below.shapes), layerOf(above)];
  const total = Math.round(100 * seconds);
  const steps = Math.max(1, Math.min(drawing.moves, MOST_FRAMES, Math.floor(FRAMES_PER_SECOND * seconds * (1 - HOLD))));
  const timeAt = (step: number): number => (step > steps ? total : Math.round((total * (1 - HOLD) * step) / steps));
  const movesAt = (step: number): number => Math.max(0, Math.round((drawing.moves * step) / steps));
  const nailPixels = new Uint32Array(Uint8Array.from(nails.canvas.data()).buffer);
  const shown = new Uint32Array(width * height);
  const changed = new Uint32Array(width * height);
  for (let step = 0; step <= steps; step++) {
    paint(wound, drawing.wind(movesAt(step - 1), movesAt(step)), view);
    const source = wound.canvas.data();
    const pixels = new Uint32Array(source.buffer, source.byteOffset, shown.length);
    let [left, right, top, bottom] = step === 0 ? [0, width - 1, 0, height - 1] : [width, 0, height, 0];
    changed.fill(0);
    for (let id = 0; id < shown.length; id++) {
      if (step > 0 && pixels[id] === shown[id]) continue;
      shown[id] = pixels[id];
      changed[id] = over(nailPixels[id], pixels[id]);
      const x = id % width;
      const y = (id - x) / width;
      [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
    }
    // WebP places a frame at even coordinates only.
    const [x, y] = [Math.min(left, right) & ~1, Math.min(top, bottom) & ~1];
    const patch = new Uint32Array((right - x + 1) * (bottom - y + 1));
    for (let row = y; row <= bottom; row++)
      patch.set(changed.subarray(row * width + x, row * width + right + 1), (row - y) * (right - x + 1));
    yield {
      x,
      y,
      width: right - x + 1,
      height: bottom - y + 1,
      data: Buffer.from(patch.buffer),
      centiseconds: timeAt(step + 1) - timeAt(step),
    };
  }
}

/** One premultiplied pixel over another, as a plain one. */
function over(top: number, bottom: number): number {
  const through = 1 - (top >>> 24) / 255;
  const alpha = (top >>> 24) + through * (bottom >>> 24);
  let pixel = Math.round(alpha) << 24;
  for (let shift = 0; shift < 24 && alpha > 0; shift += 8) {
    pixel |=
      Math.min(255, Math.round((255 * (((top >> shift) & 255) + through * ((bottom >> shift) & 255))) / alpha)) <<
      shift;
  }
  return pixel;
}
