// Lays one picture on its page, with its margin and its caption.

import type { Grid } from '../mask/image/morphology.js';
import { type Box, boundsOf, type Mask } from '../model/board.js';
import { badInput } from '../support/errors.js';
import { type Measured, MM_PER_INCH, type Paper } from '../support/units.js';
import type { Layout } from './layout.js';
import type { Rect } from './scene.js';
import type { Style } from './style.js';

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

export const dpiOf = ({ dpi, paper, cellSize }: Style): number => dpi ?? (paper || cellSize?.unit === 'mm' ? 300 : 96);

/** The paper's width and height in scene units. A named size lies as suits what is drawn on it. */
export function paperSize(paper: Paper, style: Style, drawn: Grid): [number, number] {
  const wide = style.orientation
    ? style.orientation === 'landscape'
    : paper.name
      ? drawn.width > 1.1 * drawn.height
      : paper.width > paper.height;
  const scale = paper.unit === 'mm' ? dpiOf(style) / MM_PER_INCH : 1;
  const [short, long] = [paper.width, paper.height].map((amount) => amount * scale).sort((a, b) => a - b);
  return wide ? [long, short] : [short, long];
}

export const inUnits = ({ amount, unit }: Measured, dpi: number, cell: number): number =>
  amount * (unit === 'mm' ? dpi / MM_PER_INCH : unit === 'cell' ? cell : 1);

/** A file for a pen or a cutter always states a real size, as programs differ in what they make of pixels. */
export const isPhysical = ({ paper, cellSize, dpi, name, isForCutter }: Style): boolean =>
  paper?.unit === 'mm' || cellSize?.unit === 'mm' || dpi !== undefined || name === 'plotter' || isForCutter;

/** The whole page around a trimmed size, with its bleed and any room for crop marks. */
export function boxesAround(
  width: number,
  height: number,
  bleed: number,
  style: Style,
): Pick<Layout, 'width' | 'height' | 'trim' | 'bleed'> & { inset: number } {
  const inset = bleed + (style.cropMarks ? CROP_MARK_ROOM_MM * (dpiOf(style) / MM_PER_INCH) : 0);
  const trim = { x: inset, y: inset, width, height };
  return { width: width + 2 * inset, height: height + 2 * inset, trim, bleed: grown(trim, bleed), inset };
}

export function pageLayout(mask: Mask, style: Style): Layout {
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
