// Lettering is set in units that stand apart: a letter where letters do not join, and otherwise all that touches, as
// a word does in a script face. A unit's dots and accents go with it.

import type { Font, PathCommand } from 'fontkit';
import type { Box } from '../../model/board.js';
import { patchesOf, placingOf } from '../image/morphology.js';
import { contoursIn } from './contours.js';
import { lacks } from './fonts.js';
import { type Figure, frameFor, inked, pointIn, type Rasterizer } from './rasterize.js';
import { clustersOf, type Placed, shapeLine } from './shaping.js';

/** Figures that touch each other. */
export interface Part {
  readonly figures: readonly Figure[];
  /** In square ems. */
  readonly area: number;
  readonly box: Box;
}

export interface Unit {
  readonly figures: readonly Figure[];
  /** The dots and accents among its figures, in groups that move as one. */
  readonly marks: readonly (readonly Figure[])[];

  /** Whether it is one of a word's units, which keep their places as far as the gaps allow. */
  readonly isJoined: boolean;
  readonly order: number;
}

/** A line from left to right. Nothing stands for a space. */
export type Line = readonly (Unit | undefined)[];

export const ALPHABETIC = /^[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Zyyy}\p{sc=Zinh}]*$/u;
const UNJOINED =
  /^[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Zyyy}\p{sc=Zinh}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]*$/u;
/** Pixels to the em at which it is seen what touches. */
const STUDY_SIZE = 160;
/** In square ems: no letter is as small, and no dot or accent is larger. */
const LARGEST_MARK = 0.055;

const figuresOf = (glyphs: readonly Placed[]): Figure[] =>
  glyphs.map((of) => ({ of, contours: contoursIn(of.glyph.path.commands) })).filter(({ contours }) => contours.length);

/** The largest comes first. */
function partsOf(figures: readonly Figure[], rasterize: Rasterizer): Part[] {
  const frame = frameFor(figures, STUDY_SIZE, 3, rasterize);
  const patches = patchesOf(inked(figures, frame, 2)).sort((a, b) => b.length - a.length);
  const labels = new Int32Array(frame.width * frame.height);
  for (const [label, patch] of patches.entries()) for (const id of patch) labels[id] = label;
  const labelOf = (of: Placed, [{ args }]: readonly PathCommand[]): number => {
    const [x, y] = pointIn(frame, of, args[0], args[1]);
    return labels[Math.floor(y) * frame.width + Math.floor(x)];
  };
  return patches
    .map((patch, label) => ({
      figures: figures
        .map(({ of, contours }) => ({ of, contours: contours.filter((contour) => labelOf(of, contour) === label) }))
        .filter(({ contours }) => contours.length > 0),
      area: patch.length / STUDY_SIZE ** 2,
      box: placingOf(frame.width, patch),
    }))
    .filter((part) => part.figures.length > 0);
}

/** Two dots of one letter that stand side by side move together. */
function inGroups(marks: readonly Part[]): Figure[][] {
  const groups: Part[][] = [];
  for (const mark of marks) {
    const isBeside = ({ box, figures }: Part): boolean =>
      figures[0].of === mark.figures[0].of &&
      Math.abs(box.top + box.height / 2 - mark.box.top - mark.box.height / 2) < 1.3 * box.height;
    if (!groups.find((group) => group.some(isBeside))?.push(mark)) groups.push([mark]);
  }
  return groups.map((group) => group.flatMap(({ figures }) => figures));
}

function letterOf(letter: string, fonts: readonly Font[], rasterize: Rasterizer): Unit | undefined {
  const figures = figuresOf(shapeLine(letter, fonts));
  if (figures.length === 0) return undefined;
  const [body, ...others] = ALPHABETIC.test(letter) ? partsOf(figures, rasterize) : [];
  const marks = inGroups(others.filter(({ area }) => area < 0.6 * body.area));
  return { figures, marks, isJoined: false, order: 0 };
}

function unitsOfWord(glyphs: readonly Placed[], rasterize: Rasterizer): Unit[] {
  const figures = figuresOf(glyphs);
  if (figures.length === 0) return [];
  const parts = partsOf(figures, rasterize);
  // A body holds the largest part of a glyph that takes up room, or is too large for a mark.
  const isBody = (part: Part): boolean =>
    part.figures.some(
      ({ of }) =>
        (of.advance > 0 || part.area > LARGEST_MARK) &&
        parts.find((other) => other.figures.some((figure) => figure.of === of)) === part,
    );
  const bodies = parts.some(isBody) ? parts.filter(isBody) : parts.slice(0, 1);
  const ownerOf = ({ figures: [{ of }], box }: Part): Part => {
    const away = ({ box: { left, width }, figures: own }: Part): number =>
      own.some((figure) => figure.of === of)
        ? -1
        : Math.abs(box.left + box.width / 2 - left - width / 2) / (width + box.width);
    return bodies.reduce((best, body) => (away(body) < away(best) ? body : best));
  };
  const firstOf = ({ figures: own }: Part): number => Math.min(...own.map(({ of }) => glyphs.indexOf(of)));
  return bodies
    .toSorted((a, b) => firstOf(a) - firstOf(b))
    .map((body) => {
      const marks = parts.filter((part) => !bodies.includes(part) && ownerOf(part) === body);
      return {
        figures: [body, ...marks].flatMap((part) => part.figures),
        marks: inGroups(marks.filter(({ area }) => area < LARGEST_MARK)),

        isJoined: true,
        order: Math.min(...body.figures.map(({ of }) => of.order)),
      };
    });
}

/** Whether a font's small letters run into each other, as handwriting does. */
export function isJoining(font: Font, rasterize: Rasterizer): boolean {
  const word = ['unmanu', 'шнпиш'].find((letters) => [...letters].every((letter) => !lacks(font, letter)));
  return word !== undefined && unitsOfWord(shapeLine(word, [font]), rasterize).length <= word.length / 2;
}

export function unitsIn(
  lines: readonly string[],
  fonts: readonly Font[],
  joins: boolean,
  rasterize: Rasterizer,
): Line[] {
  const letters = new Map<string, Unit | undefined>();
  return lines.map((line) => {
    if (!joins && UNJOINED.test(line))
      return clustersOf(line).map((letter, order) => {
        if (!letters.has(letter)) letters.set(letter, letterOf(letter, fonts, rasterize));
        const unit = letters.get(letter);
        return unit && { ...unit, order };
      });
    const words: Placed[][] = [[]];
    for (const placed of shapeLine(line, fonts)) {
      if (placed.advance > 0 && placed.glyph.path.commands.length === 0) words.push([]);
      else words[words.length - 1].push(placed);
    }
    return words.flatMap((word, index) => [...(index > 0 ? [undefined] : []), ...unitsOfWord(word, rasterize)]);
  });
}
