import { renameSync, rmSync } from 'node:fs';
import { utimes } from 'node:fs/promises';
import { type Artwork, withMessages, withTitle } from '../../model/artwork.js';
import { NAMING } from '../../model/options/files.js';
import { checked } from '../../model/options/option.js';
import { stringifyTour } from '../../model/saved/write.js';
import { badInput } from '../../support/errors.js';
import { quoted } from '../../support/words.js';
import { writeAtomically } from '../files/atomic.js';
import { explained } from '../files/paths.js';
import { ambiguous, findStored, sharedNameNotices } from './find.js';
import { DEFAULT_STORE, type Entry, entriesIn, idIn, inOrder, readEntry, savedAt } from './folder.js';

/** The entries that some words name, where a guess could cost somebody's work. */
function entriesFor(words: string, store: string, all: boolean, remedy: string): readonly Entry[] {
  const found = findStored(words, store);
  if (!found)
    throw badInput('not-found', 'No artwork in {store} is called {words}. Use <list> to see their ids.', {
      store: quoted(store),
      words: quoted(words),
    });
  if (found.rivals.length > 0) throw ambiguous(words, [...new Set([...found.entries, ...found.rivals])]);
  const { hash } = found.entries[0];
  if (all) return entriesIn(store).filter((entry) => entry.hash === hash);
  if (found.entries.length === 1) return found.entries;
  throw badInput('ambiguous', `The tour {hash} has {count} artworks ({ids}). Give the id of one${remedy}.`, {
    hash,
    count: found.entries.length,
    ids: found.entries.map(idIn).join(', '),
  });
}

/** Gives an artwork another name, or with an empty one takes its name away. It keeps its id and its place in the list. */
export async function renameArtwork(artwork: string, name: string, store: string = DEFAULT_STORE): Promise<Artwork> {
  const [entry] = entriesFor(artwork, store, false, '');
  const renamed = withTitle(readEntry(entry), name === '' ? undefined : checked(NAMING, { name }).name);
  const saved = savedAt(entry);
  await writeAtomically(entry.file, [stringifyTour(renamed)]);
  await utimes(entry.file, saved, saved).catch(() => undefined);
  return withMessages(renamed, sharedNameNotices(renamed, store));
}

/** Removes an artwork, or with `all` every artwork of its tour, and returns their ids. Exported pictures stay. */
export function removeArtwork(artwork: string, store: string = DEFAULT_STORE, { all = false } = {}): string[] {
  const removed = entriesFor(artwork, store, all, ', or add [all]');
  const ids = removed.map((entry) => idIn(entry) ?? entry.hash);
  const [{ hash }] = removed;
  const [successor] = inOrder(
    entriesIn(store).filter((entry) => entry.hash === hash && !removed.some(({ file }) => file === entry.file)),
  );
  for (const { id, file } of removed) {
    try {
      // A tour keeps the file that its hash names for as long as it has any artwork.
      if (!id && successor) renameSync(successor.file, file);
      else rmSync(file, { force: true });
    } catch (error) {
      throw explained(error, 'write', file);
    }
  }
  return ids;
}
