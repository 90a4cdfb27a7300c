import type { Board } from '../../model/board.js';
import type { Color } from '../../support/color.js';
import type { Layout } from '../layout.js';
import { layoutOf } from '../layout-of.js';
import { chessboard } from '../looks/diagram.js';
import { filled, type Scene, type Shape } from '../scene.js';
import { styleOf } from '../style.js';

export interface Key {
  readonly color: Color;
  readonly label: string;
}

const INK = '#22262b';
const LEAST_WIDTH = 900;

/** A board with marks on it, under a title and over a key. */
export function chartOf(board: Board, title: string, marks: (layout: Layout) => Shape[], keys: readonly Key[]): Scene {
  const style = styleOf({ style: 'diagram' });
  const bare = layoutOf(board, style);
  const width = Math.max(LEAST_WIDTH, bare.width);
  const size = Math.min(width, Math.max(LEAST_WIDTH, 3 * bare.height)) / 52;
  const layout = { ...bare, art: { ...bare.art, x: (width - bare.art.width) / 2, y: bare.art.y + 2.5 * size } };
  const keyTop = bare.height + 3 * size;
  const height = keyTop + size * (1.7 * keys.length + 1);
  const left = Math.min(layout.art.x, 3 * size);
  const shapes: Shape[] = [
    filled({ x: 0, y: 0, width, height }, style.background),
    { kind: 'text', text: title, x: left, y: 2.4 * size, size: 1.25 * size, color: INK, bold: true },
    ...chessboard({ tour: { board, strings: [] }, layout, style }),
    ...marks(layout),
    ...keys.flatMap(({ color, label }, row): Shape[] => [
      filled({ x: left, y: keyTop + 1.7 * size * row, width: size, height: size }, color),
      { kind: 'text', text: label, x: left + 1.7 * size, y: keyTop + size * (1.7 * row + 0.86), size, color: INK },
    ]),
  ];
  return { width, height, dpi: 96, physical: false, layers: [{ name: 'chart', shapes }] };
}
