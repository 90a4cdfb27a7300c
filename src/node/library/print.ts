import { join } from 'node:path';
import type { WRITING } from '../../formats/options.js';
import { usualExtension } from '../../formats/table.js';
import type { Printed, PrintOrder } from '../../make/edition/edition.js';
import { printStem } from '../../make/edition/table.js';
import type { JobContext } from '../../make/jobs.js';
import { prepareLook } from '../../make/look.js';
import type { Artwork } from '../../model/artwork.js';
import type { Plain } from '../../model/options/option.js';
import type { Job } from '../../solve/jobs.js';
import { addToStore } from '../store/save.js';
import { PictureWriter } from './pictures.js';

export interface PrintInput extends PrintOrder {
  readonly extensions?: readonly string[];
  readonly folder: string;
  readonly store: string;
  readonly writing: Plain<typeof WRITING>;
}

/** Saves one print of an edition, and writes its files. */
export const PRINT_JOB: Job<PrintInput, Printed, JobContext> = {
  name: 'print',
  async run({ tour, look, name, number, count, extensions, folder, store, writing }, { host }) {
    const prepared = await prepareLook(tour, look, host);
    const writer = new PictureWriter(tour, prepared, writing);
    const endings = extensions ?? [usualExtension(prepared.look)];
    for (const ending of endings) await writer.check(`print.${ending}`);
    const styled = writer.artworkFor(
      tour,
      endings.map((ending) => `print.${ending}`),
    );
    const stem = printStem(number, count, { ...styled, name });
    const files = await writer.claim(endings.map((ending) => join(folder, `${stem}.${ending}`)));
    const { artwork } = await addToStore({ ...styled, name, isNamePrivate: true } as Artwork, store);
    for (const file of files) await writer.write(artwork, file);
    const { id, hash, seed, visited, messages } = artwork;
    return { id, hash, seed, nails: visited, files, messages };
  },
};
