import type { Point } from '../../model/board.js';
import { crossersOf } from '../../model/geometry/measure.js';
import { type Leaper, movesOf } from '../../model/leaper.js';
import { decay } from '../../support/arithmetic.js';
import { COUPLED_SIDE, LIKENESS, REACH, UNIT } from './constants.js';

// A move's ink is its segment, blurred as the eye blurs it. The energy is the squared difference between all ink and
// the equally blurred picture, plus a price for each crossing. Multiplied out, that is a cost for each move and a
// coupling for each pair of moves, which depends only on their directions and how far apart they lie.

export const KNIGHT: Leaper = [1, 2];
export const MOVES = movesOf(KNIGHT);

/** The radius of the Gaussian blur that models the eye, in cells. */
export const EYE = 0.92;
/** Weaker couplings are left out: they are most of the work, and little of the energy. */
const FAINTEST = 0.12 * UNIT;
/** The four squares that a move runs through, from its start. Its ink lies on them in equal parts. */
export const UNDER = MOVES.map(([dx, dy]) =>
  [1, 3, 5, 7].map((eighth): Point => [Math.round((eighth * dx) / 8), Math.round((eighth * dy) / 8)]),
);

const BELL = new Float64Array(REACH + 5).map((_, distance) => decay((distance * distance) / (4 * EYE * EYE)));

/** How much the inks of two moves overlap, where the second starts at (dx, dy) from the first. */
function overlap(one: number, other: number, dx: number, dy: number): number {
  let sum = 0;
  for (let pair = 0; pair < 16; pair++) {
    const a = UNDER[one][pair >> 2];
    const b = UNDER[other][pair & 3];
    sum += BELL[Math.abs(dx + b[0] - a[0])] * BELL[Math.abs(dy + b[1] - a[1])];
  }
  return sum / (16 * 4 * Math.PI * EYE * EYE);
}

/** The coupling of each pair of moves. Each move is named by one of its ends, so directions run from 0 to 3. */
export class Couplings {
  readonly table = new Int32Array(16 * COUPLED_SIDE * COUPLED_SIDE);

  constructor(crossingCost: number) {
    const crossers = crossersOf(KNIGHT);
    for (let one = 0; one < 4; one++) {
      for (let at = 0; at < 4 * COUPLED_SIDE * COUPLED_SIDE; at++) {
        const other = at & 3;
        const dx = ((at >> 2) % COUPLED_SIDE) - REACH;
        const dy = Math.floor((at >> 2) / COUPLED_SIDE) - REACH;
        const ink = Math.round(2 * LIKENESS * UNIT * overlap(one, other, dx, dy));
        this.table[this.placeOf(one, other, dx, dy)] = ink < FAINTEST ? 0 : ink;
      }
      for (const { dx, dy, move } of crossers[one])
        this.table[this.placeOf(one, move, dx, dy)] += Math.round(UNIT * crossingCost);
    }
  }

  private placeOf(one: number, other: number, dx: number, dy: number): number {
    return 4 * ((one * COUPLED_SIDE + dy + REACH) * COUPLED_SIDE + dx + REACH) + other;
  }

  between(one: number, other: number, dx: number, dy: number): number {
    return Math.abs(dx) > REACH || Math.abs(dy) > REACH ? 0 : this.table[this.placeOf(one, other, dx, dy)];
  }

  /** The part of a change's energy that comes from its own moves' couplings, which is the same wherever it is made. */
  within(change: readonly Changed[]): number {
    let twice = 0;
    for (const a of change) {
      for (const b of change) twice += a.sign * b.sign * this.between(a.direction, b.direction, b.x - a.x, b.y - a.y);
    }
    return twice >> 1;
  }
}

/** A move that is laid (1) or lifted (-1). */
export interface Changed {
  readonly x: number;
  readonly y: number;
  readonly direction: number;
  readonly sign: number;
}

/** A move in any of the eight directions, named by the end and direction that the couplings use. */
export function changed(x: number, y: number, direction: number, sign: number): Changed {
  if (direction < 4) return { x, y, direction, sign };
  return { x: x + MOVES[direction][0], y: y + MOVES[direction][1], direction: direction - 4, sign };
}
