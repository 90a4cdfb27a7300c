// The things that a camera sees, as capsules and flattened balls. Thread that is wide enough in the picture is three
// plies that wind round its middle line, with a stray fibre here and there.

import type { Color } from '../../support/color.js';
import { SHANK } from '../looks/wrapping.js';
import { type Camera, projected } from './camera.js';
import { hashed } from './noise.js';
import type { Piece, Stretch } from './piece.js';
import { cross, dot, plus, unit, type Vector } from './vector.js';

export interface Solid {
  readonly kind: 'ply' | 'fibre' | 'shank' | 'head';
  /** The ends of a capsule. A head lies at `from`, and its axis points to `to`. */
  readonly from: Vector;
  readonly to: Vector;
  readonly radius: number;
  readonly color: Color;
  /** For a ply: the way out from the thread's middle, and how far along the thread it begins, in its own radii. */
  readonly outwards: Vector;
  readonly along: number;
  /** The part of the picture that it may touch. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A head's height over its width. */
export const FLATNESS = 0.46;
/** A head is a sphere flattened along its axis. This is the extra weight of that axis in the head's equation. */
export const STRETCH = 1 / FLATNESS ** 2 - 1;
const PLIES = 3;
/** In widths of the thread: a ply's radius, its distance from the middle, and the length of one turn. */
const PLY = { radius: 0.275, offset: 0.235, turn: 3.3 };
/** In pixels: the widths of thread from which plies show, and from which fibres do. */
const WIDTHS = { plied: 3.5, fibrous: 11 };
const UP: Vector = [0, 0, 1];

type Add = (solid: Omit<Solid, 'left' | 'top' | 'right' | 'bottom'>) => void;

/** A stretch's middle line at even steps, with its corners rounded a little. */
function resampled(points: readonly Vector[], step: number): Vector[] {
  const lengths = points.slice(1).map((point, at) => Math.hypot(...plus(point, points[at], -1)));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const count = Math.max(1, Math.round(total / step));
  let [segment, before] = [0, 0];
  const even = Array.from({ length: count + 1 }, (_, index) => {
    const wanted = (index * total) / count;
    for (; segment < lengths.length - 1 && before + lengths[segment] < wanted; segment++) before += lengths[segment];
    return plus(
      points[segment],
      plus(points[segment + 1], points[segment], -1),
      (wanted - before) / (lengths[segment] || 1),
    );
  });
  return even.map((point, at) => {
    const reach = Math.min(2, at, count - at);
    return [point[0], point[1], (even[at - reach][2] + point[2] + even[at + reach][2]) / 3];
  });
}

/** Adds a stretch's plies, which start at the angle `twist`, and gives the angle at which they end. */
function addPlies({ points, width, color }: Stretch, twist: number, pixels: number, seed: number, add: Add): number {
  const stepsPerTurn = pixels > WIDTHS.fibrous ? 12 : 7;
  const middle = resampled(points, (PLY.turn * width) / stepsPerTurn);
  const angleAt = (step: number): number => twist + (2 * Math.PI * step) / stepsPerTurn;
  const outwards = middle.map((_, step) => {
    const way = unit(plus(middle[Math.min(middle.length - 1, step + 1)], middle[Math.max(0, step - 1)], -1));
    const aside = unit(cross(way, UP));
    const above = cross(aside, way);
    return Array.from({ length: PLIES }, (_, ply) => {
      const angle = angleAt(step) + (2 * Math.PI * ply) / PLIES;
      return plus(plus([0, 0, 0], aside, Math.cos(angle)), above, Math.sin(angle));
    });
  });
  for (let step = 1; step < middle.length; step++)
    for (let ply = 0; ply < PLIES; ply++) {
      const from = plus(middle[step - 1], outwards[step - 1][ply], PLY.offset * width);
      const to = plus(middle[step], outwards[step][ply], PLY.offset * width);
      const along = 977 * ply + (angleAt(step - 1) * PLY.turn) / (2 * Math.PI * PLY.radius);
      add({ kind: 'ply', from, to, radius: PLY.radius * width, color, outwards: outwards[step][ply], along });
      if (pixels < WIDTHS.fibrous || hashed(seed, PLIES * step + ply) > 0.05) continue;
      // A fibre leaves its ply at a slant, and curls.
      let [end, way] = [
        plus(to, outwards[step][ply], 0.2 * width),
        plus(unit(plus(to, from, -1)), outwards[step][ply], 0.5),
      ];
      for (let part = 0; part < 2 + 5 * hashed(step, seed); part++) {
        const curl = [0, 1, 2].map((axis) => hashed(seed + 31 * step, 3 * part + axis) - 0.5) as unknown as Vector;
        way = unit(plus(way, curl, 0.9));
        const next = plus(end, way, 0.2 * width);
        add({ kind: 'fibre', from: end, to: next, radius: 0.011 * width, color, outwards: UP, along: 0 });
        end = next;
      }
    }
  return angleAt(middle.length - 1);
}

export function solidsOf({ stretches, heads, headRadius, nailColor }: Piece, camera: Camera): Solid[] {
  const solids: Solid[] = [];
  const { width, height, focalLength, focus } = camera;
  const isInPicture = (point: Vector, reach: number): boolean => {
    const [x, y, depth] = projected(camera, point);
    const rim = (reach * focalLength) / depth;
    return depth > focus / 4 && x > -rim && y > -rim && x < width + rim && y < height + rim;
  };
  const add: Add = ({ kind, from, to, radius, color, outwards, along }) => {
    const one = projected(camera, from);
    const other = kind === 'head' ? one : projected(camera, to);
    const rim = (1.06 * radius * focalLength) / Math.min(one[2], other[2]);
    const [left, right] = [Math.min(one[0], other[0]) - rim, Math.max(one[0], other[0]) + rim];
    const [top, bottom] = [Math.min(one[1], other[1]) - rim, Math.max(one[1], other[1]) + rim];
    if (right > 0 && bottom > 0 && left < width && top < height)
      solids.push({ kind, from, to, radius, color, outwards, along, left, top, right, bottom });
  };
  let twist = 0;
  stretches.forEach((stretch, index) => {
    const { points, color } = stretch;
    const run = plus(points[points.length - 1], points[0], -1);
    if (!isInPicture(points[0], 1 + Math.sqrt(dot(run, run)))) return;
    const pixels = (stretch.width * focalLength) / focus;
    if (pixels >= WIDTHS.plied) twist = addPlies(stretch, twist, pixels, index, add);
    else
      resampled(points, Math.max(stretch.width, (6 * focus) / focalLength)).reduce((from, to) => {
        add({ kind: 'ply', from, to, radius: stretch.width / 2, color, outwards: UP, along: 0 });
        return to;
      });
  });
  heads.forEach((head, nail) => {
    if (!isInPicture(head, 2)) return;
    const lean: Vector = [0.22 * (hashed(nail, 1) - 0.5), 0.22 * (hashed(nail, 2) - 0.5), 1];
    const metal = { color: nailColor, outwards: UP, along: 0 };
    add({
      kind: 'shank',
      from: [head[0], head[1], -headRadius],
      to: plus(head, UP, -0.3 * headRadius),
      radius: SHANK * headRadius,
      ...metal,
    });
    add({ kind: 'head', from: head, to: plus(head, unit(lean)), radius: headRadius, ...metal });
  });
  return solids;
}
