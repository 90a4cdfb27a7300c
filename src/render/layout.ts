import type { Grid } from '../mask/image/morphology.js';
import { rectangle } from '../mask/mask.js';
import { type Box, boundsOf, countCells, type Mask } from '../model/board.js';
import type { WrappingGrid } from '../model/wrap.js';
import { badInput } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { type Measured, MM_PER_INCH, type Paper } from '../support/units.js';
import type { Page, Rect } from './scene.js';
import type { Style } from './style.js';
import { captionOf } from './type/caption.js';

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

export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

const dpiOf = ({ dpi, paper, cellSize }: Style): number => dpi ?? (paper || cellSize?.unit === 'mm' ? 300 : 96);

/** The paper's width and height in scene units. A named size lies as suits what is drawn on it. */
function paperSize(paper: Paper, style: Style, drawn: Grid): [number, number] {
  const wide = style.orientation
    ? style.orientation === 'landscape'
    : paper.name
      ? drawn.width > 1.1 * drawn.height
      : paper.width > paper.height;
  const scale = paper.unit === 'mm' ? dpiOf(style) / MM_PER_INCH : 1;
  const [short, long] = [paper.width, paper.height].map((amount) => amount * scale).sort((a, b) => a - b);
  return wide ? [long, short] : [short, long];
}

export function layoutOf(mask: Mask & WrappingGrid, style: Style): Layout {
  return mask.wrap || style.repeat ? tiledLayout(mask, style) : pageLayout(mask, style);
}

/**
 * A tile is a whole number of pixels, so that its copies join exactly. One tile, or any number on a paper in pixels,
 * is stretched to that paper. On real paper the tiles keep their shape, and go on to the bleed.
 */
function tiledLayout(mask: Mask & WrappingGrid, style: Style): Layout {
  const { paper, cellSize, repeat: [across, down] = [1, 1] } = style;
  checkSeamless(mask, style);
  if (across * down * countCells(mask) > LIMITS.cells)
    throw badInput('over-limit', 'That [repeat] draws over {limit} nails. Use fewer tiles.', { limit: LIMITS.cells });
  const alone = {
    ...style,
    paper: undefined,
    dpi: dpiOf(style),
    caption: captionOf({}),
    bleed: NOTHING,
    cropMarks: false,
  };
  const one = mask.wrap
    ? pageLayout(rectangle(mask.width, mask.height), { ...alone, margin: NOTHING })
    : pageLayout(mask, alone);
  const page = paper && paperSize(paper, style, { width: across * one.width, height: down * one.height });
  const fitting = page ? [page[0] / across / one.width, page[1] / down / one.height] : [1, 1];
  const isStretched = page && mask.wrap && (paper.unit === 'px' || across * down === 1) && !cellSize;
  const scales = isStretched ? fitting : Array(2).fill(cellSize ? 1 : Math.min(...fitting));
  const [tileWidth, tileHeight] = [one.width, one.height].map((side, axis) =>
    isStretched && paper.unit === 'px' ? side * scales[axis] : Math.max(1, Math.round(side * scales[axis])),
  );
  const [width, height] = page && !isStretched ? page : [across * tileWidth, down * tileHeight];
  const [wider, taller] = [tileWidth / one.width, tileHeight / one.height];
  const cell = one.cell * wider;
  const sizeOf = (length: Measured): number => inUnits(length, one.dpi, cell * Math.sqrt(taller / wider));
  const { inset, ...boxes } = boxesAround(width, height, sizeOf(style.bleed), style);
  // Tiles that are cut by the paper's edge are cut alike on both sides.
  const [left, top] = [width - across * tileWidth, height - down * tileHeight].map((spare) => inset + spare / 2);
  return {
    ...one,
    ...boxes,
    physical: isPhysical(style),
    art: {
      x: left + one.art.x * wider,
      y: top + one.art.y * taller,
      width: one.art.width * wider,
      height: one.art.height * taller,
    },
    cell,
    rowHeight: one.cell * taller,
    lineWidth: sizeOf(style.lineWidth),
    nailSize: sizeOf(style.nailSize),
    tiling: {
      width: tileWidth,
      height: tileHeight,
      view: boxes.bleed,
      rows: mask.wrap === 'across' ? down : undefined,
    },
  };
}

/** Refuses a look that needs the edge of a shape, which a tile's seams cut. */
export function checkSeamless({ wrap }: WrappingGrid, { fill, outline }: Style): void {
  if (wrap && fill)
    throw badInput(
      'contradiction',
      'A string that goes round a board with [wrap] has no inside to [fill]. Use another look.',
      {},
      'fill',
    );
  if (wrap && outline)
    throw badInput('contradiction', 'An [outline] would draw the seams of a board with [wrap]. Leave it out.');
}

const NOTHING: Measured = { amount: 0, unit: '' };

const inUnits = ({ amount, unit }: Measured, dpi: number, cell: number): number =>
  amount * (unit === 'mm' ? dpi / MM_PER_INCH : unit === 'cell' ? cell : 1);

/** A file for a pen or a cutter always states a real size, as programs differ in what they make of pixels. */
const isPhysical = ({ paper, cellSize, dpi, name, isForCutter }: Style): boolean =>
  paper?.unit === 'mm' || cellSize?.unit === 'mm' || dpi !== undefined || name === 'plotter' || isForCutter;

/** The whole page around a trimmed size, with its bleed and any room for crop marks. */
function boxesAround(
  width: number,
  height: number,
  bleed: number,
  style: Style,
): Pick<Layout, 'width' | 'height' | 'trim' | 'bleed'> & { inset: number } {
  const inset = bleed + (style.cropMarks ? CROP_MARK_ROOM_MM * (dpiOf(style) / MM_PER_INCH) : 0);
  const trim = { x: inset, y: inset, width, height };
  return { width: width + 2 * inset, height: height + 2 * inset, trim, bleed: grown(trim, bleed), inset };
}

function pageLayout(mask: Mask, style: Style): Layout {
  const { paper, cellSize, caption } = style;
  const shape = boundsOf(mask);
  const dpi = dpiOf(style);
  const perMm = dpi / MM_PER_INCH;
  const units = (length: Measured, cell: number): number => inUnits(length, dpi, cell);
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
    [width, height] = paperSize(paper, style, shape);
    const shorter = Math.min(width, height);

    const marginCells = style.margin?.unit === 'cell' ? style.margin.amount : 0;
    const margin = style.margin ? units(style.margin, 0) : cellSize ? 0 : 0.09 * shorter;
    const foot = Math.max(margin, marginCells > 0 || (cellSize && !style.margin) ? 0.09 * shorter : 0);
    fixedFoot = foot + makeRoom(shorter / 46, foot, caption.secondDrop);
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
  const { inset, ...boxes } = boxesAround(width, height, units(style.bleed, cell), style);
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
    ...boxes,
    dpi,
    physical: isPhysical(style),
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
