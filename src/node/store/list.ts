import { nameOf } from '../../model/artwork.js';
import { shownLook } from '../../model/look/look.js';
import type { Listed } from '../../model/saved/listing.js';
import { messageOf } from '../../support/errors.js';
import { type Message, worded } from '../../support/messages.js';
import { DEFAULT_STORE, type Entry, entriesIn, idIn, inOrder, savedAt } from './folder.js';
import { mainOf, readAll, type StoredTour } from './load.js';

/** One tour, from its artworks in order. */
export function listingOf(stored: readonly Pick<StoredTour, 'artwork' | 'file'>[]): Listed {
  const { hash, board, visited, strings, optimal, pattern, seed } = mainOf(stored).artwork;
  const artworks = stored.map(({ artwork, file }) => ({
    id: artwork.id,
    name: nameOf(artwork) ?? '',
    seed: artwork.seed,
    request: artwork.request,
    look: shownLook(artwork.look),
    saved: savedAt({ file }).toISOString(),
    file,
  }));
  return {
    hash,
    name: board.name ?? '',
    cells: board.cells,
    visited,
    closed: strings.every((string) => string.closed),
    strings: strings.length,
    optimal,
    pattern,
    seed,
    saved: artworks.map(({ saved }) => saved).sort()[artworks.length - 1],
    file: stored[0].file,
    artworks,
  };
}

/** The saved tours whose hash, or the id of one of whose artworks, has a prefix, newest first; and a line for each file that does not load. */
export function listTours(
  store: string = DEFAULT_STORE,
  prefix = '',
): { tours: Listed[]; problems: string[]; messages: Message[] } {
  const byTour = new Map<string, Entry[]>();
  for (const entry of entriesIn(store)) byTour.set(entry.hash, [...(byTour.get(entry.hash) ?? []), entry]);
  const byHash = [...byTour].filter(([hash]) => hash.startsWith(prefix));
  const chosen =
    byHash.length > 0
      ? byHash
      : [...byTour].filter(([, entries]) => entries.some((entry) => idIn(entry)?.startsWith(prefix)));
  const messages: Message[] = [];
  const tours = chosen.flatMap(([, entries]) => {
    const { sound, problems } = readAll(inOrder(entries));
    messages.push(...problems.map(messageOf));
    return sound.length > 0 ? [listingOf(sound)] : [];
  });
  return {
    tours: tours.sort((a, b) => Date.parse(b.saved) - Date.parse(a.saved)),
    problems: messages.map((each) => worded(each)),
    messages,
  };
}
