import { type Board, boundsOf, isCell, type Point } from '../../model/board.js';
import type { Pixels } from '../../model/pixels.js';
import { InputError } from '../../support/errors.js';
import { edgeField, outlineField } from './fields.js';

/**
 * What a tour should avoid. The search lowers the sum of these costs, each of which should differ by about 1
 * between good and bad. Costs that use only + − × ÷ and square roots give the same tour on every engine.
 */
export interface Costs {
  /** For each crossing; below zero it attracts them. */
  readonly crossing?: number;
  /** For each nail, from the cosine of the string's turn there: 1 is straight on, -1 straight back. */
  readonly turn?: (cosine: number) => number;
  /** For each move, from its midpoint in cells and its direction, of length 1 and either sign. */
  readonly move?: (x: number, y: number, dx: number, dy: number) => number;
}

export interface PatternContext {
  readonly board: Board;
  readonly centre: Point;
  /** The picture to follow, if one was given. */
  readonly guide?: Pixels;
}

export type Pattern = (context: PatternContext) => Costs;

/** The direction that the string should take at a point. A length below 1 says that it matters less. */
export type Field = (x: number, y: number) => Point;

/** Moves pay for the angle between them and a field. A small price on crossings keeps the lines readable. */
export function following(field: Field): Costs {
  return {
    crossing: 0.2,
    move: (x, y, dx, dy) => {
      const [u, v] = field(x, y);
      return (2.5 * (dx * v - dy * u) * (dx * v - dy * u)) / Math.max(1, u * u + v * v);
    },
  };
}

/** Lines that go `outwards` from the centre by so much for each step `around` it. */
function winding(outwards: number, around: number): Pattern {
  return ({ centre: [cx, cy] }) =>
    following((x, y) => [outwards * (x - cx) - around * (y - cy), outwards * (y - cy) + around * (x - cx)]);
}

const isStraight = (cosine: number): number => Number(cosine > 0.999);

export const PATTERNS = {
  chevron: () => ({ crossing: 1 }),
  stars: () => ({ crossing: -1 }),
  lattice: ({ board }) => {
    // A slight lean towards the shape's longer side makes the whole board set in one direction.
    const { width, height } = boundsOf(board);
    return {
      turn: (cosine) => -1.4 * isStraight(cosine),
      move: (_x, _y, dx) => (width >= height ? -0.15 : 0.15) * dx * dx,
    };
  },
  taut: () => ({ turn: (cosine) => 6 * isStraight(cosine) }),
  spiky: () => ({ turn: (cosine) => 1.5 * cosine }),
  rings: winding(0, 1),
  rays: winding(1, 0),
  spiral: winding(0.45, 1),
  contour: ({ board }) => following(outlineField(board.width, board.height, (x, y) => isCell(board, x, y))),
  picture: ({ board, guide }) => {
    if (!guide) throw new InputError('--pattern picture follows the edges of an image. Name one with --guide.');
    return following(edgeField(board, guide));
  },
} as const satisfies Record<string, Pattern>;

export type PatternName = keyof typeof PATTERNS;
export const PATTERN_NAMES = Object.keys(PATTERNS) as PatternName[];
