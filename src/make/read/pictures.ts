import { IMAGE_FORMATS } from '../../mask/decode/kinds.js';
import type { Photograph, Pixels } from '../../model/pixels.js';
import { badInput, InputError } from '../../support/errors.js';
import type { InputFile } from '../../support/input-file.js';
import { quoted } from '../../support/words.js';
import { type Decoded, type DecodeOptions, type Host, partOf, remember } from '../host.js';

export function noSuchFile(path: string): InputError {
  const template = 'Cannot read {path}: there is no such file. Check the name and the folder.';
  return badInput('unreadable', template, { path: quoted(path) });
}

export async function openFile(path: string, host: Host): Promise<InputFile> {
  const file = await partOf(host, 'open')(path);
  if (!file) throw noSuchFile(path);
  return file;
}

export function decodeFile(file: InputFile, options: DecodeOptions, host: Host): Promise<Decoded | undefined> {
  return remember(host, ['pixels', file.fingerprint, file.path, options], () => partOf(host, 'decode')(file, options));
}

/** A picture reduced to at most `side` pixels a side. No part of it may be missing. */
export async function pixelsOf(file: InputFile, side: number, host: Host): Promise<Photograph> {
  const decoded = await decodeFile(file, { atMost: side, vectorSide: side }, host);
  if (!decoded)
    throw badInput('unreadable', `{label} is not an image. Save it as ${IMAGE_FORMATS}.`, { label: quoted(file.path) });
  const { messages = [], isVector: _, ...pixels } = decoded;
  const missing = messages.find(({ code }) => code === 'left-out');
  if (missing) throw new InputError({ ...missing, code: 'unreadable' });
  return pixels;
}

export async function photographOf(file: InputFile, side: number, host: Host): Promise<Photograph> {
  return { ...(await pixelsOf(file, side, host)), name: file.stem, source: file.fingerprint };
}

export const GUIDE_SIDE = 1024;

export async function readGuide(path: string, host: Host, side = GUIDE_SIDE): Promise<Pixels> {
  return pixelsOf(await openFile(path, host), side, host);
}

/** A photograph is first read at the one size, and at most at the other. */
export const PHOTO_SIDE = 1024;
export const LARGEST_PHOTO_SIDE = 5000;
