import { placingOf } from '../../mask/image/morphology.js';
import { type Board, makeBoard } from '../../model/board.js';
import type { Motion } from '../../model/geometry/symmetry.js';
import type { SymmetricSearch } from '../symmetry/strings.js';

/** Some cells of a board on a grid of their own, with the rim that a field needs. */
export interface Cutout {
  readonly board: Board;
  readonly motion?: Motion;
  readonly corner: readonly [number, number];
  readonly inward: (id: number) => number;
  readonly outward: (id: number) => number;
}

export function cutoutOf({ board: whole, motion }: SymmetricSearch, cells: Int32Array): Cutout {
  const box = placingOf(whole.width, cells);
  const rim = 2 * whole.piece[1];
  const left = box.left - rim;
  const top = box.top - rim;
  const width = box.width + 2 * rim;
  const height = box.height + 2 * rim;
  const inward = (id: number): number => (Math.floor(id / whole.width) - top) * width + (id % whole.width) - left;
  const on = new Uint8Array(width * height);
  for (const id of cells) on[inward(id)] = 1;
  return {
    board: makeBoard({ width, height, on }, whole),
    motion: motion && { ...motion, across: motion.across - 2 * left, down: motion.down - 2 * top },
    corner: [left, top],
    inward,
    outward: (id) => (Math.floor(id / width) + top) * whole.width + (id % width) + left,
  };
}
