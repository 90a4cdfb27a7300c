import { badValue } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';

/** A piece that leaps `a` cells one way and `b` the other, with a ≤ b. */
export type Leaper = readonly [a: number, b: number];
export type Move = readonly [dx: number, dy: number];

export const PIECES: Readonly<Record<string, Leaper>> = {
  knight: [1, 2],
  camel: [1, 3],
  zebra: [2, 3],
  giraffe: [1, 4],
};

export function parsePiece(piece: string | Leaper = 'knight'): Leaper {
  const text = String(piece).trim().toLowerCase();
  if (Object.hasOwn(PIECES, text)) return PIECES[text];
  const [a, b] = (/^(\d+)(?:\s*,\s*|\s+)(\d+)$/.exec(text) ?? [])
    .slice(1)
    .map(Number)
    .sort((p, q) => p - q);
  if (b > 0 && b <= LIMITS.leap) return [a, b];
  throw badValue('piece', '{names} or a leap such as 1,2 (up to {limit})', text, {
    names: Object.keys(PIECES).join(', '),
    limit: LIMITS.leap,
  });
}

/** A piece as the option takes it: by its name if it has one. */
export function pieceOption(piece: Leaper): string {
  return Object.keys(PIECES).find((name) => String(PIECES[name]) === String(piece)) ?? String(piece);
}

export function pieceName(piece: Leaper): string {
  return pieceOption(piece).replace(/\d$/, '$& leaper');
}

/** The moves in their numbered order, clockwise. Move k and move k + half are opposite. */
export function movesOf([a, b]: Leaper): Move[] {
  const half: Move[] = [
    [-b, -a],
    [-a, -b],
    [a, -b],
    [b, -a],
  ];
  const distinct = a === 0 || a === b ? [half[0], half[2]] : half;
  return [...distinct, ...distinct.map(([dx, dy]): Move => [-dx, -dy])].map(([dx, dy]) => [dx + 0, dy + 0]);
}

/** The moves in an order such as `56781234`. */
export function orderedMoves(piece: Leaper, order?: string): Move[] {
  const moves = movesOf(piece);
  if (order === undefined) return moves;
  const digits = '12345678'.slice(0, moves.length);
  if ([...String(order)].sort().join('') !== digits) {
    throw badValue('order', 'each of the digits {digits} once', order, { digits });
  }
  return [...String(order)].map((digit) => moves[Number(digit) - 1]);
}

export function isLeap([a, b]: Leaper, dx: number, dy: number): boolean {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return (across === a && down === b) || (across === b && down === a);
}

/** The piece that leaps from one point to another. */
export function leapBetween([x, y]: Move, [u, v]: Move): Leaper {
  const [across, down] = [Math.abs(u - x), Math.abs(v - y)];
  return across <= down ? [across, down] : [down, across];
}
