import { RULES } from '../model/options/board.js';
import { checked, type Given, idleAmong, type Plain } from '../model/options/option.js';
import { PATTERN, SEARCH, VARYING } from '../model/options/search.js';
import { isOfCrossings, PATTERN_NAMES, type PatternBlend } from '../model/pattern.js';
import type { SolveOptions } from '../model/request.js';
import type { Message } from '../support/messages.js';
import { freshSeed } from '../support/random.js';

export type VariationOptions = Omit<SolveOptions, 'pattern'> & Given<typeof VARYING>;

const USUAL_COUNT = 9;

function patternsIn(
  { pattern, layers, guide }: Plain<typeof VARYING>,
  uncrossed?: boolean,
): (PatternBlend | undefined)[] {
  const every = PATTERN_NAMES.filter(
    (name) => (name !== 'picture' || guide !== undefined) && !(uncrossed && isOfCrossings(name)),
  );
  if (pattern === undefined) return [guide === undefined || layers ? undefined : 'picture'];
  return pattern.flatMap((name) => (name === 'all' ? every : [name === 'none' ? undefined : name]));
}

/**
 * The request of each variation: through the patterns, and then on to the next seed. Each holds only the options
 * that its pattern uses, and an option that none uses gets a notice.
 */
export function planVariations(options: VariationOptions): { requests: SolveOptions[]; messages: Message[] } {
  const plain = checked(VARYING, options);
  const { seed = freshSeed(), ...shared } = checked({ ...RULES, ...SEARCH }, options);
  const patterns = patternsIn(plain, shared.uncrossed);
  const unused: Message[][] = [];
  const requests = Array.from(
    { length: plain.count ?? (patterns.length > 1 ? patterns.length : USUAL_COUNT) },
    (_, i) => {
      const request = {
        ...shared,
        ...(plain.layers && { palette: options.palette }),
        ...checked(PATTERN, { ...plain, pattern: patterns[i % patterns.length] }),
      };
      unused.push(idleAmong(PATTERN, request));
      const dropped = Object.fromEntries(unused[i].map(({ option }) => [option, undefined]));
      return { ...request, ...dropped, seed: seed + Math.floor(i / patterns.length) };
    },
  );
  const messages = unused[0].filter(({ option }) =>
    unused.every((others) => others.some((other) => other.option === option)),
  );
  return { requests, messages };
}
