import { movesOf } from '../../model/leaper.js';
import { groupAtEach } from '../../support/groups.js';
import { patchesIn, type Regions } from './regions.js';

const LEAPS = movesOf([1, 2]);
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy] as const));
const HANDING_ROUNDS = 12;
/** A patch of fewer cells holds no loop worth the name. */
const SMALLEST_PATCH = 8;

/** Hands each cell from which its own thread has not two moves, and each crumb, to a neighbour that has. */
export function handOverSlivers(cells: Regions): void {
  const { width, height, labels } = cells;
  for (let round = 0, changed = true; changed && round < HANDING_ROUNDS; round++) {
    changed = false;
    const patches = patchesIn(cells);
    const patchAt = groupAtEach(labels.length, patches);
    const patchesAt = (id: number, steps: readonly (readonly number[])[]): number[] =>
      steps.map(([dx, dy]) => {
        const [x, y] = [(id % width) + dx, Math.floor(id / width) + dy];
        return x >= 0 && x < width && y >= 0 && y < height ? patchAt[y * width + x] : -1;
      });
    const labelOf = patches.map((patch) => labels[patch[0]]);
    for (let id = 0; id < labels.length; id++) {
      if (!labels[id]) continue;
      const reached = patchesAt(id, LEAPS);
      const movesIn = (patch: number): number =>
        patch < 0 || patches[patch].length < SMALLEST_PATCH ? 0 : reached.filter((other) => other === patch).length;
      if (movesIn(patchAt[id]) >= 2) continue;
      const best = patchesAt(id, AROUND).reduce((most, patch) => (movesIn(patch) > movesIn(most) ? patch : most));
      if (movesIn(best) < 2) continue;
      [labels[id], patchAt[id], changed] = [labelOf[best], best, true];
    }
  }
}
