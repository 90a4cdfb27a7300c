import { existsSync, renameSync } from 'node:fs';
import { type Artwork, artworkOf, mergedCopies, withMessages } from '../../model/artwork.js';
import { NAMING } from '../../model/options/files.js';
import { checked } from '../../model/options/option.js';
import { stringifyTour } from '../../model/saved/write.js';
import { badInput, InputError } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { writeAtomically, writeIfAbsent } from '../files/atomic.js';
import { explained } from '../files/paths.js';
import { sharedNameNotices } from './find.js';
import { DEFAULT_STORE, type Entry, tourPath, tryEntry } from './folder.js';

export interface SavedArtwork {
  /** As the store now holds it, with any notices about saving it. */
  readonly artwork: Artwork;
  /** The file that holds this artwork, and the one that is named by its tour's hash. They are often the same. */
  readonly file: string;
  readonly tour: string;
}

/** A damaged file may still be of use to somebody, so it is moved aside and not replaced. */
function setAside(file: string): Message {
  const aside = `${file}.${Date.now()}.damaged`;
  try {
    renameSync(file, aside);
  } catch (error) {
    if (existsSync(file)) throw explained(error, 'write', file);
  }
  return message('damaged', '{path} was damaged. It was saved afresh, and the old file kept as {aside}.', {
    path: quoted(file),
    aside: quoted(aside),
  });
}

async function merged(old: Artwork, artwork: Artwork, file: string): Promise<Artwork> {
  const both = mergedCopies(old, artwork);
  const isSame = both.name === old.name && both.upperBound === old.upperBound && both.redaction === old.redaction;
  if (!isSame) await writeAtomically(file, [stringifyTour(both)]);
  if (artwork.name === undefined || artwork.name === both.name) return both;
  const template = 'This artwork is saved already as {name}, and keeps that [name]. Use <rename> to change it.';
  return withMessages(both, [message('no-effect', template, { name: quoted(both.name) })]);
}

/** Saves an artwork beside all others of its tour, without looking through the store for its name. */
export async function addToStore(solution: Artwork, store: string = DEFAULT_STORE): Promise<SavedArtwork> {
  let artwork = artworkOf({ ...solution, ...checked(NAMING, solution) });
  const { hash, id } = artwork;
  const tour = tourPath(hash, store);
  const own = tourPath(hash, store, id);
  const places: Entry[] = [
    { hash, file: tour },
    { hash, id, file: own },
  ];
  for (const entry of existsSync(own) ? places.slice(1) : places) {
    const { file } = entry;
    const isClaimed = (): Promise<boolean> => writeIfAbsent(file, [stringifyTour(artwork)]);
    if (!existsSync(file) && (await isClaimed())) return { artwork, file, tour };
    const old = tryEntry(entry);
    if (!old) return addToStore(solution, store);
    if (!(old instanceof InputError)) {
      if (old.id === id) return { artwork: await merged(old, artwork, file), file, tour };
    } else if (old.code !== 'unsuitable') {
      artwork = withMessages(artwork, [setAside(file)]);
      await isClaimed();
      return { artwork, file, tour };
    }
  }
  throw badInput('unwritable', '{path} is from a later release, and was left as it is. Update tour-art.', {
    path: quoted(own),
  });
}

/** Saves an artwork beside all others of its tour. Nothing that was saved is lost. */
export async function saveArtwork(solution: Artwork, store: string = DEFAULT_STORE): Promise<SavedArtwork> {
  const saved = await addToStore(solution, store);
  return { ...saved, artwork: withMessages(saved.artwork, sharedNameNotices(saved.artwork, store)) };
}

/** Saves an artwork as `saveArtwork` does, and returns the path of its tour's file. */
export async function saveTour(solution: Artwork, store: string = DEFAULT_STORE): Promise<string> {
  return (await saveArtwork(solution, store)).tour;
}
