// Exposes for the subject alone. Its range is stretched, but its mean is then bent back to near where it was, so that
// a black coat stays black and a white one white. What a line can show of eyes and fur is local contrast, which is
// raised most where the photograph has least.

import type { Box } from '../../model/board.js';
import { clamp } from '../../support/arithmetic.js';
import { grownBy, holds } from '../image/boxes.js';
import { type Plane, planeOf, smoothed } from '../image/plane.js';
import { average, bent, contrasted, type Exposure } from '../photo/develop.js';

/** The subject on a grid. */
export interface SubjectCells {
  readonly on: Uint8Array;
  /** The faces of people, in cells. */
  readonly faces: readonly Box[];
}

/** A blur that takes nothing from outside the subject. */
export function blurWithin(plane: Plane, on: Uint8Array, sigma: number): Float32Array {
  const sum = smoothed(
    planeOf(plane, (id) => on[id] * plane.values[id]),
    sigma,
    0,
  ).values;
  const weight = smoothed(
    planeOf(plane, (id) => on[id]),
    sigma,
    0,
  ).values;
  return sum.map((value, id) => value / (weight[id] + 1e-6));
}

function weightedMean(values: Float32Array, weights: Float32Array): number {
  return (
    values.reduce((sum, value, id) => sum + value * weights[id], 0) / weights.reduce((sum, weight) => sum + weight)
  );
}

/** The amount by which to bend some tones for them to get a mean. */
function bendFor(tones: Float32Array, weights: Float32Array, mean: number): number {
  let [low, high] = [-1.5, 1.5];
  for (let step = 0; step < 10; step++) {
    const middle = (low + high) / 2;
    if (
      weightedMean(
        tones.map((tone) => bent(tone, middle)),
        weights,
      ) < mean
    )
      low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** The mean ink of a face and of a coat, from the ink that it has in the photograph. */
const INK = { face: (own: number) => 0.13 + 0.42 * own, coat: (own: number) => 0.08 + 0.72 * own };
/** The local contrast that reads well, and the most by which it is raised. */
const CONTRAST = 0.115;
const MOST_GAIN = 3.2;
const SHARPENING = 0.9;
/** Even white fur has a little line, or it would be a hole. */
const LEAST_INK = 0.05;

/** As `develop`, for a subject. Each plane says how much ink a square has, and comes back saying how much it should get. */
export function exposeSubject(
  planes: readonly Plane[],
  { on, faces }: SubjectCells,
  { heavier, contrast, sharpness }: Exposure,
): Plane[] {
  const own = average(planes);
  const { width } = own;
  const inFace = (id: number): boolean =>
    faces.some((face) => holds(grownBy(face, -0.12 * face.width), [id % width, Math.floor(id / width)]));
  const faceWeights = planeOf(own, (id) => on[id] * Number(inFace(id))).values;
  const hasFace = faceWeights.some(Boolean);
  const weights = hasFace ? faceWeights : Float32Array.from(on);
  const sorted = own.values.filter((_, id) => on[id]).sort();
  const [low, high] = [0.004, 0.996].map((share) => sorted[Math.floor(share * sorted.length)]);
  const stretch = (value: number): number => clamp((value - low) / Math.max(0.15, high - low));
  const stretched = own.values.map(stretch);
  const bend = bendFor(stretched, weights, INK[hasFace ? 'face' : 'coat'](weightedMean(own.values, weights)));
  const toned = (value: number): number => contrasted(bent(bent(stretch(value), bend), heavier), contrast);
  const tones = planeOf(own, (id) => toned(own.values[id]));

  const size = hasFace ? Math.max(...faces.map((face) => face.width)) / 9 : Math.sqrt(sorted.length) / 22;
  const base = blurWithin(tones, on, Math.max(2, size));
  const fine = blurWithin(tones, on, 1.6);
  const variation = blurWithin(
    planeOf(own, (id) => Math.abs(tones.values[id] - base[id])),
    on,
    Math.max(6, 3.5 * size),
  );
  const detail = planeOf(own, (id) => {
    const gain = clamp(CONTRAST / (variation[id] + 0.01), 1.15, hasFace ? 1.7 : MOST_GAIN) - 1;
    return sharpness * (gain * (fine[id] - base[id]) + SHARPENING * (tones.values[id] - fine[id]));
  }).values;
  return planes.map((plane) =>
    planeOf(
      plane,
      (id) => on[id] * clamp(toned(plane.values[id]) + detail[id], planes.length > 1 ? 0 : LEAST_INK, 1.1),
    ),
  );
}
