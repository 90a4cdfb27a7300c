import { clamp } from '../../support/arithmetic.js';
import { correlation, type Plane, planeOf, smoothed } from '../image/plane.js';
import { backdropOf, DARKEST_BACKDROP } from './backdrop.js';

export interface Exposure {
  /** From -1 to 1; 0 is what the photograph gets by itself. */
  readonly heavier: number;
  readonly contrast: number;
  /** 0 for none, and 1 for the usual. */
  readonly sharpness: number;
}

const LEVELS = 512;
/** The share of a photograph's variation that may be lost by clipping its lights, and its shadows. */
const CLIPPED = { light: 0.0005, heavy: 0.001 };
/** A photograph with less than this between its lightest and its heaviest is blank. */
const LEAST_RANGE = 0.03;
const HEAVIEST_MEAN = 0.7;
const OPENING_STEP = 0.06;
const SHARPENING = 0.6;
/** On a coarse grid a mouth is one line or none, so features are exaggerated: not at all on a fine one. */
const COARSE_GRID = 90;
const FINE_GRID = 170;
const COARSE_SHARPENING = 1.3;
const COARSE_WEIGHT = 0.13;
/** A backdrop is blank up to this weight, and from there catches up with the rest of the picture. */
const BLANK_BACKDROP = 0.14;
/** What is done unasked must leave the tones this well correlated with the photograph's. */
const FIDELITY = 0.987;

/** The level that clipping may reach from one end, until its squared error is over a limit. */
function clipLevel(counts: Float64Array, limit: number): number {
  let below = 0;
  let distance = 0;
  let error = 0;
  for (let level = 0; level < LEVELS; level++) {
    below += counts[level];
    error += 2 * distance + below;
    distance += below;
    if (error > limit) return level;
  }
  return 0;
}

/** The ends are clipped by how much is lost, not by a count of pixels, so a small lamp or a dark eye survives. */
function rangeOf(planes: readonly Plane[], on: Uint8Array): { low: number; high: number } {
  const counts = new Float64Array(LEVELS);
  for (const { values } of planes)
    for (let id = 0; id < on.length; id++) counts[Math.round(clamp(values[id]) * (LEVELS - 1))] += on[id];
  const mean =
    counts.reduce((sum, count, level) => sum + count * level, 0) / counts.reduce((sum, count) => sum + count);
  const variation = counts.reduce((sum, count, level) => sum + count * (level - mean) * (level - mean), 0);
  return {
    low: clipLevel(counts, CLIPPED.light * variation) / (LEVELS - 1),
    high: 1 - clipLevel(counts.toReversed(), CLIPPED.heavy * variation) / (LEVELS - 1),
  };
}

export function isBlank(planes: readonly Plane[], on: Uint8Array): boolean {
  return planes.map((plane) => rangeOf([plane], on)).every(({ low, high }) => high - low < LEAST_RANGE);
}

/** Bends a share towards 1 for a positive amount and towards 0 for a negative one. Both ends stay. */
export function bent(share: number, amount: number): number {
  const gain = amount >= 0 ? 1 + 3 * amount : 1 / (1 - 3 * amount);
  return (gain * share) / (1 + (gain - 1) * share);
}

export function contrasted(share: number, amount: number): number {
  return share < 0.5 ? bent(2 * share, -amount) / 2 : 1 - bent(2 - 2 * share, -amount) / 2;
}

export function average(planes: readonly Plane[]): Plane {
  if (planes.length === 1) return planes[0];
  const sum = planes.reduce((total, plane) => planeOf(plane, (id) => total.values[id] + plane.values[id]));
  return planeOf(sum, (id) => sum.values[id] / planes.length);
}

export function heaviest(planes: readonly Plane[]): Plane {
  return planes.reduce((most, plane) => planeOf(plane, (id) => Math.max(most.values[id], plane.values[id])));
}

/** How far to bend a dim photograph towards the light, as when a few lamps have set its range. */
function openingFor(tones: Plane, original: Plane, on: Uint8Array): number {
  const cells = on.reduce((sum, square) => sum + square, 0);
  let amount = 0;
  let tried = tones;
  while (tried.values.reduce((sum, tone, id) => sum + on[id] * tone, 0) > HEAVIEST_MEAN * cells && amount > -1) {
    tried = planeOf(tones, (id) => bent(tones.values[id], amount - OPENING_STEP));
    if (correlation(smoothed(tried, 1.5), original, on) < FIDELITY + 0.002) break;
    amount -= OPENING_STEP;
  }
  return amount;
}

/**
 * Develops a photograph as a printer would: stretches its levels, opens its shadows, clears a plain backdrop, and sharpens. Each plane
 * says how much ink a square has, from 0 to 1, and comes back saying how much it should get. A lone line across a
 * pale wall looks like a stray thread, which is why the backdrop is cleared.
 */
export function develop(planes: readonly Plane[], on: Uint8Array, { heavier, contrast, sharpness }: Exposure): Plane[] {
  const coarseness = clamp((FINE_GRID - Math.max(planes[0].width, planes[0].height)) / (FINE_GRID - COARSE_GRID));
  const { low, high } = rangeOf(planes, on);
  const stretched = planes.map((plane) => planeOf(plane, (id) => clamp((plane.values[id] - low) / (high - low))));
  const original = smoothed(average(planes), 1.5);
  const opening = openingFor(average(stretched), original, on);
  const levelled =
    opening === 0 ? stretched : stretched.map((plane) => planeOf(plane, (id) => bent(plane.values[id], opening)));
  const overall = average(levelled);
  const backdrop = backdropOf(overall).values;
  const kept = planeOf(
    overall,
    (id) => 1 - backdrop[id] * (1 - clamp((overall.values[id] - BLANK_BACKDROP) / (DARKEST_BACKDROP - BLANK_BACKDROP))),
  ).values;
  const finished = (tones: Plane, soft: Plane, amount: number, clears: boolean): Plane =>
    planeOf(
      tones,
      (id) =>
        on[id] *
        clamp((clears ? kept[id] : 1) * tones.values[id] + amount * (tones.values[id] - soft.values[id]), -0.05, 1.1),
    );

  const softly = (tones: Plane): Plane => smoothed(tones, 5 - 2 * coarseness);
  const soft = softly(overall);
  const isFaithful = (amount: number, clears: boolean): boolean =>
    correlation(smoothed(finished(overall, soft, amount, clears), 1.5), original, on) >= FIDELITY;
  const clears = isFaithful(0, true);
  const usual = [1, 0.7, 0.45].find((share) => isFaithful(share * SHARPENING, clears)) ?? 0.25;
  return levelled.map((plane) => {
    const tones = planeOf(plane, (id) =>
      contrasted(bent(plane.values[id], heavier + coarseness * COARSE_WEIGHT), contrast),
    );
    return finished(tones, softly(tones), (usual * SHARPENING + coarseness * COARSE_SHARPENING) * sharpness, clears);
  });
}
