import { dirname, resolve } from 'node:path';
import { decodeText } from '../../mask/table.js';
import { STYLE_KEYS } from '../../render/style.js';
import { InputError } from '../../support/errors.js';
import { camelCase } from '../../support/names.js';
import { closestWord } from '../../support/spelling.js';
import { quoted } from '../../support/words.js';
import { readInput } from '../files.js';
import type { PictureOptions } from '../write/pictures.js';

const KEYS: readonly string[] = [...STYLE_KEYS, 'photo', 'duration'];

/** Reads a JSON file of picture options. Keys may be written as flags (`line-width`) or as in the library (`lineWidth`). */
export function readStyleFile(path: string): PictureOptions {
  const text = decodeText(readInput(path));
  let parsed: unknown;
  try {
    parsed = JSON.parse(text ?? '');
  } catch (error) {
    throw new InputError(
      `${quoted(path)} is not valid JSON (${(error as Error).message.replace(/\s+/g, ' ')}). Check its quotes and commas.`,
    );
  }
  if (!parsed || typeof parsed !== 'object' || Array.isArray(parsed)) {
    throw new InputError(
      `${quoted(path)} is not a style. Write an object such as {"style": "gold", "lineWidth": "1mm"}.`,
    );
  }
  const entries = Object.entries(parsed).map(([written, value]) => {
    const key = camelCase(written);
    if (!KEYS.includes(key)) {
      const meant = closestWord(key, KEYS);
      throw new InputError(
        `${quoted(path)} has the unknown key ${quoted(written)}. ${meant ? `Did you mean "${meant}"?` : `The keys are ${KEYS.join(', ')}.`}`,
      );
    }
    const isList = Array.isArray(value) && (key === 'gradient' || key === 'palette');
    if (typeof value === 'object' && !isList)
      throw new InputError(`${quoted(path)} gives ${key} as ${quoted(value)}. Give text, a number, true or false.`);
    return [key, key === 'photo' ? resolve(dirname(path), String(value)) : value];
  });
  return Object.fromEntries(entries);
}
