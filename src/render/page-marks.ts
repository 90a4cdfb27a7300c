import { alphaOf } from '../support/color.js';
import { MM_PER_INCH } from '../support/units.js';
import type { Layout } from './layout.js';
import { filled, type Shape } from './scene.js';
import type { Style } from './style.js';

// What lies on the page around the tour.

export function backgroundOf(layout: Layout, style: Style): Shape[] {
  if (alphaOf(style.background) === 0) return [];
  const sheet = filled({ x: 0, y: 0, width: layout.width, height: layout.height }, '#ffffff');
  return [...(style.cropMarks ? [sheet] : []), filled(layout.bleed, style.background)];
}

/** Hairlines in line with the cut, which stop short of the bleed. */
export function cropMarksOf({ trim, bleed, width, height, dpi }: Layout): Shape {
  const mm = dpi / MM_PER_INCH;
  const outside = (from: number, size: number, whole: number): number[][] => [
    [2 * mm, from - 2 * mm],
    [from + size + 2 * mm, whole - 2 * mm],
  ];
  const points = [
    ...[trim.y, trim.y + trim.height].flatMap((y) =>
      outside(bleed.x, bleed.width, width).flatMap(([a, b]) => [a, y, b, y]),
    ),
    ...[trim.x, trim.x + trim.width].flatMap((x) =>
      outside(bleed.y, bleed.height, height).flatMap(([a, b]) => [x, a, x, b]),
    ),
  ];
  return { kind: 'segments', points, width: Math.max(0.1 * mm, 0.75), color: '#000000' };
}
