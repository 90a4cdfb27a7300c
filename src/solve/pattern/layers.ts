import type { Costs } from '../../model/pattern.js';
import { eachMove, type Tour } from '../../model/tour.js';
import { middleOfMove, stepBetween } from '../../model/wrap.js';

/** What it costs to share a move with another layer: about as much as the worst direction in a pattern. */
const SHARED = 2.5;

/** A pattern's costs, and one more for each move of other layers, as of two threads on one move only the upper shows. */
export function avoiding(costs: Costs, others: Tour): Costs {
  if (others.strings.length === 0) return costs;
  const { board } = others;
  const { width } = board;
  // A move is known by twice its midpoint, and by its slope.
  const keyOf = (x: number, y: number, dx: number, dy: number): number =>
    4 * (y * 2 * width + x) + 2 * Number(dx * dy > 0) + Number(Math.abs(dx) > Math.abs(dy));
  const taken = new Set<number>();
  eachMove(others, (from, to) => {
    const move = stepBetween(board, from, to);
    const [x, y] = middleOfMove(board, from, move);
    taken.add(keyOf(2 * x, 2 * y, ...move));
  });
  return {
    ...costs,
    move: (x, y, dx, dy) => (costs.move?.(x, y, dx, dy) ?? 0) + SHARED * Number(taken.has(keyOf(2 * x, 2 * y, dx, dy))),
  };
}
