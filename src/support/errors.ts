import { type Code, type Figures, type Message, message, sentence, worded } from './messages.js';
import { quoted } from './words.js';

/** An error that is a message too, so that each front end can word it anew. */
export abstract class KnownError extends Error implements Message {
  readonly code: Code;
  readonly option?: string;
  readonly figures: Figures;
  readonly template: string;

  constructor(problem: string | Message = '', options?: ErrorOptions) {
    const data = typeof problem === 'string' ? sentence(problem) : problem;
    super(worded(data), options);
    ({ code: this.code, option: this.option, figures: this.figures, template: this.template } = data);
  }
}

/** The input or the usage is wrong. The message is one line that names the cause and the remedy. */
export class InputError extends KnownError {
  override readonly name = 'InputError';
}

/** The input is sound, but no tour meets the request. */
export class NoTourError extends KnownError {
  override readonly name = 'NoTourError';
}

export function badInput(...parts: Parameters<typeof message>): InputError {
  return new InputError(message(...parts));
}

export function noTour(...parts: Parameters<typeof message>): NoTourError {
  return new NoTourError(message(...parts));
}

/** An error as data that can cross to a worker or a page. */
export function messageOf(error: unknown): Message {
  if (!(error instanceof KnownError)) return sentence((error as Error).message);
  const { code, option, figures, template } = error;
  return { code, option, figures, template };
}

/** Refuses an option's value. `wanted` is a template. */
export function badValue(option: string, wanted: string, value: unknown, figures: Figures = {}): InputError {
  return badInput('bad-value', `[${option}] must be ${wanted}, not {value}.`, { ...figures, value: quoted(value) });
}

/** The outcome of work as plain data, since an error loses its class on the way from a worker. */
export type Outcome<T> = { readonly result: T } | { readonly failure: Message; readonly isBadInput: boolean };

export async function outcomeOf<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { result: await work() };
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    return { failure: messageOf(error), isBadInput: error instanceof InputError };
  }
}

export function resultOf<T>(outcome: Outcome<T>): T {
  if ('failure' in outcome) throw new (outcome.isBadInput ? InputError : NoTourError)(outcome.failure);
  return outcome.result;
}
