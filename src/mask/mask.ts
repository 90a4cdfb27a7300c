import { countCells, type Mask } from '../model/board.js';
import { READING } from '../model/options/board.js';
import { checked, chosen, type Facts, type Given, idleAmong } from '../model/options/option.js';
import type { Pixels } from '../model/pixels.js';
import { badInput } from '../support/errors.js';
import { checkCells, checkGrid } from '../support/limits.js';
import { type Message, message, noticed } from '../support/messages.js';
import { quoted } from '../support/words.js';
import { looksLikePhotograph } from './photograph.js';
import { pixelGrid } from './pixel-art.js';
import { pleasantSize, resample, scaled } from './resample.js';
import { shapeIn } from './threshold.js';

export type MaskOptions = Given<typeof READING>;

export interface ReadMask extends Mask {
  /** What a person should know about how it was read. */
  readonly notices: readonly string[];
  readonly messages?: readonly Message[];
  /** Reads the same shape at another size. Only masks that were scaled have it. */
  readonly atSize?: (cells: number) => Mask;
  /** Draws the same lettering afresh at another size. */
  readonly redraw?: (cells: number) => Mask;
}

export const LARGEST_NATIVE = 128;

/** Records how a mask was read, and tells of the options that its kind of source has no use for. */
export function readWith(
  mask: Mask,
  options: MaskOptions,
  readFrom: Facts['readFrom'],
  messages: readonly Message[] = [],
): ReadMask {
  return {
    ...mask,
    reading: chosen(READING, options),
    ...noticed([...messages, ...idleAmong(READING, options, { readFrom })]),
  };
}

function negative(mask: Mask): Mask {
  return { width: mask.width, height: mask.height, on: mask.on.map((square) => square ^ 1) };
}

function sized(shape: Mask, cells: number, pixels?: Pixels): Mask & Pick<ReadMask, 'atSize'> {
  const atSize = (size: number): Mask => scaled(shape, size, pixels);
  const mask = atSize(cells);
  if (countCells(mask) === 0) {
    throw badInput(
      'unsuitable',
      'The board is empty: the shape is too thin to fill a cell at {cells} cells across. Raise [cells].',
      { cells },
    );
  }
  return { ...mask, atSize };
}

/** Applies the options to a mask that is already a grid of cells. */
export function maskFromGrid(grid: Mask, options: MaskOptions = {}): ReadMask {
  const { invert, cells } = checked(READING, options);
  const shape = invert ? negative(grid) : grid;
  return readWith(typeof cells === 'number' && countCells(shape) > 0 ? sized(shape, cells) : shape, options, 'cells');
}

export function rectangle(width: number, height: number): Mask {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1))
    throw badInput('bad-value', "A rectangle's sides must be whole numbers of 1 or more, not {value}.", {
      value: quoted(`${width}x${height}`),
    });
  checkGrid(width, height);
  checkCells(width * height);
  return { width, height, on: new Uint8Array(width * height).fill(1), name: `${width}x${height}` };
}

/** Whether the shape runs all round the border yet does not fill the picture, as a dark background does. */
function looksLikeBackground(shape: Mask): boolean {
  const { width, height, on } = shape;
  let border = 0;
  for (let x = 0; x < width; x++) border += on[x] + on[(height - 1) * width + x];
  for (let y = 0; y < height; y++) border += on[y * width] + on[y * width + width - 1];
  const corners = on[0] + on[width - 1] + on[on.length - width] + on[on.length - 1];
  return corners >= 3 && border >= 1.2 * (width + height) && countCells(shape) < 0.98 * on.length;
}

export function maskFromPixels(pixels: Pixels, options: MaskOptions = {}): ReadMask {
  const { width, height } = pixels;
  const { cells, invert, threshold } = checked(READING, options);
  const seen = shapeIn(pixels, threshold);
  const shape = invert ? negative(seen) : seen;
  const isBackground = !invert && seen.opaque && looksLikeBackground(seen);
  const hints = [
    isBackground &&
      message('advice', 'The dark background became the board. If the light shape is what you want, add [invert].'),
    looksLikePhotograph(pixels) &&
      message(
        'advice',
        'This looks like a photograph, and only its dark parts became the board. To draw its tones, use <portray>.',
        {},
        'portrait',
      ),
  ].filter((hint) => hint !== false);
  const read = (mask: Mask, how?: string): ReadMask => {
    const figures = { width: mask.width, height: mask.height, pixelsAcross: width, pixelsDown: height };
    const told = how ? [message('adjusted', `${how} Use [cells] for another size.`, figures)] : [];
    return readWith(mask, options, 'pixels', [...hints, ...told]);
  };
  if (countCells(shape) === 0) return read({ width, height, on: shape.on });
  if (typeof cells === 'number') return read(sized(shape, cells, pixels));
  if (cells === 'native' || Math.max(width, height) <= LARGEST_NATIVE)
    return read(resample(shape, { left: 0, top: 0, width, height }, width, height, pixels));
  const grid = pixelGrid(shape);
  if (grid)
    return read(
      resample(shape, grid.box, grid.width, grid.height, pixels),
      'Read as enlarged pixel art on a grid of {width} × {height}.',
    );
  return read(
    sized(shape, pleasantSize(shape), pixels),
    'Reduced {pixelsAcross} × {pixelsDown} pixels to {width} × {height} cells.',
  );
}
