import { grouped, quoted } from './words.js';

/** The input or the usage is wrong. The message is one line that names the cause and the remedy. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** The input is sound, but no tour meets the request. */
export class NoTourError extends Error {
  override readonly name = 'NoTourError';
}

export function checkWhole(name: string, value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${grouped(most)}`;
  throw new InputError(`${name} must be a whole number ${range}, not ${quoted(value)}.`);
}

export function checkNumber(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  throw new InputError(`${name} must be a number from ${least} to ${grouped(most)}, not ${quoted(value)}.`);
}

export function checkChoice<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw new InputError(`${name} must be one of ${choices.join(', ')}, not ${quoted(value)}.`);
}
