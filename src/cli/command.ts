import { InputError } from '../support/errors.js';
import { kebabCase } from '../support/names.js';
import { quoted } from '../support/words.js';

export interface Flag {
  /** A switch takes no value; a list is text that may be given more than once. */
  readonly takes: 'switch' | 'text' | 'number' | 'list';
  readonly help: string;
  readonly alias?: string;
}

export type Flags = Readonly<Record<string, Flag>>;

type Value<F extends Flag> = { switch: boolean; text: string; number: number; list: string[] }[F['takes']];

/** What was given, by each flag's name in camel case. */
export type Given<F extends Flags> = { readonly [Name in keyof F]?: Value<F[Name]> };

export interface Command {
  readonly name: string;
  /** The name of the one word that it takes, if any. */
  readonly operand?: string;
  readonly summary: string;
  /** Flags under their headings in the help. */
  readonly groups: Readonly<Record<string, Flags>>;
  readonly examples: readonly (readonly [words: string, effect: string])[];
  /** Returns the exit status. */
  readonly run: (operand: string | undefined, given: never) => Promise<number>;
}

export function numberFrom(name: string, text: string): number {
  // Number() alone would take "" and "0x10".
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim())) return Number(text);
  throw new InputError(`${name} must be a number, not ${quoted(text)}.`);
}

/** Picks one group's values from what the parser found. A repeated flag counts as last given. */
export function valuesFor<F extends Flags>(flags: F, parsed: Readonly<Record<string, unknown>>): Given<F> {
  const entries = Object.entries(flags).flatMap(([name, { takes }]) => {
    const flag = kebabCase(name);
    if (parsed[flag] === undefined) return [];
    const all = [parsed[flag]].flat();
    const last = all.at(-1);
    if (takes !== 'switch' && all.includes(false))
      throw new InputError(`--no-${flag} is not a flag. Give --${flag} a value, or leave it out.`);
    return [[name, takes === 'list' ? all : takes === 'number' ? numberFrom(`--${flag}`, String(last)) : last]];
  });
  return Object.fromEntries(entries);
}

export function only<F extends Flags>(flags: F, given: Given<F>): Given<F> {
  return Object.fromEntries(Object.entries(given).filter(([name]) => name in flags)) as Given<F>;
}

export function required(operand: string | undefined, what: string, example: string): string {
  if (!operand) throw new InputError(`Name ${what}, as in: tour-art ${example}`);
  return operand;
}
