import { existsSync } from 'node:fs';
import { badInput, InputError } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { readInput } from '../files.js';
import { type Entry, entriesIn, idIn, inOrder, tryEntry } from './folder.js';

/** What some words name in a store: one artwork, or a tour with all its artworks in order. */
export interface Found {
  readonly entries: readonly Entry[];
  readonly by: 'hash' | 'id';
  readonly messages: readonly Message[];
}

function ambiguous(words: string, what: string, names: readonly unknown[], remedy: string): InputError {
  const some = names.slice(0, 4).join(', ') + (names.length > 4 ? ', …' : '');
  return badInput('ambiguous', `{words} is ambiguous: it fits {count} ${what} ({some}). ${remedy}`, {
    words,
    count: names.length,
    some,
  });
}

/** A prefix that starts just one hash names that tour, whatever ids are saved later. */
function byPrefix(prefix: string, all: readonly Entry[]): Found | undefined {
  const hashes = [...new Set(all.map(({ hash }) => hash))].filter((hash) => hash.startsWith(prefix));
  const artworks = hashes[0] === prefix ? [] : all.filter((entry) => idIn(entry)?.startsWith(prefix));
  if (hashes.length === 1) {
    const figures = { prefix, hash: hashes[0], id: (artworks[0] && idIn(artworks[0])) ?? '' };
    const template = '{prefix} was taken for the tour {hash}. It also starts the id {id}: give more digits for that.';
    const messages = artworks.length > 0 ? [message('ambiguous', template, figures)] : [];
    return { entries: inOrder(all.filter(({ hash }) => hash === hashes[0])), by: 'hash', messages };
  }
  const names = [...hashes, ...artworks.map(idIn)];
  if (names.length > 1) throw ambiguous(prefix, 'hashes and ids', names, 'Give more digits.');
  return artworks.length > 0 ? { entries: artworks, by: 'id', messages: [] } : undefined;
}

function byName(name: string, all: readonly Entry[]): Found | undefined {
  const entries = all.filter((entry) => {
    const artwork = readInput(entry.file).includes(`"artworkName": ${JSON.stringify(name)}`) && tryEntry(entry);
    return artwork && !(artwork instanceof InputError) && artwork.name === name;
  });
  if (entries.length > 1) throw ambiguous(quoted(name), 'artworks', entries.map(idIn), 'Give an id.');
  return entries.length > 0 ? { entries, by: 'id', messages: [] } : undefined;
}

export function isPrefix(words: string): boolean {
  return /^[0-9a-f]{1,16}$/i.test(words);
}

/** Looks up a hash, an id, a prefix of either, or an artwork's name. Gives nothing for words that can only be a path. */
export function findStored(words: string, store: string): Found | undefined {
  if (words === '-' || (!isPrefix(words) && !existsSync(store))) return undefined;
  const all = entriesIn(store);
  const found = (isPrefix(words) ? byPrefix(words.toLowerCase(), all) : undefined) ?? byName(words, all);
  if (found || !isPrefix(words)) return found;
  throw badInput('not-found', 'No tour in {store} starts with {words}. Use <list>, or give another [store].', {
    store: quoted(store),
    words,
  });
}
