// The colour of a point on thread or metal, in linear light.

import type { Color } from '../../support/color.js';
import { noise } from './noise.js';
import { LIGHT, type Shadows } from './shadows.js';
import { type Solid, STRETCH } from './solids.js';
import { cross, dot, plus, smoothstep, unit, type Vector } from './vector.js';

/** Red, green and blue. */
export type Light = Vector;

/** The strength of the window's light, and of the room's. A level white surface gets 1 of both together. */
export const SUN = 0.56 / LIGHT[2];
export const SKY = 0.44;

export const scaled = (light: Light, times: number, white = 0): Light => [
  light[0] * times + white,
  light[1] * times + white,
  light[2] * times + white,
];

export function linearOf(color: Color): Light {
  const channel = (at: number): number => (Number.parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2;
  return [channel(1), channel(3), channel(5)];
}

export interface Surroundings {
  readonly shadows: Shadows;
  /** The colours that metal mirrors from below. */
  readonly board: Light;
  readonly thread: Light;
}

/** Fibres run along a ply, so its sheen is that of hair: brightest where they lie square to the half-way vector. */
function threadLight(solid: Solid, albedo: Light, point: Vector, toEye: Vector, { shadows }: Surroundings): Light {
  const { from, radius, outwards } = solid;
  if (solid.kind === 'fibre') return scaled(albedo, 1.15, 0.07);
  const way = unit(plus(solid.to, from, -1));
  const offset = plus(point, from, -1);
  const distance = dot(offset, way);
  const normal = unit(plus(offset, way, -distance));
  const facing = dot(normal, outwards);
  const round = dot(normal, cross(way, outwards));
  const along = solid.along + distance / radius;
  const fibres = noise(0.22 * along, 5.5 * round + 0.5 * along) + 0.5 * noise(0.9 * along, 13 * round + 1.2 * along);
  // Light hardly reaches the grooves between the plies.
  const open = 0.3 + 0.7 * smoothstep(-0.3, 0.85, facing);
  const overall = unit(plus(normal, outwards, 0.75));
  const sun = shadows.sunAbove(point, 3.4 * radius);
  const lit = Math.max(0, (dot(overall, LIGHT) + 0.25) / 1.25) * (0.15 + 0.85 * sun);
  const tilt = dot(way, unit(plus(LIGHT, toEye))) + 0.22 * fibres;
  const sheen = Math.exp(-9 * tilt * tilt) * lit * open * (1 + 1.2 * fibres);
  const diffuse = (1.2 * SUN * lit + SKY * (0.7 + 0.4 * overall[2])) * open * (1 + 0.6 * fibres);
  return scaled(albedo, diffuse + 0.3 * sheen, 0.06 * sheen);
}

const ACROSS_WINDOW = unit(cross(LIGHT, [0, 0, 1]));
const UP_WINDOW = cross(ACROSS_WINDOW, LIGHT);

/** What a mirror shows in a direction: a room with a window of four panes, and below the horizon the piece itself. */
function mirrored(way: Vector, { board, thread }: Surroundings, sun: number): Light {
  const towards = dot(way, LIGHT);
  const across = Math.abs(dot(way, ACROSS_WINDOW));
  const up = Math.abs(dot(way, UP_WINDOW));
  const panes =
    smoothstep(0.5, 0.36, Math.max(across, up)) * (0.55 + 0.45 * smoothstep(0.02, 0.09, Math.min(across, up)));
  const room = 0.04 + smoothstep(0.1, 0.95, way[2]) * (0.42 + 0.7 * noise(2.5 * way[0] + 9, 2.5 * way[1]));
  const above = room + (towards > 0 ? 5 * panes * sun : 0);
  const below = plus(
    scaled(board, 0.55),
    plus(thread, board, -0.55),
    smoothstep(0, 0.25, noise(4 * way[0], 4 * way[1])),
  );
  const share = smoothstep(-0.12, 0.1, way[2]);
  return scaled(below, 1 - share, above * share);
}

function metalLight(solid: Solid, albedo: Light, point: Vector, toEye: Vector, around: Surroundings): Light {
  const axis = unit(plus(solid.to, solid.from, -1));
  const offset = plus(point, solid.from, -1);
  const isHead = solid.kind === 'head';
  const normal = unit(plus(offset, axis, dot(offset, axis) * (isHead ? STRETCH : -1)));
  const sun = isHead ? 1 : around.shadows.sunAbove(point, 4 * solid.radius);
  const seen = mirrored(plus(scaled(normal, 2 * dot(normal, toEye)), toEye, -1), around, sun);
  // Drawn wire is dull, and shows a streak where it faces half-way between the window and the eye.
  const streak = isHead
    ? 0
    : 0.9 * sun * Math.max(0, dot(normal, unit([LIGHT[0] + toEye[0], LIGHT[1] + toEye[1], 0]))) ** 14;
  const matte = 0.1 * (SKY + SUN * sun * Math.max(0, dot(normal, LIGHT))) + streak;
  const gloss = isHead ? 1.05 : 0.6;
  return [
    albedo[0] * (gloss * seen[0] + matte),
    albedo[1] * (gloss * seen[1] + matte),
    albedo[2] * (gloss * seen[2] + matte),
  ];
}

export function lightOn(solid: Solid, albedo: Light, point: Vector, toEye: Vector, around: Surroundings): Light {
  return (solid.kind === 'head' || solid.kind === 'shank' ? metalLight : threadLight)(
    solid,
    albedo,
    point,
    toEye,
    around,
  );
}
