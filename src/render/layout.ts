import { type Box, boundsOf, type Mask } from '../model/board.js';
import { badInput } from '../support/errors.js';
import { type Measured, MM_PER_INCH } from '../support/units.js';
import type { Page, Rect } from './scene.js';
import type { Style } from './style.js';

/** Where a board lies on its page, and every size in scene units. */
export interface Layout extends Page {
  readonly trim: Rect;
  readonly bleed: Rect;
  /** The shape's box in cells, and where it lies on the page. */
  readonly shape: Box;
  readonly art: Rect;
  readonly gridWidth: number;
  readonly cell: number;
  readonly lineWidth: number;
  readonly nailSize: number;
  /** The size of a caption's first line, and where its baseline lies. */
  readonly captionSize: number;
  readonly captionBaseline: number;
}

const CROP_MARK_ROOM_MM = 10;
/** The room below a caption's last baseline, in sizes of that line. */
const DESCENT = 0.3;
/** The share of the bottom margin that a caption's later lines may take. */
const MARGIN_TAKEN = 0.4;

/** About 1,200 pixels for a usual board, growing so that the strings of a large one stay apart. */
function defaultCell({ width, height }: Box, isFine: boolean): number {
  const longer = Math.max(width, height);
  if (isFine) return Math.max(longer > 1000 ? 4 : 6, Math.round(1800 / longer));
  return longer <= 60
    ? Math.min(96, 2 * Math.round(600 / longer))
    : Math.max(2, Math.min(20, Math.floor(4800 / longer)));
}

function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function layoutOf(mask: Mask, style: Style): Layout {
  const { paper, cellSize, caption } = style;
  const shape = boundsOf(mask);
  const dpi = style.dpi ?? (paper || cellSize?.unit === 'mm' ? 300 : 96);
  const perMm = dpi / MM_PER_INCH;
  const units = ({ amount, unit }: Measured, cell: number): number =>
    amount * (unit === 'mm' ? perMm : unit === 'cell' ? cell : 1);
  let cell = cellSize ? units(cellSize, 0) : defaultCell(shape, style.isFine);
  let width = 0;
  let height = 0;
  let captionSize = 0;
  let captionRoom = 0;
  /** How far the first baseline lies above the paper's edge. Nothing of the shape enters it, so a series shares it. */
  let fixedFoot: number | undefined;
  const makeRoom = (usualSize: number, margin: number, leastDrop: number): number => {
    if (caption.lines.length === 0) return 0;
    captionSize = caption.size ? units(caption.size, cell) : caption.scale * usualSize;
    const drop = Math.max(leastDrop, ...caption.lines.map((line) => line.drop)) * captionSize;
    const below = Math.max(DESCENT * captionSize, drop - MARGIN_TAKEN * margin);
    captionRoom = caption.rise * captionSize + below;
    return below;
  };
  if (paper) {
    const wide = style.orientation
      ? style.orientation === 'landscape'
      : paper.name
        ? shape.width > 1.1 * shape.height
        : paper.width > paper.height;
    const sides = [paper.width, paper.height]
      .map((amount) => units({ amount, unit: paper.unit }, 0))
      .sort((a, b) => a - b);
    [width, height] = wide ? [sides[1], sides[0]] : sides;

    const marginCells = style.margin?.unit === 'cell' ? style.margin.amount : 0;
    const margin = style.margin ? units(style.margin, 0) : cellSize ? 0 : 0.09 * sides[0];
    const foot = Math.max(margin, marginCells > 0 || (cellSize && !style.margin) ? 0.09 * sides[0] : 0);
    fixedFoot = foot + makeRoom(sides[0] / 46, foot, caption.secondDrop);
    const fitting = Math.min(
      (width - 2 * margin) / (shape.width + 2 * marginCells),
      (height - 2 * margin - captionRoom) / (shape.height + 2 * marginCells),
    );
    if (fitting <= 0)
      throw badInput(
        'contradiction',
        height - 2 * margin > 0 && width - 2 * margin > 0
          ? 'The caption leaves no room on the paper. Use a smaller [captionSize] or a larger [paper].'
          : 'The margin leaves no room on the paper. Use a smaller [margin] or a larger [paper].',
      );
    if (cellSize && cell > fitting * (1 + 1e-9)) {
      const most = Math.floor((100 * fitting) / perMm) / 100;
      throw badInput(
        'contradiction',
        'At that [cellSize] the picture does not fit the paper. Use at most {most}mm, or leave it out.',
        { most },
      );
    }
    if (!cellSize) cell = fitting;
  } else {
    const longer = Math.max(shape.width, shape.height);
    const usual = Math.max(1, Math.min(0.06 * longer, 0.3 * Math.min(shape.width, shape.height)));
    const margin = style.margin ? units(style.margin, cell) : Math.round(2 * usual) * (cell / 2);
    makeRoom((longer * cell) / 42, margin, 0);
    [width, height] = [shape.width * cell + 2 * margin, shape.height * cell + 2 * margin + captionRoom];
  }
  const bleed = units(style.bleed, cell);
  const inset = bleed + (style.cropMarks ? CROP_MARK_ROOM_MM * perMm : 0);
  const trim = { x: inset, y: inset, width, height };
  const [artWidth, artHeight] = [shape.width * cell, shape.height * cell];
  const art = {
    x: inset + (width - artWidth) / 2,
    y: inset + (height - artHeight - captionRoom) / 2,
    width: artWidth,
    height: artHeight,
  };
  // The names of a diagram's columns stand between it and its caption, which gives way into the margin.
  const axesRoom = /diagram|figure/.test(style.name) ? Math.min(0.4 * cell, (art.y - inset) / 2) : 0;
  return {
    width: width + 2 * inset,
    height: height + 2 * inset,
    dpi,
    physical: paper?.unit === 'mm' || cellSize?.unit === 'mm' || style.dpi !== undefined || style.name === 'plotter',
    trim,
    bleed: grown(trim, bleed),
    shape,
    art,
    gridWidth: mask.width,
    cell,
    lineWidth: units(style.lineWidth, cell),
    nailSize: units(style.nailSize, cell),
    captionSize,
    captionBaseline: Math.max(
      art.y + artHeight + axesRoom + caption.rise * captionSize,
      fixedFoot === undefined ? 0 : inset + height - fixedFoot,
    ),
  };
}

/** The part of a layout that says where cells lie. */
type Placement = Pick<Layout, 'art' | 'shape' | 'cell' | 'gridWidth'>;

/** The centres of cells on the page. Every nail in every format is placed by this. */
export function centresOf({ art, shape, cell, gridWidth }: Placement, cells: ArrayLike<number>): Float64Array {
  const points = new Float64Array(2 * cells.length);
  for (let i = 0; i < cells.length; i++) {
    const x = cells[i] % gridWidth;
    points[2 * i] = art.x + (x - shape.left + 0.5) * cell;
    points[2 * i + 1] = art.y + ((cells[i] - x) / gridWidth - shape.top + 0.5) * cell;
  }
  return points;
}

/** A square around each of some cells, as polygons of four corners. */
export function squaresOf(layout: Placement, cells: ArrayLike<number>, share = 1): Float64Array {
  const centres = centresOf(layout, cells);
  const half = (share * layout.cell) / 2;
  return new Float64Array(8 * cells.length).map((_, i) => centres[2 * (i >> 3) + (i & 1)] + half * SQUARE[i & 7]);
}

const SQUARE = [-1, -1, 1, -1, 1, 1, -1, 1];
