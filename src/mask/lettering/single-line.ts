// An engraver's font draws each letter as open strokes, which enclose nothing to fill. Each gets an outline here.

import { EndType, inflatePaths, JoinType } from 'clipper2-ts';
import type { Font, Glyph, PathCommand } from 'fontkit';
import type { Point } from '../../model/board.js';
import { polygonArea } from '../image/hull.js';
import { contoursIn, flattened } from './contours.js';

/** In ems. */
const STROKE = 0.07;
const TOLERANCE = 0.001;

export type GlyphShape = {
  readonly path: Pick<Glyph['path'], 'commands'>;
  readonly bbox: Record<'minX' | 'minY' | 'maxX' | 'maxY', number>;
};

function strokesOf({ path }: Glyph, unitsPerEm: number): Point[][] {
  return contoursIn(path.commands)
    .map((contour) => flattened(contour, TOLERANCE * unitsPerEm))
    .map((values) => Array.from({ length: values.length / 2 }, (_, at) => [values[2 * at], values[2 * at + 1]]));
}

const verdicts = new WeakMap<Font, boolean>();

/** Letters with a straight bar or stem tell: in such a font, that is a contour without area. */
export function isSingleLine(font: Font): boolean {
  const { unitsPerEm } = font;
  const isLine = (stroke: Point[]): boolean => Math.abs(polygonArea(stroke)) < 0.001 * unitsPerEm ** 2;
  const decide = (): boolean => {
    const codes = [...'THIEFAlti1']
      .map((letter) => letter.charCodeAt(0))
      .filter((code) => font.hasGlyphForCodePoint(code));
    const letters = codes.map((code) => strokesOf(font.glyphForCodePoint(code), unitsPerEm));
    const withLines = letters.filter(
      (strokes) => strokes.length > 0 && 2 * strokes.filter(isLine).length >= strokes.length,
    );
    return withLines.length > 0.3 * letters.length;
  };
  if (!verdicts.has(font)) verdicts.set(font, decide());
  return verdicts.get(font) as boolean;
}

export function widened(glyph: Glyph, unitsPerEm: number): GlyphShape {
  const strokes = strokesOf(glyph, unitsPerEm).map((stroke) =>
    stroke.map(([x, y]) => ({ x: Math.round(x), y: Math.round(y) })),
  );
  const half = (STROKE * unitsPerEm) / 2;
  const commands = inflatePaths(strokes, half, JoinType.Round, EndType.Round).flatMap((outline): PathCommand[] => [
    ...outline.map(({ x, y }, at): PathCommand => ({ command: at === 0 ? 'moveTo' : 'lineTo', args: [x, y] })),
    { command: 'closePath', args: [] },
  ]);
  const { minX, minY, maxX, maxY } = glyph.bbox;
  return { path: { commands }, bbox: { minX: minX - half, minY: minY - half, maxX: maxX + half, maxY: maxY + half } };
}
