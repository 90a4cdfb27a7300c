// The paper in a photograph of a drawing: how it is lit, and where the sheet ends.

import { countCells, type Mask } from '../../model/board.js';
import { clamp, medianOf } from '../../support/arithmetic.js';
import { sidesOf } from '../colour/regions.js';
import { hullOf, polygonArea, simplified } from '../image/hull.js';
import { depthsIn, distancesTo, maskWhere, patchesOf } from '../image/morphology.js';
import { type Plane, slopesOf, smoothed } from '../image/plane.js';

/** A greyscale dilation by a square, or with a `sign` of -1 an erosion. */
function extremes(plane: Plane, reach: number, sign: 1 | -1): Plane {
  const turned = ({ width, height, values }: Plane): Plane => {
    const result = new Float32Array(values.length);
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        let found = -Infinity;
        const last = y * width + Math.min(width - 1, x + reach);
        for (let id = y * width + Math.max(0, x - reach); id <= last; id++)
          if (sign * values[id] > found) found = sign * values[id];
        result[x * height + y] = sign * found;
      }
    return { width: height, height: width, values: result };
  };
  return turned(turned(plane));
}

/** Fills depressions by priority flood: each dark patch rises to the lowest level on any path to the border. */
function withPitsFilled({ width, height, values }: Plane): Plane {
  const levels = new Float32Array(values.length).fill(-1);
  const waiting: number[][] = Array.from({ length: 256 }, () => []);
  const reach = (id: number, least: number): void => {
    if (levels[id] !== -1) return;
    levels[id] = Math.max(least, values[id]);
    waiting[Math.floor(255 * clamp(levels[id]))].push(id);
  };
  for (const id of sidesOf({ width, height }).flat()) reach(id, 0);
  for (const queue of waiting)
    for (const id of queue)
      for (const other of [id % width > 0 ? id - 1 : id, id % width < width - 1 ? id + 1 : id, id - width, id + width])
        reach(other, levels[id]);
  return { width, height, values: levels };
}

/** The widest stroke that is closed over, as a share of the longer side. */
const WIDEST_STROKE = 0.03;

/**
 * How light the bare paper is at each place. A closing removes thin strokes and keeps a shadow's hard edge. A broad
 * dark patch is ink, unless it reaches the border as a shadow does.
 */
export function lightOnPaper(light: Plane): Plane {
  const reach = Math.ceil((WIDEST_STROKE * Math.max(light.width, light.height)) / 2);
  return withPitsFilled(extremes(extremes(smoothed(light, 0.8), reach, 1), reach, -1));
}

/** The largest patch of a mask, with all that lies between its cells in a row or a column. */
function spanOfLargest(mask: Mask): Mask {
  const { width, height } = mask;
  const patch = patchesOf(mask).reduce((a, b) => (b.length > a.length ? b : a), new Int32Array());
  const [lefts, tops] = [height, width].map((length) => new Int32Array(length).fill(width + height));
  const [rights, bottoms] = [height, width].map((length) => new Int32Array(length).fill(-1));
  for (const id of patch) {
    const [x, y] = [id % width, Math.floor(id / width)];
    lefts[y] = Math.min(lefts[y], x);
    rights[y] = Math.max(rights[y], x);
    tops[x] = Math.min(tops[x], y);
    bottoms[x] = Math.max(bottoms[x], y);
  }
  return maskWhere(mask, (id) => {
    const [x, y] = [id % width, Math.floor(id / width)];
    return (x >= lefts[y] && x <= rights[y]) || (y >= tops[x] && y <= bottoms[x]);
  });
}

/** An edge changes the light by more than this share from one pixel to the next. */
const EDGE = 0.011;

/**
 * A sheet that lies clear of the border, on a desk of any colour. Sharp edges cut the picture into even patches. The
 * sheet is the lit one, with those beside it that a shadow has cut off from it.
 */
function sheetWithinEdges(paper: Plane, lit: number): Mask | undefined {
  const soft = smoothed(paper, 1.5);
  const [across, down] = slopesOf(soft);
  const isEven = (id: number): boolean => Math.abs(across[id]) + Math.abs(down[id]) < EDGE * soft.values[id];
  const patches = patchesOf(maskWhere(paper, isEven), { corners: false }).filter(
    ({ length }) => length > 0.015 * across.length,
  );
  const border = new Set(sidesOf(paper).flat());
  const borderShare = (patch: Int32Array): number => patch.filter((id) => border.has(id)).length / border.size;
  const litArea = (patch: Int32Array): number => patch.filter((id) => paper.values[id] > 0.85 * lit).length;
  const [main] = patches.toSorted((a, b) => litArea(b) - litArea(a));
  if (!main || borderShare(main) > 0.25) return undefined;
  const parts = patches.filter((patch) => patch === main || borderShare(patch) < 0.02);

  if (parts.reduce((sum, { length }) => sum + length, 0) < 0.15 * across.length) return undefined;
  const on = new Uint8Array(across.length);
  for (const part of parts) for (const id of part) on[id] = 1;
  const distances = distancesTo({ width: paper.width, height: paper.height, on });
  return spanOfLargest(maskWhere(paper, (id) => distances[id] < 6));
}

/** Whether a mask is a quadrilateral, less any corners that the picture's frame cuts off. */
function isSheetShaped(mask: Mask): boolean {
  const cuts = sidesOf(mask).filter((side) => side.some((id) => mask.on[id])).length;
  const hull = hullOf(mask);
  return Math.min(countCells(mask), polygonArea(simplified(hull, 4 + cuts))) > 0.94 * polygonArea(hull);
}

/**
 * The sheet, a little within its edge, or none where paper fills the picture. It is recognised if it has straight sides,
 * and all its dark areas could be shadows. `warmth` is red less blue, over the lightest channel.
 */
export function sheetIn(paper: Plane, warmth: Plane): { sheet?: Mask; isRecognised: boolean } {
  const { values } = paper;
  const lit = values.toSorted()[Math.floor(0.93 * values.length)];
  const own = medianOf(warmth.values.filter((_, id) => values[id] > 0.9 * lit));
  const border = sidesOf(paper).flat();
  // A shadow is darker than the paper, and often bluer. It is neither black nor brown nor deep blue.
  const isLikePaper = (id: number): boolean =>
    values[id] > 0.2 * lit && warmth.values[id] < own + 0.17 && warmth.values[id] > own - 0.4;
  const found = sheetWithinEdges(paper, lit) ?? spanOfLargest(maskWhere(paper, isLikePaper));
  const fills = border.filter((id) => found.on[id]).length > 0.95 * border.length;
  const depths = depthsIn(found);
  const inside = maskWhere(found, (id) => depths[id] > 0.02 * Math.max(paper.width, paper.height));
  const unlike = countCells(maskWhere(inside, (id) => inside.on[id] === 1 && !isLikePaper(id)));
  const isRecognised = unlike < 0.01 * countCells(inside) && (fills || isSheetShaped(found));
  return { sheet: fills ? undefined : inside, isRecognised };
}
