// Finds the printed lines of ruled or squared paper, by Hough's vote among straight lines that are nearly level or upright.

import { type Box, countCells, type Mask } from '../../model/board.js';
import { medianOf } from '../../support/arithmetic.js';
import { areaOf } from '../image/boxes.js';
import { maskWhere } from '../image/morphology.js';
import type { Plane } from '../image/plane.js';

const STEEPEST = 0.25;
const SLOPES = 161;
/** So many lines one way make a ruling, if each runs over this share of the sheet. */
const LEAST_RULES = 6;
const COVERED = 0.6;
/** In squares: how far ink may lie from a rule and be part of it. */
const REACH = 3;

/** The squares along the middle of each long straight line. */
function linesIn(marks: Mask, sheet: Box, isUpright: boolean): number[][] {
  const { width, height } = marks;
  const [length, depth] = isUpright ? [height, width] : [width, height];
  const idAt = (along: number, across: number): number => (isUpright ? along * width + across : across * width + along);
  const slopeOf = (index: number): number => STEEPEST * ((2 * index) / (SLOPES - 1) - 1);
  const votes = new Uint16Array(SLOPES * depth);
  for (let along = 0; along < length; along += 2)
    for (let across = 0; across < depth; across++) {
      if (!marks.on[idAt(along, across)]) continue;
      for (let index = 0; index < SLOPES; index++) {
        const middle = Math.round(across - slopeOf(index) * (along - length / 2));
        if (middle >= 0 && middle < depth) votes[index * depth + middle] += 2;
      }
    }
  const least = COVERED * (isUpright ? sheet.height : sheet.width);
  const strong = Array.from(votes.keys())
    .filter((at) => votes[at] > least)
    .sort((a, b) => votes[b] - votes[a]);
  const kept: number[] = [];
  for (const at of strong) if (kept.every((other) => Math.abs((other % depth) - (at % depth)) > REACH)) kept.push(at);
  return kept.map((at) =>
    Array.from({ length }, (_, along) => [
      along,
      Math.round((at % depth) + slopeOf(Math.floor(at / depth)) * (along - length / 2)),
    ])
      .filter(([, across]) => across >= 0 && across < depth)
      .map(([along, across]) => idAt(along, across)),
  );
}

/** For ruled paper: at each square, the most ink that a rule can account for. A pen that crosses one adds more. */
export function inkOfRules(ink: Plane, faintest: number, sheet: Box): Float32Array | undefined {
  const marks = maskWhere(ink, (id) => ink.values[id] > faintest);
  if (countCells(marks) > 0.5 * areaOf(sheet)) return undefined;
  const ways = [false, true].map((isUpright) => linesIn(marks, sheet, isUpright));
  if (ways.every((lines) => lines.length < LEAST_RULES)) return undefined;
  const most = new Float32Array(ink.values.length);
  ways.forEach((lines, way) => {
    const step = way === 0 ? ink.width : 1;
    const beside = Array.from({ length: 2 * REACH + 1 }, (_, at) => (at - REACH) * step);
    const inks = lines.map((line) => {
      const along = line
        .map((id) => Math.max(...beside.map((offset) => ink.values[id + offset] ?? 0)))
        .sort((a, b) => a - b);
      return along[Math.floor(0.6 * along.length)];
    });
    // A stroke that runs along a rule must not pass for it.
    const usual = lines.length < LEAST_RULES ? 1 : medianOf(inks);
    for (const [index, line] of lines.entries()) {
      const own = 1.25 * Math.min(inks[index], 1.3 * usual) + 0.05;
      // Where two rules cross, their inks add up.
      for (const id of line)
        for (const offset of beside)
          most[id + offset] = Math.max(own, Math.min(most[id + offset] + own / 2, 1.5 * own));
    }
  });
  return most;
}
