import { boundsOf, type Mask } from '../../model/board.js';
import { patchesOf } from '../image/morphology.js';
import { crop } from '../image/resample.js';
import { type Frame, frameFor, inked, type Rasterizer } from './rasterize.js';
import type { Letter } from './typeset.js';
import type { Unit } from './units.js';

/** The cells within so many of a mask's, along a row, a column or any slant. */
function surroundings({ width, height, on }: Mask, by: number): Uint8Array {
  const near = new Uint8Array(on.length);
  on.forEach((square, id) => {
    if (!square) return;
    const [x, y] = [id % width, Math.floor(id / width)];
    for (let row = Math.max(0, y - by); row <= Math.min(height - 1, y + by); row++)
      near.fill(1, row * width + Math.max(0, x - by), row * width + Math.min(width, x + by + 1));
  });
  return near;
}

/** A unit with each mark that stands too near its letter moved up or down, just out of the piece's reach. */
function withMarksApart(unit: Unit, frame: Frame, bolder: number, reach: number, furthest: number): Mask {
  const isMark = new Set(unit.marks.flat().flatMap(({ contours }) => contours));
  const rest = unit.figures.map(({ of, contours }) => ({ of, contours: contours.filter((each) => !isMark.has(each)) }));
  const body = inked(rest, frame, bolder);
  const inReach = surroundings(body, reach);
  for (const mark of unit.marks) {
    const cells = patchesOf(inked(mark, frame, bolder)).flatMap((patch) => [...patch]);
    const shifts = Array.from({ length: 2 * furthest }, (_, i) => (1 + (i >> 1)) * frame.width * (i % 2 ? 1 : -1));
    const isClear = (shift: number): boolean => cells.every((id) => !inReach[id + shift]);
    const shift = [0, ...shifts].find(isClear) ?? 0;
    for (const id of cells) body.on[id + shift] = 1;
  }
  return body;
}

/** Draws a unit at `size` cells to the em, thickened by `bolder` cells. A `reach` keeps its marks apart. */
export function drawUnit(
  unit: Unit,
  rasterize: Rasterizer,
  size: number,
  bolder = 0,
  reach = 0,
): Omit<Letter, 'order'> | undefined {
  const furthest = unit.marks.length > 0 && reach > 0 ? reach + 1 + Math.ceil(bolder) : 0;
  const frame = frameFor(unit.figures, size, Math.ceil(bolder) + 1 + furthest, rasterize);
  const mask = furthest > 0 ? withMarksApart(unit, frame, bolder, reach, furthest) : inked(unit.figures, frame, bolder);
  const box = boundsOf(mask);
  if (box.width === 0) return undefined;
  const place = unit.isJoined ? Math.round(frame.middle * size - frame.width / 2) + box.left : undefined;
  return { ...crop(mask, box), ascent: frame.ascent - box.top, place };
}

/** The width of a shape's narrower gaps: of the empty stretches between its strokes, across and down. */
export function narrowGap({ width, height, on }: Mask): number {
  const gaps: number[] = [];
  const scan = (first: number, step: number, length: number): void => {
    for (let at = 0, last = -1; at < length; at++) {
      if (!on[first + at * step]) continue;
      if (last >= 0 && at - last > 1) gaps.push(at - last - 1);
      last = at;
    }
  };
  for (let y = 0; y < height; y++) scan(y * width, 1, width);
  for (let x = 0; x < width; x++) scan(x, width, height);
  return gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 8)] ?? Infinity;
}
