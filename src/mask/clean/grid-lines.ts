// Pixel art and cross-stitch charts come with lines between their squares. The lines are found as evenly spaced thin
// ridges, and each square is then painted in its commonest colour, which also drops a chart's symbols.

import type { Box } from '../../model/board.js';
import { darknessAt, type Pixels } from '../../model/pixels.js';
import { bottomOf, boxBetween, rightOf } from '../image/boxes.js';
import { type Lattice, latticeOf, peaksIn } from './lattice.js';

const SAMPLED_LINES = 120;
/** In levels of 255: how much a line differs from both of its sides. */
const RIDGE = 14;

/** For each place along an axis, the share of the picture across it in which a thin line runs there. */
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

/** The commonest colour within a box, and its share. Near colours count as one. */
function commonestIn({ width, data }: Pixels, box: Box): { color: number[]; share: number } {
  const ids: number[] = [];
  const step = Math.ceil(box.width / 8);
  for (let y = Math.ceil(box.top); y <= bottomOf(box); y += step)
    for (let x = Math.ceil(box.left); x <= rightOf(box); x += step) ids.push(4 * (y * width + x));
  const isNear = (one: number, other: number): boolean =>
    [0, 1, 2, 3].every((channel) => Math.abs(data[one + channel] - data[other + channel]) < 20);
  const candidates = [0, 0.25, 0.5, 0.75, 1].map((share) => ids[Math.floor(share * (ids.length - 1))]);
  const [alike] = candidates
    .map((candidate) => ids.filter((at) => isNear(at, candidate)))
    .sort((a, b) => b.length - a.length);
  return {
    color: [0, 1, 2, 3].map((channel) => alike.reduce((sum, at) => sum + data[at + channel], 0) / alike.length),
    share: alike.length / ids.length,
  };
}

export function withoutGridLines(pixels: Pixels): Pixels | undefined {
  const { width, height } = pixels;
  const peaksX = peaksIn(ridgesAlong(pixels, width, 1, height, width), 0.3);
  const across = latticeOf(peaksX);
  if (!across) return undefined;
  const peaksY = peaksIn(ridgesAlong(pixels, height, width, width, 1), 0.3);
  const down = latticeOf(peaksY);
  if (!down || Math.abs(across.pitch / down.pitch - 1) > 0.05) return undefined;
  // The picture's own edge may stand for an outermost line. Anything further out is a chart's margin or its key.
  const edgesOf = ({ first, pitch }: Lattice, peaks: readonly number[], length: number): number[] =>
    Array.from({ length: Math.ceil(length / pitch) + 2 }, (_, line) => first + (line - 1) * pitch).filter(
      (edge) =>
        (edge > peaks[0] - 2 && edge < peaks[peaks.length - 1] + 2) ||
        (edge > peaks[0] - 1.5 * pitch &&
          edge < peaks[peaks.length - 1] + 1.5 * pitch &&
          Math.min(Math.abs(edge), Math.abs(length - edge)) < 3),
    );
  const [lefts, tops] = [edgesOf(across, peaksX, width), edgesOf(down, peaksY, height)];
  const inset = Math.max(1.2, across.pitch / 6);
  const squares = tops
    .slice(1)
    .flatMap((bottom, row) =>
      lefts
        .slice(1)
        .map((right, column) =>
          commonestIn(
            pixels,
            boxBetween(
              Math.max(0, lefts[column] + inset),
              Math.max(0, tops[row] + inset),
              Math.min(width - 1, right - inset),
              Math.min(height - 1, bottom - inset),
            ),
          ),
        ),
    );
  const isUnlikeFirst = ({ color }: (typeof squares)[number]): boolean =>
    color.some((value, channel) => Math.abs(value - squares[0].color[channel]) > 30);
  // Where the squares are all alike the grid is itself the picture, and where they are not flat it only lies behind one.
  if (
    squares.filter(isUnlikeFirst).length < 4 ||
    squares.filter(({ share }) => share > 0.45).length < 0.93 * squares.length
  )
    return undefined;
  const side = Math.round(across.pitch);
  const columns = lefts.length - 1;
  const size = { width: side * columns, height: side * (tops.length - 1) };
  const data = new Uint8ClampedArray(4 * size.width * size.height);
  for (let id = 0; 4 * id < data.length; id++)
    data.set(
      squares[Math.floor(id / size.width / side) * columns + Math.floor((id % size.width) / side)].color,
      4 * id,
    );
  return { ...size, data };
}
