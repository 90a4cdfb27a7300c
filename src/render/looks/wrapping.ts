// A thread keeps each nail on the inside of its bend. Give a nail's radius the sign of that bend, and the thread
// from one nail to the next is the one line that has both at their signed distances: their common tangent.

import type { Polyline } from '../strings/polylines.js';

/** The thread of one move: straight to its nail, and then round that as far as it must go. */
export interface Wrap {
  readonly span: readonly number[];
  readonly bend: readonly number[];
}

const BEND_STEP = Math.PI / 6;

export function wrapsOf({ points, moves, closed }: Polyline, radius: number): (move: number) => Wrap {
  const headingOf = (move: number): [number, number] => {
    const at = 2 * ((move + moves) % moves);
    return [points[at + 2] - points[at], points[at + 3] - points[at + 1]];
  };
  const isEnd = (nail: number): boolean => !closed && (nail === 0 || nail === moves);
  /** 1 for clockwise on the page. */
  const sideAt = (nail: number): number => {
    const [ax, ay] = headingOf(nail - 1);
    const [bx, by] = headingOf(nail);
    return isEnd(nail) || ax * by - ay * bx > -1e-6 * (ax * ax + ay * ay) ? 1 : -1;
  };
  const bearingOf = (move: number): number => {
    const [dx, dy] = headingOf(move);
    const aside = (radius * (sideAt(move + 1) - sideAt(move))) / Math.hypot(dx, dy);
    return Math.atan2(dy, dx) - Math.asin(Math.max(-1, Math.min(1, aside)));
  };
  const touching = (nail: number, bearing: number): number[] => [
    points[2 * nail] + sideAt(nail) * radius * Math.sin(bearing),
    points[2 * nail + 1] - sideAt(nail) * radius * Math.cos(bearing),
  ];
  return (move) => {
    const bearing = bearingOf(move);
    const side = sideAt(move + 1);
    const [ax, ay] = headingOf(move);
    const [bx, by] = headingOf(move + 1);
    const turn = (side * (bearingOf(move + 1) - bearing) + 4 * Math.PI + 1e-9) % (2 * Math.PI);
    // A nail that the thread passes straight is looped, and the last is tied.
    const isStraight = Math.hypot(ax - bx, ay - by) < 1e-3 * Math.hypot(ax, ay);
    const sweep = isEnd(move + 1) ? 2 * Math.PI : isStraight && turn < Math.PI ? turn + 2 * Math.PI : turn;
    const steps = Math.ceil(sweep / BEND_STEP);
    return {
      span: [...touching(move, bearing), ...touching(move + 1, bearing)],
      bend: Array.from({ length: steps }, (_, step) =>
        touching(move + 1, bearing + (side * sweep * (step + 1)) / steps),
      ).flat(),
    };
  };
}
