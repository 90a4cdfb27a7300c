// The one reader of grids in text, for masks and for numbered tours. It finds the rows among the lines, strips what
// stands round the squares, and then tells how the squares are parted: by a separator, by spaces, or not at all.

import { recordsIn } from '../../support/csv.js';
import { checkGrid } from '../../support/limits.js';
import { commonDivisor } from '../../support/units.js';
import { namesColumns, sizeIn, withoutFrame, withoutRowNames } from './trimmings.js';

export interface Table {
  readonly height: number;
  /** Each row is cut up when it is asked for, so that a large grid is never held as text twice. */
  row(y: number): ArrayLike<string>;
}

export interface Dialect {
  /** Whether a square is one mark, as in a mask, or a number of any length. */
  readonly squares: 'marks' | 'numbers';
  /** Tells a row, in its squares, from a title or a footer. */
  isRow(squares: readonly string[]): boolean;
  /** Whether neighbouring squares may count up, and so look like the names of rows or columns. */
  readonly mayCount?: boolean;
}

const isBlank = (line: string): boolean => !/\S/.test(line);
/** A line is judged by so many of its characters, and a grid's form by so many of its lines. */
const SAMPLE = 2000;
const SAMPLE_LINES = 500;

/** The separator that most lines hold, if there is one. */
function separatorIn(lines: readonly string[]): string | undefined {
  const filled = lines
    .filter((line) => !isBlank(line))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, SAMPLE));
  return ['\t', ';', '|', ','].find((mark) => {
    const holding = filled.filter((line) => (mark === '\t' ? /\S *\t+ *\S|^\t+\S/.test(line) : line.includes(mark)));
    return holding.length > filled.length / 2;
  });
}

function fieldsOf(line: string, separator: string): string[] {
  if (!/["' ]/.test(line)) return line.split(separator);
  return recordsIn(line, separator)[0].map((field) => field.replace(/^'(.+?)'?$/, '$1'));
}

/** A whole number however a spreadsheet or a program writes it, such as 1.0, 1., 1,00 or 1E+00; otherwise NaN. */
export function wholeNumberIn(field: string): number {
  if (/^\d+$/.test(field)) return Number(field);
  const plain = field.normalize('NFKC').replace(',', '.');
  return /^[+-]?\d+(\.\d*)?(e[+-]?\d+)?$/i.test(plain) && Number.isInteger(Number(plain)) ? Number(plain) : Number.NaN;
}

/** A rough cut of a line into squares, good enough to tell a row from a title. */
function squaresIn(line: string, squares: Dialect['squares']): string[] {
  const words =
    line
      .slice(0, SAMPLE)
      .replace(/^\s*(row|rank) (?=\d+:)/i, '')
      .match(/[^\s|,;:"']+/g) ?? [];
  return squares === 'numbers'
    ? words
    : words.flatMap((word) =>
        /^(true|false|yes|no|on|off|none|null|nan|[-+]?[\d.]+(e[+-]\d+)?)$/i.test(word) ? [word] : [...word],
      );
}

function bodyOf(all: readonly string[], { isRow, squares, mayCount }: Dialect): readonly string[] {
  // A row with one bad field is no title, and must not be dropped as one.
  const isMostlyRow = (line: string): boolean => {
    const fields = line
      .slice(0, SAMPLE)
      .split(/[,;|\t]/)
      .filter((field) => !isBlank(field));
    return (
      fields.length > 2 &&
      3 *
        fields.filter((field) => !/\S\s+\S/.test(field) && isRow(squaresIn(field, squares)) && !/\p{L}{2}/u.test(field))
          .length >=
        2 * fields.length
    );
  };
  const isBody = (line: string): boolean =>
    !isBlank(line) &&
    (mayCount || !namesColumns(line)) &&
    sizeIn(line)?.isPlain !== false &&
    (isRow(squaresIn(line, squares)) || isMostlyRow(line));
  const [first, last] = [all.findIndex(isBody), all.findLastIndex(isBody)];
  const lines = first < 0 ? [] : all.slice(first, last + 1);
  const height = lines.filter((line) => !isBlank(line)).length;
  const isAlone = (y: number): boolean => /^\s*[2-9]\s*$|^\s*[1-9]\d{1,3}\s*$/.test(lines[y] ?? '');
  if (isAlone(0) && isAlone(1) && [0, 1].some((y) => Number(lines[y]) === height - 2) && squares === 'marks')
    return lines.slice(2);
  const size = sizeIn(lines[0] ?? '');
  const isSize =
    size?.sides.includes(height - 1) &&
    squaresIn(lines.find((line, y) => y > 0 && !isBlank(line)) ?? '', squares).length > 0;
  if (!size || !isSize) return lines;
  // The first row of a shaped tour may hold just two numbers, and then they stand nowhere else.
  const isRepeated =
    squares === 'marks' ||
    size.sides.every((side) => lines.slice(1).some((line) => squaresIn(line, squares).includes(String(side))));
  return isRepeated ? lines.slice(lines.findIndex((line, y) => y > 0 && !isBlank(line))) : lines;
}

const tableOfRows = (rows: readonly string[][]): Table => ({ height: rows.length, row: (y) => rows[y] });

function separated(given: readonly string[], separator: string): Table {
  const isEmpty = (line: string): boolean => !/[^\s,;|"]/.test(line);
  const sample = given
    .filter((line) => !isEmpty(line))
    .slice(0, given[0].length > SAMPLE ? 20 : Infinity)
    .map((line) => fieldsOf(line, separator));
  const widthOf = (row: readonly string[]): number => row.findLastIndex(Boolean) + 1;
  checkGrid(
    sample.reduce((most, row) => Math.max(most, widthOf(row)), 0),
    given.length,
  );
  // Where every square is written out, gaps too, empty rows and trailing fields are only padding.
  const body = sample.filter((row) => widthOf(row) > 1);
  const isWrittenOut = body.every(
    (row) => widthOf(row) === widthOf(body[0]) && row.slice(0, widthOf(row)).every(Boolean),
  );
  const isPadded = isWrittenOut && sample.some((row) => row.some((field) => field !== '' && field !== sample[0][0]));
  const lines = isPadded ? given.filter((line) => !isEmpty(line)) : given;
  return {
    height: lines.length,
    row(y) {
      const fields = fieldsOf(lines[y], separator);
      return isPadded ? fields.slice(0, widthOf(fields)) : fields;
    },
  };
}

/** Puts words into columns by where they end, or else begin, so that blanks can be gaps. */
function aligned(lines: readonly string[]): Table {
  const rows = lines.map((line) => [...line.matchAll(/\S+/g)]);
  const counts = new Set(rows.filter((row) => row.length > 0).map((row) => row.length));
  const [best] = [1, 0]
    .map((share) => {
      const places = rows.map((row) => row.map((match) => match.index + share * match[0].length));
      const least = places.flat().reduce((a, b) => Math.min(a, b), Infinity);
      return { places, least, pitch: places.flat().reduce((pitch, place) => commonDivisor(pitch, place - least), 0) };
    })
    .sort((a, b) => b.pitch - a.pitch);
  // Rows of equal length that are merely indented unevenly have no gaps.
  if (best.pitch < 2 || (counts.size === 1 && best.pitch < 3 && rows.flat().length > 9))
    return tableOfRows(rows.map((row) => row.map((match) => match[0])));
  return tableOfRows(
    rows.map((row, y) => {
      const fields: string[] = [];
      for (const [i, match] of row.entries()) fields[(best.places[y][i] - best.least) / best.pitch] = match[0];
      return Array.from(fields, (field) => field ?? '');
    }),
  );
}

function drawn(given: readonly string[]): Table {
  const lines = given.map((line) => line.trimEnd().replace(/^\t+/, (tabs) => ' '.repeat(8 * tabs.length)));
  const marksOf = (line: string): ArrayLike<string> => (/[\ud800-\udfff]/.test(line) ? [...line] : line);
  const longest = lines.reduce((most, line) => Math.max(most, marksOf(line).length), 0);
  const sample = lines
    .filter(Boolean)
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, SAMPLE));
  const words = sample.map((line) => line.trim().split(/\s+/));
  const isSingle =
    words.filter(
      (row) =>
        row.length > 1 &&
        row.every((word) => squaresIn(word, 'marks').length === 1 && !/^[01.]{2,}$/.test(word.replace(/^\d\.0*$/, ''))),
    ).length >
    words.length / 2;
  const isEven = words.every((row) => row.length === words[0].length);

  // Marks that all stand in every second or third column have spaces between them, and a blank there is a gap.
  const places = isSingle
    ? lines
        .slice(0, SAMPLE_LINES)
        .flatMap((line) => [...line.slice(0, SAMPLE)].flatMap((mark, x) => (mark === ' ' ? [] : [x])))
    : [];
  const pitch = places.reduce((step, x) => commonDivisor(step, Math.abs(x - places[0])), 0);
  const hasGapMark = /[.0_\-·□⬜░○]|false/i.test(sample.join(''));
  if (isSingle && hasGapMark && (isEven || pitch < 2 || !/\S {3}/.test(sample.join('\n')))) {
    checkGrid(lines[lines.findIndex(Boolean)].trim().split(/\s+/).length, lines.length);
    return { height: lines.length, row: (y) => lines[y].trim().split(/\s+/) };
  }
  const step = pitch >= 2 && pitch <= 4 ? pitch : 1;
  checkGrid(Math.ceil(longest / step), lines.length);
  if (step === 1) return { height: lines.length, row: (y) => marksOf(lines[y]) };
  return {
    height: lines.length,
    row: (y) => [...lines[y]].filter((mark, x) => x % step === places[0] % step || mark !== ' '),
  };
}

/** The grid among some lines that `plainLines` and `withoutRules` gave. It has no rows where there is none. */
export function tableIn(all: readonly string[], dialect: Dialect): Table {
  const body = bodyOf(all, dialect);
  let lines = withoutFrame(dialect.mayCount ? body : withoutRowNames(body));
  if (lines.every(isBlank)) return tableOfRows([]);
  // Blank lines between all the rows are spacing; fewer are gaps in the shape.
  const filled = lines.filter((line) => !isBlank(line));
  const isSpaced = lines.every((line, y) => y === 0 || isBlank(line) || isBlank(lines[y - 1]));
  if (isSpaced && (filled.length > 2 || dialect.squares === 'numbers')) lines = filled;

  const separator = separatorIn(lines);
  if (dialect.squares === 'marks') return separator ? separated(lines, separator) : drawn(lines);
  if (separator && lines.every((line) => !/\d +\d/.test(line))) return separated(lines, separator);
  return aligned(lines.map((line) => line.replace(/[|,;\t]/g, ' ')));
}
