// On a board that wraps, a move may leave one edge and come in at the opposite one. Its cells stay those of one tile.

import { badInput, badValue } from '../support/errors.js';
import { type Leaper, type Move, movesOf, pieceName } from './leaper.js';

export const WRAPS = ['across', 'both'] as const;
export type Wrapping = (typeof WRAPS)[number];

export interface WrappingGrid {
  readonly width: number;
  readonly height: number;
  readonly wrap?: Wrapping;
}

export const modulo = (value: number, period: number): number => ((value % period) + period) % period;

/** The id of the square at a place, or -1 beyond an edge that does not wrap. */
export function squareAt({ width, height, wrap }: WrappingGrid, x: number, y: number): number {
  const column = wrap ? modulo(x, width) : x;
  const row = wrap === 'both' ? modulo(y, height) : y;
  return column >= 0 && row >= 0 && column < width && row < height ? row * width + column : -1;
}

/** The square that a move leads to, or -1. */
export function squareAfter(grid: WrappingGrid, id: number, move: Move): number {
  return squareAt(grid, (id % grid.width) + move[0], Math.floor(id / grid.width) + move[1]);
}

/** The step from one square to another: through a seam where that makes it a move of the piece. */
export function stepBetween(board: WrappingGrid & { readonly piece?: Leaper }, from: number, to: number): Move {
  const { width, wrap, piece } = board;
  const move = wrap && piece && movesOf(piece).find((each) => squareAfter(board, from, each) === to);
  return move || [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
}

/** The middle of a move, within the tile. */
export function middleOfMove({ width, height, wrap }: WrappingGrid, from: number, move: Move): [number, number] {
  const x = (from % width) + move[0] / 2;
  const y = Math.floor(from / width) + move[1] / 2;
  return [wrap ? modulo(x, width) : x, wrap === 'both' ? modulo(y, height) : y];
}

/** A length along a side that wraps, as the shorter way round. */
export function shorterWay(length: number, period: number): number {
  return length - period * Math.round(length / period);
}

/** Refuses a tile so small that a string between two nails could be either of two moves. */
export function checkWrap({ width, height, wrap }: WrappingGrid, piece: Leaper): void {
  if (wrap && !WRAPS.includes(wrap)) throw badValue('wrap', 'across or both', wrap);
  const ends = [[0, 0], ...movesOf(piece)].map(
    ([dx, dy]) => `${modulo(dx, width)} ${wrap === 'both' ? modulo(dy, height) : dy}`,
  );
  if (!wrap || new Set(ends).size === ends.length) return;
  throw badInput(
    'unsuitable',
    'With [wrap], two moves of a {piece} coincide on a board of {width} × {height}. Use at least {least} cells along each side that wraps.',
    { piece: pieceName(piece), width, height, least: 2 * piece[1] + 1 },
  );
}
