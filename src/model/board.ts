import { type Color, hexOf } from '../support/color.js';
import { badInput, type InputError } from '../support/errors.js';
import { checkCells } from '../support/limits.js';
import { type Leaper, parsePiece } from './leaper.js';
import { checkWrap, squareAt, type Wrapping, type WrappingGrid } from './wrap.js';

export type Point = readonly [x: number, y: number];

/** A grid of squares. The square at (x, y) has the id `y * width + x`; those that are on are cells. */
export interface Mask {
  readonly width: number;
  readonly height: number;
  /** 1 for a cell and 0 for none, by id. */
  readonly on: Uint8Array;
  /** Red, green and blue by id, where the mask came from a picture. */
  readonly colors?: Uint8Array;
  /** What to call the shape in lists and file names. */
  readonly name?: string;
  /** Identifies the file that the mask was read from, so that no picture replaces it. */
  readonly source?: string;
  /** The options with which it was read, for the record. */
  readonly reading?: Readonly<Record<string, string | number | boolean>>;
}

/** A mask and the rules of moving on it. */
export interface Board extends Mask {
  readonly cells: number;
  readonly piece: Leaper;
  /** Whether moves must stay over the shape. */
  readonly inside: boolean;
  readonly wrap?: Wrapping;
}

export interface BoardOptions {
  readonly piece?: string | Leaper;
  readonly inside?: boolean;
  readonly wrap?: Wrapping;
}

function emptyBoard({ reading: { threshold, invert } = {} }: Mask): InputError {
  if (threshold === undefined)
    return invert
      ? badInput(
          'unsuitable',
          'The board is empty: the shape fills the picture, so [invert] leaves nothing. Leave it out.',
        )
      : badInput('unsuitable', 'The board is empty: every pixel is white or transparent. Try [invert] or [threshold].');
  const [pixels, remedy] = invert ? ['every', 'Lower'] : ['no', 'Raise'];
  const template = `The board is empty: ${pixels} pixel is darker than [threshold {threshold}]. ${remedy} it, or leave it out.`;
  return badInput('unsuitable', template, { threshold: Math.round(Number(threshold)) });
}

/** A mask that is a board already keeps its rules, unless the options give others. */
export function makeBoard(mask: Mask | Board, options: BoardOptions = {}): Board {
  const cells = countCells(mask);
  if (cells === 0) throw emptyBoard(mask);
  checkCells(cells);
  const { width, height, on, colors, name, source, reading } = mask;
  const own: BoardOptions = 'piece' in mask ? mask : {};
  const piece = parsePiece(options.piece ?? own.piece);
  const inside = Boolean(options.inside ?? own.inside);
  const wrap = options.wrap ?? own.wrap;
  if (wrap) checkWrap({ width, height, wrap }, piece);
  return { width, height, on, colors, name, source, reading, cells, piece, inside, ...(wrap && { wrap }) };
}

export function countCells({ on }: Mask): number {
  let cells = 0;
  for (let id = 0; id < on.length; id++) cells += on[id];
  return cells;
}

export function isCell(mask: Mask, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < mask.width && y < mask.height && mask.on[y * mask.width + x] === 1;
}

/** As `isCell`, but a place beyond a seam is the square that comes in there. */
export function isCellAround(mask: Mask & WrappingGrid, x: number, y: number): boolean {
  return mask.wrap ? mask.on[squareAt(mask, x, y)] === 1 : isCell(mask, x, y);
}

export function pointOf({ width }: Mask, id: number): Point {
  return [id % width, Math.floor(id / width)];
}

export function isOnOutline(mask: Mask & WrappingGrid, id: number): boolean {
  const x = id % mask.width;
  const y = (id - x) / mask.width;
  return !(
    isCellAround(mask, x - 1, y) &&
    isCellAround(mask, x + 1, y) &&
    isCellAround(mask, x, y - 1) &&
    isCellAround(mask, x, y + 1)
  );
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The smallest box around the cells; it has no size where there are none. */
export function boundsOf({ width, height, on }: Mask): Box {
  let left = width;
  let right = -1;
  let top = height;
  let bottom = -1;
  for (let y = 0; y < height; y++) {
    const row = on.subarray(y * width, (y + 1) * width);
    const first = row.indexOf(1);
    if (first < 0) continue;
    left = Math.min(left, first);
    right = Math.max(right, row.lastIndexOf(1));
    top = Math.min(top, y);
    bottom = y;
  }
  if (right < 0) return { left: 0, top: 0, width: 0, height: 0 };
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

export function rowsOf({ width, height, on }: Mask): string[] {
  const marks = new Uint8Array(on.length);
  for (let id = 0; id < on.length; id++) marks[id] = on[id] ? 0x23 : 0x2e;
  const text = new TextDecoder().decode(marks);
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
}

/** Whether a mask was read with `threads`, so that each of its colours is a thread. */
export function isMulticolored({ reading, colors }: Mask): boolean {
  return reading?.threads !== undefined && colors !== undefined;
}

export function colorsOn({ on, colors = new Uint8Array() }: Mask): (Color | undefined)[] {
  return Array.from(on, (isOn, id) =>
    isOn ? hexOf(colors[3 * id], colors[3 * id + 1], colors[3 * id + 2]) : undefined,
  );
}
