import type { Contours, FaceName } from '../../model/look/face.js';

/** A single-stroke font, in thousandths of an em with y down: for each character, its advance and its strokes. */
export type StrokeFont = Readonly<Record<string, readonly [advance: number, ...strokes: number[][]]>>;

export const strokeFontPath = (face: FaceName): string => `dist/assets/strokes-${face}.json`;

/** Gives nothing where the font lacks a character. */
export function setInStrokes(text: string, font: StrokeFont): Contours | undefined {
  const glyphs = [...text.replace(/[‘’]/g, "'").replaceAll('…', '...')].map((letter) => font[letter]);
  if (glyphs.some((glyph) => !glyph)) return undefined;
  let pen = -glyphs.reduce((sum, [advance]) => sum + advance, 0) / 2;
  return glyphs.flatMap(([advance, ...strokes]) => {
    const left = pen;
    pen += advance;
    return strokes.map((stroke) => stroke.map((value, at) => (at % 2 === 0 ? left + value : value) / 1000));
  });
}
