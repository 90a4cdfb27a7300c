import type { Photograph, Pixels } from '../../model/pixels.js';
import { badInput, InputError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { readInput } from '../files.js';
import { canvas, sharp } from '../natives.js';
import { smallPng } from './small-png.js';

export const IMAGE_FORMATS = 'PNG, JPEG, WebP, GIF, TIFF, BMP or SVG';

export interface DecodeOptions {
  /** The longer side at which to draw an SVG, which has no pixels of its own. */
  readonly vectorSide?: number;
  /** Reduce a picture whose longer side is above this. */
  readonly atMost?: number;
}

export function isSvg(bytes: Buffer): boolean {
  return (
    /^(\xef\xbb\xbf)?\s*</.test(bytes.toString('latin1', 0, 200)) &&
    /<(\w+:)?svg[\s>]/.test(bytes.toString('latin1', 0, 65_536))
  );
}

/** Goes by the content, as a file's name often lies. */
export function isImage(bytes: Buffer): boolean {
  return (
    isSvg(bytes) ||
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II[*+]\0|MM\0[*+]|BM.{8}..\0\0|....ftyp)/s.test(
      bytes.toString('latin1', 0, 16),
    )
  );
}

function checkPixels(label: string, width: number, height: number): void {
  if (width * height <= LIMITS.imagePixels) return;
  throw badInput(
    'over-limit',
    '{label} declares {width} × {height} pixels, over the limit of {limit} million. Save a smaller copy.',
    { label, width, height, limit: LIMITS.imagePixels / 1e6 },
  );
}

async function decodeBmp(bytes: Buffer, label: string): Promise<Pixels> {
  const isOld = bytes.readUInt32LE(14) === 12;
  const [width, height] = isOld
    ? [bytes.readUInt16LE(18), bytes.readUInt16LE(20)]
    : [bytes.readInt32LE(18), Math.abs(bytes.readInt32LE(22))];
  checkPixels(label, width, height);
  // The decoder fills in what a cut file lacks, and says nothing.
  const isPacked = !isOld && [1, 2].includes(bytes.readUInt32LE(30));
  const needed = isPacked
    ? bytes.readUInt32LE(34)
    : 4 * Math.ceil((width * bytes.readUInt16LE(isOld ? 24 : 28)) / 32) * height;
  if (bytes.length < bytes.readUInt32LE(10) + needed) throw new Error('truncated');
  const image = await canvas().loadImage(bytes);
  const brush = canvas().createCanvas(width, height).getContext('2d');
  brush.drawImage(image, 0, 0);
  return { width, height, data: brush.getImageData(0, 0, width, height).data };
}

/** Gives an SVG with a viewBox a size in pixels: its own may round to nothing, or overflow. */
function sizedSvg(bytes: Buffer, side: number): Buffer {
  const sized = bytes.toString('latin1').replace(/<((?:\w+:)?svg)(\s[^>]*>)/, (tag, name: string, rest: string) => {
    const [, , width, height] = (/\sviewBox\s*=\s*["']\s*([^"']*)/.exec(rest)?.[1] ?? '').split(/[\s,]+/).map(Number);
    if (!(width > 0 && height > 0) || /preserveAspectRatio\s*=\s*["']none/.test(rest)) return tag;
    const scale = side / Math.max(width, height);
    return `<${name} width="${scale * width}" height="${scale * height}"${rest.replace(/\s(width|height)\s*=\s*("[^"]*"|'[^']*')/g, '')}`;
  });
  return Buffer.from(sized, 'latin1');
}

async function decodeOthers(bytes: Buffer, label: string, { vectorSide, atMost }: DecodeOptions): Promise<Photograph> {
  const side = isSvg(bytes) ? vectorSide : undefined;
  // From a Buffer, an SVG cannot read the files beside it.
  let image = sharp(side ? sizedSvg(bytes, side) : bytes, {
    autoOrient: true,
    limitInputPixels: false,
    failOn: 'error',
  });
  const about = await image.metadata();
  if (about.compression === 'hevc')
    throw badInput('unreadable', '{label} is a HEIC photo, which cannot be read. Export it as JPEG or PNG.', { label });
  if (side) image = image.resize(side, side, { fit: 'inside' });
  else {
    checkPixels(label, about.width, about.height);
    if (atMost) image = image.resize(atMost, atMost, { fit: 'inside', withoutEnlargement: true });
  }
  const { data, info } = await image
    .toColourspace('srgb')
    .ensureAlpha()
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data, ...(!side && atMost && { original: about.autoOrient }) };
}

export async function decodeImage(bytes: Buffer, label: string, options: DecodeOptions = {}): Promise<Photograph> {
  if (!isImage(bytes)) throw badInput('unreadable', `{label} is not an image. Save it as ${IMAGE_FORMATS}.`, { label });
  const small = await smallPng(bytes, options.atMost);
  if (small) return small;
  try {
    return await (bytes.toString('latin1', 0, 2) === 'BM'
      ? decodeBmp(bytes, label)
      : decodeOthers(bytes, label, options));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      message('damaged', `{label} is cut short or damaged. Save it again as ${IMAGE_FORMATS}.`, { label }),
      { cause: error },
    );
  }
}

/** Reads a picture that guides a pattern or a line's width, reduced to at most `side` pixels a side. */
export function readPixels(path: string, side = 1024): Promise<Pixels> {
  return decodeImage(readInput(path), quoted(path), { atMost: side, vectorSide: side });
}
