// A drop shadow is a blurred grey copy of the art, a little to one side. A flood fill from the border passes through
// smooth grey and stops at the art's sharp edge. What it covers is a shadow only if it matches the art under a shift.

import { countCells, type Mask } from '../../model/board.js';
import { darknessAt, type Pixels } from '../../model/pixels.js';
import { isPhotograph } from '../colour/colorful.js';
import { sidesOf } from '../colour/regions.js';
import { gridOver, wholeOf } from '../image/boxes.js';
import { distancesTo, maskWhere, nearestCells, patchesOf } from '../image/morphology.js';
import { resample } from '../image/resample.js';

/** In levels of 255: a shadow's darkness, its distance from grey, and its change over two pixels in a thousand. */
const DARKNESS = { least: 40, most: 200 };
const PAPER = 8;
const MOST_CHROMA = 16;
const MOST_SLOPE = 36;
/** The shift is searched on a grid of this side, up to so many squares each way. */
const COARSE_SIDE = 96;
const LONGEST_SHIFT = 12;

function isShiftedCopy(shadow: Mask, art: Mask): boolean {
  const { width, height } = gridOver(wholeOf(art), COARSE_SIDE);
  const [coarseShadow, coarseArt] = [shadow, art].map((mask) => resample(mask, wholeOf(mask), width, height));
  const toArt = distancesTo(coarseArt);
  const ids = [...coarseShadow.on.keys()].filter((id) => coarseShadow.on[id]);
  for (let dy = -LONGEST_SHIFT; dy <= LONGEST_SHIFT; dy++)
    for (let dx = -LONGEST_SHIFT; dx <= LONGEST_SHIFT; dx++)
      if (ids.filter((id) => toArt[id - dy * width - dx] <= 2).length > 0.95 * ids.length) return true;
  return false;
}

export function withoutDropShadow(pixels: Pixels): Pixels | undefined {
  const { width, height, data } = pixels;
  const count = width * height;
  const reach = Math.max(1, Math.round(Math.max(width, height) / 1000));
  const darkness = (id: number): number => darknessAt(data, 4 * id);
  const isGrey = (id: number): boolean => {
    const [red, green, blue, alpha] = [data[4 * id], data[4 * id + 1], data[4 * id + 2], data[4 * id + 3]];
    return (Math.max(red, green, blue) - Math.min(red, green, blue)) * alpha <= 255 * MOST_CHROMA;
  };
  const changesAt = (id: number, step: number): boolean =>
    Math.abs(darkness(id + step) - darkness(id - step)) > MOST_SLOPE;
  // On a transparent background, whatever is opaque is art.
  const mostAlpha = data[3] === 0 ? 250 : 255;
  const isSmoothGrey = (id: number): boolean =>
    data[4 * id + 3] <= mostAlpha && isGrey(id) && !changesAt(id, reach) && !changesAt(id, reach * width);
  const mayBeShadow = (id: number): boolean => darkness(id) <= DARKNESS.most && isSmoothGrey(id);

  const samples = Array.from({ length: 2000 }, (_, at) => Math.floor(count * ((at * 0.618_034) % 1)));
  const border = sidesOf(pixels).flat();
  if (samples.filter((id) => darkness(id) >= DARKNESS.least && mayBeShadow(id)).length < 4) return undefined;
  if (border.filter((id) => darkness(id) < PAPER).length < 0.9 * border.length || isPhotograph(pixels))
    return undefined;

  const patches = patchesOf(maskWhere(pixels, mayBeShadow), { corners: false });
  const flooded = (
    isSeed: (id: number) => boolean,
  ): { isCleared(id: number): boolean; bordersShadow(id: number): boolean } => {
    const flood = maskWhere(pixels, () => false);
    for (const patch of patches) if (patch.some(isSeed)) for (const id of patch) flood.on[id] = 1;
    // The fill stops a few pixels short of an edge.
    const { nearest, distance } = nearestCells(flood);
    return {
      isCleared: (id) =>
        distance[id] <= 4 * reach &&
        data[4 * id + 3] <= mostAlpha &&
        isGrey(id) &&
        darkness(id) <= darkness(nearest[id]) + MOST_SLOPE / 2,
      bordersShadow: (id) => distance[id] === 1 && darkness(nearest[id]) >= DARKNESS.least,
    };
  };
  const atBorder = new Set(border);
  const { isCleared, bordersShadow } = flooded((id) => atBorder.has(id));
  const shadow = maskWhere(pixels, (id) => darkness(id) >= DARKNESS.least && isCleared(id));
  const art = maskWhere(pixels, (id) => !isCleared(id));
  const [shadowArea, artArea] = [countCells(shadow), countCells(art)];
  if (shadowArea < 0.02 * artArea || shadowArea > 3 * artArea) return undefined;
  // Where the grey runs on into black with no edge, it is the art's own blur or gradient.
  const edge = [...art.on.keys()].filter(bordersShadow);
  if (edge.filter(isSmoothGrey).length > 0.1 * edge.length || !isShiftedCopy(shadow, art)) return undefined;
  // The shadow is recognised, so it is cleared in the art's holes too.
  const everywhere = flooded((id) => darkness(id) < PAPER);
  const cleaned = Uint8ClampedArray.from(data);
  for (let id = 0; id < count; id++) if (everywhere.isCleared(id)) cleaned.set([255, 255, 255, data[3]], 4 * id);
  return { width, height, data: cleaned };
}
