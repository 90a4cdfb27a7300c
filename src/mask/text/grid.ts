import type { Mask } from '../../model/board.js';
import { badInput, type InputError } from '../../support/errors.js';
import { checkGrid, LIMITS } from '../../support/limits.js';
import { type Message, message, type Noticed, noticed } from '../../support/messages.js';
import { hasTooManyLines } from '../../support/text.js';
import { quoted } from '../../support/words.js';
import type { Grid } from '../image/morphology.js';
import { plainLines } from './source.js';
import { type Table, tableIn, wholeNumberIn } from './table.js';
import { withoutRules } from './trimmings.js';

const GAPS = new Set([...'.-_·–—□⬜░○', '-1', 'false', 'no', 'n', 'off', 'null', 'none', 'nan']);
const CELLS = new Set([...'#x1*@o+■█⬛●♥✓', 'true', 'yes', 'y', 'on']);
const REMEDY = 'Give an image, or a grid with # or 1 for a cell and . or 0 for none.';
/** A mask has a few kinds of mark, and prose has many. */
const MOST_MARKS = 200;

function noGrid(label: string): InputError {
  return badInput('unreadable', `{label} is neither an image nor a grid of cells. ${REMEDY}`, { label });
}

/** One spelling for each mark, and nothing for a blank. */
function markOf(written: string): string {
  const field = written.replace(/^(["'])(.*)\1$/, '$2');
  const number = wholeNumberIn(field);
  return Number.isNaN(number) ? field.trim().toLowerCase() : String(number);
}

const isUsual = (mark: string): boolean => mark === '' || mark === '0' || GAPS.has(mark) || CELLS.has(mark);

/** A row may use marks of its own, but few. */
function isRow(squares: readonly string[]): boolean {
  const others = squares.filter((square) => !isUsual(markOf(square)) && !/^[01.+-]+$/.test(square));
  return (
    new Set(others).size < 3 &&
    (others.length < 3 || !/[a-z]{2}/i.test([...new Set(others)].join('')) || others.length > 0.9 * squares.length)
  );
}

/** A grid with a code for each square: its mark's place in `marks`, where a blank is the first. */
interface Coded extends Grid {
  readonly codes: Uint8Array;
  readonly marks: readonly string[];
  /** Each mark as it was first written, where, and how often. */
  readonly uses: readonly { written: string; row: number; column: number; count: number }[];
}

function coded(table: Table, label: string): Coded {
  const marks = [''];
  const uses = [{ written: '', row: 0, column: 0, count: 0 }];
  const known = new Map<string, number>();
  const rows = Array.from({ length: table.height }, (_, y) => {
    const fields = table.row(y);
    checkGrid(fields.length, table.height);
    const row = new Uint8Array(fields.length);
    for (let x = 0, last: string | undefined, code = 0; x < row.length; x++) {
      if (fields[x] !== last) {
        last = fields[x];
        if (!known.has(last)) {
          if (known.size > MOST_MARKS) throw noGrid(label);
          if (!marks.includes(markOf(last)))
            uses[marks.push(markOf(last)) - 1] = { written: last, row: y + 1, column: x + 1, count: 0 };
          known.set(last, marks.indexOf(markOf(last)));
        }
        code = known.get(last) as number;
      }
      row[x] = code;
      uses[code].count++;
    }
    return row;
  });
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const codes = new Uint8Array(width * rows.length);
  for (const [y, row] of rows.entries()) codes.set(row, y * width);
  return { width, height: rows.length, codes, marks, uses };
}

/** Of two marks that could each be a cell, the gap is the one in the corners. */
function cellOfTwo({ width, codes, marks, uses }: Coded, label: string, told: Message[]): string {
  const corners = [0, width - 1, codes.length - width, codes.length - 1].map((id) => codes[id]);
  const gap = [1, 2].find(
    (code) => corners.filter((corner) => corner === code).length >= 3 && uses[3 - code].count > 3,
  );
  const figures = { label, gap: quoted(uses[gap ?? 1].written), cell: quoted(uses[3 - (gap ?? 1)].written) };
  if (!gap)
    throw badInput(
      'ambiguous',
      '{label} has {gap} and {cell}, and either could be the cell. Write . for a square that is not on the board.',
      figures,
    );
  told.push(
    message('adjusted', 'Took {cell} for a cell and {gap} for none. For the other way round, add [invert].', figures),
  );
  return marks[3 - gap];
}

/** The marks that stand for cells. */
function cellMarks(grid: Coded, label: string, told: Message[]): string[] {
  const { marks, uses, codes } = grid;
  const countOf = (mark: string): number => uses[marks.indexOf(mark)]?.count ?? 0;
  const inked = marks.filter((mark) => mark !== '' && mark !== '0' && !GAPS.has(mark));
  const hasGapMark = marks.some((mark) => GAPS.has(mark));
  if (inked.length === 2 && marks.length === 3 && !codes.includes(0)) return [cellOfTwo(grid, label, told)];
  const stray =
    inked.length > 1 ? inked.filter((mark) => !CELLS.has(mark)).sort((a, b) => countOf(a) - countOf(b))[0] : undefined;
  if (stray !== undefined) {
    const { written, row, column } = uses[marks.indexOf(stray)];
    if (inked.filter((mark) => /\p{L}/u.test(mark)).length > 5) throw noGrid(label);
    throw badInput('unreadable', `{label} has {mark} in row {row}, column {column}. ${REMEDY}`, {
      label,
      mark: quoted(written),
      row,
      column,
    });
  }
  // A solver's board has 0 for a cell not yet visited, another mark for a gap, and perhaps a 1 for the start.
  const others = inked.reduce((sum, mark) => sum + countOf(mark), 0);
  const isDoubtful =
    others > 1 &&
    inked.length === 1 &&
    inked[0] !== '1' &&
    !hasGapMark &&
    countOf('0') > others &&
    marks[codes[0]] === inked[0];
  if (isDoubtful)
    told.push(
      message('adjusted', 'Took {cell} for a cell and 0 for none. For the other way round, add [invert].', {
        cell: quoted(inked[0]),
      }),
    );
  // A board of one cell holds no move, so a lone 1 among zeros marks where a solver starts.
  if (others === 1 && countOf('0') > 1 && !hasGapMark) {
    const { written, row, column } = uses[marks.indexOf(inked[0])];
    const figures = { mark: quoted(written), cell: `${column - 1},${row - 1}` };
    told.push(
      inked[0] === '1'
        ? message(
            'adjusted',
            'Took each 0 for a cell, and the lone 1 too. To begin there, add [start {cell}].',
            figures,
          )
        : message('adjusted', 'Took each 0 for a cell, and the lone {mark} for none.', figures),
    );
    return inked[0] === '1' ? ['0', '1'] : ['0'];
  }
  if (countOf('0') === 0 || (others > 0 && (!hasGapMark || others >= countOf('0')))) return inked;
  told.push(
    message('adjusted', 'Took each 0 for a cell, as {why}.', {
      why: hasGapMark ? 'another mark stands for none' : 'there is no other mark',
    }),
  );
  return [...inked, '0'];
}

/** Reads a drawing in characters, a spreadsheet of ones and zeros, a ruled table, or a matrix from a program. */
export function maskFromText(text: string, label = 'The text'): Mask & Noticed {
  // JSON and HTML may give each square a line of its own.
  const rows = /^\s*[[{<]/.test(text) ? LIMITS.textLines : LIMITS.gridRows;
  if (hasTooManyLines(text, rows))
    throw badInput(
      'over-limit',
      '{label} is over the limit of {rows} rows for a grid. Give a smaller one, or an image.',
      {
        label,
        rows,
      },
    );
  const lines = withoutRules(plainLines(text), true);
  const table = tableIn(lines, { squares: 'marks', isRow });
  if (2 * table.height + 4 < lines.filter((line) => /\S/.test(line)).length || table.height === 0) throw noGrid(label);
  const grid = coded(table, label);
  const told: Message[] = [];
  const cells = cellMarks(grid, label, told);
  const isCell = grid.marks.map((mark) => Number(cells.includes(mark)));
  const { width, height, codes: on } = grid;
  for (let id = 0; id < on.length; id++) on[id] = isCell[on[id]];
  return { width, height, on, ...noticed(told) };
}
