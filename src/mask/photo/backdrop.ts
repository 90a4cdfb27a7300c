import { clamp } from '../../support/arithmetic.js';
import { depthsIn, distancesTo, maskWhere, patchesOf } from '../image/morphology.js';
import { type Plane, planeOf, slopesOf, smoothed } from '../image/plane.js';

/** A backdrop is lighter than this, and changes by less than this from one square to the next at 200 cells. */
export const DARKEST_BACKDROP = 0.3;
const STEEPEST = 0.012;
/** A way through that is narrower than about this does not count, so a wall does not leak into a cheek. */
const NARROWEST = 2;

/** How much each square belongs to a plain, light wall or sky that reaches the picture's top or sides, from 0 to 1. */
export function backdropOf(weights: Plane): Plane {
  const { width, height } = weights;
  const soft = smoothed(weights, 1.2);
  const { values } = soft;
  const [across, down] = slopesOf(soft);
  const steepest = (STEEPEST * 200) / Math.max(width, height, 100);
  const plain = smoothed(
    planeOf(weights, (id) =>
      Number(values[id] < DARKEST_BACKDROP && across[id] * across[id] + down[id] * down[id] < steepest * steepest),
    ),
    NARROWEST,
  ).values;
  const found = new Float32Array(values.length);
  const queue: number[] = [];
  const reach = (id: number): void => {
    if (found[id] > 0 || plain[id] < 0.9) return;
    found[id] = 1;
    queue.push(id);
  };
  for (let id = 0; id < found.length; id++) if (id < width || id % width === 0 || id % width === width - 1) reach(id);
  for (const id of queue) {
    if (id % width > 0) reach(id - 1);
    if (id % width < width - 1) reach(id + 1);
    if (id >= width) reach(id - width);
    if (id < found.length - width) reach(id + width);
  }
  // It was found well clear of every edge, and now spreads up to them.
  const spread = smoothed({ width, height, values: found }, 2 * NARROWEST).values;
  return planeOf(weights, (id) => clamp(12 * spread[id]));
}

/** Below this ink, a line over a wide and even area is so sparse that it reads as stray thread. */
const PALE = 0.24;

/** Developed planes with every wide, even and pale area left bare, wherever it lies. */
export function withBareSky(developed: readonly Plane[], original: readonly Plane[]): Plane[] {
  const [first] = developed;
  const ink = smoothed(
    planeOf(first, (id) => Math.max(...developed.map(({ values }) => values[id]))),
    2,
  ).values;
  const [across, down] = slopesOf(smoothed(original[0], 1.2));
  const steepest = (2 * STEEPEST * 200) / Math.max(first.width, first.height, 100);
  const isEven = (id: number): boolean => across[id] * across[id] + down[id] * down[id] < steepest * steepest;
  const pale = maskWhere(first, (id) => ink[id] < PALE && isEven(id));
  const depth = depthsIn(pale);
  const reach = Math.max(first.width, first.height) / 45;
  const bare = new Uint8Array(ink.length);
  for (const area of patchesOf(pale)) if (area.some((id) => depth[id] > reach)) for (const id of area) bare[id] = 1;
  const distance = distancesTo({ ...pale, on: bare });
  return developed.map((plane) =>
    planeOf(plane, (id) => (bare[id] || (distance[id] < 3 && plane.values[id] < PALE) ? -0.05 : plane.values[id])),
  );
}
