import { WIDEST } from './constants.js';
import type { MoveGrid } from './move-grid.js';

/** Lookup tables by which kernels/window.ts prunes moves that cannot be part of a path. */
export type WindowTables = {
  /**
   * At `16 * (noGap + offset) + n`, where `offset` leads from a square to a target: bit k is set if a path of at most n
   * moves to that target can begin with move k.
   */
  readonly towards: Uint8Array;
  readonly noGap: number;
  /** For two moves in a row, a bit for each third that does not cross the first. */
  readonly uncrossing: Uint8Array;
  readonly everyMove: number;
};

export function windowTablesFor(grid: MoveGrid): WindowTables {
  const { steps } = grid;
  const noGap = Math.min(grid.taken.length, 2 * WIDEST * Math.max(...steps));
  const towards = new Uint8Array(16 * (2 * noGap + 1));
  const uncrossing = new Uint8Array(64).map((_, pair) => {
    const clashes = grid.clashesOf(pair >> 3);
    const third = 4 * (steps[pair >> 3] + steps[pair & 7]);
    return grid.slotOf.reduce((bits, slot, k) => bits | (Number(!clashes.includes(third + slot)) << k), 0);
  });
  const seen = new Set([noGap]);
  for (let moves = 1, gaps = [noGap]; moves <= WIDEST; moves++) {
    const wider: number[] = [];
    for (const gap of gaps) {
      steps.forEach((step, k) => {
        if (gap + step < 0 || gap + step > 2 * noGap) return;
        for (let left = moves; left <= WIDEST; left++) towards[16 * (gap + step) + left] |= 1 << k;
        if (!seen.has(gap + step)) wider.push(gap + step);
        seen.add(gap + step);
      });
    }
    gaps = wider;
  }
  return { towards, noGap, uncrossing, everyMove: 2 ** steps.length - 1 };
}
