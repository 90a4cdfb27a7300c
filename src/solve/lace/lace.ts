// Lace is a tour whose inner moves are those of an ornament. It is laid directly, and then annealing, with the costs
// below, tidies the band along the outline where the ornament had to be mended.

import type { Board } from '../../model/board.js';
import { parsePoint } from '../../model/cells.js';
import type { Motion } from '../../model/geometry/symmetry.js';
import { movesOf, pieceName } from '../../model/leaper.js';
import type { Plain } from '../../model/options/option.js';
import { type PATTERN, patternsIn } from '../../model/options/search.js';
import type { Costs } from '../../model/pattern.js';
import { squareAt } from '../../model/wrap.js';
import { badInput } from '../../support/errors.js';
import { chosenOrnament, familiesFor } from './choose.js';
import { type Ornament, ornamentOf } from './ornament.js';
import { type Placed, placedIn } from './placing.js';
import { hasRoom, type Room, roomIn } from './room.js';

export interface Lace {
  readonly ornament: number;
  readonly room: Room;
  readonly placed: Placed;
}

export type LaceOptions = Plain<typeof PATTERN> & { readonly seed: number };

export const isLace = (options: Parameters<typeof patternsIn>[0]): boolean => patternsIn(options).includes('lace');

export function numberedOrnament(number: number, { piece }: Board): Ornament {
  const ornament = ornamentOf(number, piece);
  if (ornament) return ornament;
  const figures = { piece: pieceName(piece), number: String(number) };
  throw badInput('unsuitable', 'A {piece} has no [ornament {number}]. Try another number, or leave it out.', figures);
}

export const isTaut = (options: LaceOptions): boolean => patternsIn(options).includes('taut');

/** The ornament that was asked for, or else the seed's own for this shape. Some pieces have none. */
export function ornamentFor(room: Room, options: LaceOptions): Ornament | undefined {
  const { ornament, seed } = options;
  if (ornament !== undefined) return numberedOrnament(ornament, room.board);
  return chosenOrnament(familiesFor(room), room.board, seed, isTaut(options));
}

/** Chooses an ornament for a board and places it. It gives nothing where the shape is too thin, or the piece has none. */
export function laceFor(board: Board, options: LaceOptions, motion?: Motion): Lace | undefined {
  const room = roomIn(board);
  const ornament = options.ornament !== undefined || hasRoom(room) ? ornamentFor(room, options) : undefined;
  if (!ornament) return undefined;
  const centre = options.center === undefined ? undefined : parsePoint(board.height, options.center);
  return { ornament: ornament.number, room, placed: placedIn(room, ornament, centre, motion) };
}

/** What a move that is not the ornament's costs on the outline, for each cell further in, and at most. */
const STRAYING = { outline: 0.7, perCell: 0.6, most: 4 };
/** What a move pays for running across the contours: on the outline, and in a thin part. */
const ACROSS = { outline: 2, thin: 2.5 };
/** What a move pays for each of the two squares under its middle that is off the shape. */
const OVERHANG = 0.6;

export function costsOfLace({ room: { board, depth, isThin }, placed }: Lace): Costs {
  const moves = movesOf(board.piece);
  const length = Math.sqrt(moves[0][0] ** 2 + moves[0][1] ** 2);
  const depthAt = (x: number, y: number): number => depth[squareAt(board, x, y)] ?? 0;
  return {
    move: (x, y, unitX, unitY) => {
      const dx = Math.round(unitX * length);
      const dy = Math.round(unitY * length);
      const left = x - dx / 2;
      const top = y - dy / 2;
      let k = 0;
      while (moves[k][0] !== dx || moves[k][1] !== dy) k++;
      const strays = 1 - ((placed(left, top) >> k) & 1);
      const from = depthAt(left, top);
      const to = depthAt(left + dx, top + dy);
      const shallower = Math.min(from, to);
      if (shallower > 6) return strays * STRAYING.most;
      const one = depthAt(Math.floor(x), Math.floor(y));
      const other = depthAt(Math.ceil(x), Math.ceil(y));
      const middle = (one + other) / 2;
      const slope = Math.min(1, (Math.abs(from - middle) + Math.abs(to - middle)) / length) ** 2;
      const overhang = OVERHANG * (Number(one === 0) + Number(other === 0));
      if (isThin[squareAt(board, left, top)] && isThin[squareAt(board, left + dx, top + dy)])
        return overhang + ACROSS.thin * slope;
      const straying = Math.min(STRAYING.most, STRAYING.outline + STRAYING.perCell * ((from + to) / 2 - 1));
      return overhang + strays * straying + (shallower < 1.2 ? ACROSS.outline * slope : 0);
    },
  };
}
