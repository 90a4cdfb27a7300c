import { isCell, pointOf } from '../../model/board.js';
import { movesOf } from '../../model/leaper.js';
import type { Costs } from '../../model/pattern.js';
import { finite } from '../pattern/move-table.js';
import type { Cutout } from './cutout.js';

/** What a move, a turn and a nail multiply a string's weight by. Moves go by slot, and turns by `9 * in + out`. */
export interface Weights {
  readonly move: Float32Array;
  readonly turn: Float32Array;
  readonly cell: Float32Array;
}

export interface Bias {
  readonly costs: Costs;
  readonly strength: number;
  /** Whether the user asked for it. */
  readonly isPattern: boolean;
}

/** An approximation of exp(-cost), in arithmetic that every engine rounds alike. */
function weightOf(cost: number): number {
  const root = cost >= 0 ? 1 / (1 + cost / 4) : 1 - cost / 4;
  return root * root * root * root;
}

/**
 * Weights for costs on the whole board, on one part of it. A cell's moves are weighed
 * against each other, so that a pattern steers the string and leaves no place barer than another.
 */
export function weightsFor({ board, corner: [left, top] }: Cutout, { costs, strength }: Bias): Weights {
  const moves = movesOf(board.piece);
  const half = moves.length / 2;
  const length = Math.sqrt(board.piece[0] ** 2 + board.piece[1] ** 2);
  const move = new Float32Array(4 * board.on.length).fill(1);
  for (let id = 0; id < board.on.length && costs.move; id++) {
    if (!board.on[id]) continue;
    const [x, y] = pointOf(board, id);
    for (let k = 0; k < half; k++) {
      const [dx, dy] = moves[k];
      if (!isCell(board, x + dx, y + dy)) continue;
      const all = moves
        .slice(0, half)
        .map(([u, v]) =>
          weightOf(strength * finite(costs.move?.(left + x + dx / 2, top + y + dy / 2, u / length, v / length) ?? 0)),
        );
      move[4 * id + k] = (half * all[k]) / all.reduce((sum, each) => sum + each);
    }
  }
  const turn = new Float32Array(81).fill(1);
  moves.forEach(([x, y], j) => {
    const all = moves.map(([u, v], k) =>
      k === (j + half) % moves.length
        ? 0
        : weightOf(strength * finite(costs.turn?.((x * u + y * v) / (length * length)) ?? 0)),
    );
    const mean = all.reduce((sum, each) => sum + each) / (moves.length - 1);
    turn.set(
      all.map((each) => each / mean || 1),
      9 * j,
    );
  });
  return { move, turn, cell: new Float32Array(board.on.length).fill(1) };
}
