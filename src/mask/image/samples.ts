import type { Pixels } from '../../model/pixels.js';

/** An image in numbers of any range: grey or red, green and blue, and then any alpha. */
export interface Samples {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  readonly values: ArrayLike<number>;
  /** The value of white, where the format has one. */
  readonly white?: number;
}

/** Below this level of 255, a 16-bit image uses so little of its range that it holds measurements or labels. */
export const DARKEST_WHITE = 16;

/** A label image numbers its regions from 1, and has no more than this many. */
const MOST_LABELS = 32;

/**
 * Spreads the range that an image uses over black to white. Measurements and labels seldom fill the range of their
 * type, and cut to 8 bits they would be one flat tone. Where there is no number, it is transparent.
 */
export function pixelsOfSamples({ width, height, channels, values, white }: Samples): Pixels {
  const colors = channels < 3 ? 1 : 3;
  let least = Infinity;
  let most = -Infinity;
  let opaque = 0;
  let isWhole = true;
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) continue;
    if (i % channels === colors) opaque = Math.max(opaque, values[i]);
    else
      [least, most, isWhole] = [
        Math.min(least, values[i]),
        Math.max(most, values[i]),
        isWhole && Number.isInteger(values[i]),
      ];
  }
  const isLabels = isWhole && least === 0 && most <= MOST_LABELS && (white ?? Infinity) > 4 * most;
  const isFilled = white !== undefined && 16 * most >= white;
  const [low, high] = isLabels ? [0, 1] : isFilled ? [0, white] : most > least ? [least, most] : [0, Math.max(1, most)];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let id = 0; id < width * height; id++) {
    for (let channel = 0; channel < 3; channel++)
      data[4 * id + channel] = (255 * (values[id * channels + (channel % colors)] - low)) / (high - low);
    const alpha = channels > colors ? values[id * channels + colors] / opaque : 1;
    data[4 * id + 3] = Number.isNaN(values[id * channels]) ? 0 : 255 * alpha;
  }
  return { width, height, data };
}

/** A grey image of 0 and a few small numbers looks black, and holds a shape all the same. Its labels become white. */
export function withLabelsShown(pixels: Pixels): Pixels | undefined {
  const { data } = pixels;
  const used = new Set<number>();
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] > MOST_LABELS || data[at] !== data[at + 1] || data[at] !== data[at + 2] || data[at + 3] < 255)
      return undefined;
    if (data[at] !== data[at - 4]) used.add(data[at]);
  }
  const isLabels = used.has(0) && used.size > 1 && (used.has(1) || Math.max(...used) < 14);
  return isLabels ? { ...pixels, data: Uint8Array.from(data, (value) => (value > 0 ? 255 : 0)) } : undefined;
}
