// On a full board that wraps, an ornament whose period divides the sides is a set of closed strings as it stands.

import { Links } from '../../graph/links.js';
import type { Board } from '../../model/board.js';
import { movesOf } from '../../model/leaper.js';
import type { TourString } from '../../model/tour.js';
import { modulo, squareAfter } from '../../model/wrap.js';
import { lowestBit } from '../../support/arithmetic.js';
import { groupedBy } from '../../support/groups.js';
import { chosenOrnament, fitsSeams } from './choose.js';
import { FAMILIES } from './families.js';
import { isTaut, type LaceOptions, numberedOrnament } from './lace.js';
import type { Ornament } from './ornament.js';
import { placedAt } from './placing.js';
import { orbitsOf } from './wallpaper.js';

/** More kinds of strand than this share their threads. */
const MOST_THREADS = 4;

export const isTorus = ({ wrap, width, height, cells }: Board): boolean => wrap === 'both' && cells === width * height;

/** An ornament that repeats exactly on a torus, if there is any. */
export function ornamentForTile(board: Board, options: LaceOptions): Ornament | undefined {
  if (options.ornament !== undefined) {
    const given = numberedOrnament(options.ornament, board);
    return fitsSeams(board, given.wallpaper) ? given : undefined;
  }
  const fitting = FAMILIES.filter((family) => fitsSeams(board, family));
  return chosenOrnament([fitting.filter(({ hasLoops }) => hasLoops), fitting], board, options.seed, isTaut(options));
}

/**
 * The ornament's strands, with a rosette in the middle of the tile. Strands that the symmetry maps onto each other have
 * the same orbits of moves, and share a layer. The layers with the most moves come first.
 */
export function strandsOfTile(board: Board, ornament: Ornament): TourString[] {
  const { width, height } = board;
  const { wallpaper, centre } = ornament;
  const moves = movesOf(board.piece);
  const [left, top] = [width >> 1, height >> 1];
  const placed = placedAt(ornament, [left, top]);
  const links = new Links(board.cells);
  for (let id = 0; id < board.cells; id++)
    for (let held = placed(id % width, Math.floor(id / width)); held > 0; held &= held - 1) {
      const other = squareAfter(board, id, moves[lowestBit(held)]);
      if (other > id) links.link(id, other);
    }
  const { orbitOf } = orbitsOf(wallpaper, moves);
  const lowestOrbitAt = (id: number): number => {
    const [x, y] = [id % width, Math.floor(id / width)];
    const cell =
      modulo(y - top + centre[1], wallpaper.height) * wallpaper.width + modulo(x - left + centre[0], wallpaper.width);
    const held = placed(x, y);
    return Math.min(orbitOf[8 * cell + lowestBit(held)], orbitOf[8 * cell + lowestBit(held & (held - 1))]);
  };
  const kinds = groupedBy(links.strands(), ({ path }) =>
    path.reduce((lowest, id) => Math.min(lowest, lowestOrbitAt(id)), Infinity),
  );
  return [...kinds.values()]
    .sort((a, b) => b.length * b[0].path.length - a.length * a[0].path.length)
    .flatMap((strands, kind) => strands.map(({ path }) => ({ closed: true, cells: path, layer: kind % MOST_THREADS })))
    .sort((a, b) => a.layer - b.layer);
}
