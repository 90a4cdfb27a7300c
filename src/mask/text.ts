import type { Mask } from '../model/board.js';
import { badInput } from '../support/errors.js';
import { checkGrid } from '../support/limits.js';
import { quoted } from '../support/words.js';
import { bodyOf, fieldsOf, linesOf, separatorIn, wholeNumberIn, withoutPadding } from './table.js';

const OFF_MARKS = new Set([...' .0-_·–—□⬜░○', '']);
const ON_MARKS = new Set([...'#xX1*@oO+■█⬛●♥✓']);
const WORDS: Readonly<Record<string, number>> = { true: 1, yes: 1, y: 1, on: 1, false: 0, no: 0, n: 0, off: 0 };

/** 1 for a cell, 0 for none, and nothing for text that is neither. */
function squareOf(mark: string, extra: string | undefined): number | undefined {
  if (OFF_MARKS.has(mark)) return 0;
  if (ON_MARKS.has(mark) || mark === extra) return 1;
  if (wholeNumberIn(mark) <= 1) return wholeNumberIn(mark);
  return Object.hasOwn(WORDS, mark.toLowerCase()) ? WORDS[mark.toLowerCase()] : undefined;
}

/** A drawing may use any one mark of its own, such as a letter, where it uses none of the usual ones. */
function ownMark(rows: readonly string[][]): string | undefined {
  let own: string | undefined;
  for (const row of rows) {
    for (const mark of row) {
      if (OFF_MARKS.has(mark)) continue;
      if (own !== undefined && mark !== own) return undefined;
      own = mark;
    }
  }
  return own;
}

function rowsIn(text: string): readonly string[][] {
  const lines = linesOf(text);
  if (lines.at(-1) === '') lines.pop();
  const separator = separatorIn(lines);
  const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);
  if (!separator) checkGrid(Math.ceil(longest / 2), lines.length);
  if (separator) {
    const rows = lines.map((line) => fieldsOf(line, separator));
    return rows.some((row) => row.some((mark) => squareOf(mark, undefined) === 0 && mark !== ''))
      ? withoutPadding(rows)
      : rows;
  }
  const marks = lines.filter((line) => /\S/.test(line));
  const isSpaced = marks.filter((line) => /^\s*\S( +\S)+\s*$/.test(line)).length > marks.length / 2;
  // Spaces separate the squares only where another mark stands for an empty one.
  if (isSpaced && /[.0_-]/.test(text)) return lines.map((line) => line.trim().split(/\s+/));
  return lines.map((line) => [...line.trimEnd().replace(/^\t+/, (tabs) => ' '.repeat(8 * tabs.length))]);
}

/** Reads a drawing in characters, or a spreadsheet of ones and zeros. */
export function maskFromText(text: string, label = 'The text'): Mask {
  const all = rowsIn(text);
  const extra = ownMark(all);
  const isGridRow = (row: string[]): boolean => row.every((mark) => squareOf(mark, extra) !== undefined);
  const isTitle = (row: string[]): boolean =>
    row.filter((mark) => squareOf(mark, extra) === undefined).length >= Math.min(3, row.filter(Boolean).length);
  const rows = bodyOf(all, (row) => row.some((mark) => mark.trim() !== '') && (isGridRow(row) || !isTitle(row)));
  const remedy = 'Give an image, or a grid with # or 1 for a cell and . or 0 for none.';
  if (rows.length === 0 || 2 * rows.length < all.filter((row) => row.some(Boolean)).length) {
    throw badInput('unreadable', `{label} is neither an image nor a grid of cells. ${remedy}`, { label });
  }
  const [width, height] = [rows.reduce((most, row) => Math.max(most, row.length), 0), rows.length];
  checkGrid(width, height);
  const on = new Uint8Array(width * height);
  rows.forEach((row, y) => {
    row.forEach((mark, x) => {
      const square = squareOf(mark, extra);
      if (square === undefined)
        throw badInput('unreadable', `{label} has {mark} in row {row}, column {column}. ${remedy}`, {
          label,
          mark: quoted(mark),
          row: y + 1,
          column: x + 1,
        });
      on[y * width + x] = square;
    });
  });
  return { width, height, on };
}
