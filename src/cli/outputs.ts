import { join } from 'node:path';
import { type CHART_FILES, type FILES, WRITING } from '../formats/options.js';
import { chartFormat, chartParts } from '../formats/picture.js';
import { usualExtension } from '../formats/table.js';
import type { PreparedLook, Unsolved } from '../make/look.js';
import { type Artwork, nameOf, withTitle } from '../model/artwork.js';
import type { Mask } from '../model/board.js';
import type { LOOK } from '../model/options/look.js';
import { checked, type Flags } from '../model/options/option.js';
import { writeBeside } from '../node/files/atomic.js';
import type { FileGuard } from '../node/files/guard.js';
import { prepareFolder } from '../node/files/paths.js';
import { NODE_ENCODERS } from '../node/images/encoders.js';
import { PictureWriter, writeScene } from '../node/library/pictures.js';
import { DEFAULT_STORE } from '../node/store/folder.js';
import type { Scene } from '../render/scene.js';
import type { Chunks } from '../support/chunks.js';
import { badInput } from '../support/errors.js';
import { fileStem, stemFor } from '../support/names.js';
import { quoted } from '../support/words.js';
import { clearProgress, notify, showProgress } from './terminal.js';

export type PictureFlags = Flags<typeof LOOK & typeof FILES>;

/** Outside a search, Ctrl-C ends the run, so a view needs no signal. */
const WITH_PROGRESS = { onProgress: showProgress };

export interface Pictures {
  /** The artwork that the flags ask for. */
  artworkFor(tour: Artwork): Artwork;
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

/** Checks the pictures' files before any work. */
export async function picturesFor(
  target: Unsolved,
  look: PreparedLook,
  given: PictureFlags,
  guard: FileGuard,
): Promise<Pictures> {
  if (given.picture === false && given.out)
    throw badInput('contradiction', '[picture false] and [out] contradict each other. Give just one.');
  const writer = new PictureWriter(target, look, checked(WRITING, given), guard);
  const { style, view } = look.look;
  const suffix = [style, view].map((name) => (name ? `-${name}` : '')).join('');
  const extension = usualExtension(look.look);
  const usualFile = (stem: string): string => join(given.store ?? DEFAULT_STORE, `${stem}${suffix}.${extension}`);
  const named = given.picture === false ? [] : given.out && (await writer.claim(given.out));
  if (!named) await writer.check(usualFile('picture'));
  if (!named) prepareFolder(given.store ?? DEFAULT_STORE);
  return {
    artworkFor(tour) {
      const artwork = writer.artworkFor(tour, named ?? [usualFile('picture')]);
      return given.name === undefined ? artwork : withTitle(artwork, given.name);
    },
    async draw(artwork) {
      for (const file of named ?? []) await writer.write(artwork, file, WITH_PROGRESS);
      const usual = usualFile(stemFor(nameOf(artwork), artwork.hash));
      const files = named ?? [await writeDefault(usual, writer.parts(artwork, usual, WITH_PROGRESS))];
      clearProgress();
      return files;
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
    return async (draw, title) => [await writeDefault(usual, chartParts(draw(), usual, title, NODE_ENCODERS))];
  }
  chartFormat(out);
  await guard.claim(out);
  return async (draw, title) => {
    await writeScene(draw(), out, title);
    return [out];
  };
}
