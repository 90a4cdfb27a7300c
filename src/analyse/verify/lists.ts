import { rectangle } from '../../mask/mask.js';
import { bodyOf, linesOf } from '../../mask/table.js';
import type { Mask, Point } from '../../model/board.js';
import { parsePoint } from '../../model/cells.js';
import type { VERIFYING } from '../../model/options/analysis.js';
import type { Given } from '../../model/options/option.js';
import { badInput } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';
import type { Reading } from './reading.js';

type ListOptions = Given<typeof VERIFYING>;

const largest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

function boxAround(points: readonly Point[]): Mask {
  return rectangle(1 + largest(points.map(([x]) => x)), 1 + largest(points.map(([, y]) => y)));
}

function assumed(mask: Mask, board?: Mask): Message[] {
  const size = `${mask.width}x${mask.height}`;
  return board ? [] : [message('adjusted', 'Took the board to be {size}. Give another as [board].', { size })];
}

/** The text without the lines of words above and below it. */
function withoutTitles(text: string, isData: (line: string) => boolean): string {
  return bodyOf(linesOf(text), isData).join('\n');
}

/** Chess names, with or without a piece's letter and move numbers. */
export function readNames(text: string, { board }: ListOptions): Reading | undefined {
  const namesIn = (part: string): string[] =>
    part.replace(/(?<![A-Za-z])(N|S|Kt|♞|♘)x?(?=[a-z]+\d)/g, '').match(/(?<![\p{L}\d])[a-z]{1,3}\d+(?![\p{L}\d])/giu) ??
    [];
  const names = namesIn(withoutTitles(text, (line) => namesIn(line).length > 0 && !/\p{L}{4}.*\p{L}{4}/u.test(line)));
  if (names.length < 2) return undefined;
  const height = board?.height ?? largest(names.map((name) => Number(name.replace(/\D/g, ''))));
  const points = names.map((name) => parsePoint(height, name));
  const mask = board ?? rectangle(boxAround(points).width, height);
  return { form: 'names', points, mask, notices: assumed(mask, board) };
}

function numbersIn(text: string): number[] {
  const body =
    /"path"\s*:\s*(\[[\d\s,[\]]*\])/.exec(text)?.[1] ??
    withoutTitles(text, (line) => /\d/.test(line) && !/\p{L}/u.test(line.replace(/^[^:=]*[:=]/, '')));
  const bare = body.replace(/^[^:=\n]*[:=]|^\s*\d+[.)] /gm, '');
  return /\p{L}/u.test(bare) ? [] : (bare.match(/\d+/g) ?? []).map(Number);
}

export function looksLikePairs(text: string): boolean {
  const numbers = numbersIn(text).length;
  const pairs =
    text.match(/[([{]\s*\d+\s*[,; ]\s*\d+\s*[)\]}]/g) ??
    text.match(/(?<![\d,])\d+,\d+(?![\d,])/g) ??
    text.match(/^\W*\d+[^\w\n]+\d+[^\w\n]*$/gm) ??
    [];
  return numbers > 2 && 2 * pairs.length >= numbers - 1;
}

/** Pairs of x and y from the top left. */
export function readPairs(text: string, { board, base }: ListOptions): Reading | undefined {
  const numbers = numbersIn(text);
  if (numbers.length === 0) return undefined;
  if (numbers.length % 2 === 1)
    throw badInput('unreadable', '{count number} do not make pairs. Mend the list, or give another [form].', {
      count: numbers.length,
    });
  const shifted = (by: number): Point[] =>
    Array.from({ length: numbers.length / 2 }, (_, i) => [numbers[2 * i] - by, numbers[2 * i + 1] - by]);
  const fits = (by: number): boolean =>
    shifted(by).every(([x, y]) => board?.on[y * board.width + x] === 1 && x < board.width);
  const from = base ?? Number(!numbers.includes(0) && (board ? !fits(0) && fits(1) : numbers.includes(1)));
  const points = shifted(from);
  const mask = board ?? boxAround(points);
  const notices =
    base === undefined && !numbers.includes(0)
      ? [
          message('adjusted', 'Took the coordinates to count from {from}. Give [base {other}] if they do not.', {
            from,
            other: 1 - from,
          }),
        ]
      : [];
  return { form: 'pairs', points, mask, notices: [...notices, ...assumed(mask, board)] };
}

/** The numbers of the cells, in the order visited. */
export function readNumbers(text: string, { board, base, numbering }: ListOptions): Reading | undefined {
  const numbers = numbersIn(text);
  if (numbers.length === 0) return undefined;
  const side = Math.floor(Math.sqrt(numbers.length));
  if (!board && (side * side < numbers.length - 1 || largest(numbers) > side * side)) {
    throw badInput('ambiguous', "{count cell number} do not tell the board's size. Give it as [board].", {
      count: numbers.length,
    });
  }
  const mask = board ?? rectangle(side, side);
  const from = base ?? (numbers.includes(0) ? 0 : numbers.includes(mask.on.length) ? 1 : undefined);
  if (from === undefined)
    throw badInput('ambiguous', 'These cell numbers could count from 0 or from 1. Give [base 0] or [base 1].');
  const { width, height } = mask;
  const points = numbers.map((number): Point => {
    const id = number - from;
    return numbering === 'columns'
      ? [Math.floor(id / height), height - 1 - (id % height)]
      : [id % width, Math.floor(id / width)];
  });
  const notices = numbering
    ? []
    : [
        message(
          'adjusted',
          'Took cells to be numbered along the rows from the top left. For up the columns from a1, give [numbering columns].',
        ),
      ];
  return { form: 'numbers', points, mask, notices: [...assumed(mask, board), ...notices] };
}
