import type { Box, Point } from '../../model/board.js';
import type { Grid } from './morphology.js';

export const rightOf = ({ left, width }: Box): number => left + width;
export const bottomOf = ({ top, height }: Box): number => top + height;
export const areaOf = ({ width, height }: Box): number => width * height;
export const middleOf = ({ left, top, width, height }: Box): Point => [left + width / 2, top + height / 2];
export const wholeOf = ({ width, height }: Grid): Box => ({ left: 0, top: 0, width, height });

export function boxBetween(left: number, top: number, right: number, bottom: number): Box {
  return { left, top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

export function overlapOf(a: Box, b: Box): Box {
  return boxBetween(
    Math.max(a.left, b.left),
    Math.max(a.top, b.top),
    Math.min(rightOf(a), rightOf(b)),
    Math.min(bottomOf(a), bottomOf(b)),
  );
}

export function unionOf(boxes: readonly Box[]): Box {
  return boxes.reduce((a, b) =>
    boxBetween(
      Math.min(a.left, b.left),
      Math.min(a.top, b.top),
      Math.max(rightOf(a), rightOf(b)),
      Math.max(bottomOf(a), bottomOf(b)),
    ),
  );
}

export function grownBy({ left, top, width, height }: Box, across: number, down = across): Box {
  return { left: left - across, top: top - down, width: width + 2 * across, height: height + 2 * down };
}

/** A box with a margin of a share of its longer side. */
export function withMargin(box: Box, share: number): Box {
  return grownBy(box, share * Math.max(box.width, box.height));
}

export function holds(box: Box, [x, y]: Point): boolean {
  return x >= box.left && x <= rightOf(box) && y >= box.top && y <= bottomOf(box);
}

/** The share of one box that lies within another. */
export function shareWithin(inner: Box, outer: Box): number {
  return areaOf(overlapOf(inner, outer)) / areaOf(inner);
}

/** The middle of a box that has a grid's proportions. */
export function covering(box: Box, grid: Grid): Box {
  const scale = Math.min(box.width / grid.width, box.height / grid.height);
  const [width, height] = [scale * grid.width, scale * grid.height];
  return { left: box.left + (box.width - width) / 2, top: box.top + (box.height - height) / 2, width, height };
}

export function scaledBy({ left, top, width, height }: Box, scale: number): Box {
  return { left: scale * left, top: scale * top, width: scale * width, height: scale * height };
}

/** Whether a point lies in the oval that just fits a box. */
export function holdsInOval(box: Box, [x, y]: Point): boolean {
  const [middleX, middleY] = middleOf(box);
  const [u, v] = [(x - middleX) / box.width, (y - middleY) / box.height];
  return u * u + v * v < 0.25;
}

/** A grid of a box's proportions, with so many squares along its longer side. */
export function gridOver({ width, height }: Box, side: number): Grid {
  const scale = side / Math.max(width, height);
  return { width: Math.max(1, Math.round(scale * width)), height: Math.max(1, Math.round(scale * height)) };
}
