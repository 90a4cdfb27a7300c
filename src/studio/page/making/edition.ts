import { Zip, ZipPassThrough } from 'fflate';
import { makeEdition, type Printed, type PrintOrder, tableOf } from '../../../make/edition/edition.js';
import { type ListRow, requestFor } from '../../../make/edition/list.js';
import { printStem } from '../../../make/edition/table.js';
import { artworkOf } from '../../../model/artwork.js';
import { LIMITS } from '../../../support/limits.js';
import type { RunOptions } from '../../../support/steps.js';
import { said } from '../../voice.js';
import { type Draft, typeKey } from '../state/draft.js';
import { fetchFile, fetchType, saveToStore } from './api.js';
import { inputFor } from './request.js';
import { inLookOf, needsType } from './shown.js';
import { WORKERS } from './workers.js';

export interface EditionOrder {
  /** A print for each name, or so many that are numbered. */
  readonly names: readonly string[];
  readonly count: number;
  readonly format: string;
}

/** Prints of a draft that all differ, and their table, as one ZIP file. Each is saved as an artwork too. */
export async function zippedEdition(
  draft: Draft,
  { names, count, format }: EditionOrder,
  control: RunOptions,
): Promise<{ zip: Blob; problems: string[] }> {
  const parts: Blob[] = [];
  const zip = new Zip((_, bytes) => parts.push(new Blob([bytes as BlobPart])));
  const add = (name: string, bytes: Uint8Array): void => {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(bytes, true);
  };
  const request = inputFor(draft);
  const rows = Array.from({ length: count }, (_, index): ListRow => {
    const name = names[index]?.slice(0, LIMITS.nameLetters);
    return { entry: names[index], request: { ...request, options: { ...request.options, name } } };
  });
  const print = async ({ tour, look: { edition }, name, number }: PrintOrder): Promise<Printed> => {
    const { caption } = requestFor(
      { name: name ?? '' },
      { ...request, options: { ...request.options, caption: draft.look.caption } },
    ).options;
    const captioned = { ...draft, look: { ...draft.look, caption, edition } };
    const type = needsType(captioned) ? { ...(await fetchType(captioned)), key: typeKey(captioned) } : draft.type;
    const artwork = artworkOf({ ...inLookOf({ ...captioned, type }, tour), name });
    const file = `${printStem(number, count, artwork)}.${format}`;
    const picture = await fetchFile('picture', artwork, file, {}, control.signal);
    await saveToStore(artwork);
    add(file, new Uint8Array(await picture.arrayBuffer()));
    return {
      id: artwork.id,
      hash: artwork.hash,
      seed: artwork.seed,
      nails: artwork.visited,
      files: [file],
      messages: [],
    };
  };
  const isList = names.length > 0;
  const edition = await makeEdition(
    { rows, isList, numbered: !isList, seed: draft.search.seed, print },
    WORKERS,
    control,
  );
  add('edition.csv', new TextEncoder().encode(tableOf(edition, said).join('')));
  zip.end();
  const problems = edition.failures.map(
    ({ entry, number, problem }) => `${entry ?? `Print ${number}`}: ${said(problem)}`,
  );
  return { zip: new Blob(parts, { type: 'application/zip' }), problems };
}
