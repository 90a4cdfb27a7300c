import { existsSync } from 'node:fs';
import type { Artwork } from '../../model/artwork.js';
import { badInput, type InputError } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { type Entry, entriesIn, idIn, inOrder, nameIn } from './folder.js';

/** What some words name in a store: one artwork, or a tour with all its artworks in order. */
export interface Found {
  readonly entries: readonly Entry[];
  readonly by: 'hash' | 'id';
  readonly messages: readonly Message[];
  /** The other artworks that the words could mean. */
  readonly rivals: readonly Entry[];
}

const MOST_LISTED = 6;

/** Refuses words that fit several artworks, and lists those by their ids and names. */
export function ambiguous(words: string, entries: readonly Entry[]): InputError {
  const listed = entries.slice(0, MOST_LISTED).map((entry) => {
    const name = nameIn(entry);
    return `${idIn(entry) ?? entry.hash}${name === undefined ? '' : ` ${quoted(name)}`}`;
  });
  return badInput('ambiguous', '{words} is ambiguous: it fits {count} artworks ({some}). Give the id of one.', {
    words: quoted(words),
    count: entries.length,
    some: listed.join(', ') + (entries.length > MOST_LISTED ? ', …' : ''),
  });
}

export function isPrefix(words: string): boolean {
  return /^[0-9a-f]{1,16}$/i.test(words);
}

/** The same for names that differ only in their letter case, their spaces, or how their accents are encoded. */
function nameKey(name: string): string {
  return name.trim().replace(/\s+/g, ' ').toUpperCase().toLowerCase().normalize('NFC');
}

export function entriesCalled(name: string, all: readonly Entry[]): Entry[] {
  return all.filter((entry) => nameKey(nameIn(entry) ?? '') === nameKey(name) && nameKey(name) !== '');
}

/** A prefix that starts just one hash names that tour, whatever ids are saved later. */
function byPrefix(prefix: string, byHash: readonly Entry[], byId: readonly Entry[]): Found | undefined {
  if (new Set(byHash.map(({ hash }) => hash)).size === 1) {
    const { hash } = byHash[0];
    const rivals = hash === prefix ? [] : byId;
    const template = '{prefix} was taken for the tour {hash}. It also starts the id {id}: give more digits for that.';
    const messages = rivals
      .slice(0, 1)
      .map((rival) => message('ambiguous', template, { prefix, hash, id: idIn(rival) ?? '' }));
    return { entries: inOrder(byHash), by: 'hash', messages, rivals };
  }
  const fitting = [...new Set([...byHash, ...byId])];
  if (fitting.length > 1) throw ambiguous(prefix, fitting);
  return fitting.length > 0 ? { entries: fitting, by: 'id', messages: [], rivals: [] } : undefined;
}

/**
 * Looks up a whole hash or id, else an artwork's name, else a prefix of a hash or an id. A name in its exact spelling
 * wins over one in another letter case. Gives nothing for words that can only be a path.
 */
export function findStored(words: string, store: string): Found | undefined {
  if (words === '-' || (!isPrefix(words) && !existsSync(store))) return undefined;
  const all = entriesIn(store);
  const prefix = isPrefix(words) ? words.toLowerCase() : undefined;
  const byHash = prefix ? all.filter(({ hash }) => hash.startsWith(prefix)) : [];
  const byId = prefix && byHash[0]?.hash !== prefix ? all.filter((entry) => idIn(entry)?.startsWith(prefix)) : [];
  const isWhole = prefix?.length === 16 && byHash.length + byId.length > 0;
  const named = isWhole ? [] : entriesCalled(words, all);
  const exact = named.filter((entry) => nameIn(entry)?.normalize('NFC') === words.normalize('NFC'));
  const entries = exact.length > 0 ? exact : named;
  if (entries.length > 1) throw ambiguous(words, entries);
  if (entries.length === 1) {
    // Ids are printed in small letters, so a name that was typed with its own capitals cannot be meant as one.
    const mayBePrefix = words === prefix || exact.length === 0;
    const rivals = mayBePrefix ? [...byHash, ...byId].filter((entry) => entry !== entries[0]) : [];
    return { entries, by: 'id', messages: [], rivals };
  }
  if (!prefix) return undefined;
  const found = byPrefix(prefix, byHash, byId);
  if (found) return found;
  throw badInput('not-found', 'No tour in {store} starts with {words}. Use <list>, or give another [store].', {
    store: quoted(store),
    words,
  });
}

/** A notice where another artwork in the store has this one's name. */
export function sharedNameNotices({ id, name }: Artwork, store: string): Message[] {
  const others = name === undefined ? [] : entriesCalled(name, entriesIn(store)).filter((entry) => idIn(entry) !== id);
  if (others.length === 0) return [];
  const template = 'The artwork {other} is also called {name}. Open either by its id, or use <rename>.';
  return [message('ambiguous', template, { other: idIn(others[0]) ?? '', name: quoted(name) }, 'name')];
}
