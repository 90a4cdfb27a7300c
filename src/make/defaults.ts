// What is chosen for a tour where the user does not choose. The artwork records it, so these may change between releases.

import { areaOf } from '../mask/image/boxes.js';
import type { ReadMask } from '../mask/mask.js';
import type { Artwork } from '../model/artwork.js';
import { boundsOf, countCells, isMulticolored, type Mask } from '../model/board.js';
import type { Look } from '../model/look/look.js';
import type { StyleName } from '../model/options/look.js';
import { patternsIn } from '../model/options/search.js';
import { isOfCrossings } from '../model/pattern.js';
import type { SearchRequest, SolveOptions } from '../model/request.js';
import type { Wrapping } from '../model/wrap.js';
import { PRESETS } from '../render/looks/presets.js';
import { LIMITS } from '../support/limits.js';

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

/** With few nails an animal is known by its edge, so its string keeps inside that and a thread traces it. */
const isSilhouette = (mask: Mask): boolean => mask.reading?.subject !== undefined && !isMulticolored(mask);

const isPlain = ({ layers, uncrossed, solver }: SearchRequest): boolean => !layers && !uncrossed && solver === 'repair';

/** Whether moves stay over the shape, where the user does not say. */
export function staysInside(mask: Mask & Partial<ReadMask>, search: SearchRequest): boolean | undefined {
  return mask.hasNarrowGaps || (isSilhouette(mask) && isPlain(search)) || undefined;
}

/**
 * A shape or a tile gets lace, and a plain rectangle is left as it is found. A preset's own layers hold unless the board
 * has a layer for each colour, or is a tile.
 */
export function withDefaultPattern(
  mask: Mask & { readonly wrap?: Wrapping },
  search: SearchRequest,
  impliedLayers?: string,
): SearchRequest {
  if (search.pattern === 'none') return { ...search, pattern: undefined };
  if (search.pattern || search.layers || search.uncrossed) return search;
  const [cells, isInColors] = [countCells(mask), isMulticolored(mask)];
  const isRectangle = cells === areaOf(boundsOf(mask)) && !isInColors;
  if (impliedLayers && !isInColors && !(mask.wrap && isRectangle)) return { ...search, layers: impliedLayers };
  const isSuited = isPlain(search) && (!isRectangle || mask.wrap !== undefined) && cells <= LIMITS.patternCells;
  return isSuited || search.ornament !== undefined ? { ...search, pattern: 'lace' } : search;
}

export function defaultLookOf({ board, medium }: Artwork, search: SearchRequest): Look {
  return medium ?? { style: 'string', ...(isSilhouette(board) && isPlain(search) && !board.wrap && { outline: true }) };
}
