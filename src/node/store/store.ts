import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseTour, stringifyTour } from '../../model/saved.js';
import type { Solution } from '../../model/solution.js';
import { InputError } from '../../support/errors.js';
import { quoted } from '../../support/words.js';
import { explained, isFile, readInput, writeAtomically } from '../files.js';
import { tourEmbeddedIn } from './embed.js';

export const DEFAULT_STORE = 'output';

export interface StoredTour {
  readonly solution: Solution;
  /** The file that it was read from. */
  readonly file: string;
}

export function tourPath(hash: string, store = DEFAULT_STORE): string {
  return join(store, `${hash}.json`);
}

/** Saves a tour under its hash, and returns the file's path. */
export async function saveTour(solution: Solution, store = DEFAULT_STORE): Promise<string> {
  const file = tourPath(solution.hash, store);
  await writeAtomically(file, [stringifyTour(solution)]);
  return file;
}

function hashesIn(store: string): string[] {
  try {
    return readdirSync(store)
      .filter((name) => /^[0-9a-f]{16}\.json$/.test(name))
      .map((name) => name.slice(0, 16));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw explained(error, 'read', store);
  }
}

/** The tour in a saved file or an exported picture; nothing where the bytes are neither. */
export function tourIn(bytes: Buffer, label: string): Solution | undefined {
  if (/^(\xef\xbb\xbf)?\s*\{/.test(bytes.toString('latin1', 0, 100))) return parseTour(bytes.toString(), label);
  return tourEmbeddedIn(bytes, label);
}

function readTour(file: string): StoredTour {
  const solution = tourIn(readInput(file), quoted(file));
  if (solution) return { solution, file };
  throw new InputError(
    `${quoted(file)} holds no tour. Give a hash, a saved tour, or a PNG, SVG or PDF that tour-art exported with its tour.`,
  );
}

export function readStored(hash: string, store: string): StoredTour {
  const stored = readTour(tourPath(hash, store));
  if (stored.solution.hash === hash) return stored;
  throw new InputError(`${quoted(stored.file)} holds another tour. Rename it to ${stored.solution.hash}.json.`);
}

/** The one saved hash with a prefix; nothing where the text is no prefix of a hash at all. */
function hashFor(prefix: string, store: string): string | undefined {
  if (!/^[0-9a-f]{1,16}$/i.test(prefix)) return undefined;
  const matches = hashesIn(store).filter((hash) => hash.startsWith(prefix.toLowerCase()));
  if (matches.length === 1) return matches[0];
  if (matches.length === 0)
    throw new InputError(`No tour in ${quoted(store)} starts with ${prefix}. Run "tour-art list", or give --store.`);
  const some = matches.slice(0, 4).join(', ') + (matches.length > 4 ? ', …' : '');
  throw new InputError(`${prefix} is ambiguous: it starts ${matches.length} hashes (${some}). Give more digits.`);
}

export function fileForHash(prefix: string, store: string): string | undefined {
  const hash = hashFor(prefix, store);
  return hash && tourPath(hash, store);
}

/** Loads and checks a tour, by its hash, a unique prefix of that, its file, or a picture that carries it. */
export function loadTour(tour: string, store = DEFAULT_STORE): StoredTour {
  const hash = isFile(tour) ? undefined : hashFor(tour, store);
  return hash ? readStored(hash, store) : readTour(tour);
}

export interface Listed {
  readonly hash: string;
  readonly name: string;
  readonly cells: number;
  readonly visited: number;
  readonly closed: boolean;
  readonly strings: number;
  readonly optimal: boolean;
  readonly pattern?: string;
  readonly seed: number | null;
  readonly saved: string;
  readonly file: string;
}

export function listingOf({ solution, file }: StoredTour): Listed {
  const { hash, board, visited, strings, optimal, pattern, seed } = solution;
  const closed = strings.every((string) => string.closed);
  const saved = statSync(file).mtime.toISOString();
  return {
    hash,
    name: board.name ?? '',
    cells: board.cells,
    visited,
    closed,
    strings: strings.length,
    optimal,
    pattern,
    seed,
    saved,
    file,
  };
}

/** The saved tours, newest first, and a line for each file that does not load. */
export function listTours(store = DEFAULT_STORE, prefix = ''): { tours: Listed[]; problems: string[] } {
  const tours: Listed[] = [];
  const problems: string[] = [];
  for (const hash of hashesIn(store).filter((known) => known.startsWith(prefix))) {
    try {
      tours.push(listingOf(readStored(hash, store)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error.message);
    }
  }
  return { tours: tours.sort((a, b) => Date.parse(b.saved) - Date.parse(a.saved)), problems };
}
