import type { BoardOptions, Mask, Point } from '../../model/board.js';
import type { Form } from '../../model/options/analysis.js';
import type { Message } from '../../support/messages.js';

export interface Stretch {
  readonly points: readonly Point[];
  readonly layer?: number;
  /** Where the text says so. */
  readonly closed?: boolean;
}

/** A pasted tour under one form, before any move is checked. */
export interface Reading {
  readonly form: Form;
  readonly strings: readonly Stretch[];
  /** The board that the text implies, with its rules where it states them. */
  readonly mask: Mask & BoardOptions;
  /** Whether the steps may run on from one island's string to the next, as `show` numbers them. */
  readonly runsOn?: boolean;
  /** Why the step after the last point cannot be read, where there is such a step. */
  readonly fault?: string;
  /** The number that the text gives its first step. */
  readonly firstStep?: number;
  readonly notices?: readonly Message[];
}

/** A tour's cells are looked at this far ahead to tell a new tour from a mistake. */
const LOOK_AHEAD = 8;

/**
 * The lines at which the tours of a text begin, given each line's steps or cells. A tour does not repeat itself, so
 * a new one begins where nearly all that follows was there before.
 */
export function tourStarts(keys: readonly (readonly string[])[]): number[] {
  const starts = [0];
  let seen = new Set<string>();
  let lastFilled = -1;
  keys.forEach((own, line) => {
    if (own.length === 0) return;
    const ahead: string[] = [];
    for (let next = line; next < keys.length && ahead.length < LOOK_AHEAD; next++)
      ahead.push(...keys[next].slice(0, 4 * LOOK_AHEAD));
    const repeats = ahead.filter((key) => seen.has(key)).length;
    const [first] = seen;
    const isHomecoming =
      own.length <= 2 && own.at(-1) === first && line === lastFilled + 1 && (keys[line + 1]?.[0] ?? first) === first;
    if (
      seen.has(own[0]) &&
      seen.has(own[own.length - 1]) &&
      ahead.length >= 4 &&
      repeats >= 0.8 * ahead.length &&
      !isHomecoming
    ) {
      starts.push(line);
      seen = new Set();
    }
    for (const key of own) seen.add(key);
    lastFilled = line;
  });
  return starts;
}
