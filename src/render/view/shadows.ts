// Soft shadows without noise. Everything that stands on the board is drawn onto it along the light, and that picture is
// blurred, the more the higher the thing stands. Drawn straight down and blurred widely, it is the light of the room
// that a place loses.

import { type Plane, sample, smoothed } from '../../mask/image/plane.js';
import { SHANK } from '../looks/wrapping.js';
import type { Rect } from '../scene.js';
import { type Camera, rayThrough } from './camera.js';
import type { Piece } from './piece.js';
import { plus, smoothstep, unit, type Vector } from './vector.js';

/** The way to the window. */
export const LIGHT = unit([-0.62, -0.3, 0.78]);
const [SLANT_X, SLANT_Y] = [-LIGHT[0] / LIGHT[2], -LIGHT[1] / LIGHT[2]];
const LARGEST_SIDE = 1100;

export interface Shadows {
  /** From 0 to 1: the window's light on the board, and the room's. */
  sunAt(x: number, y: number): number;
  skyAt(x: number, y: number): number;
  /** The window's light at a point above the board, on a thing of that size. */
  sunAbove(point: Vector, size: number): number;
}

/** The part of the board that the camera sees, with a rim for shadows that fall into it. */
function seenPart({ board }: Piece, camera: Camera): Rect {
  const corners = [0, 1, 2, 3].map((bits) => {
    const ray = rayThrough(camera, (bits & 1) * camera.width, (bits >> 1) * camera.height);
    return plus(camera.eye, ray, -camera.eye[2] / ray[2]);
  });
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [x, y] = [Math.max(board.x, Math.min(...xs) - 2), Math.max(board.y, Math.min(...ys) - 2)];
  const right = Math.min(board.x + board.width, Math.max(...xs) + 2);
  return { x, y, width: right - x, height: Math.min(board.y + board.height, Math.max(...ys) + 2) - y };
}

export function shadowsOf(piece: Piece, camera: Camera): Shadows {
  const { stretches, heads, headRadius, threadHeight } = piece;
  const part = seenPart(piece, camera);
  const scale = Math.min(40, LARGEST_SIDE / Math.max(part.width, part.height));
  const [width, height] = [Math.ceil(scale * part.width), Math.ceil(scale * part.height)];
  const [feet, raised, overhead, tops] = [0, 0, 0, threadHeight].map(
    (value): Plane => ({ width, height, values: new Float32Array(width * height).fill(value) }),
  );
  /** Raises a disc of a plane to a value, with a soft rim where that is a share of cover. */
  const stamp = ({ values }: Plane, x: number, y: number, radius: number, top?: number): void => {
    const [u, v, reach] = [(x - part.x) * scale, (y - part.y) * scale, radius * scale];
    for (let row = Math.max(0, Math.ceil(v - reach - 0.5)); row <= Math.min(height - 1, v + reach + 0.5); row++)
      for (
        let column = Math.max(0, Math.ceil(u - reach - 0.5));
        column <= Math.min(width - 1, u + reach + 0.5);
        column++
      ) {
        const cover = Math.min(1, 2 * reach, reach + 0.5 - Math.sqrt((column - u) ** 2 + (row - v) ** 2));
        const value = top === undefined ? cover : cover > 0.5 ? top : 0;
        if (value > values[row * width + column]) values[row * width + column] = value;
      }
  };
  const cast = ([x, y, z]: Vector, radius: number): void => {
    stamp(z < 0.7 * threadHeight ? feet : raised, x + z * SLANT_X, y + z * SLANT_Y, radius);
    stamp(tops, x + z * SLANT_X, y + z * SLANT_Y, radius, z);
    stamp(overhead, x, y, radius);
  };
  const castAlong = (from: Vector, to: Vector, radius: number): void => {
    const run = plus(to, from, -1);
    const steps = Math.ceil(Math.hypot(...run) / Math.max(0.6 * radius, 0.5 / scale));
    for (let step = 0; step < steps; step++) cast(plus(from, run, step / steps), radius);
  };
  for (const { points, width: thickness } of stretches)
    for (let at = 1; at < points.length; at++) castAlong(points[at - 1], points[at], 0.47 * thickness);
  for (const head of heads) {
    castAlong([head[0], head[1], 0], head, SHANK * headRadius);
    cast(head, headRadius);
    stamp(feet, head[0], head[1], 1.35 * SHANK * headRadius);
  }
  const blurred = (plane: Plane, cells: number): Plane => smoothed(plane, Math.max(0.5, cells * scale));
  const [sharp, soft] = [blurred(feet, 0.08 * threadHeight), blurred(raised, 0.2 * threadHeight)];
  const [crowd, heights] = [blurred(overhead, 0.8 * threadHeight), blurred(tops, 0.1 * threadHeight)];
  const sun = { width, height, values: soft.values.map((cover, at) => (1 - cover) * (1 - 0.9 * sharp.values[at])) };
  const read = (plane: Plane, x: number, y: number): number =>
    sample(plane, (x - part.x) * scale, (y - part.y) * scale);
  return {
    sunAt: (x, y) => read(sun, x, y),
    skyAt: (x, y) => 1 - 0.72 * read(crowd, x, y),
    sunAbove(point, size) {
      const z = point[2];
      return 1 - smoothstep(0.1 * size, 0.9 * size, read(heights, point[0] + z * SLANT_X, point[1] + z * SLANT_Y) - z);
    },
  };
}
