import { readFileSync } from 'node:fs';
import type { LetteringOptions } from '../make/host.js';
import { type FontLoader, fontLoader } from '../mask/lettering/fonts.js';
import { maskOfLettering } from '../mask/lettering/lettering.js';
import { rasterizerOn } from '../mask/lettering/rasterize.js';
import { splitFontPath } from '../mask/lettering/styles.js';
import type { ReadMask } from '../mask/mask.js';
import { isFaceName } from '../model/look/face.js';
import { READING, RULES } from '../model/options/board.js';
import { checked } from '../model/options/option.js';
import { noticed } from '../support/messages.js';
import { quoted } from '../support/words.js';
import { isFile, readInput } from './files/paths.js';
import { canvas, fontkit, packaged } from './packages.js';

/** Reads packaged fonts as they are asked for. */
export function nodeFonts(): FontLoader {
  return fontLoader(fontkit(), (path) => readFileSync(packaged(path)));
}

export const rasterize = rasterizerOn(
  ({ width, height }) => canvas().createCanvas(width, height).getContext('2d'),
  (path) => new (canvas().Path2D)(path),
);

/** A board of lettering. A line break, or `\n`, starts a new line. */
export function letteringMask(text: string, options: LetteringOptions = {}): ReadMask {
  const { font: name } = options;
  const loader = nodeFonts();
  const isPackaged = name === undefined || (isFaceName(name) && !isFile(name));
  const { path, style } = splitFontPath(name ?? '');
  const { font, messages } = isPackaged
    ? { font: name, messages: [] }
    : loader.open(readInput(path), quoted(path), { style });
  const mask = maskOfLettering(
    { ...checked({ ...READING, ...RULES }, options), text, font, inlay: options.inlay },
    loader,
    rasterize,
  );
  return { ...mask, ...noticed([...messages, ...(mask.messages ?? [])]) };
}
