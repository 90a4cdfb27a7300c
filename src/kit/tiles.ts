import { pointOf } from '../model/board.js';
import { cellName, columnName } from '../model/cells.js';
import { nailsIn } from '../model/tour.js';
import type { Rect } from '../render/scene.js';
import { EDGE } from './page.js';
import { type KitPlan, placeOf } from './plan.js';

export const OVERLAP = 10;
/** Where a tile's frame lies on its page: there is room above and to the left for the rulers. */
export const FRAME = { left: EDGE + 10, top: EDGE + 19, right: EDGE, bottom: EDGE + 4 };

export interface Nail {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly column: number;
  readonly row: number;
  /** The strings that begin here, counted from 1. */
  readonly starts: readonly number[];
}

/** One page of the template: a rectangle of the board. */
export interface Tile extends Rect {
  readonly name: string;
  readonly nails: readonly Nail[];
}

export function nailsOf(plan: KitPlan): Nail[] {
  const { board } = plan.solution;
  const starts = new Map<number, number[]>();
  plan.tour.strings.forEach(({ cells: [first] }, index) => {
    starts.set(first, [...(starts.get(first) ?? []), index + 1]);
  });
  return Array.from(nailsIn(plan.tour).sort(), (cell) => {
    const [column, row] = pointOf(board, cell);
    const [x, y] = placeOf(plan, cell);
    return { name: cellName(board, cell), x, y, column, row, starts: starts.get(cell) ?? [] };
  });
}

export function startWords({ starts }: Nail, { strings }: KitPlan): string {
  return `${starts.length > 1 ? 'strings' : 'string'} ${starts.join(', ')} of ${strings.length}`;
}

/** The shifts of the tiling that are tried along each side. */
const SHIFTS = 24;
/** The first nails keep this far from a ring, in millimetres. */
const RING_ROOM = 3;

/** Where the first ring lies, in whole millimetres from the board's corner: for the fewest tiles, and then no nearly empty one. */
function originFor(plan: KitPlan, nails: readonly Nail[], steps: readonly number[]): number[] {
  const { box, pitch } = plan;
  // Sums over the rectangles from the corner give any tile's nails in four look-ups.
  const stride = box.width + 1;
  const sums = new Int32Array(stride * (box.height + 1));
  for (const { column, row } of nails) sums[(row - box.top + 1) * stride + column - box.left + 1] = 1;
  for (let at = stride + 1; at < sums.length; at++)
    if (at % stride > 0) sums[at] += sums[at - 1] + sums[at - stride] - sums[at - stride - 1];
  const [across, down] = [
    [plan.left, box.width],
    [plan.top, box.height],
  ].map(([first, lines], axis) =>
    Array.from({ length: SHIFTS }, (_, shift) => {
      const origin = Math.floor(first - RING_ROOM - (shift * (steps[axis] - RING_ROOM - 1)) / SHIFTS);
      const cuts = [0];
      while (cuts[cuts.length - 1] < lines)
        cuts.push(Math.min(lines, Math.max(0, Math.ceil((origin + cuts.length * steps[axis] - first) / pitch))));
      return { origin, cuts };
    }),
  );
  const tilings = across.flatMap(({ origin: x, cuts: columns }) =>
    down.map(({ origin: y, cuts: rows }) => {
      let tiles = 0;
      let emptiest = Infinity;
      for (let row = 1; row < rows.length; row++) {
        const band = (column: number): number =>
          sums[rows[row] * stride + column] - sums[rows[row - 1] * stride + column];
        for (let column = 1; column < columns.length; column++) {
          const count = band(columns[column]) - band(columns[column - 1]);
          if (count > 0) [tiles, emptiest] = [tiles + 1, Math.min(emptiest, count)];
        }
      }
      return { origin: [x, y], tiles, emptiest };
    }),
  );
  return tilings.reduce((best, each) => ((each.tiles - best.tiles || best.emptiest - each.emptiest) < 0 ? each : best))
    .origin;
}

/** The tiles that have nails of their own. A nail in an overlap shows on both tiles, and belongs to the one it is deeper in. */
export function tilesOf(plan: KitPlan, nails: readonly Nail[]): Tile[] {
  if (plan.singleSheet) return [{ name: '', x: 0, y: 0, width: plan.boardWidth, height: plan.boardHeight, nails }];
  const width = plan.paper.width - FRAME.left - FRAME.right;
  const height = plan.paper.height - FRAME.top - FRAME.bottom;
  const [stepX, stepY] = [width - OVERLAP, height - OVERLAP];
  const [left, top] = originFor(plan, nails, [stepX, stepY]);
  const owners = new Set(
    nails.map(({ x, y }) => 1000 * Math.floor((y - top) / stepY) + Math.floor((x - left) / stepX)),
  );
  return [...owners]
    .sort((a, b) => a - b)
    .map((key) => {
      const row = Math.floor(key / 1000);
      const column = key % 1000;
      const [x, y] = [left - OVERLAP / 2 + column * stepX, top - OVERLAP / 2 + row * stepY];
      const shown = nails.filter((nail) => nail.x >= x && nail.x <= x + width && nail.y >= y && nail.y <= y + height);
      return { name: `${columnName(column).toUpperCase()}-${row + 1}`, x, y, width, height, nails: shown };
    });
}
