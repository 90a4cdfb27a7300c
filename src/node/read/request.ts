import type { ReadMask } from '../../mask/mask.js';
import type { BOARD } from '../../model/options/board.js';
import type { LOOK, StyleName } from '../../model/options/look.js';
import { checked, type Flags } from '../../model/options/option.js';
import { PATTERN, patternsIn, type SEARCH } from '../../model/options/search.js';
import { isOfCrossings } from '../../model/pattern.js';
import type { Pixels } from '../../model/pixels.js';
import type { PatternOptions, SolveOptions } from '../../model/request.js';
import { PRESETS } from '../../render/looks/presets.js';
import { badInput } from '../../support/errors.js';
import type { Noticed } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { breakable } from '../breaks.js';
import type { FileGuard } from '../guard.js';
import { readPixels } from './decode.js';
import { readMask } from './masks.js';

/** The mask that the words name. Its notices wait, so that bad input gets just one line. */
export async function maskFrom(
  board: string | undefined,
  given: Flags<typeof BOARD>,
  guard: FileGuard,
): Promise<ReadMask & Noticed> {
  const { text, font } = given;
  if (text === undefined && font !== undefined)
    throw badInput('missing', '[font] is for lettering. Give [text] as well.');
  if (text !== undefined && board !== undefined)
    throw badInput('contradiction', '[text] stands in place of a mask. Leave out {word}, or put the text in quotes.', {
      word: quoted(board),
    });
  if (text === undefined && !board)
    throw badInput('missing', 'Name a mask such as heart.png, a rectangle such as 8x8, or give [text].');
  const lettering = text === undefined ? undefined : await import('./lettering.js');
  const mask = lettering
    ? breakable(Infinity, () => lettering.letteringMask(text ?? '', given))
    : await readMask(board as string, given);
  guard.keeps({ board: mask }).reads(board);
  return { messages: [], ...mask };
}

export async function guideFrom({ guide }: Pick<Flags<typeof PATTERN>, 'guide'>): Promise<Pixels | undefined> {
  return guide === undefined ? undefined : readPixels(guide);
}

/** A guide alone asks for the pattern that follows it, and where `mayLayer` a layered look for its layers. */
export async function patternOptionsFrom(
  given: Flags<typeof PATTERN & Pick<typeof LOOK, 'style' | 'palette'>>,
  mayLayer = false,
): Promise<PatternOptions> {
  const guide = await guideFrom(given);
  const pattern = given.pattern ?? (given.layers ? undefined : guide && 'picture');
  const layers = given.layers ?? (mayLayer && !pattern ? PRESETS[given.style as StyleName]?.layers : undefined);
  return { ...checked(PATTERN, given), guide, pattern, layers, palette: layers ? given.palette : undefined };
}

/** A look for a cutter asks for its kind of tour, unless the flags ask for another. */
export function searchFor(given: Flags<typeof SEARCH & typeof PATTERN & Pick<typeof LOOK, 'style'>>): SolveOptions {
  const isOther =
    given.uncrossed === false || given.layers || given.solver === 'warnsdorff' || patternsIn(given).some(isOfCrossings);
  return PRESETS[given.style as StyleName]?.isCut && !isOther
    ? { closed: given.end === undefined, uncrossed: true }
    : {};
}
