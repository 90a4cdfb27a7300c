import type { Color } from '../support/color.js';
import { digest } from '../support/digest.js';
import { freshSeed } from '../support/random.js';
import type { BoardOptions } from './board.js';
import { LOOK } from './options/look.js';
import {
  checked,
  checkedWithDefaults,
  type Given,
  only,
  type Plain,
  type WithDefaults,
  withoutDefaults,
} from './options/option.js';
import { PORTRAIT } from './options/portrait.js';
import { PATTERN, SEARCH } from './options/search.js';

const SOLVING = { ...SEARCH, ...PATTERN } as const;
const RECORDED = { ...SOLVING, ...PORTRAIT } as const;

/** With `layers`, a `palette` gives their threads colours of their own. */
export type SolveOptions = BoardOptions & Given<typeof SOLVING> & Given<Pick<typeof LOOK, 'palette'>>;
export type PatternOptions = Given<typeof PATTERN> & Pick<SolveOptions, 'seed' | 'palette'>;

/** The checked options of a search, with their defaults and a seed. `palette` colours the threads of `layers`. */
export type SearchRequest = WithDefaults<typeof SOLVING> & {
  readonly seed: number;
  readonly palette?: readonly Color[];
};

export function checkSearch(options: SolveOptions): SearchRequest {
  const { seed = freshSeed(), ...rest } = checkedWithDefaults(SOLVING, options);
  return { ...rest, seed, ...checked(only(LOOK, 'palette'), options) };
}

/** What was asked for, beyond the board: the options that differ from their defaults. It says what a bound is a bound of. */
export interface TourRequest extends Omit<Plain<typeof RECORDED>, 'pattern' | 'guide' | 'portrait' | 'subject'> {
  /** `auto`, `none`, a point, or the size and digest of a mask's file. */
  readonly subject?: string;
  /** A pattern's name, or `custom`. */
  readonly pattern?: string;
  /** The digest of the guide's pixels. */
  readonly guide?: string;
  /** The size and digest of the photograph's file, or else the digest of its pixels. */
  readonly portrait?: string;
  /** The hash of the tour that was given the pattern, where the options alone would not make this one. */
  readonly reshaped?: string;
}

export function requestOf(options: Plain<typeof RECORDED>): TourRequest {
  const { pattern, guide, portrait, subject, ...rest } = withoutDefaults(
    options.portrait ? RECORDED : (SOLVING as typeof RECORDED),
    options,
  );
  return {
    ...rest,
    ...(pattern && { pattern: typeof pattern === 'string' ? pattern : 'custom' }),
    ...(portrait && { portrait: portrait.source ?? digest(Uint8Array.from(portrait.data)) }),
    ...(typeof subject === 'string' && { subject }),
    ...(guide && { guide: digest(Uint8Array.from(guide.data)) }),
  };
}

/** Whether a request from a file holds only options that this release has. It throws for a bad value. */
export function isRequest({
  pattern: _,
  guide: _guide,
  reshaped: _reshaped,
  subject: _subject,
  ...rest
}: TourRequest): boolean {
  return Object.keys(checked(RECORDED, rest)).length === Object.keys(rest).length;
}
