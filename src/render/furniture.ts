import { alphaOf, isDark } from '../support/color.js';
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

export function captionOf({ art, trim, captionSize }: Layout, { caption: text, background, name }: Style): Shape[] {
  if (!text) return [];
  // Inter's widest letters are about one font size wide, and its others about 0.6.
  const widthInSizes = [...text].reduce((sum, letter) => sum + (/[a-ln-vx-z\d .,'·-]/.test(letter) ? 0.6 : 1), 0);
  const size = Math.min(captionSize, (0.9 * trim.width) / widthInSizes);
  const color = isDark(background) ? (name === 'string' ? '#e8e2d6' : '#e3d2a6') : '#4a443e';
  return [
    {
      kind: 'text',
      text,
      x: trim.x + trim.width / 2,
      y: art.y + art.height + 2.7 * captionSize,
      size,
      color,
      align: 'center',
    },
  ];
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
