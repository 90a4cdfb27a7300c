import { plainLines } from '../../mask/text/source.js';
import { tableIn, wholeNumberIn } from '../../mask/text/table.js';
import { namesColumns, sizeIn, withoutRules } from '../../mask/text/trimmings.js';
import type { BoardOptions, Point } from '../../model/board.js';
import { type Leaper, movesOf, parsePiece } from '../../model/leaper.js';
import { badInput } from '../../support/errors.js';
import { addTo } from '../../support/groups.js';
import { checkGrid } from '../../support/limits.js';
import { message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { type Reading, tourStarts } from './reading.js';

const GAP = /^([.\-–—_·*#xX■□█]*|None|null|nil|nan|NaN|NA)$/;
const isNumber = (field: string): boolean => wholeNumberIn(field) >= -1;
const isMark = (field: string): boolean => isNumber(field) || GAP.test(field) || field === '?';
/** A row may have a letter for a name at either end. */
const isRow = (squares: readonly string[]): boolean =>
  squares.some((square) => isNumber(square) || square === '?') &&
  squares.every(
    (square, x) =>
      isMark(square) || (/^[a-z]$/i.test(square) && squares.length > 2 && (x === 0 || x === squares.length - 1)),
  );

/** The line with which `show` parts strings that a leap could join. */
const STRING_STARTS = /^Strings begin at ([\d ]+)$/;

/** The lines of each grid in a text. */
function gridsIn(lines: readonly string[], mayCount: boolean): (readonly string[])[] {
  const squares = lines.map((line) => line.match(/[^\s|,;:"']+/g) ?? []);
  const isBody = lines.map(
    (line, y) =>
      isRow(squares[y]) &&
      !sizeIn(line)?.sides.some(() => squares[y].length === 1 && /\D/.test(line.trim())) &&
      (mayCount || !namesColumns(line)),
  );
  // A size line, or the name of a row, repeats a number without beginning a tour.
  const isHeading = (y: number): boolean =>
    sizeIn(lines[y]) !== undefined && !isBody[y - 1] && squares[y + 1]?.length > 2;
  const keys = squares.map((row, y) =>
    isBody[y] && !isHeading(y) ? row.filter((square) => wholeNumberIn(square) > 0) : [],
  );
  const starts = tourStarts(keys).map((start, index) => {
    let from = start;
    while (index > 0 && isBody[from - 1] && keys[from - 1].length === 0) from--;
    return from;
  });
  return starts.map((from, index) => lines.slice(from, starts[index + 1]));
}

/** A piece of single steps can count along a row, which would otherwise be the names of the columns. */
const mayCountAlong = (piece: Leaper): boolean => piece[1] === 1;

function readingOf(lines: readonly string[], piece: Leaper): Reading | undefined {
  const mayCount = mayCountAlong(piece);
  const table = tableIn(lines, { squares: 'numbers', isRow, mayCount });
  const rows = Array.from({ length: table.height }, (_, y) => Array.from(table.row(y)));
  const strays = rows.flatMap((row, y) =>
    row.flatMap((field, x) => (isMark(field) ? [] : [{ mark: quoted(field), row: y + 1, column: x + 1 }])),
  );
  if (strays.length > 0 && strays.length < rows.length / 2)
    throw badInput(
      'unreadable',
      'The grid has {mark} in row {row}, column {column}. Give a step number there, or . for a gap.',
      strays[0],
    );
  if (strays.length > 0 || !rows.some((row) => row.some(isNumber))) return undefined;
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
      const number = wholeNumberIn(field);
      on[y * width + x] = Number(field === '?' || !Number.isNaN(number));
      if (!Number.isNaN(number)) addTo(places, number, [x, y]);
    });
  });
  if (places.size > 8 && [...places.values()].every(({ length }) => length > 1))
    throw badInput(
      'ambiguous',
      'Every number stands here more than once, as in tours side by side. Put them one under another.',
    );

  // Books save a digit by printing 00 for 100, or 000 for 1000.
  const top = places.size;
  const [zero, one, last] = [0, 1, top - 1].map((number) => places.get(number)?.[0]);
  const isLeap = (from?: Point, to?: Point): boolean =>
    from !== undefined &&
    to !== undefined &&
    movesOf(piece).some(([dx, dy]) => from[0] + dx === to[0] && from[1] + dy === to[1]);
  if (zero && /^10+$/.test(String(top)) && !places.has(top) && isLeap(last, zero) && !isLeap(zero, one)) {
    places.delete(0);
    places.set(top, [zero]);
  }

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

  const stated = lines.map((line) => STRING_STARTS.exec(line.trim())?.[1]).find(Boolean);
  const starts = (stated?.split(' ').map((step) => Number(step) - firstStep) ?? []).filter(
    (step) => step > 0 && step < points.length,
  );
  const strings = [0, ...starts].map((from, index) => ({ points: points.slice(from, starts[index]) }));
  return { form: 'grid', strings, mask: { width, height, on }, runsOn: !stated, fault, firstStep, notices };
}

/** Reads boards whose cells hold their step numbers, from 0 or 1. Gives nothing where the text is no such grid. */
export function readGrids(text: string, { piece }: BoardOptions): Reading[] | undefined {
  const leaper = parsePiece(piece);
  const readings = gridsIn(withoutRules(plainLines(text), false), mayCountAlong(leaper)).map((lines) =>
    readingOf(lines, leaper),
  );
  return readings.every((reading) => reading !== undefined) ? readings : undefined;
}
