import type { ReadMask } from '../mask/mask.js';
import { type Artwork, withMessages } from '../model/artwork.js';
import type { BOARD } from '../model/options/board.js';
import type { STORE } from '../model/options/files.js';
import type { LOOK, StyleName } from '../model/options/look.js';
import { checked, noEffect } from '../model/options/option.js';
import { PATTERN, patternsIn, type SEARCH } from '../model/options/search.js';
import { isOfCrossings } from '../model/pattern.js';
import type { Pixels } from '../model/pixels.js';
import type { PatternOptions, SolveOptions } from '../model/request.js';
import type { FileGuard } from '../node/guard.js';
import { readPixels } from '../node/read/decode.js';
import { letteringMask } from '../node/read/lettering.js';
import { readMask } from '../node/read/masks.js';
import { loadTour, type StoredTour } from '../node/store/load.js';
import { PRESETS } from '../render/looks/presets.js';
import { badInput } from '../support/errors.js';
import { message, type Noticed } from '../support/messages.js';
import { quoted } from '../support/words.js';
import { type Flags, required } from './command.js';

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
  const mask =
    text === undefined
      ? await readMask(required(board, 'a mask, a rectangle or --text', 'heart.png --closed'), given)
      : letteringMask(text, given);
  guard.keeps({ board: mask }).reads(board);
  return { messages: [], ...mask };
}

export async function guideFrom({ guide }: Pick<Flags<typeof PATTERN>, 'guide'>): Promise<Pixels | undefined> {
  return guide === undefined ? undefined : readPixels(guide);
}

/** On the command line, a guide alone asks for the pattern that follows it, and where `mayLayer` a layered look for its layers. */
export async function patternOptionsFrom(
  given: Flags<typeof PATTERN & Pick<typeof LOOK, 'style' | 'palette'>>,
  mayLayer = false,
): Promise<PatternOptions> {
  const guide = await guideFrom(given);
  const pattern = given.pattern ?? (given.layers ? undefined : guide && 'picture');
  const layers = given.layers ?? (mayLayer && !pattern ? PRESETS[given.style as StyleName]?.layers : undefined);
  return { ...checked(PATTERN, given), guide, pattern, layers, palette: layers ? given.palette : undefined };
}

/** On the command line, a look for a cutter asks for its kind of tour, unless the flags ask for another. */
export function searchFor(given: Flags<typeof SEARCH & typeof PATTERN & Pick<typeof LOOK, 'style'>>): SolveOptions {
  const isOther =
    given.uncrossed === false || given.layers || given.solver === 'warnsdorff' || patternsIn(given).some(isOfCrossings);
  return PRESETS[given.style as StyleName]?.isCut && !isOther
    ? { closed: given.end === undefined, uncrossed: true }
    : {};
}

/** A tour or an artwork that the words name, which no output may then replace. */
export function storedFrom(
  tour: string | undefined,
  example: string,
  { store }: Flags<typeof STORE>,
  guard: FileGuard,
): StoredTour {
  const stored = loadTour(required(tour, 'a hash, an id or a file', example), store);
  guard.keeps(stored.artwork).reads(stored.file);
  return stored;
}

/** What to draw or build: with `--style saved`, a tour takes the look that it was saved in. */
export function subjectOf({ solution, styled }: StoredTour, { style }: { readonly style?: string }): Artwork {
  if (style === 'saved') {
    const isPlain = !styled && Object.keys(solution.look).length === 0;
    const told = isPlain ? [noEffect('style', 'this tour was saved in the default look')] : [];
    return withMessages(styled ?? solution, [...solution.messages, ...told]);
  }
  const hint = message(
    'advice',
    'This tour was saved in a look of its own. For that, add [style saved], or give the id {id}.',
    { id: styled?.id ?? '' },
  );
  return styled ? withMessages(solution, [hint]) : solution;
}
