// Pixel art and cross-stitch charts come with lines between their squares. The lines are found as evenly spaced thin
// ridges. Each square is then painted in its commonest colour, which also drops a chart's symbols. It is a chart only if
// the grid is large, runs over the background too, holds one colour in each square, and has next to nothing around it.

import type { Box } from '../../model/board.js';
import { darknessAt, type Pixels } from '../../model/pixels.js';
import { clamp } from '../../support/arithmetic.js';
import { boxBetween } from '../image/boxes.js';
import { type Lattice, latticeOf, peaksIn } from './lattice.js';

const SAMPLED_LINES = 120;
/** In levels of 255: how much a line differs from both of its sides. */
const RIDGE = 14;
/** A chessboard, a sudoku or a wall of windows has fewer squares along its longer side. */
const LEAST_SQUARES = 12;
/** The most ink outside the grid, as a share of the grid's area. A chart's numbers take less. */
const MOST_OUTSIDE = 0.02;

/** For each position along an axis, the share of the scan lines that cross a thin ridge there. */
function ridgesAlong({ data }: Pixels, length: number, step: number, across: number, stepAcross: number): Float64Array {
  const profile = new Float64Array(length);
  const lines = Math.min(SAMPLED_LINES, across);
  const light = (id: number): number => darknessAt(data, 4 * id);
  const reach = length > 1200 ? 4 : 2;
  for (let line = 0; line < lines; line++) {
    const first = Math.floor(((line + 0.5) * across) / lines) * stepAcross;
    for (let at = reach; at < length - reach; at++) {
      const id = first + at * step;
      const [before, after] = [light(id) - light(id - reach * step), light(id) - light(id + reach * step)];
      if (before * after > 0 && Math.min(Math.abs(before), Math.abs(after)) > RIDGE) profile[at] += 1 / lines;
    }
  }
  return profile;
}

const isNear = (one: ArrayLike<number>, other: ArrayLike<number>, tolerance: number): boolean =>
  [0, 1, 2, 3].every((channel) => Math.abs(one[channel] - other[channel]) < tolerance);

function colorAt({ width, data }: Pixels, x: number, y: number): Pixels['data'] {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return data.subarray(at, at + 4);
}

/** The colour of a square, read round its rim, where no symbol stands. It is flat if nearly all of the rim has it. */
function squareIn(pixels: Pixels, { left, top, width, height }: Box): { color: number[]; isFlat: boolean } {
  const rim = [0, 0.25, 0.5, 0.75].flatMap((share) => [
    colorAt(pixels, left + share * width, top),
    colorAt(pixels, left + width, top + share * height),
    colorAt(pixels, left + (1 - share) * width, top + height),
    colorAt(pixels, left, top + (1 - share) * height),
  ]);
  const [alike] = rim.map((one) => rim.filter((other) => isNear(one, other, 30))).sort((a, b) => b.length - a.length);
  return {
    color: [0, 1, 2, 3].map((channel) => alike.reduce((sum, color) => sum + color[channel], 0) / alike.length),
    isFlat: alike.length >= 0.75 * rim.length,
  };
}

/** The positions of a lattice's lines, from its first peak to its last. The picture's edge may stand for an outer one. */
function linesOf({ first, pitch }: Lattice, peaks: readonly number[], length: number): number[] {
  const isWithin = (line: number, slack: number): boolean =>
    line > peaks[0] - slack && line < peaks[peaks.length - 1] + slack;
  return Array.from({ length: Math.ceil(length / pitch) + 2 }, (_, line) => first + (line - 1) * pitch).filter(
    (line) =>
      isWithin(line, 2) || (isWithin(line, 1.5 * pitch) && Math.min(Math.abs(line), Math.abs(length - line)) < 3),
  );
}

/** For each pixel along an axis, the square that it lies in, or -1. The outer lines count as inside. */
function squaresAlong(lines: readonly number[], length: number): Int32Array {
  const [first, last] = [lines[0], lines[lines.length - 1]];
  const pitch = lines[1] - first;
  return new Int32Array(length).map((_, at) =>
    at < first - pitch / 4 || at > last + pitch / 4
      ? -1
      : clamp(Math.floor((at + 0.5 - first) / pitch), 0, lines.length - 2),
  );
}

export function withoutGridLines(pixels: Pixels): Pixels | undefined {
  const { width, height } = pixels;
  const peaksX = peaksIn(ridgesAlong(pixels, width, 1, height, width), 0.3);
  const across = latticeOf(peaksX);
  if (!across) return undefined;
  const peaksY = peaksIn(ridgesAlong(pixels, height, width, width, 1), 0.3);
  const down = latticeOf(peaksY);
  if (!down || Math.abs(across.pitch / down.pitch - 1) > 0.05) return undefined;
  const [lefts, tops] = [linesOf(across, peaksX, width), linesOf(down, peaksY, height)];
  const [columns, rows] = [lefts.length - 1, tops.length - 1];
  if (Math.max(columns, rows) < LEAST_SQUARES) return undefined;

  const inset = Math.max(1.7, across.pitch / 6);
  const boxes = Array.from({ length: columns * rows }, (_, id) => {
    const [column, row] = [id % columns, Math.floor(id / columns)];
    const [right, bottom] = [Math.min(width, lefts[column + 1]), Math.min(height, tops[row + 1])];
    return boxBetween(
      Math.max(0, lefts[column]) + inset,
      Math.max(0, tops[row]) + inset,
      right + 0.5 - inset,
      bottom + 0.5 - inset,
    );
  });
  const squares = boxes.map((box) => squareIn(pixels, box));
  const background = squares[0].color;
  const isBackground = (id: number): boolean => isNear(squares[id].color, background, 30);
  const bareJoints = boxes.filter((_, id) => id % columns > 0 && isBackground(id) && isBackground(id - 1));
  const isLined = ({ left, top, height: side }: Box): boolean =>
    [-1, 0, 1].some((shift) => !isNear(colorAt(pixels, left - inset + shift, top + side / 2), background, RIDGE));
  const isChart =
    squares.filter((_, id) => !isBackground(id)).length >= 4 &&
    squares.filter(({ isFlat }) => isFlat).length >= 0.97 * squares.length &&
    bareJoints.filter(isLined).length > 0.8 * bareJoints.length;
  if (!isChart) return undefined;

  const [columnAt, rowAt] = [squaresAlong(lefts, width), squaresAlong(tops, height)];
  const margin = colorAt(pixels, 0, 0);
  const side = Math.round(across.pitch);
  const data = Uint8ClampedArray.from(pixels.data);
  let outside = 0;
  for (let id = 0; id < width * height; id++) {
    const [x, y] = [id % width, Math.floor(id / width)];
    if (columnAt[x] >= 0 && rowAt[y] >= 0) data.set(squares[rowAt[y] * columns + columnAt[x]].color, 4 * id);
    else outside += Number(!isNear(colorAt(pixels, x, y), margin, 60));
  }
  if (outside > MOST_OUTSIDE * squares.length * side ** 2) return undefined;
  // Whatever stands beside the grid stays. Without any, the squares get one size, so that they read as pixel art.
  if (outside > side ** 2 / 4) return { width, height, data };
  const even = new Uint8ClampedArray(4 * squares.length * side ** 2);
  for (let id = 0; 4 * id < even.length; id++)
    even.set(
      squares[Math.floor(id / (columns * side ** 2)) * columns + (Math.floor(id / side) % columns)].color,
      4 * id,
    );
  return { width: side * columns, height: side * rows, data: even };
}
