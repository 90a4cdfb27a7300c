import { FillRule, union } from 'clipper2-ts';
import type { Contours } from '../../model/look/face.js';

/** The library works in whole numbers. */
const STEPS_PER_EM = 16_384;

/** The outlines of all that some contours cover. A cutter would follow each overlap, and cut a joined word apart. */
export function welded(contours: Contours): Contours {
  const paths = contours.map((contour) =>
    Array.from({ length: contour.length / 2 }, (_, at) => ({
      x: Math.round(STEPS_PER_EM * contour[2 * at]),
      y: Math.round(STEPS_PER_EM * contour[2 * at + 1]),
    })),
  );
  return union(paths, FillRule.NonZero).map((path) => path.flatMap(({ x, y }) => [x / STEPS_PER_EM, y / STEPS_PER_EM]));
}
