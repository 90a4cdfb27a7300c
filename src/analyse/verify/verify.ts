import { moveRule } from '../../graph/graph.js';
import { type Artwork, artworkOf } from '../../model/artwork.js';
import { type Board, type BoardOptions, isCell, makeBoard, type Point } from '../../model/board.js';
import { cellName } from '../../model/cells.js';
import { isLeap, movesOf, pieceName } from '../../model/leaper.js';
import { type Form, VERIFYING } from '../../model/options/analysis.js';
import { checked, type Given, idleAmong } from '../../model/options/option.js';
import { badInput, InputError } from '../../support/errors.js';
import { message, type Noticed, noticed } from '../../support/messages.js';
import { readGrid } from './grid.js';
import { looksLikePairs, readNames, readNumbers, readPairs } from './lists.js';
import type { Reading } from './reading.js';

export interface VerifyOptions extends Given<typeof VERIFYING>, BoardOptions {
  /** What to call the tour, should it be saved. */
  readonly name?: string;
}

export type Verification = Noticed & { readonly form: Form } & (
    | { readonly valid: true; readonly solution: Artwork }
    /** The first wrong step, numbered as a grid numbers it, and from 1 in a list. */
    | { readonly valid: false; readonly step: number; readonly fault: string }
  );

/** Tells whether a leap between two cells crosses a gap where the board's rules forbid that. */
function leavingRule(board: Board): (from: Point, to: Point) => boolean {
  const moves = movesOf(board.piece);
  const allows = moveRule(board, moves);
  return ([x, y], [u, v]) =>
    board.inside &&
    !allows(
      x,
      y,
      moves.findIndex(([dx, dy]) => dx === u - x && dy === v - y),
    );
}

function firstFault(board: Board, { points, fault }: Reading): { index: number; why: string } | undefined {
  const seen = new Set<number>();
  const leaves = leavingRule(board);
  const name = (index: number): string =>
    `${cellName(board, points[index][1] * board.width + points[index][0])} (${points[index]})`;
  for (const [index, [x, y]] of points.entries()) {
    if (!isCell(board, x, y)) return { index, why: `${x},${y} is not on the board` };
    if (index > 0 && !isLeap(board.piece, x - points[index - 1][0], y - points[index - 1][1])) {
      return { index, why: `from ${name(index - 1)} to ${name(index)} is not a ${pieceName(board.piece)}'s move` };
    }
    if (index > 0 && leaves(points[index - 1], [x, y]))
      return { index, why: `from ${name(index - 1)} to ${name(index)} leaves the shape` };
    if (seen.has(y * board.width + x)) return { index, why: `${name(index)} is visited a second time` };
    seen.add(y * board.width + x);
  }
  return fault === undefined ? undefined : { index: points.length, why: fault };
}

function check(written: Reading, options: VerifyOptions): Verification {
  const { form, firstStep = 1, notices = [] } = written;
  const told = noticed([...notices, ...idleAmong(VERIFYING, options, { readAs: form })]);
  const board = makeBoard({ ...(options.board ?? written.mask), name: options.name }, options);
  const [first, last] = [written.points[0], written.points[written.points.length - 1]];
  const returnsHome = written.points.length > 4 && String(first) === String(last);
  const reading = returnsHome ? { ...written, points: written.points.slice(0, -1) } : written;
  const { points } = reading;
  const closed =
    points.length >= 4 &&
    isLeap(board.piece, first[0] - points[points.length - 1][0], first[1] - points[points.length - 1][1]) &&
    !leavingRule(board)(points[points.length - 1], first);
  const fault = firstFault(board, returnsHome && !closed ? written : reading);
  if (fault) return { form, ...told, valid: false, step: firstStep + fault.index, fault: fault.why };
  const cells = Int32Array.from(points, ([x, y]) => y * board.width + x);
  return {
    form,
    ...told,
    valid: true,
    solution: artworkOf({ board, strings: [{ closed, cells }], seed: null, upperBound: board.cells }),
  };
}

const READERS = { grid: readGrid, names: readNames, pairs: readPairs, numbers: readNumbers };

/** Rows of numbers are a grid, unless they only make sense as a list of cells that was wrapped into lines. */
function gridOrNumbers(text: string, grid: Reading, options: VerifyOptions): Verification {
  const asGrid = check(grid, options);
  let asNumbers: Verification | undefined;
  try {
    const numbers = readNumbers(text, options);
    asNumbers = numbers && check(numbers, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  if (!asNumbers) return asGrid;
  if (asGrid.valid && asNumbers.valid && asGrid.solution.hash !== asNumbers.solution.hash) {
    throw badInput(
      'ambiguous',
      'This is one tour as a numbered grid and another as a list of cell numbers. Give [form grid] or [form numbers].',
    );
  }
  const reach = (result: Verification): number => (result.valid ? Infinity : result.step);
  // A few right steps can be chance.
  if (reach(asNumbers) > reach(asGrid) + 4) return asNumbers;
  const hint = message(
    'advice',
    'Read as a numbered grid. If these are the numbers of the cells in order, give [form numbers].',
  );
  return asGrid.valid ? asGrid : { ...asGrid, ...noticed([...asGrid.messages, hint]) };
}

/** Checks a tour as people paste it: a numbered grid, chess names, coordinate pairs or cell numbers. */
export function verify(pasted: string, given: VerifyOptions = {}): Verification {
  const text = pasted.normalize('NFKC');
  const options = { ...given, ...checked(VERIFYING, given) };
  const { form } = options;
  let reading = form
    ? READERS[form](text, options)
    : looksLikePairs(text)
      ? readPairs(text, options)
      : readNames(text, options);
  if (!reading && !form) {
    const grid = readGrid(text);
    if (grid && grid.mask.height > 1 && grid.mask.width > 1) return gridOrNumbers(text, grid, options);
    reading = readNumbers(text, options);
  }
  if (reading) return check(reading, options);
  throw badInput(
    'unreadable',
    'No tour can be read from this. Give a numbered grid, chess names, x,y pairs or cell numbers; [form] says which.',
  );
}
