import type { Mask, Point } from '../../model/board.js';

/** Twice the signed area of a triangle. */
const cross = (a: Point, b: Point, c: Point): number => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** The convex hull of a mask's cells, by Andrew's monotone chain over the ends of its rows. */
export function hullOf({ width, height, on }: Mask): Point[] {
  const [lefts, rights]: Point[][] = [[], []];
  for (let y = 0; y < height; y++) {
    const row = on.subarray(y * width, (y + 1) * width);
    const [left, right] = [row.indexOf(1), row.lastIndexOf(1) + 1];
    if (left < 0) continue;
    lefts.push([left, y], [left, y + 1]);
    rights.push([right, y], [right, y + 1]);
  }
  return [rights, lefts.reverse()].flatMap((side) => {
    const chain: Point[] = [];
    for (const point of side) {
      while (chain.length > 1 && cross(chain[chain.length - 2], chain[chain.length - 1], point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain;
  });
}

export function polygonArea(corners: readonly Point[]): number {
  return corners.slice(2).reduce((sum, corner, at) => sum + cross(corners[0], corners[at + 1], corner), 0) / 2;
}

/** Visvalingam's simplification: drops the corner that adds the least area, until so many are left. */
export function simplified(corners: readonly Point[], count: number): Point[] {
  const kept = [...corners];
  while (kept.length > count) {
    const areas = kept.map((corner, at) => cross(kept.at(at - 1) as Point, corner, kept[(at + 1) % kept.length]));
    kept.splice(areas.indexOf(Math.min(...areas)), 1);
  }
  return kept;
}
