// What is chosen for a tour where the user does not choose. The artwork records it, so these may change between releases.

import { areaOf } from '../mask/image/boxes.js';
import type { ReadMask } from '../mask/mask.js';
import type { Artwork } from '../model/artwork.js';
import { boundsOf, countCells, isMulticolored, type Mask } from '../model/board.js';
import { hardwareOf, sizeOf } from '../model/build.js';
import { isForPen, type Look } from '../model/look/look.js';
import { KIT } from '../model/options/kit.js';
import type { StyleName } from '../model/options/look.js';
import { checkedWithDefaults, type Given } from '../model/options/option.js';
import { patternsIn } from '../model/options/search.js';
import { isOfCrossings } from '../model/pattern.js';
import type { SearchRequest, SolveOptions } from '../model/request.js';
import { visitedBy } from '../model/tour.js';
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

/** Beyond so many cells along a side, or so many nails, a nail is too small to see. */
const MOST_BUILT = { side: 160, nails: 6000 };
/** In cells. Art in several colours has a thicker thread, round which a nail must still show. */
const HEAD_AMONG_COLORS = '0.3cell';

export function defaultLookOf({ board, visited, medium }: Artwork, search: SearchRequest): Look {
  const { width, height } = boundsOf(board);
  const showsNails = Math.max(width, height) <= MOST_BUILT.side && visited <= MOST_BUILT.nails;
  if (medium) return showsNails ? { ...medium, style: 'nails', nailSize: HEAD_AMONG_COLORS } : medium;
  const outline = isSilhouette(board) && isPlain(search) && !board.wrap;
  return { style: showsNails ? 'nails' : 'string', ...(outline && { outline }) };
}

/** A piece that was sized for a board is drawn with its thread and its nails at their true size. */
export function atTrueScale(artwork: Artwork, build: Given<typeof KIT>): Look | undefined {
  const { medium } = artwork;
  if (isForPen(medium)) return medium;
  const options = checkedWithDefaults(KIT, build);
  const { pitch } = sizeOf(boundsOf(visitedBy(artwork)), options);
  const { head, thread } = hardwareOf(options);
  const inCells = (millimetres: number): string => `${Number((millimetres / pitch).toPrecision(3))}cell`;
  return { ...medium, style: 'nails', lineWidth: inCells(thread), nailSize: inCells(head) };
}
