// A screenshot shows a photograph between two bars of one colour, in which a clock or some buttons may stand.

import type { Box } from '../../model/board.js';
import type { Pixels } from '../../model/pixels.js';
import { boxBetween } from '../image/boxes.js';

/** In levels of 255. */
const FLAT = 7;
/** A phone's screen is at least this long for its width. */
const SCREEN = 1.7;

/** Along one axis: where the photograph begins and ends, if bars lie on both sides of it. */
function betweenBars(
  { data }: Pixels,
  length: number,
  step: number,
  across: number,
  stepAcross: number,
): [number, number] | undefined {
  const first = 4 * Math.round(0.004 * length) * step + 4 * 2 * stepAcross;
  const isBar = (at: number): boolean =>
    Math.abs(data[at] - data[first]) <= FLAT &&
    Math.abs(data[at + 1] - data[first + 1]) <= FLAT &&
    Math.abs(data[at + 2] - data[first + 2]) <= FLAT;
  const points = Math.min(128, across);
  const filled = Array.from({ length }, (_, line) => {
    let count = 0;
    for (let point = 0; point < points; point++)
      count += Number(!isBar(4 * (line * step + Math.floor(((point + 0.5) * across) / points) * stepAcross)));
    return count / points;
  });
  let [from, to] = [0, 0];
  for (let line = 0; line < length; line++) {
    const begin = line;
    while (filled[line] > 0.04) line++;
    if (line - begin > to - from) [from, to] = [begin, line];
  }
  // Compression smears the edge over a few lines. A cut-out subject has no edge that is straight and nearly as wide as the picture.
  const smear = Math.ceil(length / 130);
  const isStraight = (lines: number[]): boolean => lines.some((share) => share > 0.6);
  if (!isStraight(filled.slice(from, from + smear)) || !isStraight(filled.slice(to - smear, to))) return undefined;
  const hasMarks = filled.some((share, line) => share > 0 && (line < from - smear || line > to + smear));
  const isScreen = hasMarks || length / across > SCREEN;
  if (!isScreen || Math.min(from, length - to) < 0.03 * length || to - from < 0.15 * length) return undefined;
  while (filled[from] <= 0.6) from++;
  while (filled[to - 1] <= 0.6) to--;
  return [from + 1, to - 1];
}

/** The photograph within a screenshot, or nothing where the picture is none. */
export function boxWithinBars(pixels: Pixels): Box | undefined {
  const { width, height } = pixels;
  if (Math.min(width, height) < 64 || pixels.data[3] < 255) return undefined;
  const down = betweenBars(pixels, height, width, width, 1);
  if (down) return boxBetween(0, down[0], width, down[1]);
  const across = betweenBars(pixels, width, 1, height, width);
  return across && boxBetween(across[0], 0, across[1], height);
}
