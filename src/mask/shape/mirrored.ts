// A loop that is its own mirror image needs an axis between two columns, and 4k + 2 cells. Where the size is ours to
// choose, a symmetric picture gets a nearby one that has both.

import { boundsOf, countCells, type Mask } from '../../model/board.js';
import { imageUnder, motionsAbout, motionsOf, unmatched } from '../../model/geometry/symmetry.js';
import type { Pixels } from '../../model/pixels.js';
import { patchesOf } from '../image/morphology.js';
import { crop, resample } from '../image/resample.js';

/** Changes to the width, in the order in which they are tried. */
const WIDER = [0, 2, -2, 4, -4, 6];
/** The shares of a symmetric picture's cells that rounding may leave without an image: at any size, and at the chosen one. */
const ROUNDED = { any: 0.04, chosen: 0.008 };

/** Gives their mirror images to a few single cells at the edge that lack one. Any other shape stays as it is. */
function evenedOut(mask: Mask): Mask {
  const image = imageUnder(mask, motionsAbout(boundsOf(mask), 'mirror')[0]);
  const lone = [...mask.on.keys()].filter((id) => mask.on[id] && !mask.on[image(id)]);
  const isAtEdge = (id: number): boolean => !lone.includes(id + 1) && (mask.on[id - 1] ^ mask.on[id + 1]) === 1;
  if (lone.length > ROUNDED.chosen * countCells(mask) || !lone.every(isAtEdge)) return mask;
  const [on, colors] = [mask.on.slice(), mask.colors?.slice()];
  for (const id of lone) {
    on[image(id)] = 1;
    colors?.copyWithin(3 * image(id), 3 * id, 3 * id + 3);
  }
  return { ...mask, on, colors };
}

/** A part that is not its own image pairs off with another. */
function allowsMirroredLoops(mask: Mask): boolean {
  const [mirror] = motionsOf(mask, 'mirror', 'vertical');
  if (!mirror || mirror.across % 2 === 0) return false;
  const image = imageUnder(mask, mirror);
  return patchesOf(mask).every((part) => part.length % 4 === 2 || !part.includes(image(part[0])));
}

/** A shape at a size near that of `usual` which allows mirrored loops, if the shape is symmetric and there is one. */
export function sizedForMirror(shape: Mask, usual: Mask, pixels: Pixels): Mask | undefined {
  const [mirror] = motionsAbout(boundsOf(usual), 'mirror');
  if (unmatched(usual, mirror) > ROUNDED.any * countCells(usual)) return undefined;
  if (allowsMirroredLoops(usual)) return usual;
  const box = boundsOf(shape);
  for (const change of WIDER) {
    const width = usual.width + (usual.width % 2) + change;
    if (Math.abs(width - usual.width) > 0.16 * usual.width) continue;
    const tried = resample(shape, box, width, Math.max(1, Math.round((width * box.height) / box.width)), pixels);
    if (countCells(tried) === 0) continue;
    const mask = evenedOut(crop(tried, boundsOf(tried)));
    if (allowsMirroredLoops(mask)) return mask;
  }
  return undefined;
}

/** 0 for a shape that allows mirrored loops or has no axis, 1 where the axis lies between columns, and otherwise 2. */
export function mirrorPenalty(mask: Mask): number {
  const [mirror] = motionsAbout(boundsOf(mask), 'mirror');
  if (unmatched(mask, mirror) > ROUNDED.any * countCells(mask) || allowsMirroredLoops(mask)) return 0;
  return mirror.across % 2 === 1 ? 1 : 2;
}
