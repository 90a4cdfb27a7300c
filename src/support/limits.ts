import { InputError } from './errors.js';
import { grouped } from './words.js';

export const LIMITS = {
  cells: 5_000_000,
  gridSquares: 25_000_000,
  imagePixels: 130_000_000,
  fileBytes: 500_000_000,
  patternCells: 1_000_000,
  kitNails: 50_000,
  kitSideMm: 5000,
  estimateCells: 5000,
  studioCells: 100_000,
  requestBytes: 40_000_000,
  leap: 100,
} as const;

/** Call before allocating a grid. */
export function checkGrid(width: number, height: number): void {
  if (width * height <= LIMITS.gridSquares) return;
  throw new InputError(
    `A grid of ${grouped(width)} × ${grouped(height)} is over the limit of ${grouped(LIMITS.gridSquares)} squares. Use a smaller size or --cells.`,
  );
}

export function checkCells(cells: number): void {
  if (cells <= LIMITS.cells) return;
  throw new InputError(
    `A board of ${grouped(cells)} cells is over the limit of ${grouped(LIMITS.cells)}. Use a smaller size or --cells.`,
  );
}
