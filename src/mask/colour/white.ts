// Whether the white in a picture is bare ground or one of its colours, where its place alone does not tell.

import { type Box, boundsOf } from '../../model/board.js';
import { groupedBy } from '../../support/groups.js';
import { bottomOf, middleOf, rightOf } from '../image/boxes.js';
import { patchesOf, placingOf } from '../image/morphology.js';
import { type Regions, shapeOf } from './regions.js';

/** The proportions that flags have. */
const FLAG = { least: 1.45, most: 2.05 };

/** A design of one colour in the middle of a wide white field, as in Japan's flag. Without its white it would need no threads. */
export function isFlagOnWhite(design: Regions): boolean {
  const { width, height, labels } = design;
  const shape = shapeOf(design);
  const box = boundsOf(shape);
  const [x, y] = middleOf(box);
  const isCentred = Math.abs(x / width - 0.5) < 0.02 && Math.abs(y / height - 0.5) < 0.02;
  const hasRoom = box.height > 0.4 * height && box.height < 0.75 * height && box.width < 0.6 * width;
  const isOneColor = new Set(labels).size === 2;
  return (
    width / height > FLAG.least &&
    width / height < FLAG.most &&
    isCentred &&
    hasRoom &&
    isOneColor &&
    patchesOf(shape).length === 1
  );
}

/**
 * Clears the white within letters. A letter is a part in one colour, but for its holes, that stands in a row with
 * another of a like height. Nothing changes where there is no such hole.
 */
export function withBareCounters(regions: Regions, white: number): Regions {
  const { width, labels } = regions;
  if (!labels.includes(white)) return regions;
  const parts = patchesOf(shapeOf(regions)).map((ids) => {
    const inks = groupedBy(
      Array.from(ids).filter((id) => labels[id] !== white),
      (id) => labels[id],
    );
    const main = Math.max(0, ...Array.from(inks.values(), ({ length }) => length));
    const inked = ids.filter((id) => labels[id] !== white).length;
    return { ids, box: placingOf(width, ids), isPlain: main > 0.95 * inked && inked > 0.45 * ids.length };
  });
  const plain = parts.filter(({ isPlain, box }) => isPlain && box.height > 5);
  const isBeside = (one: Box, other: Box): boolean => {
    const shared = Math.min(bottomOf(one), bottomOf(other)) - Math.max(one.top, other.top);
    const gap = Math.max(one.left, other.left) - Math.min(rightOf(one), rightOf(other));
    return one !== other && shared > 0.55 * Math.max(one.height, other.height) && gap < 0.6 * one.height;
  };
  const counters = plain
    .filter(({ box }) => plain.some((other) => isBeside(box, other.box)))
    .flatMap(({ ids }) => Array.from(ids).filter((id) => labels[id] === white));
  if (counters.length === 0) return regions;
  const cleared = labels.slice();
  for (const id of counters) cleared[id] = 0;
  return { ...regions, labels: cleared };
}
