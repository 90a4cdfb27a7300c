// A built piece from straight above, lit from the top left, in flat shapes that every format can hold. Each stretch of
// thread is drawn with its shadow over all that was wound before it.

import { alphaOf, isDark } from '../../support/color.js';
import type { DrawingContext, Renderer } from '../strings/polylines.js';
import { grain, paleGrain } from './grain.js';
import { headShapes, nailShadows } from './heads.js';
import { SHADOW, twistedThread } from './twisted.js';

/** Beyond this many nails, single twists and reflections are too small to see. */
const MOST_DETAILED = 20_000;

export function built({ layout, style, polylines, nails }: DrawingContext): Renderer {
  const { background, nailColor } = style;
  const radius = layout.nailSize / 2;
  const isDetailed = nails.length / 2 <= MOST_DETAILED;
  const isOnBoard = alphaOf(background) === 1;
  // On cloth of any colour, a faint shadow reads as one, and a strong one as dirt.
  const darkness = !isOnBoard ? 0.12 : 0.27;
  const shade = isDark(background) ? '#000000' : SHADOW.color;
  const lighting = { headRadius: radius, darkness, shade, isDetailed };
  const board = style.name === 'wood' ? grain : paleGrain;
  return {
    ground: () => [
      ...(isOnBoard && !layout.tiling ? board(layout.bleed, background) : []),
      ...(radius > 0 && isDetailed ? nailShadows(nails, lighting) : []),
    ],
    wind: twistedThread(polylines, lighting),
    nails: () => headShapes(nails, radius, nailColor),
  };
}
