import { medianOf } from '../../support/arithmetic.js';

/** Evenly spaced lines along one axis: at `first`, and every `pitch` from there. */
export interface Lattice {
  readonly first: number;
  readonly pitch: number;
}

/** The centre of each run of values above a level. */
export function peaksIn(profile: ArrayLike<number>, level: number): number[] {
  const peaks: number[] = [];
  for (let at = 0; at < profile.length; at++) {
    const from = at;
    while (profile[at] > level) at++;
    if (at > from) peaks.push((from + at - 1) / 2);
  }
  return peaks;
}

const LEAST_LINES = 6;
const LEAST_PITCH = 3.5;

/** Fits a lattice to ascending positions. Gives nothing unless nearly all lie on it, and few lines are missing. */
export function latticeOf(places: readonly number[]): Lattice | undefined {
  if (places.length < LEAST_LINES) return undefined;
  const gaps = places.slice(1).map((place, at) => place - places[at]);
  const usual = medianOf(gaps);
  const single = gaps.filter((gap) => Math.abs(gap - usual) <= 1.5);
  if (usual < LEAST_PITCH || single.length < 0.7 * gaps.length) return undefined;
  const pitch = single.reduce((sum, gap) => sum + gap) / single.length;
  const anchor = places[gaps.indexOf(single[single.length >> 1])];
  const offsets = places
    .map((place) => place - anchor - pitch * Math.round((place - anchor) / pitch))
    .filter((offset) => Math.abs(offset) < 1 + pitch / 10);
  if (offsets.length < 0.85 * places.length) return undefined;
  return { first: (anchor + offsets.reduce((sum, offset) => sum + offset) / offsets.length + pitch) % pitch, pitch };
}
