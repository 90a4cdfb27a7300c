import type { Box } from '../model/board.js';
import type { Page, Rect } from './scene.js';

/** Where a board lies on its page, and every size in scene units. */
export interface Layout extends Page {
  readonly trim: Rect;
  readonly bleed: Rect;
  /** The shape's box in cells, and where it lies on the page. */
  readonly shape: Box;
  readonly art: Rect;
  readonly gridWidth: number;
  readonly cell: number;
  /** From row to row, where a tile is stretched to fit its page exactly. */
  readonly rowHeight?: number;
  readonly tiling?: Tiling;
  readonly lineWidth: number;
  readonly nailSize: number;
  /** The size of a caption's first line, and where its baseline lies. */
  readonly captionSize: number;
  readonly captionBaseline: number;
}

/** How the picture repeats. `art` lies in the first tile. */
export interface Tiling {
  readonly width: number;
  readonly height: number;
  /** All that the tiles cover. */
  readonly view: Rect;
  /** Where only the left and right edges are seams, the rows of tiles. Otherwise they go on as far as the view. */
  readonly rows?: number;
}

/** The part of a layout that says where cells lie. */
type Placement = Pick<Layout, 'art' | 'shape' | 'cell' | 'rowHeight' | 'gridWidth'>;

/** The centres of cells on the page. Every nail in every format is placed by this. */
export function centresOf(
  { art, shape, cell, rowHeight = cell, gridWidth }: Placement,
  cells: ArrayLike<number>,
): Float64Array {
  const points = new Float64Array(2 * cells.length);
  for (let i = 0; i < cells.length; i++) {
    const x = cells[i] % gridWidth;
    points[2 * i] = art.x + (x - shape.left + 0.5) * cell;
    points[2 * i + 1] = art.y + ((cells[i] - x) / gridWidth - shape.top + 0.5) * rowHeight;
  }
  return points;
}

/** A square around each of some cells, as polygons of four corners. */
export function squaresOf(layout: Placement, cells: ArrayLike<number>, share = 1): Float64Array {
  const centres = centresOf(layout, cells);
  const halves = [layout.cell, layout.rowHeight ?? layout.cell].map((side) => (share * side) / 2);
  return new Float64Array(8 * cells.length).map(
    (_, i) => centres[2 * (i >> 3) + (i & 1)] + halves[i & 1] * SQUARE[i & 7],
  );
}

const SQUARE = [-1, -1, 1, -1, 1, 1, -1, 1];
