import { isCell } from '../../model/board.js';
import { columnName } from '../../model/cells.js';
import { alphaOf, isDark, mix } from '../../support/color.js';
import { type Layout, squaresOf } from '../layout.js';
import type { Shape } from '../scene.js';
import type { DrawingContext, Renderer } from '../strings/polylines.js';
import { END_RADIUS, endMarks, numbersBeside } from './numbers.js';

/** The chessboard, with the names of its columns and rows where there is room for them. */
export function chessboard({
  tour: { board },
  layout,
  style,
}: Pick<DrawingContext, 'tour' | 'layout' | 'style'>): Shape[] {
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

function axes(
  { art, shape, cell, trim, dpi, physical, tiling }: Layout,
  gridHeight: number,
  color = '#8a8578',
): Shape[] {
  const size = Math.min(0.42 * cell, Math.max(0.22 * cell, trim.width / 70));
  if (tiling || art.x - trim.x < 2 * size || size < (physical ? dpi / 30 : 7)) return [];
  const label = { kind: 'text', size, color } as const;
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

export function diagram(context: DrawingContext): Renderer {
  const { tour, layout, style, nails } = context;
  const heads = (endRadius: number): Shape[] => [
    { kind: 'dots', points: nails, radius: layout.nailSize / 2, color: style.nailColor },
    ...endMarks(tour, layout, endRadius * layout.cell),
  ];
  return {
    ground: () => chessboard(context),
    nails: () => heads(0.26),
    numbers: () => [...heads(END_RADIUS), ...numbersBeside(context, isDark(style.background) ? '#f4f0e6' : '#7a2a14')],
  };
}

/** The four edges of each cell, once where two cells share one. */
function ruling({ tour: { board }, layout: { art, shape, cell, rowHeight = cell } }: DrawingContext): number[] {
  const edges: number[] = [];
  for (let y = shape.top; y <= shape.top + shape.height; y++) {
    for (let x = shape.left; x <= shape.left + shape.width; x++) {
      const [left, top] = [art.x + (x - shape.left) * cell, art.y + (y - shape.top) * rowHeight];
      if (isCell(board, x, y) || isCell(board, x, y - 1)) edges.push(left, top, left + cell, top);
      if (isCell(board, x, y) || isCell(board, x - 1, y)) edges.push(left, top, left, top + rowHeight);
    }
  }
  return edges;
}

/** A diagram in one ink and no tints, as a journal prints it: a ring is a string's first nail, and a square its last. */
export function figure(context: DrawingContext): Renderer {
  const { tour, layout, style, nails } = context;
  const { nailColor: ink, background } = style;
  const paper = alphaOf(background) === 1 ? background : '#ffffff';
  const heads = (): Shape[] => [
    { kind: 'dots', points: nails, radius: layout.nailSize / 2, color: ink },
    ...endMarks(tour, layout, END_RADIUS * layout.cell, [ink, ink]),
    endMarks(tour, layout, 0.65 * END_RADIUS * layout.cell, [paper, paper])[1],
  ];
  return {
    ground: () => [
      { kind: 'segments', points: ruling(context), width: 0.008 * layout.cell, color: ink },
      ...axes(layout, tour.board.height, ink),
    ],
    nails: heads,
    numbers: () => [...heads(), ...numbersBeside(context, ink)],
  };
}
