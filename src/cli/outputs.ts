import { join } from 'node:path';
import { type Artwork, nameOf, type Solution } from '../model/artwork.js';
import type { Mask } from '../model/board.js';
import type { CHART_FILES, FILES } from '../model/options/files.js';
import type { LOOK } from '../model/options/look.js';
import type { Flags } from '../model/options/option.js';
import { writeBeside } from '../node/atomic.js';
import { type Chunks, prepareFolder } from '../node/files.js';
import type { FileGuard, Subject } from '../node/guard.js';
import { DEFAULT_STORE } from '../node/store/folder.js';
import { usualExtension } from '../node/write/formats.js';
import { Printer, sceneFormat, sceneParts, writeScene } from '../node/write/pictures.js';
import type { Scene } from '../render/scene.js';
import { badInput } from '../support/errors.js';
import { fileStem, stemFor } from '../support/names.js';
import { quoted } from '../support/words.js';
import { notify } from './terminal.js';

export type PictureFlags = Flags<typeof LOOK & typeof FILES>;

export interface Pictures {
  /** The artwork that the flags ask for. */
  dress(tour: Solution): Artwork;
  /** Writes the pictures, and gives their files. */
  draw(artwork: Artwork): Promise<string[]>;
}

/** Writes a file under a default name, and says so where an earlier file kept that name. */
export async function writeDefault(usual: string, chunks: Chunks): Promise<string> {
  const file = await writeBeside(usual, chunks);
  if (file !== usual)
    notify(`${quoted(usual)} holds a different, earlier file and was kept. This one is ${quoted(file)}.`);
  return file;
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
  if (!named) await printer.claim([usualFile('picture')]);
  return {
    dress(tour) {
      const dressed = printer.dress(tour, named ?? [usualFile('picture')]);
      return { ...dressed, name: given.name ?? dressed.name };
    },
    async draw(artwork) {
      for (const file of named ?? []) await printer.write(artwork, file);
      if (named) return named;
      const usual = usualFile(stemFor(nameOf(artwork), artwork.hash));
      return [await writeDefault(usual, printer.parts(artwork, usual))];
    },
  };
}

/** Writes a command's one chart, and gives its file, or none with `--no-picture`. */
export type ChartWriter = (draw: () => Scene, title: string) => Promise<string[]>;

/** Checks the chart's file before any work. */
export async function chartWriter(
  mask: Mask,
  { picture, out, store = DEFAULT_STORE }: Flags<typeof CHART_FILES>,
  kind: string,
  guard: FileGuard,
): Promise<ChartWriter> {
  if (picture === false) return async () => [];
  if (out === undefined) {
    const usual = join(store, `${fileStem(mask.name)}-${kind}.png`);
    prepareFolder(store, usual);
    return async (draw, title) => [await writeDefault(usual, sceneParts(draw(), usual, title))];
  }
  sceneFormat(out);
  await guard.writes(out);
  return async (draw, title) => {
    await writeScene(draw(), out, title);
    return [out];
  };
}
