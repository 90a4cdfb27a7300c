// A portrait is the one kind of tour that depends on its look: on the ink, the ground and the pen's width.

import { lumaOf, rgbOf } from '../../mask/photo/separate.js';
import type { Box } from '../../model/board.js';
import { choosesColor, type Look } from '../../model/look/look.js';
import { layoutOf } from '../../render/layout-of.js';
import { type Style, styleOf } from '../../render/style.js';
import { gridFor } from '../../solve/portrait/framing.js';
import { FILLING_WIDTH, type Materials } from '../../solve/portrait/inking.js';
import { alphaOf, type Color, isDark } from '../../support/color.js';
import { badInput } from '../../support/errors.js';

export const PEN_LOOK: Look = { style: 'pen' };
const DARK_GROUND = '#121218';
const LIGHT_INK = '#f4eddc';
/** An ink and a ground that differ by less than this in lightness would show nothing. */
const LEAST_CONTRAST = 0.15;

const standsOut = (ink: Color, ground: Color): boolean =>
  Math.abs(lumaOf(rgbOf(ink)) - lumaOf(rgbOf(ground))) >= LEAST_CONTRAST;

/** The ink and the ground. Where just one is chosen and the usual other would hide it, the other changes. */
export function colorsIn(look: Look, pens?: readonly Color[]): Omit<Materials, 'width'> & { own?: readonly Color[] } {
  const { coloring, background } = styleOf(look, PEN_LOOK);
  const inks = pens ?? [coloring.colors[0].slice(0, 7)];
  const paper = alphaOf(background) < 0.5 ? undefined : background.slice(0, 7);
  const ground = paper ?? '#ffffff';
  if (inks.some((ink) => standsOut(ink, ground))) return { ground, inks, own: pens };
  if (!pens && !choosesColor(look)) {
    const own = [isDark(ground) ? LIGHT_INK : styleOf({}, PEN_LOOK).coloring.colors[0]];
    return { ground, inks: own, own };
  }
  if (!paper || (look.background === undefined && (look.style ?? 'pen') === 'pen'))
    return { ground: DARK_GROUND, inks, own: pens };
  throw badInput(
    'contradiction',
    `The ${pens ? '[pens]' : '[color]'} would not show on this [background]. Choose a lighter or a darker one.`,
  );
}

/** The cells at which a pen of a real width just fills the shadows on the paper. Nothing where the look fixes no such size. */
export function cellsForPen(frame: Box, style: Style, look: Look): number | undefined {
  if (look.lineWidth === undefined || style.lineWidth.unit === 'cell' || !style.paper || style.cellSize)
    return undefined;
  const { art, lineWidth } = layoutOf(gridFor(frame, 1000), style);
  return Math.floor((FILLING_WIDTH * Math.max(art.width, art.height)) / lineWidth);
}
