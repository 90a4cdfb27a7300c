import { columnName } from '../../model/cells.js';
import type { TourString } from '../../model/tour.js';
import { isDark, mix } from '../../support/color.js';
import type { Manner, Sitting } from '../cords.js';
import { centresOf, type Layout, squaresOf } from '../layout.js';
import type { Shape } from '../scene.js';

const START_COLOR = '#1f8a4c';
const END_COLOR = '#d1342f';

/** The chessboard, with the names of its columns and rows where there is room for them. */
export function chessboard({ tour: { board }, layout, style }: Pick<Sitting, 'tour' | 'layout' | 'style'>): Shape[] {
  const squares: number[][] = [[], []];
  board.on.forEach((square, id) => {
    if (square) squares[((id % board.width) + board.height - Math.floor(id / board.width)) % 2].push(id);
  });
  const shades = isDark(style.background)
    ? [0.08, 0.16].map((share) => mix(style.background, '#ffffff', share))
    : ['#f4f0e6', '#e0d8c4'];
  return [
    { kind: 'polygons', points: squaresOf(layout, squares.flat()), corners: 4, color: shades[0] },
    { kind: 'polygons', points: squaresOf(layout, squares[1]), corners: 4, color: shades[1] },
    ...axes(layout, board.height),
  ];
}

function axes({ art, shape, cell, trim, dpi, physical }: Layout, gridHeight: number): Shape[] {
  const size = Math.min(0.42 * cell, Math.max(0.22 * cell, trim.width / 70));
  if (art.x - trim.x < 2 * size || size < (physical ? dpi / 30 : 7)) return [];
  const label = { kind: 'text', size, color: '#8a8578' } as const;
  return [
    ...Array.from({ length: shape.width }, (_, x): Shape => {
      return {
        ...label,
        text: columnName(shape.left + x),
        x: art.x + (x + 0.5) * cell,
        y: art.y + art.height + 1.4 * size,
        align: 'center',
      };
    }),
    ...Array.from({ length: shape.height }, (_, y): Shape => {
      return {
        ...label,
        text: String(gridHeight - shape.top - y),
        x: art.x - 0.6 * size,
        y: art.y + (y + 0.5) * cell + 0.36 * size,
        align: 'right',
      };
    }),
  ];
}

/** Each nail's number on a disc: green for a string's first, red for its last. A shared nail has its top layer's. */
export function numbers({ tour: whole, layout, style, nails }: Sitting): Shape[] {
  const covered = new Set<number>();
  const isOnTop = ({ cells, isOutline }: TourString): boolean => !isOutline && !cells.every((id) => covered.has(id));
  const shown = whole.strings.toReversed().flatMap((string) => {
    if (!isOnTop(string)) return [];
    const isFree = Array.from(string.cells, (id) => !covered.has(id) && Boolean(covered.add(id)));
    return [{ ...string, isFree }];
  });
  const tour = { ...whole, strings: shown.reverse() };
  const { cell } = layout;
  const longest = tour.strings.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const size = cell * Math.min(0.3, 0.8 / String(longest).length);
  const labels = tour.strings.flatMap(({ cells, isFree }) => {
    const points = centresOf(layout, cells);
    return Array.from(cells, (_, step): Shape => {
      const isEnd = step === 0 || step === cells.length - 1;
      const [x, y] = [points[2 * step], points[2 * step + 1] + 0.36 * size];
      return {
        kind: 'text',
        text: String(step + 1),
        x,
        y,
        size,
        align: 'center',
        bold: true,
        color: isEnd ? '#ffffff' : '#22262b',
      };
    }).filter((_, step) => isFree[step]);
  });
  return [
    { kind: 'dots', points: nails, radius: 0.29 * cell, color: style.nailColor },
    { kind: 'dots', points: nails, radius: 0.27 * cell, color: '#ffffff' },
    ...endMarks(tour, layout, 0.3 * cell),
    ...labels,
  ];
}

function endMarks(tour: Sitting['tour'], layout: Layout, radius: number): Shape[] {
  const strings = tour.strings.filter(({ isOutline }) => !isOutline);
  const lasts = strings.map(({ cells }) => cells[cells.length - 1]);
  return [
    { kind: 'polygons', points: squaresOf(layout, lasts, (2 * radius) / layout.cell), corners: 4, color: END_COLOR },
    {
      kind: 'dots',
      points: centresOf(
        layout,
        strings.map(({ cells }) => cells[0]),
      ),
      radius,
      color: START_COLOR,
    },
  ];
}

export function diagram(sitting: Sitting): Manner {
  const { tour, layout, style, nails } = sitting;
  return {
    ground: () => chessboard(sitting),
    nails: () => [
      { kind: 'dots', points: nails, radius: layout.nailSize / 2, color: style.nailColor },
      ...endMarks(tour, layout, 0.26 * layout.cell),
    ],
  };
}
