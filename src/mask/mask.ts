import { countCells, type Mask } from '../model/board.js';
import type { Pixels } from '../model/pixels.js';
import { checkNumber, checkWhole, InputError } from '../support/errors.js';
import { checkCells, checkGrid, LIMITS } from '../support/limits.js';
import { grouped } from '../support/words.js';
import { pixelGrid } from './pixel-art.js';
import { pleasantSize, resample, scaled } from './resample.js';
import { shapeIn } from './threshold.js';

export interface MaskOptions {
  readonly invert?: boolean;
  /** Cells along the shape's longer side, or `native` for one cell a pixel. */
  readonly cells?: number | 'native';
  /** From 0 to 255: pixels darker than this are the shape. */
  readonly threshold?: number;
}

export interface ReadMask extends Mask {
  readonly notices: readonly string[];
  /** Reads the same shape at another size. Only masks that were scaled have it. */
  readonly atSize?: (cells: number) => Mask;
}

export const LARGEST_NATIVE = 128;

export function checkMaskOptions({ cells, threshold }: MaskOptions): void {
  if (cells !== undefined && cells !== 'native') checkWhole('--cells', cells, 1, LIMITS.gridSquares);
  if (threshold !== undefined) checkNumber('--threshold', threshold, 0, 255);
}

function negative(mask: Mask): Mask {
  return { width: mask.width, height: mask.height, on: mask.on.map((square) => square ^ 1) };
}

function sized(shape: Mask, cells: number, notices: string[], pixels?: Pixels): ReadMask {
  const atSize = (size: number): Mask => scaled(shape, size, pixels);
  const mask = atSize(cells);
  if (countCells(mask) === 0) {
    throw new InputError(
      `The board is empty: the shape is too thin to fill a cell at ${cells} cells across. Raise --cells.`,
    );
  }
  return { ...mask, notices, atSize };
}

/** Applies the options to a mask that is already a grid of cells. */
export function maskFromGrid(grid: Mask, options: MaskOptions = {}): ReadMask {
  checkMaskOptions(options);
  const shape = options.invert ? negative(grid) : grid;
  if (typeof options.cells !== 'number' || countCells(shape) === 0) return { ...shape, notices: [] };
  return sized(shape, options.cells, []);
}

export function rectangle(width: number, height: number): Mask {
  checkGrid(checkWhole("A rectangle's width", width, 1), checkWhole("A rectangle's height", height, 1));
  checkCells(width * height);
  return { width, height, on: new Uint8Array(width * height).fill(1), name: `${width}x${height}` };
}

/** Whether the shape runs all round the border yet does not fill the picture, as a dark background does. */
function looksLikeBackground(shape: Mask): boolean {
  const { width, height, on } = shape;
  let border = 0;
  for (let x = 0; x < width; x++) border += on[x] + on[(height - 1) * width + x];
  for (let y = 0; y < height; y++) border += on[y * width] + on[y * width + width - 1];
  const corners = on[0] + on[width - 1] + on[on.length - width] + on[on.length - 1];
  return corners >= 3 && border >= 1.2 * (width + height) && countCells(shape) < 0.98 * on.length;
}

export function maskFromPixels(pixels: Pixels, options: MaskOptions = {}): ReadMask {
  checkMaskOptions(options);
  const { width, height } = pixels;
  const { cells, invert } = options;
  const seen = shapeIn(pixels, options.threshold);
  const shape = invert ? negative(seen) : seen;
  const notices: string[] = [];
  if (!invert && seen.opaque && looksLikeBackground(seen)) {
    notices.push('The dark background became the board. If the light shape is what you want, add --invert.');
  }
  if (countCells(shape) === 0) return { width, height, on: shape.on, notices };
  if (typeof cells === 'number') return sized(shape, cells, notices, pixels);
  if (cells === 'native' || Math.max(width, height) <= LARGEST_NATIVE) {
    return { ...resample(shape, { left: 0, top: 0, width, height }, width, height, pixels), notices };
  }
  const grid = pixelGrid(shape);
  if (grid) {
    notices.push(
      `Read as enlarged pixel art on a grid of ${grid.width} × ${grid.height}. Use --cells N for another size.`,
    );
    return { ...resample(shape, grid.box, grid.width, grid.height, pixels), notices };
  }
  const mask = sized(shape, pleasantSize(shape), notices, pixels);
  notices.push(
    `Reduced ${grouped(width)} × ${grouped(height)} pixels to ${mask.width} × ${mask.height} cells. Use --cells N for another size.`,
  );
  return mask;
}
