import type { Point } from '../../model/board.js';

/** The corners of a convex polygon. */
export type Convex = readonly Point[];

/** A straight strip without ends: a point on its middle line, and its direction, of length 1. */
export interface Band {
  readonly through: Point;
  readonly way: Point;
}

const asideOf = ({ through, way }: Band, [x, y]: Point): number =>
  (x - through[0]) * way[1] - (y - through[1]) * way[0];

/** The parallelogram that two crossing bands of some widths share. */
export function shared(one: Band, oneWidth: number, other: Band, otherWidth: number): Convex {
  const sine = one.way[0] * other.way[1] - one.way[1] * other.way[0];
  const along = -asideOf(other, one.through) / sine;
  const [a, b] = [otherWidth / 2 / Math.abs(sine), oneWidth / 2 / sine];
  return [
    [along - a, -b],
    [along + a, -b],
    [along + a, b],
    [along - a, b],
  ].map(([p, q]) => [
    one.through[0] + p * one.way[0] + q * other.way[0],
    one.through[1] + p * one.way[1] + q * other.way[1],
  ]);
}

/** What lies of a polygon on either side of a band. */
export function outside(polygon: Convex, band: Band, width: number): Convex[] {
  return [1, -1]
    .map((side) => {
      const beyond = polygon.map((corner) => side * asideOf(band, corner) - width / 2);
      return polygon.flatMap(([x, y], at): Point[] => {
        const next = (at + 1) % polygon.length;
        const share = beyond[at] / (beyond[at] - beyond[next]);
        const cut: Point = [x + share * (polygon[next][0] - x), y + share * (polygon[next][1] - y)];
        return [...(beyond[at] > 0 ? [polygon[at]] : []), ...(beyond[at] > 0 !== beyond[next] > 0 ? [cut] : [])];
      });
    })
    .filter((piece) => piece.length > 2);
}

/** Polygons as fans of four corners each, which is one shape to a back end. */
export function quadrilaterals(polygons: readonly Convex[]): number[] {
  return polygons.flatMap((corners) =>
    Array.from({ length: Math.ceil(corners.length / 2) - 1 }, (_, i) =>
      [0, 2 * i + 1, 2 * i + 2, 2 * i + 3].flatMap((at) => corners[Math.min(at, corners.length - 1)]),
    ).flat(),
  );
}
