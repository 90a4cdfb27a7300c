import { dirname } from 'node:path';
import { type Artwork, mergedCopies, withMessages } from '../../model/artwork.js';
import { badInput, InputError, messageOf } from '../../support/errors.js';
import { isFile } from '../files/paths.js';
import { type Found, findStored } from './find.js';
import { DEFAULT_STORE, type Entry, entriesIn, inOrder, readArtwork, readEntry, tourPath, tryEntry } from './folder.js';

export interface StoredTour {
  /** As it was saved. Of a tour's several artworks, it is the latest. */
  readonly artwork: Artwork;
  /** The same artwork. */
  readonly solution: Artwork;
  /** The file that it was read from. */
  readonly file: string;
}

type Held = Pick<StoredTour, 'artwork' | 'file'>;

const stored = (artwork: Artwork, file: string): StoredTour => ({ artwork, solution: artwork, file });

/** Reads a tour's entries. Where another run removes one meanwhile, the tour's files are read afresh. */
export function readAll(entries: readonly Entry[]): { sound: Held[]; problems: InputError[] } {
  const sound: Held[] = [];
  const problems: InputError[] = [];
  for (const entry of entries) {
    const artwork = tryEntry(entry);
    if (!artwork) return readAll(inOrder(entriesIn(dirname(entry.file)).filter(({ hash }) => hash === entry.hash)));
    if (artwork instanceof InputError) problems.push(artwork);
    else sound.push({ file: entry.file, artwork });
  }
  return { sound, problems };
}

/** The latest artwork stands for its tour. A pasted copy, which records no search, does so only where it is alone. */
export function mainOf(held: readonly Held[]): Held {
  return held.findLast(({ artwork }) => artwork.seed !== null) ?? held[held.length - 1];
}

function tourAmong({ entries, messages }: Found): StoredTour {
  const { sound, problems } = readAll(entries);
  if (sound.length === 0) throw problems[0] ?? badInput('not-found', 'That tour has just been removed. Use <list>.');
  const { artwork, file } = mainOf(sound);
  return stored(withMessages(artwork, [...messages, ...problems.map(messageOf)]), file);
}

/** An export leaves out private parts, which the store that made it still has. */
function completed(copy: Artwork, store: string): Artwork {
  const { hash, id, redaction } = copy;
  const entries = redaction
    ? [
        { hash, file: tourPath(hash, store) },
        { hash, id, file: tourPath(hash, store, id) },
      ]
    : [];
  const whole = entries.map(tryEntry).find((each): each is Artwork => !(each instanceof InputError) && each?.id === id);
  return whole ? mergedCopies(whole, copy) : copy;
}

/** Loads and checks a tour or an artwork, by its hash or id, a unique prefix, its name, its file, or a picture that carries it. */
export function loadTour(tour: string, store: string = DEFAULT_STORE): StoredTour {
  return isFile(tour) ? stored(completed(readArtwork(tour), store), tour) : loadStored(tour, store);
}

export function loadStored(words: string, store: string): StoredTour {
  const found = findStored(words, store);
  if (!found) return stored(readArtwork(words), words);
  if (found.by === 'hash') return tourAmong(found);
  return stored(readEntry(found.entries[0]), found.entries[0].file);
}
