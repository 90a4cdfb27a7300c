// A tile is drawn once, with its strings running on over its edges. Each shape is then laid at every place where a
// copy of it shows, before the next shape is, so that what lies over what is the same at a seam as anywhere else.

import type { Point } from '../model/board.js';
import { alphaOf } from '../support/color.js';
import type { Layout, Tiling } from './layout.js';
import { grown } from './page-layout.js';
import { type Coordinates, filled, movedBy, type Rect, type Shape } from './scene.js';
import type { Style } from './style.js';

/** The shifts that bring a stretch from `low` to `high` into another. `count` limits them to so many tiles from the first. */
function shiftsAlong(low: number, high: number, from: number, to: number, period: number, count?: number): number[] {
  const first = Math.max(Math.ceil((from - high) / period), count === undefined ? -Infinity : 0);
  const last = Math.min(Math.floor((to - low) / period), (count ?? Infinity) - 1);
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => (first + index) * period);
}

/** The shifts at which some of the coordinates show, with a rim of `pad`. */
function shiftsFor(
  points: Coordinates,
  from: number,
  to: number,
  pad: number,
  { width, height, view, rows }: Tiling,
): Point[] {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (let at = from; at < to; at += 2) {
    [left, right] = [Math.min(left, points[at]), Math.max(right, points[at])];
    [top, bottom] = [Math.min(top, points[at + 1]), Math.max(bottom, points[at + 1])];
  }
  const downs = shiftsAlong(top - pad, bottom + pad, view.y, view.y + view.height, height, rows);
  return shiftsAlong(left - pad, right + pad, view.x, view.x + view.width, width).flatMap((dx) =>
    downs.map((dy): Point => [dx, dy]),
  );
}

/** The part of a segment within a rectangle, as shares of its length. */
function partWithin([x, y, u, v]: readonly number[], view: Rect): [from: number, to: number] {
  let [from, to] = [0, 1];
  for (const [start, end, low, size] of [
    [x, u, view.x, view.width],
    [y, v, view.y, view.height],
  ]) {
    if (start === end && (start < low || start > low + size)) return [1, 0];
    if (start === end) continue;
    const [one, other] = [low, low + size].map((edge) => (edge - start) / (end - start));
    [from, to] = [Math.max(from, Math.min(one, other)), Math.min(to, Math.max(one, other))];
  }
  return [from, to];
}

/** The unbroken runs of a line's copies, cut off so far beyond the view. */
export function runsInView(points: Coordinates, pad: number, tiling: Tiling): number[][] {
  const view = grown(tiling.view, pad);
  const runs: number[][] = [];
  let open = new Map<string, number[]>();
  for (let at = 0; at + 2 < points.length; at += 2) {
    const going = new Map<string, number[]>();
    for (const [dx, dy] of shiftsFor(points, at, at + 4, pad, tiling)) {
      const [x, y, u, v] = [points[at] + dx, points[at + 1] + dy, points[at + 2] + dx, points[at + 3] + dy];
      const [from, to] = partWithin([x, y, u, v], view);
      if (from >= to) continue;
      const run = open.get(`${dx} ${dy}`) ?? runs[runs.push([x + from * (u - x), y + from * (v - y)]) - 1];
      run.push(x + to * (u - x), y + to * (v - y));
      if (to === 1) going.set(`${dx} ${dy}`, run);
    }
    open = going;
  }
  return runs;
}

function copiesOf(shape: Shape, tiling: Tiling, isForPen: boolean): Shape[] {
  const whole = (points: Coordinates, pad: number): Shape[] =>
    shiftsFor(points, 0, points.length, pad, tiling).map((shift) => movedBy(shape, ...shift));
  if (shape.kind === 'text') return whole([shape.x, shape.y], shape.size * shape.text.length);
  if (shape.kind === 'glyphs' || (shape.kind === 'line' && shape.fill)) return whole(shape.points, 0);
  const { points } = shape;
  if (shape.kind === 'line') {
    const round = shape.closed ? [...Array.from(points), points[0], points[1]] : points;
    const runs = runsInView(round, isForPen ? 0 : shape.width, tiling);
    // A translucent line is one coat, so its runs must stay one shape.
    if (shape.multiply || alphaOf(shape.color) < 1) {
      const segments = runs.flatMap((run) =>
        run.flatMap((_, at) => (at % 2 === 0 && at + 2 < run.length ? run.slice(at, at + 4) : [])),
      );
      return [{ ...shape, kind: 'segments', points: segments }];
    }
    return runs.map((run) => ({ ...shape, points: run, closed: false }));
  }
  const span = shape.kind === 'dots' ? 2 : shape.kind === 'segments' ? 4 : 2 * shape.corners;
  const pad = shape.kind === 'dots' ? shape.radius + (shape.outline ?? 0) : shape.kind === 'segments' ? shape.width : 0;
  const copies: number[] = [];
  for (let at = 0; at < points.length; at += span)
    for (const shift of shiftsFor(points, at, at + span, isForPen ? 0 : pad, tiling))
      for (let i = at; i < at + span; i++) copies.push(points[i] + shift[i % 2]);
  return [{ ...shape, points: copies }];
}

/** Some shapes as they lie on a page of tiles. A pen must not run off the page, so its lines end at the edge. */
export function onTiles(shapes: readonly Shape[], { tiling }: Layout, { name }: Style): Shape[] {
  return tiling ? shapes.flatMap((shape) => copiesOf(shape, tiling, name === 'plotter')) : [...shapes];
}

/** White over what reaches beyond the bleed, where crop marks leave room to see it. */
export function coverOutsideBleed({ bleed, width, height }: Layout): Shape[] {
  const [right, bottom] = [bleed.x + bleed.width, bleed.y + bleed.height];
  return [
    { x: 0, y: 0, width, height: bleed.y },
    { x: 0, y: bottom, width, height: height - bottom },
    { x: 0, y: 0, width: bleed.x, height },
    { x: right, y: 0, width: width - right, height },
  ].map((rect) => filled(rect, '#ffffff'));
}

/** The centres of all the nails that lie on the page. */
export function nailsOnPage(nails: Coordinates, { tiling }: Layout): Coordinates {
  if (!tiling) return nails;
  const [copies] = copiesOf({ kind: 'dots', points: nails, radius: 0, color: '#000000' }, tiling, true);
  return 'points' in copies ? copies.points : nails;
}
