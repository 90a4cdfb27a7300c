// Finds the colours that a person would name. Only flat areas vote, so a soft edge or a JPEG's fringe is no colour.
// Each flat area votes as a whole, with its mean, so a gentle gradient is one.

import type { Pixels } from '../../model/pixels.js';
import { type Color, hexOf } from '../../support/color.js';
import { maskWhere, patchesOf } from '../image/morphology.js';
import { channelsOf } from '../photo/photograph.js';
import { lumaOf } from '../photo/separate.js';

/** Lightness and two differences of colour, about 1 from black to white. A blend lies between its two colours. */
export type Shade = readonly [light: number, blue: number, red: number];

/** A picture at the size at which its colours are judged. */
export interface ColorSample {
  readonly width: number;
  readonly height: number;
  /** 1 where it is opaque. */
  readonly on: Uint8Array;
  readonly shades: readonly Shade[];
}

/** Pixels of one colour. `spread` is their mean squared distance from it. */
export interface Swatch {
  readonly shade: Shade;
  readonly weight: number;
  readonly spread: number;
  readonly areas: readonly Int32Array[];
}

const CHROMA = 0.62;

export function shadeOf(red: number, green: number, blue: number): Shade {
  const light = lumaOf([red, green, blue]);
  return [light, CHROMA * (blue - light), CHROMA * (red - light)];
}

export function colorOf([light, blue, red]: Shade): Color {
  const r = light + red / CHROMA;
  const b = light + blue / CHROMA;
  const byte = (share: number): number => Math.max(0, Math.min(255, Math.round(255 * share)));
  return hexOf(byte(r), byte((light - 0.3 * r - 0.11 * b) / 0.59), byte(b));
}

export function apart(one: Shade, other: Shade): number {
  const light = one[0] - other[0];
  const blue = one[1] - other[1];
  const red = one[2] - other[2];
  return Math.sqrt(light * light + blue * blue + red * red);
}

export const chromaOf = (shade: Shade): number => apart(shade, [shade[0], 0, 0]);
export const isPaperLike = (shade: Shade): boolean => shade[0] > 0.86 && chromaOf(shade) < 0.06;

const isBlack = (shade: Shade): boolean => shade[0] < 0.16 && chromaOf(shade) < 0.03;

export function nearestOf(shades: readonly Shade[], shade: Shade): number {
  let best = 0;
  for (let i = 1; i < shades.length; i++) if (apart(shades[i], shade) < apart(shades[best], shade)) best = i;
  return best;
}

/** The picture at no more than `side` pixels a side. */
export function colorSampleOf(pixels: Pixels, side: number): ColorSample {
  const scale = Math.min(1, side / Math.max(pixels.width, pixels.height));
  const [width, height] = [pixels.width, pixels.height].map((length) => Math.max(1, Math.round(scale * length)));
  const box = { left: 0, top: 0, width: pixels.width, height: pixels.height };
  const { colors, opacity } = channelsOf(pixels, box, width, height, 0);
  const [reds, greens, blues] = colors.map(({ values }) => values);
  const solid = Math.max(0.03, opacity.values.reduce((most, alpha) => Math.max(most, alpha)) / 2);
  const shades = Array.from(opacity.values, (alpha, id) =>
    alpha < solid ? shadeOf(1, 1, 1) : shadeOf(reds[id] / alpha, greens[id] / alpha, blues[id] / alpha),
  );
  return { ...maskWhere(opacity, (id) => opacity.values[id] >= solid), shades };
}

/** The step between neighbours up to which an area is flat, unless the whole picture is noisier. */
export const FLAT = 0.012;
/** Two colours nearer than this have one name. */
const ALIKE = 0.055;
/** An area that strays farther than this from its mean runs from one colour to another. */
const GENTLE = 0.13;
const NEAR = 0.13;
/** The share of the picture that a colour needs, by how far it lies from all commoner ones. */
const LEAST_SHARES = [
  [NEAR, 0.0002],
  [0.085, 0.0008],
  [-1, 0.004],
];
const PIXEL_ART_COLORS = 16;

export function swatchOf(shades: readonly Shade[], area: Int32Array): Swatch {
  const [a, b, c] = [0, 1, 2].map((axis) => area.reduce((sum, id) => sum + shades[id][axis], 0) / area.length);
  const shade: Shade = [a, b, c];
  const spread = area.reduce((sum, id) => sum + apart(shades[id], shade) * apart(shades[id], shade), 0) / area.length;
  return { shade, weight: area.length, spread, areas: [area] };
}

function merged(one: Swatch, other: Swatch): Swatch {
  const weight = one.weight + other.weight;
  const mean = (a: number, b: number): number => (a * one.weight + b * other.weight) / weight;
  const [a, b, c] = one.shade.map((value, axis) => mean(value, other.shade[axis]));
  return { shade: [a, b, c], weight, spread: mean(one.spread, other.spread), areas: [...one.areas, ...other.areas] };
}

/** Halves an area, between its two most unlike ends, until each part keeps near its mean. */
function parted(shades: readonly Shade[], area: Int32Array, gentle: number): Swatch[] {
  const whole = swatchOf(shades, area);
  if (whole.spread <= gentle * gentle) return [whole];
  const farthestFrom = (shade: Shade): Shade =>
    shades[area.reduce((far, id) => (apart(shades[id], shade) > apart(shades[far], shade) ? id : far))];
  const one = farthestFrom(whole.shade);
  const ends = [one, farthestFrom(one)];
  return [0, 1].flatMap((end) =>
    parted(
      shades,
      area.filter((id) => nearestOf(ends, shades[id]) === end),
      gentle,
    ),
  );
}

function flatAreas(study: ColorSample): Int32Array[] {
  const { width, on, shades } = study;
  const stepAt = (id: number): number =>
    Math.max(
      apart(shades[id], shades[id % width < width - 1 ? id + 1 : id]),
      apart(shades[id], shades[id + width] ?? shades[id]),
    );
  const steps = Float32Array.from(on, (_, id) => stepAt(id));
  const sorted = steps.filter((_, id) => on[id] === 1).sort();
  const isPixelArt = on.length <= 128 * 128 && new Set(shades.map(colorOf)).size <= PIXEL_ART_COLORS;
  const flat = isPixelArt ? FLAT : Math.max(FLAT, 1.5 * Math.min(0.04, sorted[sorted.length >> 1]));
  const joins = (id: number, other: number): boolean => apart(shades[id], shades[other]) <= flat;
  const areas = patchesOf(
    maskWhere(study, (id) => on[id] === 1 && (isPixelArt || steps[id] <= flat)),
    { corners: false, joins },
  );
  const broad = areas.filter(({ length }) => isPixelArt || length >= 4);
  return broad.length > 0 ? broad : patchesOf(study);
}

export function gathered(parts: Swatch[]): Swatch[] {
  const swatches: Swatch[] = [];
  for (const part of parts.sort((a, b) => b.weight - a.weight)) {
    const index = nearestOf(
      swatches.map(({ shade }) => shade),
      part.shade,
    );
    const near = swatches[index];
    // Another stretch of the same gradient has another mean.
    const isAlike =
      near &&
      (apart(near.shade, part.shade) < ALIKE + Math.sqrt(Math.max(near.spread, part.spread)) ||
        [near, part].every(({ shade }) => isBlack(shade)));
    if (isAlike) swatches[index] = merged(near, part);
    else swatches.push(part);
  }
  const total = swatches.reduce((sum, { weight }) => sum + weight, 0);
  return swatches
    .sort((a, b) => b.weight - a.weight)
    .filter(({ shade, weight }, index) => {
      const nearest = Math.min(...swatches.slice(0, index).map((other) => apart(other.shade, shade)));
      return weight >= total * (LEAST_SHARES.find(([distance]) => nearest > distance)?.[1] ?? 0);
    });
}

/** The picture's colours, the commonest first. With `finely`, a gradient gives several. */
export function swatchesIn(study: ColorSample, finely = false): Swatch[] {
  return gathered(flatAreas(study).flatMap((area) => parted(study.shades, area, finely ? 0.025 : GENTLE)));
}

/**
 * Joins colours until so many are left. Size counts only by its root, so that a small dark eye outlasts a second
 * shade of fur. The larger colour stays as it is unless the two are near, as the mean of two others is neither.
 */
export function fewest(given: readonly Swatch[], count: number): Swatch[] {
  const swatches = [...given];
  while (swatches.length > count) {
    let best = { cost: Infinity, larger: 0, smaller: 1 };
    for (let smaller = 1; smaller < swatches.length; smaller++) {
      for (let larger = 0; larger < smaller; larger++) {
        const distance = apart(swatches[larger].shade, swatches[smaller].shade);
        const cost = distance * distance * Math.sqrt(swatches[smaller].weight);
        if (cost < best.cost) best = { cost, larger, smaller };
      }
    }
    const [small] = swatches.splice(best.smaller, 1);
    const large = swatches[best.larger];
    const both = merged(large, small);
    swatches[best.larger] = apart(large.shade, small.shade) < NEAR ? both : { ...both, shade: large.shade };
    swatches.sort((a, b) => b.weight - a.weight);
  }
  return swatches;
}
