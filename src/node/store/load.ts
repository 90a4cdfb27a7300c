import { dirname } from 'node:path';
import { type Artwork, mergedCopies, withLook, withMessages } from '../../model/artwork.js';
import { lookOf } from '../../model/look/look.js';
import { LOOK } from '../../model/options/look.js';
import { checked, only } from '../../model/options/option.js';
import { badInput, InputError, messageOf } from '../../support/errors.js';
import { isFile } from '../files/paths.js';
import { type Found, findStored } from './find.js';
import { DEFAULT_STORE, type Entry, entriesIn, inOrder, readArtwork, readEntry, tourPath, tryEntry } from './folder.js';

export interface StoredTour {
  /** What to draw: an artwork as it was saved, given its id or name, and otherwise the tour in the default look. */
  readonly solution: Artwork;
  /** The file that it was read from. */
  readonly file: string;
  /** The artwork in that file. */
  readonly artwork: Artwork;
  /** The tour's latest artwork that has a look of its own, where `solution` has not. */
  readonly styled?: Artwork;
}

function inDefaultLook(artwork: Artwork, file: string, others: readonly Artwork[] = [artwork]): StoredTour {
  // An outline is a thread, and a thread keeps its name, in any look.
  const threads = lookOf(checked(only(LOOK, 'outline', 'outlineColor', 'catalog'), artwork.look));
  const styled = others.findLast(({ look }) => Object.keys(look).some((name) => !(name in threads)));
  return {
    solution: Object.keys(artwork.look).length > 0 ? withLook(artwork, threads) : artwork,
    file,
    artwork,
    styled,
  };
}

type Held = Pick<StoredTour, 'artwork' | 'file'>;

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

/** A tour is shown as it was first saved, unless that was without the search that a later artwork records. */
export function mainOf(held: readonly Held[]): Held {
  return held.find(({ artwork }) => artwork.seed !== null) ?? held[0];
}

function tourAmong({ entries, messages }: Found): StoredTour {
  const { sound, problems } = readAll(entries);
  if (sound.length === 0) throw problems[0] ?? badInput('not-found', 'That tour has just been removed. Use <list>.');
  const { artwork, file } = mainOf(sound);
  return inDefaultLook(
    withMessages(artwork, [...messages, ...problems.map(messageOf)]),
    file,
    sound.map((each) => each.artwork),
  );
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
  const stored = entries
    .map(tryEntry)
    .find((each): each is Artwork => !(each instanceof InputError) && each?.id === id);
  return stored ? mergedCopies(stored, copy) : copy;
}

/** Loads and checks a tour or an artwork, by its hash or id, a unique prefix, its name, its file, or a picture that carries it. */
export function loadTour(tour: string, store: string = DEFAULT_STORE): StoredTour {
  return isFile(tour) ? inDefaultLook(completed(readArtwork(tour), store), tour) : loadStored(tour, store);
}

export function loadStored(words: string, store: string): StoredTour {
  const found = findStored(words, store);
  if (!found) return inDefaultLook(readArtwork(words), words);
  if (found.by === 'hash') return tourAmong(found);
  const artwork = readEntry(found.entries[0]);
  return { solution: artwork, file: found.entries[0].file, artwork };
}
