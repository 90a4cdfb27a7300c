import { existsSync, readdirSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { type MaskOptions, maskFromGrid, type ReadMask, rectangle } from '../../mask/mask.js';
import { maskFromPixels } from '../../mask/picture.js';
import { maskFromText } from '../../mask/text.js';
import { withLabelsShown } from '../../mask/tones.js';
import type { Mask } from '../../model/board.js';
import { READING } from '../../model/options/board.js';
import { checked } from '../../model/options/option.js';
import { badInput } from '../../support/errors.js';
import { type Message, message, noticed } from '../../support/messages.js';
import { decodeText } from '../../support/text.js';
import { quoted } from '../../support/words.js';
import { packaged } from '../assets.js';
import { breakable } from '../breaks.js';
import { fingerprint, isFile, readInput } from '../files.js';
import { decodeImage } from './decode.js';
import { IMAGE_FORMATS, isImage, isSvg, otherKind, unsupported } from './kinds.js';

export function sampleNames(): string[] {
  return readdirSync(packaged('masks'))
    .filter((file) => file.endsWith('.png'))
    .map((file) => basename(file, '.png'));
}

/** The samples of one colour, and the one in several. */
export function samplePath(name: string): string | undefined {
  if (/^toucan(\.svg)?$/.test(name)) return packaged('masks/toucan.svg');
  const stem = name.replace(/\.png$/, '');
  return sampleNames().includes(stem) ? join(packaged('masks'), `${stem}.png`) : undefined;
}

export function usingSample(path: string): Message {
  return message('adjusted', 'Using the sample {sample}, as this folder has no file of that name.', {
    sample: basename(path),
  });
}

export function rectangleNamed(name: string): Mask | undefined {
  const sides = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(name);
  return sides ? rectangle(Number(sides[1]), Number(sides[2])) : undefined;
}

async function anyMask(bytes: Buffer, fileName: string, options: MaskOptions): Promise<ReadMask> {
  const label = quoted(fileName);
  const { cells } = checked(READING, options);
  if (bytes.length === 0) throw badInput('unreadable', '{label} is empty. Save the mask again.', { label });
  const other = otherKind(bytes, fileName);
  if (other) throw unsupported(label, other);
  if (isImage(bytes)) {
    const vectorSide = cells === 'native' ? undefined : Math.min(6000, Math.max(1440, 8 * (cells ?? 0)));
    const told: Message[] = [];
    const pixels = await decodeImage(bytes, label, { vectorSide, onNotice: (notice) => told.push(notice) });
    const labels = withLabelsShown(pixels);
    if (labels) told.push(message('adjusted', 'Read as an image of labels: 0 is black, and any other number white.'));
    const mask = breakable(Math.max(pixels.width * pixels.height, (Number(cells) || 0) ** 2), () =>
      maskFromPixels(labels ?? pixels, options),
    );
    if (!isSvg(bytes)) return { ...mask, ...noticed([...told, ...(mask.messages ?? [])]) };
    const reworded = (each: Message): Message => ({
      ...each,
      template: each.template.replace(/^Reduced .* pixels to/, 'Drew the SVG on'),
    });
    return { ...mask, ...noticed([...told, ...(mask.messages ?? []).map(reworded)]) };
  }
  const text = decodeText(bytes);
  if (text === undefined || /\.(png|jpe?g|webp|gif|tiff?|bmp|svg)$/i.test(fileName)) {
    throw badInput(
      'unreadable',
      `{label} is not an image. Save it as ${IMAGE_FORMATS}, or give a text grid as .txt or .csv.`,
      { label },
    );
  }
  if (/"format":\s*"tour-art"/.test(text))
    throw badInput('unsuitable', '{label} is a saved tour, not a mask. Open it with <render>.', { label });
  return breakable(text.length, () => maskFromGrid(maskFromText(text, label), options));
}

/** Reads an image or a text grid that is already in memory. */
export async function maskFromBytes(bytes: Buffer, fileName: string, options: MaskOptions = {}): Promise<ReadMask> {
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
      return { ...mask, ...noticed([usingSample(sample), ...(mask.messages ?? [])]) };
    }
    if (!existsSync(board) && board !== '-') {
      throw badInput(
        'unreadable',
        'Cannot find {path}. Give a file, a rectangle such as 8x8, or a sample: {samples}.',
        { path: quoted(board), samples: sampleNames().join(', ') },
      );
    }
  }
  return maskFromBytes(readInput(board), board, options);
}
