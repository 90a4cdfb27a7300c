import type { Board } from '../../model/board.js';
import { Random } from '../../support/random.js';
import { FAMILIES, type Family } from './families.js';
import { numberOf, type Ornament, ornamentOf, VARIANTS } from './ornament.js';
import { type Room, showsPeriod } from './room.js';
import type { Wallpaper } from './wallpaper.js';

const CHOICE_STREAM = -7;
/** Multiples of the golden ratio spread evenly, so that seeds in a row get families in proportion to their weights. */
const GOLDEN = 0.6180339887;

/** Whether a period divides each side of the board that wraps. */
export function fitsSeams({ width, height, wrap }: Board, period: Wallpaper): boolean {
  return !wrap || (width % period.width === 0 && (wrap === 'across' || height % period.height === 0));
}

/** The families for a shape, those that suit it best first. Each list is tried where the one before gives nothing. */
export function familiesFor(room: Room): Family[][] {
  const isOnCells = room.hasAxis && Number.isInteger(room.centre[0]);
  const endless = FAMILIES.filter(({ hasLoops }) => !hasLoops);
  const onAxis = endless.filter((family) => Boolean(family.isOnCells) === isOnCells);
  const periods = new Map(onAxis.map((family) => [`${family.width}x${family.height}`, family]));
  const shown = new Set([...periods].filter(([, family]) => showsPeriod(room, family)).map(([period]) => period));
  const suiting = onAxis.filter(({ width, height }) => shown.has(`${width}x${height}`));
  const smallest = onAxis.filter(({ width }) => width === 4);
  return [suiting.filter((family) => fitsSeams(room.board, family)), suiting, smallest, endless];
}

/** The ornament of a seed, from the first list of families in which the piece has any. */
export function chosenOrnament(
  lists: readonly (readonly Family[])[],
  { piece }: Board,
  seed: number,
  isTaut: boolean,
): Ornament | undefined {
  const variant = 2 * new Random(seed, CHOICE_STREAM).below(VARIANTS / 2) + Number(isTaut);
  for (const list of lists) {
    for (let left = list; left.length > 0; ) {
      let place = (((seed % 2 ** 20) * GOLDEN) % 1) * left.reduce((sum, { weight }) => sum + weight, 0);
      let at = 0;
      for (; at < left.length - 1 && place >= left[at].weight; at++) place -= left[at].weight;
      const family = left[at];
      const ornament = ornamentOf(numberOf(family, variant), piece);
      if (ornament) return ornament;
      left = left.filter((other) => other !== family);
    }
  }
  return undefined;
}
