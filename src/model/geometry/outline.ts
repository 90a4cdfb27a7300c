// The outline runs round the outermost nails. It follows the edge between cells and bare squares, and then is drawn
// tight: a span is split only where a nail would lie outside it or far inside, so a slope is a line and not a stair.

import { isCell, type Mask, type Point, pointOf } from '../board.js';
import { type Tour, visitedBy } from '../tour.js';

/** In cells: the longest span between two nails that hold the outline. */
const LONGEST_SPAN = 10;
/** In cells: how far inside a span a skipped nail may lie, and how far outside. */
const SLACK = 0.99;
const GIVE = 0.01;

/** Clockwise from upwards. */
const SIDES: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The cells along each edge, with the shape on the right. */
export function edgesOf(mask: Mask): number[][] {
  const passed = new Uint8Array(mask.on.length);
  const edges: number[][] = [];
  for (let first = 0; first < mask.on.length; first++) {
    if (!mask.on[first] || passed[first] & 1 || mask.on[first - mask.width]) continue;
    const edge: number[] = [];
    let [x, y] = pointOf(mask, first);
    for (let side = 0; !(passed[y * mask.width + x] & (1 << side)); ) {
      const id = y * mask.width + x;
      passed[id] |= 1 << side;
      if (edge.at(-1) !== id) edge.push(id);
      const [outX, outY] = SIDES[side];
      const [onX, onY] = SIDES[(side + 1) & 3];
      if (isCell(mask, x + onX + outX, y + onY + outY)) [x, y, side] = [x + onX + outX, y + onY + outY, (side + 3) & 3];
      else if (isCell(mask, x + onX, y + onY)) [x, y] = [x + onX, y + onY];
      else side = (side + 1) & 3;
    }
    edges.push(edge.at(-1) === edge[0] ? edge.slice(0, -1) : edge);
  }
  return edges;
}

/** The places of the first and the last of the least values. Taking both keeps a symmetric shape's outline symmetric. */
function least(values: readonly number[]): number[] {
  const limit = values.reduce((a, b) => Math.min(a, b)) + 1e-9;
  return [...new Set([values.findIndex((value) => value <= limit), values.findLastIndex((value) => value <= limit)])];
}

/** The places, among the points between two ends, of those that must hold the thread. None where one span will do. */
function holders([x, y]: Point, [toX, toY]: Point, between: readonly Point[]): number[] {
  if (between.length === 0) return [];
  const [dx, dy] = [toX - x, toY - y];
  const length = Math.sqrt(dx * dx + dy * dy);
  if (length === 0) return least(between.map(([u, v]) => -Math.abs(u - x) - Math.abs(v - y)));
  const inside = between.map(([u, v]) => (dx * (v - y) - dy * (u - x)) / length);
  const offMiddle = between.map(([u, v]) => Math.abs((dx * (u - x) + dy * (v - y)) / length - length / 2));
  const outermost = least(inside);
  const deepest = least(inside.map((depth) => -depth));
  if (inside[deepest[0]] >= SLACK && inside[deepest[0]] > -inside[outermost[0]]) return deepest;
  if (inside[outermost[0]] < -GIVE) return outermost;
  if (offMiddle.some((off) => off > length / 2)) return least(offMiddle.map((off) => -off));
  return length > LONGEST_SPAN ? least(inside.map((depth, i) => depth + offMiddle[i] / length)) : [];
}

function tightened(mask: Mask, edge: readonly number[]): Int32Array {
  const points = edge.map((id) => pointOf(mask, id));
  // Both ends of each outermost row and column.
  const far = mask.width + mask.height;
  const extremes = SIDES.flatMap(([dx, dy]) =>
    [-1, 1].flatMap((end) => least(points.map(([x, y]) => far * (dx * x + dy * y) + end * (dy * x + dx * y)))),
  );
  const kept = new Set(extremes);
  const twice = [...points, ...points];
  const spans = (places: readonly number[]): number[][] => places.slice(1).map((to, i) => [places[i], to]);
  const first = [...kept].sort((a, b) => a - b);
  const open = spans([...first, first[0] + points.length]);
  for (const [from, to] of open) {
    const more = holders(twice[from], twice[to], twice.slice(from + 1, to)).map((place) => from + 1 + place);
    for (const place of more) kept.add(place % points.length);
    if (more.length > 0) open.push(...spans([from, ...more, to]));
  }
  return Int32Array.from(edge.filter((_, place) => kept.has(place)).filter((id, i, all) => id !== all.at(i - 1)));
}

/** The nails of each loop round a tour's shape and its holes. A portrait is sparse, so its outline has nails of its own. */
export function outlineOf(tour: Tour & { readonly request?: { readonly portrait?: string } }): Int32Array[] {
  const { board } = tour;
  const nailed = tour.request?.portrait ? board.on : visitedBy(tour).on;
  return edgesOf(board)
    .map((edge) => edge.filter((id) => nailed[id]))
    .filter((edge) => edge.length >= 3)
    .map((edge) => tightened(board, edge))
    .filter((loop) => loop.length >= 3);
}
