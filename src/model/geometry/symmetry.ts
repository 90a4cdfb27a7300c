import { type Box, boundsOf, type Mask, type Point } from '../board.js';
import type { Axis, Symmetry } from '../options/search.js';
import { eachMove, movesIn, type Tour } from '../tour.js';

/** A symmetry at a place. It is about the point (across / 2, down / 2), which may lie between cells. */
export interface Motion {
  readonly symmetry: Symmetry;
  /** A mirror's. */
  readonly axis?: Axis;
  readonly across: number;
  readonly down: number;
}

/** How often a motion must be made to bring every square home. */
export function orderOf(motion?: Motion): number {
  return motion ? (motion.symmetry === 'quarter-turn' ? 4 : 2) : 1;
}

export function moved({ symmetry, axis, across, down }: Motion, [x, y]: Point): Point {
  if (symmetry === 'quarter-turn') return [(across + down) / 2 - y, (down - across) / 2 + x];
  return [axis === 'horizontal' ? x : across - x, axis === 'vertical' ? y : down - y];
}

/** Each square's image, or -1 where that is off the grid. Without a motion, a square is its own. */
export function imageUnder(grid: Pick<Mask, 'width' | 'height'>, motion?: Motion): (id: number) => number {
  const { width, height } = grid;
  if (!motion) return (id) => id;
  // A motion is linear, so three points settle it, and no point need be made for each square.
  const [originX, originY] = moved(motion, [0, 0]);
  const [rightX, rightY] = moved(motion, [1, 0]);
  const [downX, downY] = moved(motion, [0, 1]);
  return (id) => {
    const column = id % width;
    const row = (id - column) / width;
    const x = originX + column * (rightX - originX) + row * (downX - originX);
    const y = originY + column * (rightY - originY) + row * (downY - originY);
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
  };
}

/** A square and its images, each once. */
export function orbitOf(id: number, image: (id: number) => number): number[] {
  const orbit = [id];
  for (let next = image(id); next !== id && next >= 0; next = image(next)) orbit.push(next);
  return orbit;
}

/** A point and its images, which may repeat, or lie off any grid. */
export function withImagesOf(point: Point, motion?: Motion): Point[] {
  const orbit = [point];
  while (motion && orbit.length < orderOf(motion)) orbit.push(moved(motion, orbit[orbit.length - 1]));
  return orbit;
}

/** The motions about the middle of a box, moved by some half cells. An upright axis comes first. */
export function motionsAbout(box: Box, symmetry: Symmetry, shifts: readonly number[] = [0]): Motion[] {
  const [across, down] = [2 * box.left + box.width - 1, 2 * box.top + box.height - 1];
  if (symmetry === 'mirror')
    return [
      ...shifts.map((shift): Motion => ({ symmetry, axis: 'vertical', across: across + shift, down })),
      ...shifts.map((shift): Motion => ({ symmetry, axis: 'horizontal', across, down: down + shift })),
    ];
  return (
    shifts
      .flatMap((right) => shifts.map((lower) => ({ symmetry, across: across + right, down: down + lower })))
      // A quarter turn about the middle of a square's side would land between squares.
      .filter((motion) => symmetry === 'half-turn' || (motion.across + motion.down) % 2 === 0)
  );
}

/** The number of cells whose image is no cell. */
export function unmatched(mask: Mask, motion: Motion): number {
  const image = imageUnder(mask, motion);
  let count = 0;
  for (let id = 0; id < mask.on.length; id++) if (mask.on[id] && !mask.on[image(id)]) count++;
  return count;
}

/** The motions of a kind that map a mask onto itself. */
export function motionsOf(mask: Mask, symmetry: Symmetry, axis?: Axis): Motion[] {
  return motionsAbout(boundsOf(mask), symmetry).filter(
    (motion) => (!axis || motion.axis === axis) && unmatched(mask, motion) === 0,
  );
}

/** Whether a map of the squares sends every move of a tour onto one of its moves. */
export function keepsMoves(tour: Tour, image: (id: number) => number): boolean {
  // The moves are listed by their lower square, counted from 1, and each image strikes one out.
  const room = 1 + tour.strings.reduce((sum, string) => sum + Math.max(0, movesIn(string)), 0);
  const latest = new Int32Array(tour.board.on.length);
  const [earlier, upper] = [new Int32Array(room), new Int32Array(room)];
  let count = 0;
  eachMove(tour, (from, to) => {
    earlier[++count] = latest[Math.min(from, to)];
    latest[Math.min(from, to)] = count;
    upper[count] = Math.max(from, to);
  });
  eachMove(tour, (from, to) => {
    const one = image(from);
    const other = image(to);
    let move = latest[Math.min(one, other)] ?? 0;
    while (move > 0 && upper[move] !== Math.max(one, other)) move = earlier[move];
    if (move === 0) return;
    upper[move] = -1;
    count--;
  });
  return count === 0;
}

/** The motion behind the symmetry that a tour was made with. */
export function motionOf(tour: Tour & { symmetry?: Symmetry; request?: { axis?: Axis } }): Motion | undefined {
  const { board, symmetry, request } = tour;
  if (!symmetry) return undefined;
  const motions = motionsOf(board, symmetry, request?.axis);
  return motions.length > 1 ? motions.find((motion) => keepsMoves(tour, imageUnder(board, motion))) : motions[0];
}
