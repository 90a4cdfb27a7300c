import { digestOfData } from '../../support/digest.js';
import type { Board, Mask } from '../board.js';
import type { Look } from '../look/look.js';
import type { Origin } from '../origin.js';
import type { Thread } from '../tour.js';
import { packColors } from './colors.js';

/** The fields of a saved artwork that tell it from others. One that says nothing is absent, as it is in version 1. */
export interface Identity extends Omit<Origin, 'upperBound'> {
  readonly hash: string;
  /** The board's name. */
  readonly name?: string;
  readonly source?: string;
  readonly reading?: Mask['reading'];
  readonly inside: boolean;
  readonly colors?: string;
  readonly threads?: readonly Thread[];
  readonly look?: Look;
  readonly medium?: Look;
}

type Identified = Omit<Origin, 'upperBound'> &
  Pick<Identity, 'hash' | 'look' | 'medium'> & { readonly board: Board; readonly threads: readonly Thread[] };

export function identityOf(artwork: Identified): Identity {
  const { hash, board, seed, pattern, ornament, symmetry, request, threads, look, medium } = artwork;
  const { name, source, reading, inside } = board;
  const saysSomething = (fields: object = {}): boolean => Object.values(fields).some((value) => value !== undefined);
  return {
    hash,
    name,
    source,
    reading: saysSomething(reading) ? reading : undefined,
    inside,
    seed,
    pattern,
    ornament,
    symmetry,
    request,
    threads: threads.some(saysSomething) ? threads : undefined,
    look: saysSomething(look) ? look : undefined,
    medium,
    colors: packColors(board),
  };
}

const FIELDS: readonly (keyof Identity)[] = [
  'hash',
  'name',
  'source',
  'reading',
  'inside',
  'seed',
  'pattern',
  'ornament',
  'symmetry',
  'request',
  'threads',
  'look',
  'medium',
  'colors',
];

/** Saved artworks depend on this never changing. It takes a saved file's fields as they stand. */
export function idOf(fields: Identity): string {
  return digestOfData(Object.fromEntries(FIELDS.map((field) => [field, fields[field]])));
}
