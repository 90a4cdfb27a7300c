import { boundsOf } from '../../model/board.js';
import { measure } from '../../model/geometry/measure.js';
import { narrowsOf } from '../../model/geometry/narrows.js';
import { layerCount, visitedBy } from '../../model/tour.js';
import { MM_PER_INCH } from '../../support/units.js';
import type { Drawable } from '../strings/polylines.js';
import { ownStyleOf } from '../style.js';
import { machineLayout } from './scale.js';

/** What a cutter makes of an artwork's loops, in millimetres, at the scale of its machine files. */
export interface Cut {
  readonly outlines: number;
  readonly width: number;
  readonly height: number;
  /** The narrowest part that stays, and the narrowest gap that goes, from the line's middle. */
  readonly narrowest?: number;
  readonly narrowestGap?: number;
}

/** Nothing unless the artwork is of loops that do not cross, and is filled or was asked to be uncrossed. */
export function cutOf(artwork: Drawable): Cut | undefined {
  const style = ownStyleOf(artwork);
  if (!style.closing || !artwork.strings.every(({ closed }) => closed)) return undefined;
  if (!artwork.request?.uncrossed && (!style.fill || layerCount(artwork) > 1 || measure(artwork).crossings > 0))
    return undefined;
  const { cell, dpi } = machineLayout(artwork, style);
  const nails = boundsOf(visitedBy(artwork));
  const inMm = (cells: number): number => Math.round((100 * cells * cell * MM_PER_INCH) / dpi) / 100;
  const { part, gap } = narrowsOf(artwork);
  return {
    outlines: artwork.strings.length,
    width: inMm(nails.width - 1),
    height: inMm(nails.height - 1),
    narrowest: part && inMm(part),
    narrowestGap: gap && inMm(gap),
  };
}
