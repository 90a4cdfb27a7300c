// Small words under a logo are far thinner than the rest of it, and so is a mark cut out of a badge. A size that
// suits the whole would lose them.

import { boundsOf, countCells, type Mask } from '../../model/board.js';
import { sidesOf } from '../colour/regions.js';
import { maskWhere, patchesOf } from '../image/morphology.js';
import { scaled, strokeWidth } from '../image/resample.js';

const STUDY_SIDE = 600;
/** In cells: the width at which a stroke holds a string that shows its form. */
const LEGIBLE_STROKE = 3;
/** Words have at least so many separate parts, and their strokes together are this share of the shape's longer side. */
const LEAST_PARTS = 4;
const LEAST_LENGTH = 0.5;

/** The size that a shape's words or other fine parts need, where `cells` is too few for them. */
export function sizeForFineParts(whole: Mask, cells: number): number | undefined {
  const box = boundsOf(whole);
  const side = Math.min(STUDY_SIDE, Math.max(box.width, box.height));
  const shape = scaled(whole, side);
  const { width, on } = shape;
  const fine = patchesOf(shape)
    .map((part) => {
      // Half the perimeter of a stroke is its length.
      const length = part.reduce(
        (sum, id) => sum + Number(id % width === 0 || !on[id - 1]) + Number(!on[id - width]),
        0,
      );
      return { length, stroke: part.length / length };
    })
    .filter(
      ({ length, stroke }) =>
        length > 0.02 * side && length > 5 * stroke && stroke * cells < 0.75 * LEGIBLE_STROKE * side,
    )
    .sort((a, b) => a.stroke - b.stroke);
  if (fine.length < LEAST_PARTS || fine.reduce((sum, { length }) => sum + length, 0) < LEAST_LENGTH * side)
    return undefined;
  return 2 * Math.ceil((LEGIBLE_STROKE * side) / fine[fine.length >> 1].stroke / 2);
}

/** Holes with less than this share of the shape's area are details, and no mark. */
const LEAST_MARK = 0.03;

/** The size at which the holes in a shape are wide enough to show. It is 0 where there are none to speak of. */
export function sizeForHoles(whole: Mask): number {
  const box = boundsOf(whole);
  const side = Math.min(STUDY_SIDE / 2, Math.max(box.width, box.height));
  const shape = scaled(whole, side);
  const holes = maskWhere(shape, (id) => !shape.on[id]);
  const border = new Set(sidesOf(shape).flat());
  for (const patch of patchesOf(holes, { corners: false }))
    if (patch.some((id) => border.has(id))) for (const id of patch) holes.on[id] = 0;
  if (countCells(holes) < LEAST_MARK * countCells(shape)) return 0;
  return 2 * Math.ceil((LEGIBLE_STROKE * side) / strokeWidth(holes) / 2);
}
