import { bodyOf, fieldsOf, linesOf, separatorIn, wholeNumberIn, withoutPadding } from '../../mask/table.js';
import type { Point } from '../../model/board.js';
import { checkGrid } from '../../support/limits.js';
import { message } from '../../support/messages.js';
import { commonDivisor } from '../../support/units.js';
import type { Reading } from './reading.js';

const GAP = /^([.\-–—_·*#xX]*|-1|None|null|nan)$/;
const isNumber = (field: string): boolean => wholeNumberIn(field) >= 0;
const isMark = (field: string): boolean => isNumber(field) || GAP.test(field) || field === '?';
const isRule = (line: string): boolean => /^[\s+|:]*[-=─━═]{3}[-=─━═\s+|:┌┐└┘├┤┬┴┼]*$|^\s*[┌└├╔╚╠]/.test(line);

/** Puts numbers into columns by where they end, or else begin, so that blanks can be gaps. */
function aligned(lines: readonly string[]): string[][] {
  const rows = lines.map((line) => [...line.matchAll(/\S+/g)]);
  const counts = new Set(rows.filter((row) => row.length > 0).map((row) => row.length));
  const edges = [1, 0].map((share) => rows.map((row) => row.map((match) => match.index + share * match[0].length)));
  const [best] = edges
    .map((places) => {
      const least = places.flat().reduce((a, b) => Math.min(a, b), Infinity);
      return { places, least, pitch: places.flat().reduce((pitch, place) => commonDivisor(pitch, place - least), 0) };
    })
    .sort((a, b) => b.pitch - a.pitch);
  // Rows of equal length that are merely indented unevenly have no gaps.
  if (best.pitch < 2 || (counts.size === 1 && best.pitch < 3 && rows.flat().length > 9))
    return rows.map((row) => row.map((match) => match[0]));
  return rows.map((row, y) => {
    const fields: string[] = [];
    for (const [i, match] of row.entries()) fields[(best.places[y][i] - best.least) / best.pitch] = match[0];
    return Array.from(fields, (field) => field ?? '');
  });
}

function rowsIn(text: string): string[][] {
  const plain = text
    .replace(/[\]}]\s*,?\s*[[{]/g, '\n')
    .replace(/[[\]{}]/g, ' ')
    .replace(/[│┃║¦]/g, '|');
  const all = linesOf(plain).filter((line) => !isRule(line));
  const isNumeric = (line: string): boolean =>
    /\d/.test(line) && !/[^\P{L}xX]/u.test(line.replace(/None|null|nan|e\+/gi, ''));
  let lines = bodyOf(all, isNumeric);
  // Blank lines between all the rows are spacing; fewer are gaps in the shape.
  const blanks = lines.filter((line) => line.trim() === '').length;
  if (2 * blanks >= lines.length - 1) lines = lines.filter((line) => line.trim() !== '');
  const separator = separatorIn(lines);
  const isPadded = separator && lines.every((line) => !/\d +\d/.test(line));
  const rows = isPadded
    ? lines.map((line) => fieldsOf(line, separator))
    : aligned(lines.map((line) => line.replace(/[|,;]/g, ' ').replace(/\t/g, ' ')));
  // A diagram with its files named has its ranks numbered too.
  const hasAxes = all.some((line) => /^\W*a\W+b\W+c\b/i.test(line));
  const isRank = (column: number): boolean =>
    hasAxes && rows.every((row, y) => [rows.length - y, y + 1].includes(Number(row.filter(Boolean).at(column))));
  const [left, right] = [isRank(0), isRank(-1)];
  return rows.map((row) =>
    row.slice(left ? row.findIndex(Boolean) + 1 : 0, right ? row.findLastIndex(Boolean) : undefined),
  );
}

/** Reads a board whose cells hold their step numbers, from 0 or 1. Gives nothing where the text is no such grid. */
export function readGrid(text: string): Reading | undefined {
  const rows = withoutPadding(rowsIn(text));
  if (!rows.every((row) => row.every(isMark)) || !rows.some((row) => row.some(isNumber))) return undefined;
  const filled = rows.filter((row) => row.some(Boolean));
  const left = filled.reduce((least, row) => Math.min(least, row.findIndex(Boolean)), Infinity);
  const [width, height] = [
    filled.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0) - left,
    rows.length,
  ];
  checkGrid(width, height);
  const on = new Uint8Array(width * height);
  const places = new Map<number, Point[]>();
  rows.forEach((row, y) => {
    row.slice(left, left + width).forEach((field, x) => {
      const number = field === '-1' ? -1 : wholeNumberIn(field);
      on[y * width + x] = Number(field === '?' || !Number.isNaN(number));
      if (!Number.isNaN(number) && !places.get(number)?.push([x, y])) places.set(number, [[x, y]]);
    });
  });
  // Programs print 0 or -1 for a cell that they did not reach.
  const blanks = [-1, 0].filter((number) => (places.get(number)?.length ?? 0) > Number(number === 0));
  for (const blank of blanks) places.delete(blank);
  const notices = blanks.map((blank) =>
    message(
      'adjusted',
      'Read each {blank} as a cell that is not visited. If those are gaps in the board, give its mask as [board].',
      { blank },
    ),
  );
  const firstStep = places.has(0) ? 0 : 1;
  const points: Point[] = [];
  while (places.get(firstStep + points.length)?.length === 1)
    points.push((places.get(firstStep + points.length) as Point[])[0]);
  const next = firstStep + points.length;
  const fault =
    points.length === places.size
      ? undefined
      : `the number ${next} ${places.has(next) ? 'stands in more than one cell' : 'is missing'}`;
  return { form: 'grid', points, mask: { width, height, on }, fault, firstStep, notices };
}
