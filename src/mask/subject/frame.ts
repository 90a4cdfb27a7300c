// Which part of a photograph to draw for a subject, and the cells that the subject has there.

import type { Box, Mask } from '../../model/board.js';
import type { Pixels } from '../../model/pixels.js';
import { gridOver, overlapOf, unionOf, wholeOf, withMargin } from '../image/boxes.js';
import { type Grid, maskWhere } from '../image/morphology.js';
import { planeOf, smoothed } from '../image/plane.js';
import { brightnessOf, channelsOf } from '../photo/photograph.js';
import { bustOf } from './choose.js';
import type { Subject } from './find.js';
import { extentOf, MATTE_SIDE, planeOver, tidied } from './matte.js';
import { type Belief, beliefAt } from './models.js';

const AIR = 0.02;
const SHARPNESS_SIDE = 256;
/** A body this much less sharp than the head is out of focus. */
const OUT_OF_FOCUS = 0.5;

/**
 * The part of an animal that is in focus, where that is its head alone. Sharpness is the fine detail over the coarse,
 * which is the same for a black coat as for a tabby.
 */
function sharpPart(photo: Pixels, matte: Belief, extent: Box): Box | undefined {
  const grid = gridOver(extent, Math.min(SHARPNESS_SIDE, Math.max(extent.width, extent.height)));
  const tones = brightnessOf(channelsOf(photo, extent, grid.width, grid.height, 1));
  const inner = smoothed(
    planeOver(extent, grid, (x, y) => Number((beliefAt(matte, x, y) ?? 0) > 0.5)),
    3,
  );
  const isInner = (id: number): number => Number(inner.values[id] > 0.97);
  const [soft, softer] = [0.8, 3].map((sigma) => smoothed(tones, sigma).values);
  const energy = (a: Float32Array, b: Float32Array): Float32Array =>
    smoothed(
      planeOf(grid, (id) => isInner(id) * Math.abs(a[id] - b[id])),
      10,
    ).values;
  const fine = energy(tones.values, soft);
  const coarse = energy(soft, softer);
  const sharpness = fine.map((value, id) => (isInner(id) * value) / (coarse[id] + 0.002));
  const sorted = sharpness.filter((_, id) => isInner(id)).sort();
  const best = sorted[Math.floor(0.92 * sorted.length)];
  if (!(sorted[sorted.length >> 1] < OUT_OF_FOCUS * best)) return undefined;
  const plane = tidied(
    planeOf(grid, (id) => Number(sharpness[id] > 0.7 * best)),
    (part, largest) => part.length > largest / 2,
  );
  return withMargin(extentOf({ box: extent, plane }), 0.35);
}

/** Head and shoulders for people, and the whole of anything else. */
export function frameOf(photo: Pixels, { matte, sitters }: Subject): Box {
  const extent = extentOf(matte);
  const isLonePet = sitters.length === 1 && sitters[0].kind === 'animal';
  const wanted = sitters.some(({ face }) => face)
    ? unionOf(sitters.map(({ face, box }) => (face ? bustOf(face) : withMargin(box, 0.12))))
    : ((isLonePet ? sharpPart(photo, matte, extent) : undefined) ?? extent);
  const part = overlapOf(wanted, extent);
  const shown = extentOf({
    box: part,
    plane: planeOver(part, gridOver(part, MATTE_SIDE), (x, y) => beliefAt(matte, x, y) ?? 0),
  });
  // Air is added only where the subject ends of itself, so that a cut stays at the frame's edge.
  const frame = overlapOf(overlapOf(withMargin(shown, AIR), wanted === extent ? matte.box : wanted), matte.box);
  return overlapOf(frame, wholeOf(photo));
}

/** The subject's mask on a grid of cells over a box. */
export function cellsOfSubject({ matte }: Subject, box: Box, grid: Grid): Mask {
  const { values } = planeOver(box, grid, (x, y) => beliefAt(matte, x, y) ?? 0);
  return maskWhere(grid, (id) => values[id] > 0.5);
}
