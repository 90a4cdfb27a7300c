import { type Color, parseColor, parseColors } from '../../support/color.js';
import { badValue } from '../../support/errors.js';
import { itemsOf } from '../../support/text.js';
import { type Length, parseLength, parsePaper } from '../../support/units.js';
import type { Point } from '../board.js';
import { parsePoint } from '../cells.js';

/** A type of value. `In` is what a program may give, and `Out` the one plain form that is used and saved. */
export interface Kind<Out = unknown, In = Out> {
  /** A switch takes no value on the command line, and a list may be repeated there. */
  readonly takes: 'switch' | 'value' | 'list';
  /** Checks a value from a program or text from a command line. Its own result passes through it unchanged. */
  parse(value: In, option: string): Out;
  readonly choices?: readonly string[];
  /** It is a length, or two. */
  readonly isSize?: true;
}

export function kind<Out, In = Out>(parse: (value: In, option: string) => Out): Kind<Out, In> {
  return { takes: 'value', parse };
}

export const onOff: Kind<boolean> = {
  takes: 'switch',
  parse(value, option) {
    if (/^(true|1|false|0|)$/.test(String(value))) return /true|1/.test(String(value));
    throw badValue(option, 'true or false', value);
  },
};

export const text = kind<string>(String);

export const texts: Kind<readonly string[]> = { takes: 'list', parse: (values) => [values].flat().map(String) };

/** The path of a file. In the library, what was read from that file may stand in its place. */
export function fileOr<Content>(): Kind<Content> {
  return kind((value) => value);
}

function numberFrom(value: unknown, option: string): number {
  // Number() alone would take "" and "0x10".
  if (typeof value === 'number' || /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(String(value).trim()))
    return Number(value);
  throw badValue(option, 'a number', value);
}

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): Kind<number> {
  const isOpen = most === Number.MAX_SAFE_INTEGER;
  return kind((given, option) => {
    const isGrouped = /^[1-9]\d{0,2}([,'’\s]\d{3})+$/.test(String(given).trim());
    const value = numberFrom(isGrouped ? String(given).replace(/\D/g, '') : given, option);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    const range = isOpen ? 'of {least} or more' : 'from {least} to {most}';
    throw badValue(option, `a whole number ${range}`, given, isOpen ? { least } : { least, most });
  });
}

export function decimal(least: number, most: number): Kind<number> {
  return kind((given, option) => {
    const value = numberFrom(given, option);
    if (value >= least && value <= most) return value;
    throw badValue(option, 'a number from {least} to {most}', given, { least, most });
  });
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Kind<Choice> {
  const parse = (value: Choice, option: string): Choice => {
    if (choices.includes(value)) return value;
    throw badValue(option, 'one of {choices}', value, { choices: choices.join(', ') });
  };
  return { ...kind(parse), choices };
}

/** A value of another kind, or one word that stands for something else. */
export function orWord<Out, In, const Word extends string>(
  other: Kind<Out, In>,
  word: Word,
): Kind<Out | Word, In | Word> {
  return kind((value, option) => (value === word ? word : other.parse(value as In, option)));
}

const SECONDS: Readonly<Record<string, number>> = { ms: 0.001, s: 1, m: 60, min: 60, h: 3600 };

export function seconds(least = 0, most = Infinity): Kind<number> {
  return kind((given, option) => {
    const [, amount, unit = 's'] = /^(\d+\.?\d*|\.\d+)\s*(ms|s|m|min|h)?$/.exec(String(given).trim()) ?? [];
    const value = typeof given === 'number' ? given : Number(amount) * SECONDS[unit];
    if (value > 0) return decimal(least, most).parse(value, option);
    throw badValue(option, 'a time above 0, such as 10 (seconds), 500ms or 2m', given);
  });
}

/** A length keeps the words in which it was given, as they tell a maker's units. */
export function distance(rules: { positive?: boolean; real?: boolean; inCells?: false } = {}): Kind<string, Length> {
  const parse = (value: Length, option: string): string => {
    const { amount, unit } = parseLength(option, value);
    if (rules.real && unit !== 'mm')
      throw badValue(option, 'a length with a real unit, such as mm, cm, m or in', value);
    if (rules.inCells === false && unit === 'cell') throw badValue(option, 'in pixels, or in a unit such as mm', value);
    if ((rules.positive || rules.real) && amount === 0) throw badValue(option, 'more than 0', value);
    return String(value).trim().toLowerCase();
  };
  return { ...kind(parse), isSize: true };
}

export const paper = kind<string>((value) => parsePaper(value).name ?? String(value).trim().toLowerCase());

export const color = kind<Color>((value, option) => parseColor(option, value));

export const colors = kind<readonly Color[], string | readonly string[]>((value, option) => parseColors(option, value));

/** Which cell it is depends on the board, so only its form is checked here. */
export const cell = kind<string, string | Point>((value, option) => {
  parsePoint(0, value, option);
  return itemsOf(value).join(',').toLowerCase();
});
