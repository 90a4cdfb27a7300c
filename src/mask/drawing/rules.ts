// Finds the printed lines of ruled or squared paper, by a Hough transform over nearly level and nearly upright lines.
// A drawing's own parallel lines are no ruling: a ruling is evenly spaced, covers the sheet, and is fainter than the pen.

import { type Box, countCells, type Mask } from '../../model/board.js';
import { medianOf } from '../../support/arithmetic.js';
import { areaOf } from '../image/boxes.js';
import { maskWhere } from '../image/morphology.js';
import type { Plane } from '../image/plane.js';

const STEEPEST = 0.25;
const SLOPES = 161;
/** A ruling has at least so many lines, each over this share of the sheet. Together they span the next share of it. */
const LEAST_RULES = 7;
const COVERED = 0.6;
const SPANNED = 0.65;
/** The pen's ink is at least so many times a rule's. */
const PEN_CONTRAST = 1.4;
/** In pixels: how far ink may lie from a rule and be part of it. */
const REACH = 3;

interface Line {
  /** The pixels along its centre. */
  readonly ids: readonly number[];
  /** Where it crosses the middle of the picture. */
  readonly offset: number;
  /** The share of the sheet's side that it has ink on. */
  readonly cover: number;
}

/** The long straight lines of one direction, in the order of their offsets. */
function linesIn(marks: Mask, sheet: Box, isUpright: boolean): Line[] {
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
  const side = isUpright ? sheet.height : sheet.width;
  const strong = Array.from(votes.keys())
    .filter((at) => votes[at] > COVERED * side)
    .sort((a, b) => votes[b] - votes[a]);
  const kept: number[] = [];
  for (const at of strong) if (kept.every((other) => Math.abs((other % depth) - (at % depth)) > REACH)) kept.push(at);
  const lineOf = (at: number): Line => {
    const [offset, slope] = [at % depth, slopeOf(Math.floor(at / depth))];
    const ids = Array.from({ length }, (_, along) => [along, Math.round(offset + slope * (along - length / 2))])
      .filter(([, across]) => across >= 0 && across < depth)
      .map(([along, across]) => idAt(along, across));
    return { ids, offset, cover: votes[at] / side };
  };
  return kept.map(lineOf).sort((a, b) => a.offset - b.offset);
}

/** Perspective changes the spacing slowly, so each gap is compared with the next. */
function isRuling(lines: readonly Line[], depth: number): boolean {
  if (lines.length < LEAST_RULES) return false;
  const gaps = lines.slice(1).map(({ offset }, at) => offset - lines[at].offset);
  const even = gaps.filter((gap, at) => Math.abs(gap - gaps[at === 0 ? 1 : at - 1]) <= 1 + 0.1 * gap);
  return (
    medianOf(gaps) > 3 * REACH &&
    even.length >= 0.6 * gaps.length &&
    gaps.reduce((sum, gap) => sum + gap) > SPANNED * depth &&
    medianOf(lines.map(({ cover }) => cover)) > 0.8
  );
}

/** For ruled paper: at each pixel, the most ink that a rule can account for. A pen that crosses one adds more. */
export function inkOfRules(ink: Plane, faintest: number, sheet: Box): Float32Array | undefined {
  const marks = maskWhere(ink, (id) => ink.values[id] > faintest);
  if (countCells(marks) > 0.5 * areaOf(sheet)) return undefined;
  const directions = [false, true].map((isUpright) => {
    const lines = linesIn(marks, sheet, isUpright);
    const beside = Array.from({ length: 2 * REACH + 1 }, (_, at) => (at - REACH) * (isUpright ? 1 : ink.width));
    const inks = lines.map(({ ids }) => {
      const along = ids.map((id) => Math.max(...beside.map((offset) => ink.values[id + offset] ?? 0)));
      return along.sort((a, b) => a - b)[Math.floor(0.6 * along.length)];
    });
    return { lines, beside, inks, isRuled: isRuling(lines, isUpright ? sheet.width : sheet.height) };
  });
  const ruled = directions.find(({ isRuled }) => isRuled);
  if (!ruled) return undefined;
  const usual = medianOf(ruled.inks);
  const most = new Float32Array(ink.values.length);
  for (const { lines, beside, inks, isRuled } of directions)
    for (const [index, { ids, cover }] of lines.entries()) {
      // Across a ruling, only a faint line from edge to edge is a printed margin.
      if (!isRuled && (cover < 0.85 || inks[index] > 2.5 * usual)) continue;
      // A stroke that runs along a rule must not pass for it.
      const own = 1.25 * (isRuled ? Math.min(inks[index], 1.3 * usual) : inks[index]) + 0.05;
      // Where two rules cross, their inks add up.
      for (const id of ids)
        for (const offset of beside)
          most[id + offset] = Math.max(own, Math.min(most[id + offset] + own / 2, 1.5 * own));
    }
  const pen = ink.values.filter((value, id) => most[id] === 0 && value > PEN_CONTRAST * usual);
  return pen.length > 100 ? most : undefined;
}
