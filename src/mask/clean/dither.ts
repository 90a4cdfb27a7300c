// Dithering mixes a colour from dots of a few others, so a blur gives the colour back. A plain blur would also mix the
// colours along each edge. So each pixel takes the mean of the nearby window of least variance, as in Kuwahara's filter.

import { darknessAt, type Pixels } from '../../model/pixels.js';
import { clamp } from '../../support/arithmetic.js';
import { isPhotograph } from '../colour/colorful.js';
import { gridOver, wholeOf } from '../image/boxes.js';
import { planeOf, smoothed } from '../image/plane.js';
import { channelsOf } from '../photo/photograph.js';

const MOST_COLORS = 256;
const WORKING_SIDE = 900;

/** In levels of 255: the least that a dot differs from its neighbours. JPEG noise differs by less. */
const DOT_CONTRAST = 24;

/**
 * Whether a picture has a small palette, and many isolated pixels. Any grey picture has a small palette, and
 * hatching has isolated pixels, so there must be a hue as well.
 */
function isDithered({ width, height, data }: Pixels): boolean {
  const colorAt = (id: number): number =>
    data[4 * id + 3] < 128 ? -1 : (data[4 * id] << 16) | (data[4 * id + 1] << 8) | data[4 * id + 2];
  const differs = (id: number, other: number): boolean =>
    [0, 1, 2].some((channel) => Math.abs(data[4 * id + channel] - data[4 * other + channel]) >= DOT_CONTRAST);
  const palette = new Set<number>();
  let dots = 0;
  let inked = 0;
  for (let y = 1; y < height - 1; y += Math.ceil(height / 200) | 1)
    for (let id = y * width + 1; id < (y + 1) * width - 1; id++) {
      const color = colorAt(id);
      if (palette.add(color).size > MOST_COLORS + 1) return false;
      inked += Number(darknessAt(data, 4 * id) > 4);
      // An antialiased edge lies between two different colours, and a thin line continues above or below.
      const left = colorAt(id - 1);
      if (color < 0 || left < 0 || color === left || left !== colorAt(id + 1)) continue;
      dots += Number([id - 1, id - width, id + width].every((other) => differs(id, other)));
    }
  const hasHue = [...palette].some((color) => color >= 0 && color !== (color & 255) * 0x010101);
  return hasHue && dots > 0.03 * inked && dots > 50;
}

export function withoutDither(pixels: Pixels): Pixels | undefined {
  if (!isDithered(pixels)) return undefined;
  const grid = gridOver(wholeOf(pixels), Math.min(WORKING_SIDE, Math.max(pixels.width, pixels.height)));
  const { width, height } = grid;
  const { colors, opacity } = channelsOf(pixels, wholeOf(pixels), width, height, 1);
  const soft = colors.map((plane) => smoothed(plane, 1.2).values);
  const means = colors.map((plane) => smoothed(plane, 2.4).values);
  const apart = (one: number, other: number): number =>
    Math.abs(soft[0][one] - means[0][other]) +
    Math.abs(soft[1][one] - means[1][other]) +
    Math.abs(soft[2][one] - means[2][other]);
  const variation = smoothed(
    planeOf(grid, (id) => apart(id, id)),
    2,
  ).values;
  const data = new Uint8ClampedArray(4 * width * height);
  for (let id = 0; id < width * height; id++) {
    const [x, y] = [id % width, Math.floor(id / width)];
    let best = id;
    let least = Infinity;
    for (let dy = -6; dy <= 6; dy += 3)
      for (let dx = -6; dx <= 6; dx += 3) {
        const other = clamp(y + dy, 0, height - 1) * width + clamp(x + dx, 0, width - 1);
        const cost = variation[other] + 0.22 * apart(id, other);
        if (cost < least) [best, least] = [other, cost];
      }
    data.set([255 * means[0][best], 255 * means[1][best], 255 * means[2][best], 255 * opacity.values[id]], 4 * id);
  }
  const smooth = { width, height, data };
  // A photograph has no flat colours to give back.
  return isPhotograph(smooth) ? undefined : smooth;
}
