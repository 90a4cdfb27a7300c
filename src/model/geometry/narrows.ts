// In polygons that do not cross, the narrowest place lies between a corner and a side. Which way it leaves the corner
// tells whether it is within the polygon or a gap.
import { type Point, pointOf } from '../board.js';
import type { Tour } from '../tour.js';

/** In cells. One is absent where nothing within a few leaps faces anything else. */
export interface Narrows {
  readonly part?: number;
  readonly gap?: number;
}

const crossOf = ([ax, ay]: Point, [bx, by]: Point): number => ax * by - ay * bx;
const minus = ([ax, ay]: Point, [bx, by]: Point): Point => [ax - bx, ay - by];

/** The shortest way from the origin to a move, times the move's length squared, which keeps it in whole numbers. */
function wayTo(from: Point, [dx, dy]: Point): Point {
  const square = dx * dx + dy * dy;
  const along = Math.max(0, Math.min(square, -from[0] * dx - from[1] * dy));
  return [square * from[0] + along * dx, square * from[1] + along * dy];
}

/** The narrowest part within a tour's loops, and the narrowest gap outside them, leaving aside the points of corners. */
export function narrowsOf({ board, strings }: Tour): Narrows {
  const { width, height, piece } = board;
  const square = piece[0] ** 2 + piece[1] ** 2;
  const reach = Math.min(3 * piece[1], piece[1] + 6);
  const nextOf = new Int32Array(board.on.length).fill(-1);
  const loops = strings.filter(({ closed }) => closed);
  for (const { cells } of loops)
    cells.forEach((id, step) => {
      nextOf[id] = cells[(step + 1) % cells.length];
    });
  const least = { part: Infinity, gap: Infinity };
  for (const { cells } of loops) {
    const corners = Array.from(cells, (id) => pointOf(board, id));
    const sense = Math.sign(
      corners.reduce((sum, corner, step) => sum + crossOf(corners.at(step - 1) as Point, corner), 0),
    );
    corners.forEach((corner, step) => {
      const [back, on] = [step - 1, (step + 1) % corners.length].map((other) =>
        minus(corners.at(other) as Point, corner),
      );
      for (let y = Math.max(0, corner[1] - reach); y <= Math.min(height - 1, corner[1] + reach); y++) {
        for (let x = Math.max(0, corner[0] - reach); x <= Math.min(width - 1, corner[0] + reach); x++) {
          const next = nextOf[y * width + x];
          if (next < 0) continue;
          const way = wayTo(minus([x, y], corner), minus(pointOf(board, next), [x, y]));
          const distance = Math.hypot(...way) / square;
          if (distance === 0 || distance >= Math.max(least.part, least.gap)) continue;
          if ([back, on].some((side) => crossOf(side, way) === 0 && side[0] * way[0] + side[1] * way[1] > 0)) continue;
          const afterOn = sense * crossOf(on, way) > 0;
          const beforeBack = sense * crossOf(way, back) > 0;
          const kind = (sense * crossOf(on, back) > 0 ? afterOn && beforeBack : afterOn || beforeBack) ? 'part' : 'gap';
          least[kind] = Math.min(least[kind], distance);
        }
      }
    });
  }
  const known = (distance: number): number | undefined => (Number.isFinite(distance) ? distance : undefined);
  return { part: known(least.part), gap: known(least.gap) };
}
