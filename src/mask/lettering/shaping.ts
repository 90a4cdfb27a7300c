// A line is cut into runs of one direction, script and font. fontkit shapes each, which joins its letters and places
// its marks, and the runs are then put in the order that Unicode's bidirectional algorithm gives.

import bidiFactory, { type Bidi } from 'bidi-js';
import type { Font } from 'fontkit';
import { hasRightToLeft } from '../../support/writing.js';
import { lacks } from './fonts.js';
import { type GlyphShape, isSingleLine, widened } from './single-line.js';

let ordering: Bidi | undefined;

function bidi(): Bidi {
  ordering ??= (bidiFactory as unknown as () => Bidi)();
  return ordering;
}

/** A line's characters as they stand from left to right, which is how a PDF holds them. */
export function inVisualOrder(text: string): string {
  return hasRightToLeft(text) ? bidi().getReorderedString(text, bidi().getEmbeddingLevels(text)) : text;
}

/** A glyph in its place, in ems from the start of the baseline. y points up. */
export interface Placed {
  readonly glyph: GlyphShape;
  readonly unitsPerEm: number;
  readonly x: number;
  readonly y: number;
  readonly advance: number;
  /** Rises in reading order. */
  readonly order: number;
}

interface Run {
  text: string;
  script: number;
  readonly font: Font;
  /** Odd where it runs from right to left. */
  readonly level: number;
  readonly start: number;
}

/** Each has rules of its own, so it must not share a run with another. */
const SCRIPTS = `Latn Grek Cyrl Arab Hebr Syrc Thaa Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Thai Laoo
  Tibt Mymr Khmr Mong Hang`.split(/\s+/);
let scriptPatterns: RegExp[] | undefined;

/** -1 for digits, spaces and signs, which go with any script. */
function scriptOf(letter: string): number {
  if (!/\p{L}/u.test(letter)) return -1;
  if (/^[a-z]/i.test(letter)) return 0;
  scriptPatterns ??= [...SCRIPTS.map((name) => new RegExp(`^\\p{sc=${name}}`, 'u')), /^[^\u0640]/];
  return scriptPatterns.findIndex((pattern) => pattern.test(letter));
}

/** Each letter with the marks and joiners that follow it. */
export function clustersOf(text: string): string[] {
  return text.match(/.[\p{M}\p{Join_Control}]*/gsu) ?? [];
}

function runsOf(text: string, fonts: readonly Font[]): Run[] {
  const levels = hasRightToLeft(text) ? bidi().getEmbeddingLevels(text).levels : undefined;
  const runs: Run[] = [];
  let start = 0;
  for (const cluster of clustersOf(text)) {
    const level = levels?.[start] ?? 0;
    const shown = (level % 2 === 1 && bidi().getMirroredCharacter(cluster)) || cluster.replace(/\s/, ' ');
    const letters = [...shown];
    const script = scriptOf(cluster);
    const last = runs.at(-1);
    const font =
      fonts.find((each) => letters.every((letter) => !lacks(each, letter))) ??
      fonts.find((each) => !lacks(each, letters[0])) ??
      fonts[0];
    if (last?.font === font && last.level === level && (script === last.script || script < 0 || last.script < 0)) {
      last.text += shown;
      last.script = Math.max(last.script, script);
    } else runs.push({ text: shown, script, font, level, start });
    start += cluster.length;
  }
  return runs;
}

/** From the deepest level up, each stretch of runs at least that deep is reversed. */
function leftToRight(runs: readonly Run[]): Run[] {
  const ordered = [...runs];
  for (let level = Math.max(0, ...runs.map((run) => run.level)); level > 0; level--) {
    for (let from = 0, to = 0; from < ordered.length; from = to + 1) {
      for (to = from; ordered[to]?.level >= level; ) to++;
      ordered.splice(from, to - from, ...ordered.slice(from, to).reverse());
    }
  }
  return ordered;
}

/** The glyphs of a line from left to right. What the first font lacks comes from the next that has it. */
export function shapeLine(text: string, fonts: readonly Font[]): Placed[] {
  let pen = 0;
  return leftToRight(runsOf(text, fonts)).flatMap(({ text: letters, font, script, level, start }) => {
    const { unitsPerEm } = font;
    const isReversed = level % 2 === 1;
    // fontkit misplaces an Indic vowel that stands on both sides of its consonant, unless it is given the halves.
    const split = letters.replace(/(?=\p{M})[\u0980-\u0dff]/gu, (vowel) => vowel.normalize('NFD'));
    // It also gives a Bengali vowel the form for a word's start in the middle of one, which breaks the headline.
    const features = SCRIPTS[script] === 'Beng' ? { init: false } : undefined;
    const { glyphs, positions } = font.layout(split, features, undefined, undefined, isReversed ? 'rtl' : 'ltr');
    return glyphs.map((glyph, i) => {
      const { xOffset, yOffset, xAdvance } = positions[i];
      const x = pen + xOffset / unitsPerEm;
      const advance = xAdvance / unitsPerEm;
      const order = start + (letters.length * (isReversed ? glyphs.length - 1 - i : i)) / glyphs.length;
      pen += advance;
      const shape = isSingleLine(font) ? widened(glyph, unitsPerEm) : glyph;
      return { glyph: shape, unitsPerEm, x, y: yOffset / unitsPerEm, advance, order };
    });
  });
}
