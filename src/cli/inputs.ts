import { readSource } from '../make/read/mask.js';
import type { NoticedMask } from '../mask/mask.js';
import { type Artwork, withMessages } from '../model/artwork.js';
import { type BOARD, READING } from '../model/options/board.js';
import type { STORE } from '../model/options/files.js';
import { type Flags, noEffect, withDefaults } from '../model/options/option.js';
import type { FileGuard } from '../node/files/guard.js';
import { nodeHost } from '../node/host.js';
import { loadTour, type StoredTour } from '../node/store/load.js';
import { message } from '../support/messages.js';
import { required } from './command.js';

/** A tour or an artwork that the words name, which no output may then replace. */
export function storedFrom(
  tour: string | undefined,
  example: string,
  { store }: Flags<typeof STORE>,
  guard: FileGuard,
): StoredTour {
  const stored = loadTour(required(tour, 'a hash, an id or a file', example), store);
  guard.protectSources(stored.artwork).protectInputs(stored.file);
  return stored;
}

/** What to draw or build: with `--style saved`, a tour takes the look that it was saved in. */
export function artworkToDraw({ solution, styled }: StoredTour, { style }: { readonly style?: string }): Artwork {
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

/** The mask that a command studies. */
export async function maskFrom(
  board: string | undefined,
  given: Flags<typeof BOARD>,
  guard: FileGuard,
): Promise<NoticedMask> {
  const request = { reading: withDefaults(READING, given), lettering: given, rules: given };
  const mask = await readSource(board, request, nodeHost(guard));
  guard.protectSources({ board: mask });
  return mask;
}
