// In a logo or an icon, a mark on a badge is what a person sees, and a silhouette would hide it. So the mark is cut out.

import { countCells, type Mask } from '../../model/board.js';
import type { Pixels } from '../../model/pixels.js';
import { medianOf } from '../../support/arithmetic.js';
import { apart, type Shade, shadeOf } from '../colour/palette.js';
import { hullOf, polygonArea } from '../image/hull.js';
import { maskWhere, patchesOf } from '../image/morphology.js';

/** A badge fills this share of its convex hull. */
const CONVEX = 0.93;
/** The least difference between a mark and its badge, and the shares of the badge that a mark may take. */
const CONTRAST = 0.25;
const MARK = { least: 0.02, most: 0.7 };
const WHITE = shadeOf(1, 1, 1);

function shadeAt({ data }: Pixels, id: number): Shade {
  return shadeOf(data[4 * id] / 255, data[4 * id + 1] / 255, data[4 * id + 2] / 255);
}

/** The pixels of a part that lie a little within its edge, beyond any antialiasing. */
function rimOf(part: Int32Array, { width, height, on }: Mask): number[] {
  const inset = 1 + Math.ceil(Math.sqrt(part.length) / 150);
  const isWithin = (id: number, by: number): boolean => {
    const [x, y] = [id % width, Math.floor(id / width)];
    const isFramed = x >= by && y >= by && x < width - by && y < height - by;
    return isFramed && on[id - by] + on[id + by] + on[id - by * width] + on[id + by * width] === 4;
  };
  return Array.from(part.filter((id) => isWithin(id, inset) && !isWithin(id, inset + 1)));
}

/** The pixels to clear from a part: its mark, or where the badge is white, all but its mark. */
function clearedFrom(part: Int32Array, shape: Mask, pixels: Pixels): ArrayLike<number> & Iterable<number> {
  const alone = { width: shape.width, height: shape.height, on: new Uint8Array(shape.on.length) };
  for (const id of part) alone.on[id] = 1;
  if (part.length < CONVEX * polygonArea(hullOf(alone))) return [];
  const rim = rimOf(part, alone).map((id) => shadeAt(pixels, id));
  if (rim.length === 0) return [];
  const badge = [0, 1, 2].map((axis) => medianOf(rim.map((shade) => shade[axis]))) as unknown as Shade;
  if (rim.filter((shade) => apart(shade, badge) > CONTRAST).length > 0.1 * rim.length) return [];
  const isMark = (id: number): boolean => apart(shadeAt(pixels, id), badge) > CONTRAST;
  const mark = part.filter(isMark);
  if (mark.length < MARK.least * part.length) return [];
  if (apart(badge, WHITE) < 0.12) return part.filter((id) => apart(shadeAt(pixels, id), badge) < CONTRAST / 2);
  return mark.length <= MARK.most * part.length ? mark : [];
}

/** Clears white that the rest of a shape encloses, as it would be on white paper. White along the outline stays. */
function withoutEnclosedWhite(shape: Mask, pixels: Pixels): Mask {
  const { width, on } = shape;
  const { data } = pixels;
  const isWhite = (id: number): boolean =>
    on[id] === 1 && Math.min(data[4 * id], data[4 * id + 1], data[4 * id + 2]) > 225;
  const kept = on.slice();
  for (const patch of patchesOf(maskWhere(shape, isWhite), { corners: false })) {
    let [outer, inner] = [0, 0];
    for (const id of patch)
      for (const other of [id - 1, id + 1, id - width, id + width])
        if (!on[other]) outer++;
        else if (!isWhite(other)) inner++;
    if (outer < 0.15 * inner) for (const id of patch) kept[id] = 0;
  }
  return { width, height: shape.height, on: kept };
}

/** A quick test, on a few thousand pixels that lie clear of the edge. */
function isOneColor({ width, on }: Mask, pixels: Pixels): boolean {
  const stride = 1 + 2 * Math.floor(on.length / 8000);
  let first: Shade | undefined;
  for (let id = 0; id < on.length; id += stride) {
    if (on[id] + on[id - 2] + on[id + 2] + on[id - 2 * width] + on[id + 2 * width] !== 5) continue;
    first ??= shadeAt(pixels, id);
    if (apart(first, shadeAt(pixels, id)) > 0.05) return false;
  }
  return true;
}

/** The shape with the marks on its badges cut out, and without enclosed white. */
export function withMarksCutOut(shape: Mask, pixels: Pixels): Mask {
  if (isOneColor(shape, pixels)) return shape;
  const cut = withoutEnclosedWhite(shape, pixels);
  const cells = countCells(shape);
  for (const part of patchesOf(shape).filter(({ length }) => length > 0.1 * cells)) {
    const isWhole = part.filter((id) => !cut.on[id]).length < MARK.least * part.length;
    const cleared = clearedFrom(part, shape, pixels);
    if (isWhole || cleared.length > MARK.most * part.length) for (const id of cleared) cut.on[id] = 0;
  }
  return cut;
}
