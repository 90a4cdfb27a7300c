import { WRITING } from '../../formats/options.js';
import { chartParts, checkedLayout, pictureParts } from '../../formats/picture.js';
import { formatOf } from '../../formats/table.js';
import { applyLook, type PreparedLook, prepareLook, type Unsolved } from '../../make/look.js';
import { checkLookOptions, type LookOptions } from '../../make/read/look.js';
import { type Artwork, withMessages } from '../../model/artwork.js';
import { checked, type Given, noEffectNotices, type Plain } from '../../model/options/option.js';
import type { Scene } from '../../render/scene.js';
import type { Chunks } from '../../support/chunks.js';
import { noticed } from '../../support/messages.js';
import type { RunOptions } from '../../support/steps.js';
import { writeAtomically } from '../files/atomic.js';
import { FileGuard } from '../files/guard.js';
import { nodeHost } from '../host.js';
import { NATIVE_ENCODERS, NODE_ENCODERS } from '../images/encoders.js';

export type PrintOptions = LookOptions & Given<typeof WRITING>;

/** Writes artworks of one board in one look. Whatever can go wrong does so in `check` and `claim`, before any work. */
export class PictureWriter {
  constructor(
    private readonly target: Unsolved,
    readonly prepared: PreparedLook,
    private readonly writing: Plain<typeof WRITING> = {},
    private readonly guard = new FileGuard(),
  ) {
    guard.protectSources(target).protectSources({ board: target.board, look: prepared.look });
  }

  /** The options are laid over the artwork's own look. */
  static async prepare(target: Unsolved, options: PrintOptions = {}, guard = new FileGuard()): Promise<PictureWriter> {
    const host = nodeHost(guard);
    const prepared = await prepareLook(target, await checkLookOptions(options, host), host);
    return new PictureWriter(target, prepared, checked(WRITING, options), guard);
  }

  /** Checks that the picture fits a file's format, and that the format can be written here. */
  async check(file: string): Promise<void> {
    const format = formatOf(file);
    checkedLayout(format, { board: this.target.board, look: this.prepared.look }, this.prepared.style);
    if (format.animation === 'video') this.guard.messages.push(...(await NATIVE_ENCODERS.checkVideo()));
  }

  /** Checks that these files can and may be written, and gives each once. */
  async claim(files: readonly string[]): Promise<string[]> {
    for (const file of files) await this.check(file);
    return this.guard.claimAll(files);
  }

  /** The artwork of a tour in this look, with a notice for each option that these files cannot show. */
  artworkFor(tour: Artwork, files?: readonly string[]): Artwork {
    const formats = files?.map(formatOf);
    const notices = [...noEffectNotices(WRITING, this.writing, { formats }), ...this.guard.messages];
    return withMessages(applyLook(tour, this.prepared, formats), notices);
  }

  parts(artwork: Artwork, file: string, control?: RunOptions): Chunks {
    const { typesetter } = this.prepared.style;
    return pictureParts(artwork, formatOf(file), NODE_ENCODERS, { typesetter, control, ...this.writing });
  }

  /** The file must have been claimed. */
  async write(artwork: Artwork, file: string, control?: RunOptions): Promise<void> {
    await writeAtomically(file, this.parts(artwork, file, control));
  }
}

/**
 * Draws an artwork, with the options laid over its look. The file's extension picks the format.
 * An option that has no effect is told as a process warning.
 */
export async function writePicture(
  solution: Artwork,
  file: string,
  options: PrintOptions & RunOptions = {},
): Promise<void> {
  const writer = await PictureWriter.prepare(solution, options);
  await writer.claim([file]);
  const artwork = writer.artworkFor({ ...solution, ...noticed([]) }, [file]);
  for (const notice of artwork.notices) process.emitWarning(notice, 'TourArtNotice');
  const { signal, onProgress, timeLimit } = options;
  await writer.write(artwork, file, { signal, onProgress, timeLimit });
}

/** Writes a chart, such as a contact sheet or a heat map. */
export async function writeScene(scene: Scene, file: string, title = 'Chart'): Promise<void> {
  await writeAtomically(file, chartParts(scene, file, title, NODE_ENCODERS));
}
