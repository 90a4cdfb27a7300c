import type { Font } from 'fontkit';
import type { Contours } from '../../model/look/face.js';
import { contoursIn, flattened } from './contours.js';
import { shapeLine } from './shaping.js';

/** In ems. On a caption a hand high, a curve is then true to a twentieth of a millimetre. */
const TOLERANCE = 0.0005;

export function setLine(text: string, fonts: readonly Font[]): Contours {
  const glyphs = shapeLine(text, fonts);
  const middle = glyphs.reduce((sum, { advance }) => sum + advance, 0) / 2;
  return glyphs.flatMap(({ glyph, unitsPerEm, x, y }) =>
    contoursIn(glyph.path.commands).map((contour) =>
      flattened(contour, TOLERANCE * unitsPerEm).map((value, at) =>
        at % 2 === 0 ? x - middle + value / unitsPerEm : -y - value / unitsPerEm,
      ),
    ),
  );
}
