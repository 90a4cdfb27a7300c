import { rectangle } from '../../mask/mask.js';
import { isCell, type Mask, type Point } from '../../model/board.js';
import { parsePoint } from '../../model/cells.js';
import type { VERIFYING } from '../../model/options/analysis.js';
import type { Given } from '../../model/options/option.js';
import { badInput } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';
import type { Listed, Written } from './cells.js';
import { type Reading, tourStarts } from './reading.js';
import { type Recorded, recordedIn } from './records.js';

type ListOptions = Given<typeof VERIFYING>;

/** How a list's cells lie on a board. */
interface Placing {
  readonly pointOf: (cell: Written) => Point;
  readonly mask: Mask;
  readonly notices: Message[];
}

const largest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

function placeNames(cells: readonly Written[], { board }: ListOptions): Placing {
  const height = board?.height ?? largest(cells.map((name) => Number(name.replace(/\D/g, ''))));
  const pointOf = (name: Written): Point => parsePoint(height, name);
  return { pointOf, mask: board ?? rectangle(1 + largest(cells.map((name) => pointOf(name)[0])), height), notices: [] };
}

/** Pairs of x and y from the top left. */
function placePairs(cells: readonly Written[], { board, base }: ListOptions): Placing {
  const pairs = cells.map((pair) => pair.split(',').map(Number));
  const holds = (number: number): boolean => pairs.some((pair) => pair.includes(number));
  const fits = (by: number): boolean => board !== undefined && pairs.every(([x, y]) => isCell(board, x - by, y - by));
  const from = base ?? Number(!holds(0) && (board ? !fits(0) && fits(1) : holds(1)));
  const told = message('adjusted', 'Took the coordinates to count from {from}. Give [base {other}] if they do not.', {
    from,
    other: 1 - from,
  });
  const [width, height] = [0, 1].map((axis) => Math.max(1, 1 + largest(pairs.map((pair) => pair[axis])) - from));
  return {
    pointOf: (pair) => [Number(pair.split(',')[0]) - from, Number(pair.split(',')[1]) - from],
    mask: board ?? rectangle(width, height),
    notices: base === undefined && !holds(0) ? [told] : [],
  };
}

/** The numbers of the cells, in the order visited. */
function placeNumbers(cells: readonly Written[], { board, base, numbering }: ListOptions): Placing {
  const numbers = cells.map(Number);
  const side = Math.floor(Math.sqrt(numbers.length));
  if (!board && (side * side < numbers.length - 1 || largest(numbers) > side * side))
    throw badInput('ambiguous', "{count cell number} do not tell the board's size. Give it as [board].", {
      count: numbers.length,
    });
  const mask = board ?? rectangle(side, side);
  const from = base ?? (numbers.includes(0) ? 0 : numbers.includes(mask.on.length) ? 1 : undefined);
  if (from === undefined)
    throw badInput('ambiguous', 'These cell numbers could count from 0 or from 1. Give [base 0] or [base 1].');
  const { width, height } = mask;
  const told = message(
    'adjusted',
    'Took cells to be numbered along the rows from the top left. For up the columns from a1, give [numbering columns].',
  );
  const pointOf = (cell: Written): Point => {
    const id = Number(cell) - from;
    return numbering === 'columns'
      ? [Math.floor(id / height), height - 1 - (id % height)]
      : [id % width, Math.floor(id / width)];
  };
  return { pointOf, mask, notices: numbering ? [] : [told] };
}

const PLACERS = { names: placeNames, pairs: placePairs, numbers: placeNumbers };

/** Where each move is written from one cell to the next, the cells once each, up to any move that starts elsewhere. */
function unchained(cells: readonly Written[]): { cells: readonly Written[]; isBroken?: boolean } {
  const joins = Array.from(
    { length: Math.max(0, cells.length / 2 - 1) },
    (_, move) => cells[2 * move + 1] === cells[2 * move + 2],
  );
  if (cells.length % 2 === 1 || 2 * joins.filter(Boolean).length <= joins.length) return { cells };
  const end = joins.includes(false) ? 2 * joins.indexOf(false) + 2 : cells.length;
  return { cells: cells.slice(0, end).filter((_, at) => at === 0 || at % 2 === 1), isBroken: end < cells.length };
}

function readingOf(
  { form, strings: written, mask: own, piece, notices = [] }: Recorded,
  options: ListOptions,
): Reading {
  const strings = written.map((string) => ({ ...string, ...unchained(string.cells) }));
  const cells = strings.flatMap((string) => string.cells);
  if (cells.some((cell) => (form === 'pairs') !== cell.includes(',') || (form === 'names') !== /[a-z]/.test(cell)))
    throw badInput('unreadable', 'This list writes its cells in several ways. Use names, pairs or numbers throughout.');
  const board = options.board ?? own;
  const {
    pointOf,
    mask,
    notices: told,
  } = PLACERS[form](cells, { ...options, board, base: options.base ?? (own && 0) });
  const size = message('adjusted', 'Took the board to be {size}. Give another as [board].', {
    size: `${mask.width}x${mask.height}`,
  });
  const isAssumed = !options.board && (!own || own.name !== undefined);
  return {
    form,
    strings: strings.map(({ cells: listed, layer, closed }) => ({ points: listed.map(pointOf), layer, closed })),
    mask: { ...mask, piece, inside: own?.inside },
    fault: strings.some(({ isBroken }) => isBroken)
      ? 'the move to it does not start where the one before ended'
      : undefined,
    notices: [
      ...notices,
      ...(form === 'pairs' ? told : []),
      ...(isAssumed ? [size] : []),
      ...(form === 'pairs' ? [] : told),
    ],
  };
}

export function readRecords(text: string, options: ListOptions): Reading[] | undefined {
  const tours = recordedIn(text);
  return tours?.every(({ form }) => form === (options.form ?? form))
    ? tours.map((tour) => readingOf(tour, options))
    : undefined;
}

export function readLists({ form, lines }: Listed, options: ListOptions): Reading[] {
  const starts = tourStarts(lines);
  return starts.map((from, index) =>
    readingOf({ form, strings: [{ cells: lines.slice(from, starts[index + 1]).flat() }] }, options),
  );
}
