import { boundsOf } from '../../model/board.js';
import { measure } from '../../model/geometry/measure.js';
import { imageUnder, keepsMoves, motionsAbout } from '../../model/geometry/symmetry.js';
import { SYMMETRIES, type Symmetry } from '../../model/options/search.js';
import { type Tour, visitedBy } from '../../model/tour.js';

/** What people who study tours ask of one. */
export interface Traits {
  /** The kinds of symmetry that map its moves onto themselves, and the axes of its mirrors. */
  readonly symmetry: readonly Symmetry[];
  readonly axes: readonly ('vertical' | 'horizontal' | 'diagonal' | 'antidiagonal')[];
  readonly crossings: number;
  /** Whether its step numbers, from 1, have one sum along every row, every column, and both diagonals too. */
  readonly magic: { readonly rows: boolean; readonly columns: boolean; readonly diagonals: boolean };
}

/** Only one string through a whole rectangle can be magic. */
function magicOf({ board, strings }: Tour): Traits['magic'] {
  const { left, top, width, height } = boundsOf(board);
  const [rows, columns, diagonals] = [height, width, 2].map((count) => new Float64Array(count));
  const isWhole = strings.length === 1 && strings[0].cells.length === width * height;
  strings[0].cells.forEach((id, step) => {
    const [x, y] = [(id % board.width) - left, Math.floor(id / board.width) - top];
    rows[y] += step + 1;
    columns[x] += step + 1;
    if (x === y) diagonals[0] += step + 1;
    if (x + y === width - 1) diagonals[1] += step + 1;
  });
  const isEven = (sums: Float64Array, length: number): boolean =>
    isWhole && sums.every((sum) => 2 * sum === length * (width * height + 1));
  return {
    rows: isEven(rows, width),
    columns: isEven(columns, height),
    diagonals: width === height && isEven(diagonals, width),
  };
}

export function traitsOf(tour: Tour): Traits {
  const { board } = tour;

  // A symmetry of the moves maps the box round them onto itself.
  const box = boundsOf(visitedBy(tour));
  const motions = SYMMETRIES.flatMap((symmetry) => motionsAbout(box, symmetry)).filter((motion) =>
    keepsMoves(tour, imageUnder(board, motion)),
  );
  const diagonals = (['diagonal', 'antidiagonal'] as const).filter((name) => {
    const flipped = (along: number): number => (name === 'diagonal' ? along : box.width - 1 - along);
    const image = (id: number): number =>
      (box.top + flipped((id % board.width) - box.left)) * board.width +
      box.left +
      flipped(Math.floor(id / board.width) - box.top);
    return box.width === box.height && keepsMoves(tour, image);
  });
  const axes = [...motions.flatMap(({ axis }) => axis ?? []), ...diagonals];
  return {
    symmetry: SYMMETRIES.filter((name) =>
      name === 'mirror' ? axes.length > 0 : motions.some(({ symmetry }) => symmetry === name),
    ),
    axes,
    crossings: measure(tour).crossings,
    magic: magicOf(tour),
  };
}
