import { join } from 'node:path';
import type { MaskOptions, ReadMask } from '../mask/mask.js';
import type { Mask } from '../model/board.js';
import type { Solution } from '../model/solution.js';
import { isFile, isSameFile } from '../node/files.js';
import { readPixels } from '../node/read/decode.js';
import { letteringMask } from '../node/read/lettering.js';
import { readMask } from '../node/read/masks.js';
import { readStyleFile } from '../node/read/style-file.js';
import { DEFAULT_STORE } from '../node/store/store.js';
import { type PictureOptions, Printer, protectMask, sceneFormat } from '../node/write/pictures.js';
import { overlay, STYLE_NAMES, type StyleName } from '../render/style.js';
import type { PatternName } from '../solve/pattern/patterns.js';
import type { PatternOptions } from '../solve/pattern/reshape.js';
import { InputError } from '../support/errors.js';
import { fileStem, stemFor } from '../support/names.js';
import { quoted } from '../support/words.js';
import { type Given, numberFrom, only, required } from './command.js';
import { type BOARD, type CHART_FILES, type FILES, type PATTERN, PICTURE, PRINT } from './flags.js';
import { notify } from './terminal.js';

export function secondsFrom(name: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const [, amount, unit = 's'] = /^(\d+\.?\d*|\.\d+)\s*(ms|s|m|min|h)?$/.exec(text.trim()) ?? [];
  const seconds = Number(amount) * ({ ms: 0.001, s: 1, m: 60, min: 60, h: 3600 }[unit] ?? 0);
  if (seconds > 0) return seconds;
  throw new InputError(`${name} must be a time above 0, such as 10 (seconds), 500ms or 2m, not ${quoted(text)}.`);
}

function maskOptionsFrom({ invert, cells, threshold }: Given<typeof BOARD>): MaskOptions {
  const level = threshold === undefined ? undefined : numberFrom('--threshold', threshold.replace(/%$/, ''));
  const share = threshold?.endsWith('%') ? 2.55 : level !== undefined && level > 0 && level < 1 ? 255 : 1;
  return {
    invert,
    cells: cells === undefined || cells === 'native' ? cells : numberFrom('--cells', cells),
    threshold: level === undefined ? undefined : level * share,
  };
}

/** The mask that the words name. Its notices wait, so that bad input gets just one line. */
export async function maskFrom(board: string | undefined, given: Given<typeof BOARD>): Promise<ReadMask> {
  const { text, font, piece } = given;
  if (text === undefined) {
    if (font !== undefined) throw new InputError('--font is for lettering. Give --text as well.');
    return readMask(required(board, 'a mask, a rectangle or --text', 'heart.png --closed'), maskOptionsFrom(given));
  }
  if (board !== undefined)
    throw new InputError(`--text stands in place of a mask. Leave out ${quoted(board)}, or put the text in quotes.`);
  return letteringMask(text, { ...maskOptionsFrom(given), font, piece });
}

export async function patternOptionsFrom({
  pattern,
  center,
  guide,
  effort,
}: Given<typeof PATTERN>): Promise<PatternOptions> {
  const pixels = guide === undefined ? undefined : await readPixels(guide);
  return { pattern: (pattern ?? (pixels && 'picture')) as PatternName | undefined, center, guide: pixels, effort };
}

export type PictureFlags = Given<typeof PICTURE & typeof PRINT & typeof FILES>;

export function pictureOptionsFrom(given: PictureFlags): PictureOptions {
  const { style } = given;
  const inFile =
    style !== undefined && !STYLE_NAMES.includes(style as StyleName) && (/\.json$/i.test(style) || isFile(style));
  const flags = {
    ...only(PICTURE, given),
    ...only(PRINT, given),
    duration: secondsFrom('--duration', given.duration),
    style: inFile ? undefined : style,
  };
  return overlay(inFile ? readStyleFile(style) : {}, flags as PictureOptions);
}

export function protectInputs(file: string, inputs: readonly (string | undefined)[]): void {
  if (inputs.some((input) => input !== undefined && isSameFile(input, file))) {
    throw new InputError(`${quoted(file)} is an input of this run, and would be lost. Choose another name.`);
  }
}

/** Checks the picture flags and files before any work, and returns the function that draws a tour. */
export async function picturesFrom(
  mask: Mask,
  given: PictureFlags,
  inputs: readonly (string | undefined)[],
): Promise<(solution: Solution) => Promise<string[]>> {
  const options = pictureOptionsFrom(given);
  const printer = await Printer.prepare(mask, options);
  if (given.picture === false) {
    if (given.out) throw new InputError('--no-picture and --out contradict each other. Give just one.');
    return async () => [];
  }
  const extension = options.duration !== undefined ? 'gif' : options.style === 'plotter' ? 'svg' : 'png';
  const look = options.style && options.style !== 'string' ? `-${options.style}` : '';
  const filesFor = (hash: string): string[] => [
    ...new Set(given.out ?? [join(given.store ?? DEFAULT_STORE, `${stemFor(mask.name, hash)}${look}.${extension}`)]),
  ];
  for (const file of filesFor('')) {
    printer.checkFile(file);
    protectInputs(file, [...inputs, options.photo]);
  }
  return async (solution) => {
    if (options.color === 'mask' && !mask.colors)
      notify('This mask has no colours of its own, so the string has the usual one.');
    const files = filesFor(solution.hash);
    for (const file of files) await printer.write(solution, file);
    return files;
  };
}

/** The checked file for a command's one chart, unless none is wanted. */
export function chartFile(mask: Mask, given: Given<typeof CHART_FILES>, kind: string): string | undefined {
  if (given.picture === false) return undefined;
  const file = given.out ?? join(given.store ?? DEFAULT_STORE, `${fileStem(mask.name)}-${kind}.png`);
  protectMask(file, mask);
  sceneFormat(file);
  return file;
}
