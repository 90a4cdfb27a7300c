// The library's exported functions refuse an option that they do not take, so that a misspelling is never ignored.

import type { Mask } from '../model/board.js';
import { BOARD, READING, RULES, SIZING, WRAPPING } from '../model/options/board.js';
import { BUILDING } from '../model/options/kit.js';
import { LOOK } from '../model/options/look.js';
import { PORTRAIT } from '../model/options/portrait.js';
import { CORES, PATTERN, SEARCH } from '../model/options/search.js';
import { badInput } from '../support/errors.js';
import { closestWord } from '../support/spelling.js';
import { quoted } from '../support/words.js';

export const RUN = ['signal', 'onProgress', 'timeLimit'];
export const MOVES = Object.keys({ ...RULES, ...WRAPPING });
export const SOLVE = [...MOVES, ...Object.keys({ ...SEARCH, ...PATTERN }), 'palette'];
export const MAKE = Object.keys({
  ...BOARD,
  ...SIZING,
  ...BUILDING,
  ...SEARCH,
  ...PATTERN,
  ...CORES,
  ...PORTRAIT,
  ...LOOK,
});

function checkNames(known: readonly string[], parts: readonly unknown[], at: number): void {
  // The options with which a mask was read may be given again with it.
  const reading = (parts[0] as Mask | undefined)?.reading ?? {};
  const [name] =
    Object.entries(parts[at] ?? {}).find(
      ([key, value]) => value !== undefined && !known.includes(key) && !(key in READING && key in reading),
    ) ?? [];
  if (name === undefined) return;
  if (MAKE.includes(name))
    throw badInput('bad-value', `This function does not take [${name}]. Leave it out, or use makeArtwork().`);
  const meant = closestWord(name, known);
  const hint = meant ? `Did you mean [${meant}]?` : 'Leave it out.';
  throw badInput('bad-value', `There is no option {name}. ${hint}`, { name: quoted(name) }, name);
}

type Names = readonly string[] | object;

const namesIn = (all: readonly Names[]): string[] =>
  all.flatMap((each) => (Array.isArray(each) ? each : Object.keys(each)));

/** The function, with a check of the options at one place among its arguments. They are lists of names, or groups. */
export function strict<F extends (...parts: never[]) => unknown>(inner: F, at: number, ...options: Names[]): F {
  return ((...parts: never[]) => {
    checkNames(namesIn(options), parts, at);
    return inner(...parts);
  }) as F;
}

/** The same for a function that gives a promise, which is then rejected. */
export function strictAsync<F extends (...parts: never[]) => Promise<unknown>>(
  inner: F,
  at: number,
  ...options: Names[]
): F {
  return (async (...parts: never[]) => strict(inner, at, ...options)(...parts)) as F;
}
