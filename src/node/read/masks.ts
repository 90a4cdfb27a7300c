import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import {
  checkMaskOptions,
  type MaskOptions,
  maskFromGrid,
  maskFromPixels,
  type ReadMask,
  rectangle,
} from '../../mask/mask.js';
import { decodeText } from '../../mask/table.js';
import { maskFromText } from '../../mask/text.js';
import type { Mask } from '../../model/board.js';
import { InputError } from '../../support/errors.js';
import { quoted } from '../../support/words.js';
import { packaged } from '../assets.js';
import { isFile, readInput } from '../files.js';
import { pngjs } from '../natives.js';
import { decodeImage, IMAGE_FORMATS, isImage, isSvg } from './decode.js';

export function sampleNames(): string[] {
  return readdirSync(packaged('masks'))
    .filter((file) => file.endsWith('.png'))
    .map((file) => basename(file, '.png'));
}

export function samplePath(name: string): string | undefined {
  const stem = name.replace(/\.png$/, '');
  return sampleNames().includes(stem) ? join(packaged('masks'), `${stem}.png`) : undefined;
}

/** A file's size and digest. */
export function fingerprint(bytes: Buffer): string {
  return `${bytes.length}:${createHash('sha256').update(bytes).digest('hex').slice(0, 16)}`;
}

export function rectangleNamed(name: string): Mask | undefined {
  const sides = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(name);
  return sides ? rectangle(Number(sides[1]), Number(sides[2])) : undefined;
}

async function anyMask(bytes: Buffer, fileName: string, options: MaskOptions): Promise<ReadMask> {
  const label = quoted(fileName);
  const { cells } = options;
  if (bytes.length === 0) throw new InputError(`${label} is empty. Save the mask again.`);
  if (isImage(bytes)) {
    const vectorSide = cells === 'native' ? undefined : Math.min(6000, Math.max(1440, 8 * (cells ?? 0)));
    const mask = maskFromPixels(await decodeImage(bytes, label, { vectorSide }), options);
    if (!isSvg(bytes)) return mask;
    return {
      ...mask,
      notices: mask.notices.map((notice) => notice.replace(/^Reduced .* pixels to/, 'Drew the SVG on')),
    };
  }
  const text = decodeText(bytes);
  if (text === undefined || /\.(png|jpe?g|webp|gif|tiff?|bmp|svg)$/i.test(fileName)) {
    throw new InputError(`${label} is not an image. Save it as ${IMAGE_FORMATS}, or give a text grid as .txt or .csv.`);
  }
  if (/"format":\s*"tour-art"/.test(text))
    throw new InputError(`${label} is a saved tour, not a mask. Draw it with "tour-art render".`);
  return maskFromGrid(maskFromText(text, label), options);
}

/** Reads an image or a text grid that is already in memory. */
export async function maskFromBytes(bytes: Buffer, fileName: string, options: MaskOptions = {}): Promise<ReadMask> {
  checkMaskOptions(options);
  return {
    ...(await anyMask(bytes, fileName, options)),
    name: basename(fileName, extname(fileName)),
    source: fingerprint(bytes),
  };
}

/** Reads an image or text file, a rectangle such as `8x8`, or a sample by its bare name. */
export async function readMask(board: string, options: MaskOptions = {}): Promise<ReadMask> {
  if (!isFile(board)) {
    const grid = rectangleNamed(board);
    if (grid) return { ...maskFromGrid(grid, options), name: grid.name };
    const sample = samplePath(board);
    if (sample) {
      const mask = await readMask(sample, options);
      return {
        ...mask,
        notices: [`Using the sample ${basename(sample)}, as this folder has no file of that name.`, ...mask.notices],
      };
    }
    if (!existsSync(board) && board !== '-') {
      throw new InputError(
        `Cannot find ${quoted(board)}. Give a file, a rectangle such as 8x8, or a sample: ${sampleNames().join(', ')}.`,
      );
    }
  }
  return maskFromBytes(readInput(board), board, options);
}

/** A mask as a PNG with one pixel a cell, black on white. */
export function maskPng({ width, height, on }: Mask): Buffer {
  const { PNG } = pngjs();
  const image = Object.assign(new PNG(), { width, height, data: Buffer.from(on.map((square) => (square ? 0 : 255))) });
  return PNG.sync.write(image, { colorType: 0, inputColorType: 0, inputHasAlpha: false });
}

export function maskText({ width, height, on }: Mask, separator = ''): string {
  const marks = separator ? '01' : '.#';
  const row = (y: number): string =>
    Array.from(on.subarray(y * width, (y + 1) * width), (square) => marks[square]).join(separator);
  return Array.from({ length: height }, (_, y) => `${row(y)}\n`).join('');
}
