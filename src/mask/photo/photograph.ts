import type { Box } from '../../model/board.js';
import { darknessAt, type Pixels } from '../../model/pixels.js';
import { clamp } from '../../support/arithmetic.js';
import { type Plane, planeOf } from '../image/plane.js';

/** A photograph on a grid: red, green and blue from 0 to 1, laid on the ground where it is transparent. */
export interface Channels {
  readonly colors: readonly Plane[];
  readonly opacity: Plane;
}

/** For each square along one axis, the first pixel under it and the share that each of its pixels has. */
function spans(from: number, size: number, count: number, pixels: number): { first: number; shares: number[] }[] {
  // A square smaller than a pixel reads a whole pixel's width about its middle, which blends its neighbours.
  const width = Math.max(1, size / count);
  return Array.from({ length: count }, (_, square) => {
    const middle = from + ((square + 0.5) * size) / count;
    const begin = clamp(middle - width / 2, 0, pixels - 1);
    const end = clamp(middle + width / 2, begin + 1e-6, pixels);
    const first = Math.floor(begin);
    const shares = Array.from(
      { length: Math.ceil(end) - first },
      (_, i) => (Math.min(end, first + i + 1) - Math.max(begin, first + i)) / (end - begin),
    );
    return { first, shares };
  });
}

/** Averages a box of a photograph over each square of a grid. `ground` is 1 for white and 0 for black. */
export function channelsOf(pixels: Pixels, box: Box, width: number, height: number, ground: number): Channels {
  const { data } = pixels;
  const [columns, rows] = [
    spans(box.left, box.width, width, pixels.width),
    spans(box.top, box.height, height, pixels.height),
  ];
  const [reds, greens, blues, opacity] = [0, 1, 2, 3].map(() => new Float32Array(width * height));
  for (let id = 0; id < reds.length; id++) {
    const column = columns[id % width];
    const row = rows[Math.floor(id / width)];
    let red = 0;
    let green = 0;
    let blue = 0;
    let bare = 1;
    for (let y = 0; y < row.shares.length; y++) {
      for (
        let x = 0, at = 4 * ((row.first + y) * pixels.width + column.first);
        x < column.shares.length;
        x++, at += 4
      ) {
        const share = (row.shares[y] * column.shares[x] * data[at + 3]) / 255;
        red += share * data[at];
        green += share * data[at + 1];
        blue += share * data[at + 2];
        bare -= share;
      }
    }
    reds[id] = red / 255 + bare * ground;
    greens[id] = green / 255 + bare * ground;
    blues[id] = blue / 255 + bare * ground;
    opacity[id] = 1 - bare;
  }
  return {
    colors: [reds, greens, blues].map((values) => ({ width, height, values })),
    opacity: { width, height, values: opacity },
  };
}

export function brightnessOf({ colors: [red, green, blue] }: Channels): Plane {
  // Light adds up as the squares of these values, near enough.
  const light = ({ values }: Plane, id: number): number => values[id] * values[id];
  return planeOf(red, (id) =>
    Math.sqrt(0.2126 * light(red, id) + 0.7152 * light(green, id) + 0.0722 * light(blue, id)),
  );
}

const SAMPLES = 20_000;

/** Whether a picture has the many tones of a photograph, beside any one background. */
export function looksLikePhotograph({ width, height, data }: Pixels): boolean {
  if (Math.min(width, height) < 64) return false;
  const counts = new Float64Array(128);
  const stride = 1 + 2 * Math.floor((width * height) / SAMPLES / 2);
  for (let at = 0; at < data.length; at += 4 * stride) counts[Math.floor(darknessAt(data, at) / 2)]++;
  const [commonest, ...rest] = counts.sort().reverse();
  const total = rest.reduce((sum, count) => sum + count);
  // The number of equally common tones that two pixels would share as seldom.
  const tones = (total * total) / rest.reduce((sum, count) => sum + count * count, 0);
  return total > commonest / 4 && tones > 14;
}
