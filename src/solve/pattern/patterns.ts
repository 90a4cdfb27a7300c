import { boundsOf, isCell, type Point } from '../../model/board.js';
import type { Costs, Pattern, PatternName } from '../../model/pattern.js';
import { edgeField, outlineField } from './fields.js';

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
  picture: ({ board, guide }) => (guide ? following(edgeField(board, guide)) : {}),
} as const satisfies Record<PatternName, Pattern>;
