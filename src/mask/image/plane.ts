import BLUR_KERNEL from '#kernels/blur';
import { clamp, decay } from '../../support/arithmetic.js';
import { Kernel, Zeros } from '../../support/kernel.js';

/** One value for each square of a grid. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;
}

export function planeOf(
  { width, height }: { readonly width: number; readonly height: number },
  valueAt: (id: number) => number,
): Plane {
  const values = new Float32Array(width * height);
  for (let id = 0; id < values.length; id++) values[id] = valueAt(id);
  return { width, height, values };
}

/** A Gaussian blur. Beyond the edges lies the value given, or else the edges repeat. */
export function smoothed(plane: Plane, sigma: number, beyond?: number): Plane {
  const bell = new Float64Array(1 + Math.ceil(2.6 * sigma)).map((_, k) => decay((k * k) / (2 * sigma * sigma)));
  const total = 2 * bell.reduce((sum, weight) => sum + weight) - bell[0];
  const weights = bell.map((weight) => weight / total);
  const { width, height, values } = plane;
  const reach = weights.length - 1;
  const inputs = {
    ...{ values, weights, reach, repeatsEdges: beyond === undefined, beyond: Math.fround(beyond ?? 0) },
    turned: new Zeros(Float32Array, values.length),
    row: new Zeros(Float64Array, Math.max(width, height) + 2 * reach),
  };
  const kernel = new Kernel(BLUR_KERNEL, inputs);
  kernel.call.blurRows(width, height);
  kernel.call.blurRows(height, width);
  const blurred = kernel.own.values.slice();
  kernel.release();
  return { width, height, values: blurred };
}

/** The value between squares, whose centres lie at whole coordinates. */
export function sample({ width, height, values }: Plane, x: number, y: number): number {
  const u = clamp(x, 0, width - 1);
  const v = clamp(y, 0, height - 1);
  const at = Math.floor(v) * width + Math.floor(u);
  const across = u - Math.floor(u);
  const down = v - Math.floor(v);
  const right = across > 0 ? 1 : 0;
  const below = down > 0 ? at + width : at;
  const top = values[at] + across * (values[at + right] - values[at]);
  return top + down * (values[below] + across * (values[below + right] - values[below]) - top);
}

/** How fast a plane rises to the right and downwards, for each square. */
export function slopesOf(plane: Plane): [across: Float32Array, down: Float32Array] {
  const { width, values } = plane;
  const last = values.length - width;
  return [
    planeOf(
      plane,
      (id) => (values[id % width === width - 1 ? id : id + 1] - values[id % width === 0 ? id : id - 1]) / 2,
    ).values,
    planeOf(plane, (id) => (values[id >= last ? id : id + width] - values[id < width ? id : id - width]) / 2).values,
  ];
}

/** From -1 to 1: how alike two planes are on some squares, whatever their level and contrast. */
export function correlation(one: Plane, other: Plane, on: Uint8Array): number {
  let count = 0;
  let a = 0;
  let b = 0;
  let aa = 0;
  let ab = 0;
  let bb = 0;
  for (let id = 0; id < on.length; id++) {
    const p = on[id] * one.values[id];
    const q = on[id] * other.values[id];
    count += on[id];
    a += p;
    b += q;
    aa += p * p;
    ab += p * q;
    bb += q * q;
  }
  return (count * ab - a * b) / Math.sqrt((count * aa - a * a) * (count * bb - b * b));
}
