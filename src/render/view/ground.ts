// The board and the table under it, where a ray meets neither thread nor nail.

import { noise } from './noise.js';
import type { Piece } from './piece.js';
import { type Light, linearOf, SKY, SUN, type Surroundings, scaled } from './shading.js';
import { LIGHT } from './shadows.js';
import { smoothstep, type Vector } from './vector.js';

const [PALE_TABLE, DARK_TABLE] = [linearOf('#e4dfd6'), linearOf('#56626b')];
const PLYWOOD = linearOf('#dcbf90');
const VENEERS = 9;

/** How much darker the wood is at a place, about 0 on average. Detail that is finer than `pixel` fades out. */
function grainAt(x: number, y: number, pixel: number): number {
  const across = y + 1.5 * noise(0.07 * x, 0.13 * y) + 0.12 * noise(0.4 * x, 0.7 * y);
  const rings = 0.55 * noise(0.025 * x, 0.9 * across) + 0.5 * noise(0.06 * x, 4.3 * across);
  const lines = 0.5 * noise(0.3 * x, 17 * across) * smoothstep(0.08, 0.02, pixel);
  const fine = smoothstep(0.03, 0.008, pixel);
  return rings + lines + (fine > 0 ? fine * (1.1 * smoothstep(0.24, 0.46, noise(3.2 * x, 44 * across)) - 0.1) : 0);
}

/** Darker wood is also browner. */
const stained = (wood: Light, darkness: number, light: number): Light => [
  wood[0] * light * (1 - 0.6 * darkness),
  wood[1] * light * (1 - darkness),
  wood[2] * light * (1 - 1.45 * darkness),
];

export interface Ground {
  /** Which of the board's faces, or the table, a ray meets. `depth` is then the depth of that place. */
  faceAlong(ray: Vector): number;
  readonly depth: () => number;
  /** `pixel` is the width of a pixel there, in cells. */
  lightAt(face: number, point: Vector, pixel: number): Light;
}

const [TOP, END, SIDE, TABLE] = [0, 1, 2, 3];

export function groundOf({ board }: Piece, eye: Vector, { shadows, thread }: Surroundings): Ground {
  const { x: left, y: top, thickness } = board;
  const [right, bottom] = [left + board.width, top + board.height];
  const wood = linearOf(board.color);
  const table = wood[1] > 0.45 ? DARK_TABLE : PALE_TABLE;
  const figure = board.isFigured ? 0.62 : 0.24;
  /** How far a place lies outside the board, or below 0 inside it. */
  const outside = (x: number, y: number): number => {
    const across = Math.max(left - x, x - right);
    const down = Math.max(top - y, y - bottom);
    return across > 0 && down > 0 ? Math.sqrt(across * across + down * down) : Math.max(across, down);
  };
  let depth = 0;
  return {
    depth: () => depth,
    faceAlong(ray) {
      // The ray is within the board from the last of its three entries to the first of its exits.
      const toTop = -eye[2] / ray[2];
      const toTable = (-thickness - eye[2]) / ray[2];
      const toEnd = ((ray[0] > 0 ? left : right) - eye[0]) / ray[0];
      const toSide = ((ray[1] > 0 ? top : bottom) - eye[1]) / ray[1];
      const entry = Math.max(toTop, toEnd, toSide);
      const exit = Math.min(toTable, toEnd + board.width / Math.abs(ray[0]), toSide + board.height / Math.abs(ray[1]));
      depth = entry < exit ? entry : toTable;
      return entry >= exit ? TABLE : entry === toTop ? TOP : entry === toEnd ? END : SIDE;
    },
    lightAt(face, point, pixel) {
      const x = point[0];
      const y = point[1];
      if (face === TOP) {
        const sky = shadows.skyAt(x, y);
        const light = SUN * LIGHT[2] * shadows.sunAt(x, y) + SKY * sky;
        // The sanded edge catches the light.
        const rim = 0.16 * smoothstep(-0.09 * thickness - pixel, 0, outside(x, y));
        // What the thread takes of the room's light, it partly gives back in its own colour, and so shadows are warm.
        const own = stained(
          wood,
          0.1 + figure * grainAt(x, y, pixel) + 0.13 * (1 - light),
          (board.isFigured ? 1.5 : 1.03) * light + rim,
        );
        const bounce = 0.3 * (1 - sky);
        return [
          own[0] + bounce * wood[0] * thread[0],
          own[1] + bounce * wood[1] * thread[1],
          own[2] + bounce * wood[2] * thread[2],
        ];
      }
      if (face === TABLE) {
        const sun = smoothstep(
          -0.7,
          0.8,
          outside(x + (thickness * LIGHT[0]) / LIGHT[2], y + (thickness * LIGHT[1]) / LIGHT[2]) / thickness,
        );
        const gap = Math.max(0, outside(x, y)) / thickness;
        const sky = 1 - 0.42 / (1 + gap) / (1 + gap) - 0.4 * Math.exp(-9 * gap);
        return scaled(table, (SUN * LIGHT[2] * sun + SKY * sky) * (1 - 0.1 * ((x - left) / board.width - 0.5)));
      }
      const down = -point[2] / thickness;
      const veneer = board.isFigured ? 0 : smoothstep(-0.5, 0.5, Math.sin(Math.PI * VENEERS * down + 3));
      const light = (face === END && eye[0] < left ? 0.88 : 0.56) * (1 - 0.3 * down * down);
      const darkness = 0.3 * veneer + 0.3 * noise(0.6 * (x + y), 14 * down);
      return stained(board.isFigured ? wood : PLYWOOD, darkness, light);
    },
  };
}
