import { join } from 'node:path';
import { type Artwork, nameOf, type Solution } from '../model/artwork.js';
import type { Mask } from '../model/board.js';
import type { CHART_FILES, FILES } from '../model/options/files.js';
import type { LOOK } from '../model/options/look.js';
import type { Flags } from '../model/options/option.js';
import type { FileGuard, Subject } from '../node/guard.js';
import { DEFAULT_STORE } from '../node/store/folder.js';
import { usualExtension } from '../node/write/formats.js';
import { Printer, sceneFormat } from '../node/write/pictures.js';
import { badInput } from '../support/errors.js';
import { fileStem, stemFor } from '../support/names.js';

export type PictureFlags = Flags<typeof LOOK & typeof FILES>;

/** Stands for a file's name until the tour is known. */
const PLACEHOLDER = 'picture';

export interface Pictures {
  /** The artwork that the flags ask for, with the files that are to show it. */
  plan(tour: Solution): Promise<{ artwork: Artwork; files: string[] }>;
  draw(artwork: Artwork, files: readonly string[]): Promise<void>;
}

/** Checks the look and the files before any work. */
export async function picturesFor(subject: Subject, given: PictureFlags, guard: FileGuard): Promise<Pictures> {
  if (given.picture === false && given.out)
    throw badInput('contradiction', '[picture false] and [out] contradict each other. Give just one.');
  const printer = await Printer.prepare(subject, given, guard);
  const { style = 'string' } = printer.look;
  const extension = usualExtension(printer.look);
  const usualFile = (stem: string): string =>
    join(given.store ?? DEFAULT_STORE, `${stem}${style === 'string' ? '' : `-${style}`}.${extension}`);
  const named = given.picture === false ? [] : given.out && (await printer.claim(given.out));
  if (!named) await printer.claim([usualFile(PLACEHOLDER)]);
  return {
    async plan(tour) {
      const dressed = printer.dress(tour, named ?? [usualFile(PLACEHOLDER)]);
      const artwork = { ...dressed, name: given.name ?? dressed.name };
      const stem = stemFor(nameOf(artwork), artwork.hash);
      // The picture that is being drawn again may lie under the usual name itself.
      const file = usualFile(guard.protects(usualFile(stem)) ? `${stem}-${artwork.id.slice(0, 8)}` : stem);
      return { artwork, files: named ?? (await printer.claim([file])) };
    },
    async draw(artwork, files) {
      for (const file of files) await printer.write(artwork, file);
    },
  };
}

/** The checked file for a command's one chart, unless none is wanted. */
export function chartFile(
  mask: Mask,
  given: Flags<typeof CHART_FILES>,
  kind: string,
  guard: FileGuard,
): string | undefined {
  if (given.picture === false) return undefined;
  const file = given.out ?? join(given.store ?? DEFAULT_STORE, `${fileStem(mask.name)}-${kind}.png`);
  sceneFormat(file);
  guard.writes(file);
  return file;
}
