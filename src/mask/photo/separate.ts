import { clamp } from '../../support/arithmetic.js';
import type { Color } from '../../support/color.js';
import { type Plane, planeOf } from '../image/plane.js';

type Rgb = readonly number[];

/** How some pens mix on a ground. Each of them covers at most `cover` of it. */
export interface Palette {
  readonly ground: Rgb;
  readonly pens: readonly Rgb[];
  /** Ink darkens what lies under it, and thread hides it. */
  readonly overprint: boolean;
  readonly cover: number;
}

export function rgbOf(color: Color): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16) / 255);
}

export function lumaOf([red, green, blue]: Rgb): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** The colour from afar, where each pen covers its share of the ground at random. */
function mixed({ ground, pens, overprint }: Palette, shares: ArrayLike<number>): number[] {
  const color = [...ground];
  for (let pen = 0; pen < pens.length; pen++) {
    for (let c = 0; c < 3; c++) color[c] += shares[pen] * ((overprint ? color[c] : 1) * pens[pen][c] - color[c]);
  }
  return color;
}

/** The eye weighs a difference in lightness above one in hue. */
function weighed(one: Rgb, other: Rgb): number {
  return lumaOf(one) * lumaOf(other) + (one[0] * other[0] + one[1] * other[1] + one[2] * other[2]) / 5;
}

const between = (from: Rgb, to: Rgb): Rgb => [to[0] - from[0], to[1] - from[1], to[2] - from[2]];

/** What a line costs for standing out from what lies round it. It keeps dark pens out of the lights. */
const GRAIN = 0.035;
const ROUNDS = 24;

/** The shares that come nearest to a colour. The mix is linear in each share alone, so each has an exact best. */
function sharesFor(palette: Palette, wanted: Rgb, shares: Float64Array, limits?: readonly number[]): void {
  for (let round = 0; round < ROUNDS; round++) {
    for (let pen = 0; pen < shares.length; pen++) {
      shares[pen] = 1;
      const covered = mixed(palette, shares);
      shares[pen] = 0;
      const bare = mixed(palette, shares);
      const effect = between(bare, covered);
      shares[pen] = clamp(
        weighed(between(bare, wanted), effect) / (weighed(effect, effect) + 1e-4) - GRAIN,
        0,
        limits?.[pen] ?? palette.cover,
      );
    }
  }
}

/** The colours that a photograph's white and black become: the ground, or as far past it as the pens can go. */
function endsOf(palette: Palette): { white: Rgb; black: Rgb } {
  const { ground, pens, cover } = palette;
  const utmost = (sign: number): Rgb => {
    const shares = pens.map((pen) => (sign * (lumaOf(pen) - lumaOf(ground)) > 0.1 ? cover : 0));
    const alone = pens.map((_, only) => shares.map((share, pen) => (pen === only ? share : 0)));
    const level = sign * Math.max(...[shares, ...alone].map((tried) => sign * lumaOf(mixed(palette, tried))));
    return shares.some(Boolean) ? [level, level, level] : ground;
  };
  return { white: utmost(1), black: utmost(-1) };
}

/** Steps along each side of the cube of colours that is solved. The rest lie between. */
const STEPS = 12;

/**
 * A pen covers only a part of the paper, so a pure colour is paler than in the picture. Dark pens could make up its
 * lightness, but would muddy it. So as a colour's chroma rises from `from` to `to` steps, the pens are faded out
 * that pass less than `leastLight` of its brightest channel.
 */
const PURE = { from: 7, to: 9, leastLight: 0.4 };

/** How dense each pen's line should be, from 0 to 1, to mix a photograph's red, green and blue. */
export function separate(colors: readonly Plane[], palette: Palette): Plane[] {
  const { white, black } = endsOf(palette);
  const count = palette.pens.length;
  const side = STEPS + 1;
  const cube = new Float64Array(side * side * side * count);
  const shares = new Float64Array(count);
  const colorAt = (levels: readonly number[]): Rgb =>
    levels.map((level, c) => black[c] + ((white[c] - black[c]) * level) / STEPS);
  const levelsOf = (node: number): number[] => [
    node % side,
    Math.floor(node / side) % side,
    Math.floor(node / (side * side)),
  ];
  for (let node = 0; node < side * side * side; node++) {
    const levels = levelsOf(node);
    // Starting from a neighbour's shares keeps the cube smooth where several mixes are as good.
    if (node > 0)
      shares.set(
        cube.subarray(count * (node - (levels[0] > 0 ? 1 : levels[1] > 0 ? side : side * side))).subarray(0, count),
      );
    sharesFor(palette, colorAt(levels), shares);
    cube.set(shares, count * node);
  }
  for (let node = 0; node < side * side * side && palette.overprint; node++) {
    const levels = levelsOf(node);
    const brightest = Math.max(...levels);
    const purity = clamp((brightest - Math.min(...levels) - PURE.from) / (PURE.to - PURE.from));
    const muddies = (pen: Rgb): boolean =>
      levels.some((level, c) => level >= brightest - 1 && pen[c] < PURE.leastLight);
    const limits = palette.pens.map((pen) => palette.cover * (1 - purity * Number(muddies(pen))));
    if (purity > 0 && !palette.pens.every(muddies))
      sharesFor(palette, colorAt(levels), cube.subarray(count * node, count * (node + 1)), limits);
  }

  const planes = palette.pens.map(() => planeOf(colors[0], () => 0));
  const levels = [0, 0, 0];
  for (let id = 0; id < planes[0].values.length; id++) {
    for (let c = 0; c < 3; c++) levels[c] = clamp(colors[c].values[id], 0, 0.99999) * STEPS;
    for (let corner = 0; corner < 8; corner++) {
      let node = 0;
      let weight = 1 / palette.cover;
      for (let c = 2; c >= 0; c--) {
        const upper = (corner >> c) & 1;
        node = node * side + Math.floor(levels[c]) + upper;
        weight *= upper ? levels[c] % 1 : 1 - (levels[c] % 1);
      }
      for (let pen = 0; pen < count; pen++) planes[pen].values[id] += weight * cube[count * node + pen];
    }
  }
  return planes;
}
