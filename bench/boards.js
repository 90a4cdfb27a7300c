import { letteringMask, readMask } from '../dist/index.js';
import { SAMPLE_SHAPES } from '../dist/model/samples.js';
import { Random } from '../dist/support/random.js';

export const drawn = (width, height, isOn) => ({
  width,
  height,
  on: new Uint8Array(width * height).map((_, id) => +isOn(id % width, Math.floor(id / width))),
});

export const heart = (side) =>
  drawn(side, side, (column, row) => {
    const [x, y] = [(2.3 * (column + 0.5)) / side - 1.15, 1.25 - (2.3 * (row + 0.5)) / side];
    return (x * x + y * y - 1) ** 3 <= x * x * y ** 3;
  });

export function speckled(side, share) {
  const random = new Random(side);
  return drawn(side, side, () => random.fraction() < share);
}

/** Samples and glyphs at sizes from cramped to roomy: tips, necks and counters, in up to 3,000 cells. */
export async function shapes() {
  const masks = [];
  for (const name of SAMPLE_SHAPES) for (const cells of [16, 27, 38, 64]) masks.push(await readMask(name, { cells }));
  for (const glyph of '&§@ßW★→8¶g£Ж') for (const cells of [14, 24, 44]) masks.push(letteringMask(glyph, { cells }));
  return masks;
}

export const awkward = () => ({
  'long and thin': drawn(30_000, 3, () => true),
  ring: drawn(900, 900, (x, y) => Math.abs(Math.hypot(x - 450, y - 450) - 440) < 3),
  'speckled, 70% on': speckled(300, 0.7),
  'speckled, 50% on': speckled(300, 0.5),
  '5,625 islands': drawn(600, 600, (x, y) => x % 8 < 5 && y % 8 < 5),
});
