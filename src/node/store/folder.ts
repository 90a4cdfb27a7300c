// A store is a folder with one whole artwork in each file. A tour's first artwork is HASH.json and each later one is
// HASH-ID.json, so saving adds a file and never has to change one, and runs at once need no lock.

import { closeSync, lstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { artworkCarriedBy, artworkEmbeddedIn, type Inflate } from '../../formats/carried.js';
import type { Artwork } from '../../model/artwork.js';
import { STORE } from '../../model/options/files.js';
import { type Identity, idOf } from '../../model/saved/identity.js';
import { badInput, InputError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { parseJson } from '../../support/text.js';
import { quoted } from '../../support/words.js';
import { explained, readInput } from '../files/paths.js';

export const DEFAULT_STORE = STORE.store.default;
export const STORED_FILE = /^([0-9a-f]{16})(?:-([0-9a-f]{16}))?\.json$/;

export interface Entry {
  readonly hash: string;
  readonly file: string;
  /** The id in the file's name, which a tour's first artwork lacks. */
  readonly id?: string;
}

export function tourPath(hash: string, store: string = DEFAULT_STORE, id?: string): string {
  return join(store, `${hash}${id ? `-${id}` : ''}.json`);
}

export function entriesIn(store: string): Entry[] {
  try {
    return readdirSync(store).flatMap((name) => {
      const [, hash, id] = STORED_FILE.exec(name) ?? [];
      return hash ? [{ hash, id, file: join(store, name) }] : [];
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw explained(error, 'read', store);
  }
}

/** A file that another run has just removed counts as the oldest. */
export function savedAt({ file }: Pick<Entry, 'file'>): Date {
  return statSync(file, { throwIfNoEntry: false })?.mtime ?? new Date(0);
}

/** A tour's entries: its first artwork, and then the others from the oldest. */
export function inOrder(entries: readonly Entry[]): Entry[] {
  return entries.toSorted((a, b) => Number(!b.id) - Number(!a.id) || savedAt(a).getTime() - savedAt(b).getTime());
}

/** Room for the id and the longest name, which stand at the top of a saved file. */
const HEAD_BYTES = 256 + 6 * LIMITS.nameLetters;

function headOf(file: string): string {
  const head = Buffer.alloc(HEAD_BYTES);
  const descriptor = openSync(file, 'r');
  try {
    return head.toString('utf8', 0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

/** The id that an entry claims, without checking its tour; nothing for a file too damaged to tell. */
export function idIn({ id, file }: Entry): string | undefined {
  try {
    return (
      id ??
      /"id": "([0-9a-f]{16})"/.exec(headOf(file))?.[1] ??
      idOf(parseJson(legacyHookDecode(readInput(file))) as Identity)
    );
  } catch {
    return undefined;
  }
}

/** The name that an entry claims, without checking its tour. */
export function nameIn({ file }: Entry): string | undefined {
  try {
    return JSON.parse(/"artworkName":\s*("(?:[^"\\]|\\.)*")/.exec(headOf(file))?.[1] ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

const inflate: Inflate = (packed, most) => inflateSync(packed, { maxOutputLength: most });

/** The artwork in a saved file or an exported picture; nothing where the bytes are neither. */
export function tourIn(bytes: Buffer, label: string): Artwork | undefined {
  return artworkCarriedBy(bytes, label, inflate);
}

export function tourEmbeddedIn(bytes: Buffer, label: string): Artwork | undefined {
  return artworkEmbeddedIn(bytes, label, inflate);
}

export function readArtwork(file: string): Artwork {
  const artwork = tourIn(readInput(file), quoted(file));
  if (artwork) return artwork;
  throw badInput(
    'unreadable',
    '{path} holds no tour. Give a hash, an id, a saved tour, or a picture that tour-art exported with its tour.',
    { path: quoted(file) },
  );
}

export function readEntry({ hash, id, file }: Entry): Artwork {
  const artwork = readArtwork(file);
  if (artwork.hash === hash && artwork.id === (id ?? artwork.id)) return artwork;
  const name = basename(tourPath(artwork.hash, '', id && artwork.id));
  throw badInput('damaged', '{path} holds another tour. Rename it to {name}.', { path: quoted(file), name });
}

const isLink = (file: string): boolean => lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() === true;

/** An entry's artwork, or why it cannot be read; nothing where another run has removed it. */
export function tryEntry(entry: Entry): Artwork | InputError | undefined {
  try {
    return readEntry(entry);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isRemoved = (error.cause as NodeJS.ErrnoException)?.code === 'ENOENT' && !isLink(entry.file);
    return isRemoved ? undefined : error;
  }
}
