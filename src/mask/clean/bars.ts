// Finds the photograph in a screenshot or a letterboxed still: one band from edge to edge, between black or white bars.
// The bars must be empty, except for a phone's status bar and buttons. Anything else in them is part of the picture.

import type { Box } from '../../model/board.js';
import { darknessAt, type Pixels } from '../../model/pixels.js';
import { boxBetween } from '../image/boxes.js';

/** In levels of 255: how far a pixel may be from the bars' colour, and that colour from black or white. */
const TOLERANCE = 7;
const NEAR_BLACK_OR_WHITE = 40;
/** A phone's screen is at least this long for its width. */
const SCREEN_ASPECT = 1.7;
/** The shares of a screen's length that the status bar takes, and that the controls at each end may take. */
const STATUS_BAR = 0.06;
const CONTROLS = 0.16;
const SAMPLES = 128;

/** A picture read line by line along one axis. The steps are in pixels. */
interface Axis {
  readonly length: number;
  readonly step: number;
  readonly breadth: number;
  readonly stepAcross: number;
}

/** Where the photograph begins and ends along an axis. */
function spanBetweenBars({ data }: Pixels, axis: Axis, mayHaveControls: boolean): [number, number] | undefined {
  const { length, step, breadth, stepAcross } = axis;
  const corner = 4 * (Math.round(0.004 * length) * step + 2 * stepAcross);
  if (length / breadth < SCREEN_ASPECT || Math.abs(darknessAt(data, corner) - 127.5) < 127.5 - NEAR_BLACK_OR_WHITE)
    return undefined;
  const isContent = (line: number, across: number): boolean => {
    const at = 4 * (line * step + across * stepAcross);
    return [0, 1, 2].some((channel) => Math.abs(data[at + channel] - data[corner + channel]) > TOLERANCE);
  };
  const filled = Array.from({ length }, (_, line) => {
    let count = 0;
    for (let point = 0; point < SAMPLES; point++)
      count += Number(isContent(line, Math.floor(((point + 0.5) * breadth) / SAMPLES)));
    return count / SAMPLES;
  });
  let [from, to] = [0, 0];
  for (let line = 0; line < length; line++) {
    const begin = line;
    while (filled[line] > 0.04) line++;
    if (line - begin > to - from) [from, to] = [begin, line];
  }
  if (Math.min(from, length - to) < 0.03 * length || to - from < 0.15 * length) return undefined;

  // Compression smears an edge over a few lines. A cut-out subject has no straight edge as wide as the picture.
  const smear = Math.ceil(length / 130);
  const isStraight = (lines: number[]): boolean => lines.some((share) => share > 0.6);
  if (!isStraight(filled.slice(from, from + smear)) || !isStraight(filled.slice(to - smear, to))) return undefined;
  const reachesSide = (across: number): boolean =>
    filled.some((_, line) => line >= from && line < to && isContent(line, across));
  if (!reachesSide(0) || !reachesSide(breadth - 1)) return undefined;

  const marked = [...filled.keys()].filter((line) => filled[line] > 0 && (line < from - smear || line > to + smear));
  const areControls =
    mayHaveControls &&
    marked[0] < STATUS_BAR * length &&
    filled.slice(0, STATUS_BAR * length).every((share) => share < 0.6) &&
    marked.every((line) => Math.min(line, length - line) < CONTROLS * length);
  if (marked.length > 0 && !areControls) return undefined;
  while (filled[from] <= 0.6) from++;
  while (filled[to - 1] <= 0.6) to--;
  return [from + 1, to - 1];
}

/** The photograph between a picture's bars, or nothing where it has none. */
export function boxWithinBars(pixels: Pixels): Box | undefined {
  const { width, height } = pixels;
  if (Math.min(width, height) < 64 || pixels.data[3] < 255) return undefined;
  const down = spanBetweenBars(pixels, { length: height, step: width, breadth: width, stepAcross: 1 }, true);
  if (down) return boxBetween(0, down[0], width, down[1]);
  const across = spanBetweenBars(pixels, { length: width, step: 1, breadth: height, stepAcross: width }, false);
  return across && boxBetween(across[0], 0, across[1], height);
}
