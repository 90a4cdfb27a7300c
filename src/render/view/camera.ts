import type { View } from '../../model/options/look.js';
import type { Piece } from './piece.js';
import { cross, dot, plus, unit, type Vector } from './vector.js';

/** A pinhole camera. A point's depth is its distance along `forward`. */
export interface Camera {
  readonly width: number;
  readonly height: number;
  readonly eye: Vector;
  readonly right: Vector;
  readonly down: Vector;
  readonly forward: Vector;
  /** In pixels. */
  readonly focalLength: number;
  /** The depth that is sharp, and the radius of the blur in pixels at infinity. */
  readonly focus: number;
  readonly aperture: number;
}

/** In radians: how high the camera stands over the board and how far to one side. `lens` is in picture widths. */
const POSES = {
  angled: { elevation: 1.0, azimuth: -0.2, lens: 1.9, aperture: 0 },
  close: { elevation: 0.76, azimuth: -0.3, lens: 1.9, aperture: 0.026 },
};
/** The cells across a close view, and the share of an angled one that the board takes. */
const CLOSE_CELLS = 9.5;
const FILL = 0.92;

/** A point's place in the picture, and its depth. */
export function projected({ eye, right, down, forward, focalLength, width, height }: Camera, point: Vector): Vector {
  const offset = plus(point, eye, -1);
  const depth = dot(offset, forward);
  const scale = focalLength / depth;
  return [width / 2 + scale * dot(offset, right), height / 2 + scale * dot(offset, down), depth];
}

/** The way to a place in the picture, scaled to a depth of 1. */
export function rayThrough({ right, down, forward, focalLength, width, height }: Camera, x: number, y: number): Vector {
  const u = (x - width / 2) / focalLength;
  const v = (y - height / 2) / focalLength;
  return [
    forward[0] + u * right[0] + v * down[0],
    forward[1] + u * right[1] + v * down[1],
    forward[2] + u * right[2] + v * down[2],
  ];
}

/** A close view looks at the nail that is nearest to the middle of them all. */
function middleNail({ heads, threadHeight }: Piece): Vector {
  const mean = heads.reduce((sum, head) => plus(sum, head, 1 / heads.length), [0, 0, 0]);
  const distanceOf = (head: Vector): number => Math.hypot(head[0] - mean[0], head[1] - mean[1]);
  const [x, y] = heads.reduce((best, head) => (distanceOf(head) < distanceOf(best) ? head : best));
  return [x, y, 1.3 * threadHeight];
}

export function cameraFor(piece: Piece, view: View, width: number, height: number): Camera {
  const { elevation, azimuth, lens, aperture } = POSES[view];
  const level = Math.cos(elevation);
  const forward: Vector = [-level * Math.sin(azimuth), -level * Math.cos(azimuth), -Math.sin(elevation)];
  const right = unit(cross([0, 0, 1], forward));
  const down = cross(right, forward);
  const side = Math.max(width, height);
  const lookingAt = (target: Vector, focus: number): Camera => ({
    ...{ width, height, right, down, forward, focus },
    eye: plus(target, forward, -focus),
    focalLength: lens * side,
    aperture: aperture * side,
  });
  if (view === 'close') return lookingAt(middleNail(piece), lens * CLOSE_CELLS);
  const { board } = piece;
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map(
    (bits): Vector => [
      board.x + (bits & 1) * board.width,
      board.y + ((bits >> 1) & 1) * board.height,
      -(bits >> 2) * board.thickness,
    ],
  );
  let target: Vector = [board.x + board.width / 2, board.y + board.height / 2, 0];
  let distance = 3 * Math.max(board.width, board.height);
  // Each round centres the board's corners in the picture, and moves to where they would fill it.
  for (let round = 0; round < 8; round++) {
    const places = corners.map((corner) => projected(lookingAt(target, distance), corner));
    const [[left, far], [top, bottom]] = [0, 1].map((axis) => {
      const values = places.map((place) => place[axis]);
      return [Math.min(...values), Math.max(...values)];
    });
    const scale = distance / (lens * side) / 2;
    target = plus(plus(target, right, (left + far - width) * scale), down, (top + bottom - height) * scale);
    distance *= Math.max((far - left) / width, (bottom - top) / height) / FILL;
  }
  return lookingAt(target, distance);
}
