import { digest } from '../support/digest.js';
import { InputError } from '../support/errors.js';
import { checkGrid } from '../support/limits.js';
import { type Board, isCell, makeBoard, type Point, pointOf, rowsOf } from './board.js';
import { type Leaper, movesOf } from './leaper.js';
import { type Origin, type Solution, solutionOf } from './solution.js';
import { faultIn, moveDigits, type TourString } from './tour.js';

const FORMAT = 'tour-art';
const VERSION = 1;

/** Version 1 of the file, as docs/format.md describes it. */
interface Saved extends Origin {
  readonly format: string;
  readonly version: number;
  readonly hash: string;
  readonly name?: string;
  readonly source?: string;
  readonly piece: Leaper;
  readonly inside: boolean;
  readonly rows: readonly string[];
  readonly colors?: string;
  readonly strings: readonly { closed: boolean; start: Point; moves: string }[];
  readonly seal?: string;
}

/** A digest of every field but the seal, whatever their order and spacing in the file. */
function sealOf(saved: Saved): string {
  const sorted = (_key: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return digest(JSON.stringify({ ...saved, seal: undefined }, sorted));
}

export function stringifyTour(solution: Solution): string {
  const { board, hash, seed, upperBound, pattern, symmetry } = solution;
  const saved: Saved = {
    format: FORMAT,
    version: VERSION,
    hash,
    name: board.name,
    source: board.source,
    piece: board.piece,
    inside: board.inside,
    seed,
    upperBound,
    pattern,
    symmetry,
    rows: rowsOf(board),
    colors: packColors(board),
    strings: solution.strings.map((string) => ({
      closed: string.closed,
      start: pointOf(board, string.cells[0]),
      moves: moveDigits(board, string),
    })),
  };
  const text = JSON.stringify({ ...saved, seal: sealOf(saved) }, null, 1);
  return `${text.replace(/\[\n\s*(\d+),\n\s*(\d+)\n\s*\]/g, '[$1, $2]')}\n`;
}

/** Reads and checks a saved tour. `label` names it in errors. */
export function parseTour(text: string, label = 'The tour'): Solution {
  const damaged = (why: string): InputError =>
    new InputError(`${label} was edited or damaged: ${why}. Restore the file, or solve the board again.`);
  let saved: Saved;
  try {
    saved = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw damaged('it is not complete JSON');
  }
  if (saved?.format !== FORMAT)
    throw new InputError(`${label} is not a saved tour. Run "tour-art list" to see those that are.`);
  if (saved.version > VERSION) {
    throw new InputError(
      `${label} has format version ${Number(saved.version)}, and this release reads ${VERSION}. Update tour-art.`,
    );
  }
  if (!hasShape(saved)) throw damaged('a field is missing or has the wrong form');
  const board = boardIn(saved);
  const strings = saved.strings.map((string) => unwind(board, string));
  const fault = strings.includes(undefined)
    ? 'a string leaves the board or does not close'
    : faultIn({ board, strings: strings as TourString[] });
  if (fault) throw damaged(fault);
  const solution = solutionOf({ board, strings: strings as TourString[] }, saved);
  if (solution.hash !== saved.hash) throw damaged('its board and strings do not match its hash');
  if (saved.seal !== sealOf(saved) || solution.visited > saved.upperBound)
    throw damaged('its details do not match its seal');
  return solution;
}

function hasShape(saved: Saved): boolean {
  const { rows, strings, piece, colors } = saved;
  const isPair = (value: unknown): boolean =>
    Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
  const isList = (value: unknown): boolean => Array.isArray(value) && value.length > 0;
  return (
    saved.version === VERSION &&
    isPair(piece) &&
    Number.isInteger(saved.upperBound) &&
    (saved.seed === null || Number.isInteger(saved.seed)) &&
    [saved.name, saved.source, saved.pattern, saved.symmetry, colors].every(
      (text) => text === undefined || typeof text === 'string',
    ) &&
    !/[^0-9a-f]/.test(colors ?? '') &&
    isList(rows) &&
    rows.every((row) => typeof row === 'string' && row.length === rows[0].length && !/[^#.]/.test(row)) &&
    isList(strings) &&
    strings.every(
      (string) => typeof string?.closed === 'boolean' && isPair(string.start) && typeof string.moves === 'string',
    )
  );
}

function boardIn(saved: Saved): Board {
  const { rows, name, source } = saved;
  const [width, height] = [rows[0].length, rows.length];
  checkGrid(width, height);
  const on = new TextEncoder().encode(rows.join('')).map((mark) => Number(mark === 0x23));
  return makeBoard({ width, height, on, name, source, colors: unpackColors(on, saved.colors) }, saved);
}

function unwind(board: Board, { closed, start, moves: digits }: Saved['strings'][number]): TourString | undefined {
  const moves = movesOf(board.piece);
  const cells = new Int32Array(digits.length + 1);
  let [x, y] = start;
  for (let step = 0; step <= digits.length; step++) {
    if (!isCell(board, x, y)) return undefined;
    cells[step] = y * board.width + x;
    const move = moves[digits.charCodeAt(step) - 0x31] ?? [Number.NaN, Number.NaN];
    x += move[0];
    y += move[1];
  }
  if (!closed) return { closed, cells };
  return cells[0] === cells[digits.length] ? { closed, cells: cells.subarray(0, -1) } : undefined;
}

/** Six hex digits for each cell in order, or six in all where the cells are of one colour. */
function packColors({ on, colors }: Board): string | undefined {
  if (!colors) return undefined;
  const values: number[] = [];
  for (let id = 0; id < on.length; id++) {
    if (on[id]) values.push((colors[3 * id] << 16) | (colors[3 * id + 1] << 8) | colors[3 * id + 2]);
  }
  const distinct = values.every((value) => value === values[0]) ? [values[0]] : values;
  return distinct.map((value) => value.toString(16).padStart(6, '0')).join('');
}

function unpackColors(on: Uint8Array, packed?: string): Uint8Array | undefined {
  if (!packed) return undefined;
  const colors = new Uint8Array(3 * on.length);
  for (let id = 0, at = 0; id < on.length; id++) {
    if (!on[id]) continue;
    const value = Number.parseInt(packed.slice(at, at + 6), 16);
    [colors[3 * id], colors[3 * id + 1], colors[3 * id + 2]] = [value >> 16, value >> 8, value];
    at = (at + 6) % packed.length;
  }
  return colors;
}
