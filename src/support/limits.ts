import { badInput } from './errors.js';

export const LIMITS = {
  cells: 5_000_000,
  gridSquares: 25_000_000,
  /** Lines of a text grid that hold something, and all its lines. A spreadsheet has at most 1,048,576. */
  gridRows: 100_000,
  textLines: 1_100_000,
  imagePixels: 130_000_000,
  fileBytes: 500_000_000,
  patternCells: 1_000_000,
  portraitSquares: 2_000_000,
  kitNails: 50_000,
  viewPixels: 12_000_000,
  kitSideMm: 5000,
  estimateCells: 5000,
  studioCells: 100_000,
  requestBytes: 40_000_000,
  leap: 100,
  letters: 2000,
  pastedNumbers: 12_000_000,
  pastedLetters: 60_000_000,
  captionLines: 12,
  prints: 10_000,
  nameLetters: 200,
  variations: 400,
  studyStarts: 20_000,
  layers: 16,
  threads: 12,
  threadSquares: 1_000_000,
  ornament: 1_000_000_000,
  patternLayers: 4,
  repeats: 100,
  catalogColors: 20_000,
} as const;

/** Call before allocating a grid. */
export function checkGrid(width: number, height: number): void {
  if (width * height <= LIMITS.gridSquares) return;
  throw badInput(
    'over-limit',
    'A grid of {width} × {height} is over the limit of {limit} squares. Use a smaller size or [cells].',
    { width, height, limit: LIMITS.gridSquares },
  );
}

export function checkCells(cells: number): void {
  if (cells <= LIMITS.cells) return;
  throw badInput(
    'over-limit',
    'A board of {cells} cells is over the limit of {limit}. Use a smaller size or [cells].',
    { cells, limit: LIMITS.cells },
  );
}
