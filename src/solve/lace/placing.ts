import type { Board, Point } from '../../model/board.js';
import type { Motion } from '../../model/geometry/symmetry.js';
import { movesOf } from '../../model/leaper.js';
import { modulo, squareAt } from '../../model/wrap.js';
import { lowestBit } from '../../support/arithmetic.js';
import type { Ornament } from './ornament.js';
import type { Room } from './room.js';

/** An ornament on a board: the set of its moves at a cell, with bit k for move k. */
export type Placed = (x: number, y: number) => number;

/** The ornament with its rosette's centre just left of the column `left`, or on it, and just above the row `top`. */
export function placedAt({ wallpaper: { width, height }, links, centre }: Ornament, [left, top]: Point): Placed {
  return (x, y) => links[modulo(y - top + centre[1], height) * width + modulo(x - left + centre[0], width)];
}

/** The ornament's moves that the outline cuts, each of which must be mended. */
function cutMoves(board: Board, rim: readonly number[], placed: Placed): number {
  const moves = movesOf(board.piece);
  let count = 0;
  for (const id of rim) {
    const x = id % board.width;
    const y = (id - x) / board.width;
    for (let held = placed(x, y); held > 0; held &= held - 1) {
      const move = moves[lowestBit(held)];
      if (!board.on[squareAt(board, x + move[0], y + move[1])]) count++;
    }
  }
  return count;
}

/**
 * Puts a rosette at the given point, or else where it cuts the fewest moves near the shape's centre. Its mirrors lie on
 * the shape's axis, and on the axis or the centre of any symmetry.
 */
export function placedIn(room: Room, ornament: Ornament, given?: Point, motion?: Motion): Placed {
  const fixesX = motion !== undefined && motion.axis !== 'horizontal';
  const fixesY = motion !== undefined && motion.axis !== 'vertical';
  const [x, y] = given ?? [fixesX ? motion.across / 2 : room.centre[0], fixesY ? motion.down / 2 : room.centre[1]];
  const [left, top] = [ornament.wallpaper.isOnCells ? Math.round(x) : Math.round(x + 0.5), Math.round(y + 0.5)];
  const shifts = (isFixed: boolean): number[] => (given || isFixed ? [0] : [0, -1, 1]);
  const placings = shifts(fixesX || room.hasAxis).flatMap((dx) =>
    shifts(fixesY).map((dy) => placedAt(ornament, [left + dx, top + dy])),
  );
  const { board, depth, isThin } = room;
  const rim: number[] = [];
  for (let id = 0; id < depth.length; id++)
    if (depth[id] > 0 && depth[id] <= board.piece[1] + 1 && !isThin[id]) rim.push(id);
  const cuts = placings.map((placed) => cutMoves(board, rim, placed));
  return placings[cuts.indexOf(Math.min(...cuts))];
}
