import { digest } from '../support/digest.js';
import type { BoardOptions } from './board.js';
import { checked, chosen, type Given, type Plain } from './options/option.js';
import { PATTERN, SEARCH } from './options/search.js';

const RECORDED = { ...SEARCH, ...PATTERN } as const;

export type SolveOptions = BoardOptions & Given<typeof RECORDED>;
export type PatternOptions = Given<typeof PATTERN> & Pick<SolveOptions, 'seed'>;

/** What was asked for, beyond the board: the options that differ from their defaults. It says what a bound is a bound of. */
export interface TourRequest extends Omit<Plain<typeof RECORDED>, 'pattern' | 'guide'> {
  /** A pattern's name, or `custom`. */
  readonly pattern?: string;
  /** The digest of the guide's pixels. */
  readonly guide?: string;
  /** The hash of the tour that was given the pattern, where the options alone would not make this one. */
  readonly reshaped?: string;
}

export function requestOf(options: SolveOptions): TourRequest {
  const { pattern, guide, ...rest } = chosen(RECORDED, options);
  return {
    ...rest,
    ...(pattern && { pattern: typeof pattern === 'string' ? pattern : 'custom' }),
    ...(guide && { guide: digest(Uint8Array.from(guide.data)) }),
  };
}

/** Whether a request from a file holds only options that this release has. It throws for a bad value. */
export function isRequest({ pattern: _, guide: _guide, reshaped: _reshaped, ...rest }: TourRequest): boolean {
  return Object.keys(checked(RECORDED, rest)).length === Object.keys(rest).length;
}
