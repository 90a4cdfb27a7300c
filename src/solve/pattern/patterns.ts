import { type Board, boundsOf, isCellAround, type Point } from '../../model/board.js';
import type { Costs, Pattern, PatternName } from '../../model/pattern.js';
import { shorterWay } from '../../model/wrap.js';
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
  return ({ centre: [cx, cy], board: { width, height, wrap } }) =>
    following((x, y) => {
      const across = wrap ? shorterWay(x - cx, width) : x - cx;
      const down = wrap === 'both' ? shorterWay(y - cy, height) : y - cy;
      return [outwards * across - around * down, outwards * down + around * across];
    });
}

/** The nearest outline may lie beyond a seam, so the field is worked out on the tile with its neighbours. */
function contourOn(board: Board): Costs {
  const { width, height, wrap, cells } = board;
  if (wrap === 'both' && cells === width * height) return {};
  const [left, top] = [wrap ? width : 0, wrap === 'both' ? height : 0];
  const field = outlineField(
    width + 2 * left,
    height + 2 * top,
    (x, y) =>
      isCellAround(board, x - left, y - top) && x >= 0 && x < width + 2 * left && y >= 0 && y < height + 2 * top,
  );
  return following((x, y) => field(x + left, y + top));
}

const isStraight = (cosine: number): number => Number(cosine > 0.999);

export const PATTERNS = {
  // The costs of lace come with its ornament.
  lace: () => ({}),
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
  contour: ({ board }) => contourOn(board),
  picture: ({ board, guide }) => (guide ? following(edgeField(board, guide)) : {}),
} as const satisfies Record<PatternName, Pattern>;
