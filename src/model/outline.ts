// The outline runs round the outermost nails. It follows the edge between cells and bare squares, and then is drawn
// tight: it skips a nail wherever that leaves the nail just inside, so a slope becomes a line and not a stair.
import { isCell, isOnOutline, type Mask, type Point, pointOf } from './board.js';
import { nailsIn, type Tour } from './tour.js';

/** In cells: the longest span between two nails that hold the outline. */
const LONGEST_SPAN = 7;
/** In cells: how far inside a span a skipped nail may lie. */
const SLACK = 0.92;

/** Clockwise from upwards. */
const SIDES: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The board without the bare cells along its edge, so that each cell on the edge has a nail. */
function nailed(tour: Tour): Mask {
  const mask = { ...tour.board, on: tour.board.on.slice() };
  const bare = new Set(Array.from(mask.on.keys()).filter((id) => mask.on[id]));
  for (const id of nailsIn(tour)) bare.delete(id);
  for (let before = -1; before !== bare.size; ) {
    before = bare.size;
    for (const id of bare) if (isOnOutline(mask, id) && bare.delete(id)) mask.on[id] = 0;
  }
  return mask;
}

/** The cells along each edge, with the shape on the right. */
function edgesOf(mask: Mask): number[][] {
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
      const [[outX, outY], [onX, onY]] = [SIDES[side], SIDES[(side + 1) & 3]];
      if (isCell(mask, x + onX + outX, y + onY + outY)) [x, y, side] = [x + onX + outX, y + onY + outY, (side + 3) & 3];
      else if (isCell(mask, x + onX, y + onY)) [x, y] = [x + onX, y + onY];
      else side = (side + 1) & 3;
    }
    edges.push(edge.at(-1) === edge[0] ? edge.slice(0, -1) : edge);
  }
  return edges;
}

function tightened(mask: Mask, edge: readonly number[]): Int32Array {
  const points = [...edge, edge[0]].map((id) => pointOf(mask, id));
  const spans = (from: number, to: number): boolean => {
    const [x, y] = points[from];
    const [dx, dy] = [points[to][0] - x, points[to][1] - y];
    const length = Math.sqrt(dx * dx + dy * dy);
    return (
      length > 0 &&
      length <= LONGEST_SPAN &&
      points.slice(from + 1, to).every(([u, v]) => {
        const [inside, along] = [(dx * (v - y) - dy * (u - x)) / length, (dx * (u - x) + dy * (v - y)) / length];
        return inside >= 0 && inside < SLACK && along > 0 && along < length;
      })
    );
  };
  const kept: number[] = [];
  for (let from = 0; from < edge.length; ) {
    kept.push(edge[from]);
    let to = Math.min(edge.length, from + 2 * LONGEST_SPAN);
    while (to > from + 1 && !spans(from, to)) to--;
    from = to;
  }
  return Int32Array.from(kept);
}

/** The nails of each loop round a tour's shape and its holes. A portrait is sparse, so its outline has nails of its own. */
export function outlineOf(tour: Tour & { readonly request?: { readonly portrait?: string } }): Int32Array[] {
  const mask = tour.request?.portrait ? tour.board : nailed(tour);
  return edgesOf(mask)
    .filter((edge) => edge.length >= 3)
    .map((edge) => tightened(mask, edge))
    .filter((loop) => loop.length >= 3);
}
