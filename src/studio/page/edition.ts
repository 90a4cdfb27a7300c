import { Zip, ZipPassThrough } from 'fflate';
import { artworkOf } from '../../model/artwork.js';
import { linesDrawnBy, printStem, TABLE_HEAD, tableLine } from '../../model/edition.js';
import { digest } from '../../support/digest.js';
import { messageOf } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { said } from '../voice.js';
import { fetchFile, fetchType, saveToStore } from './api.js';
import { answered, type Draft, tourOf, typeKey } from './draft.js';
import { forEachOnCores, type Helper } from './helper.js';
import { makeTour } from './making.js';
import { dressedFrom, needsType } from './shown.js';

export interface EditionOrder {
  /** A print for each name, or so many that are numbered. */
  readonly names: readonly string[];
  readonly count: number;
  readonly format: string;
}

const MOST_TRIES = 40;

/** Prints of a draft that all differ, and their table, as one ZIP file. Each is saved as an artwork too. */
export async function zippedEdition(
  draft: Draft,
  { names, count, format }: EditionOrder,
  signal: AbortSignal,
  onPrint: (done: number) => void,
): Promise<{ zip: Blob; problems: string[] }> {
  const parts: Blob[] = [];
  const zip = new Zip((_, bytes) => parts.push(new Blob([bytes as BlobPart])));
  const add = (name: string, bytes: Uint8Array): void => {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(bytes, true);
  };
  const seen = new Set<string>();
  const [rows, problems]: string[][] = [[], []];

  const ownTour = async (index: number, helper: Helper): Promise<Draft | undefined> => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const own = { ...draft, search: { ...draft.search, seed: draft.search.seed + index + tries * count } };
      const tour = tourOf(own) ?? (await makeTour(own, helper, { signal }));
      if (!tour) return undefined;
      const lines = digest(linesDrawnBy(tour));
      if (seen.has(lines) && names.length === 0) continue;
      seen.add(lines);
      return answered(own, tour);
    }
    throw new Error('This board has too few different tours.');
  };
  await forEachOnCores(
    Array.from({ length: count }, (_, index) => names[index]),
    signal,
    async (name, helper, index) => {
      try {
        let own = await ownTour(index, helper);
        if (!own) return;
        const { caption = '' } = own.look;
        const named = caption.includes('{name}')
          ? caption.replaceAll('{name}', () => name ?? '')
          : [name, caption].filter(Boolean).join('\n');
        own = { ...own, look: { ...own.look, caption: named, edition: name ? undefined : `${index + 1}/${count}` } };
        if (needsType(own)) own = { ...own, type: { ...(await fetchType(own)), key: typeKey(own) } };
        const artwork = artworkOf({ ...dressedFrom(own), name: name?.slice(0, LIMITS.nameLetters) });
        const file = `${printStem(index + 1, count, artwork)}.${format}`;
        const bytes = new Uint8Array(await (await fetchFile('picture', artwork, file, {}, signal)).arrayBuffer());
        await saveToStore(artwork);
        add(file, bytes);
        rows[index] = tableLine(index + 1, count, name, { ...artwork, nails: artwork.visited, files: [file] });
      } catch (error) {
        if (signal.aborted) return;
        const problem = said(messageOf(error));
        problems.push(`${name ?? `Print ${index + 1}`}: ${problem}`);
        rows[index] = tableLine(index + 1, count, name, problem);
      }
      onPrint(rows.filter(Boolean).length);
    },
  );
  add('edition.csv', new TextEncoder().encode(TABLE_HEAD + rows.join('')));
  zip.end();
  return { zip: new Blob(parts, { type: 'application/zip' }), problems };
}
