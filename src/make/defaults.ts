// What is chosen for a tour where the user does not choose. The artwork records it, so these may change between releases.

import type { ReadMask } from '../mask/mask.js';
import type { Artwork } from '../model/artwork.js';
import { isMulticolored, type Mask } from '../model/board.js';
import type { Look } from '../model/look/look.js';
import type { StyleName } from '../model/options/look.js';
import { patternsIn } from '../model/options/search.js';
import { isOfCrossings } from '../model/pattern.js';
import type { SearchRequest, SolveOptions } from '../model/request.js';
import { PRESETS } from '../render/looks/presets.js';

/** The kind of tour that a preset was made for, unless the options ask for another kind. */
export function impliedByPreset(
  style: StyleName | undefined,
  options: Pick<SolveOptions, 'uncrossed' | 'layers' | 'solver' | 'pattern' | 'end'>,
): { closed?: boolean; uncrossed?: boolean; layers?: string } {
  const { isCut, layers } = (style && PRESETS[style]) || {};
  const wantsCrossings =
    options.uncrossed === false ||
    options.layers ||
    options.solver === 'warnsdorff' ||
    patternsIn(options).some(isOfCrossings);
  if (isCut && !wantsCrossings) return { closed: options.end === undefined, uncrossed: true };
  return layers && !options.pattern && !options.layers && !options.uncrossed ? { layers } : {};
}

/** With few nails an animal is known by its edge, so its string follows that and a thread traces it. */
const isSilhouette = (mask: Mask): boolean => mask.reading?.subject !== undefined && !isMulticolored(mask);

const isPlain = ({ layers, uncrossed, solver }: SearchRequest): boolean => !layers && !uncrossed && solver === 'repair';

/** Whether moves stay over the shape, where the user does not say. */
export function staysInside(mask: ReadMask, search: SearchRequest): boolean | undefined {
  return mask.hasNarrowGaps || (isSilhouette(mask) && isPlain(search)) || undefined;
}

/** Only the moves near the letters' edges matter, and they settle early. */
const INLAY_EFFORT = 0.25;

export function withDefaultPattern(mask: Mask, search: SearchRequest): SearchRequest {
  if (search.pattern || !isPlain(search)) return search;
  if (mask.reading?.inShape) return { ...search, pattern: 'contour', effort: INLAY_EFFORT * search.effort };
  return isSilhouette(mask) ? { ...search, pattern: 'contour' } : search;
}

export function defaultLookOf({ board, medium }: Artwork, search: SearchRequest): Look {
  return medium ?? { style: 'string', ...(isSilhouette(board) && isPlain(search) && !board.wrap && { outline: true }) };
}
