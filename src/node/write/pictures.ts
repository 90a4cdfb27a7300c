import { type Artwork, inLook, type Solution, withMessages } from '../../model/artwork.js';
import type { Mask } from '../../model/board.js';
import { type Look, lookOf, overlay, type StyleOptions } from '../../model/look.js';
import { EMBEDDING } from '../../model/options/files.js';
import { checked, type Given, idleAmong } from '../../model/options/option.js';
import { drawingOf } from '../../render/compose.js';
import { idleLooks } from '../../render/idle.js';
import { type Layout, layoutOf } from '../../render/layout.js';
import type { Scene } from '../../render/scene.js';
import { type Style, styleOf } from '../../render/style.js';
import { badInput } from '../../support/errors.js';
import { noticed } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { FONTS } from '../assets.js';
import { type Chunks, extensionOf, writeAtomically } from '../files.js';
import { FileGuard, type Subject } from '../guard.js';
import { checkLetters, openFont } from '../read/fonts.js';
import { type LookOptions, readLook } from '../read/look.js';
import { embedded } from '../store/embed.js';
import { ANIMATED_WEBP, checkSize, encode, FORMATS, type Format, formatOf, titleOf } from './formats.js';

export type PictureOptions = Omit<StyleOptions, 'photo'> & Given<typeof EMBEDDING> & { readonly photo?: string };
export type PrintOptions = LookOptions & Given<typeof EMBEDDING>;

const ANIMATION_SECONDS = 10;
const ANIMATION_SIDE = 800;

function layoutFor(format: Format, mask: Mask, style: Style): Layout {
  const layout = layoutOf(mask, style);
  const shrink = ANIMATION_SIDE / Math.max(layout.width, layout.height);
  if (!format.animated || style.cellSize || style.paper || shrink >= 1) return layout;
  return layoutOf(mask, { ...style, cellSize: { amount: layout.cell * shrink, unit: 'px' } });
}

/** Draws tours of one mask in one look. All that could go wrong is found in `prepare` and `claim`, before any work. */
export class Printer {
  readonly style: Style;

  private constructor(
    private readonly mask: Mask,
    readonly look: Look,
    private readonly given: StyleOptions & Given<typeof EMBEDDING>,
    private readonly guard: FileGuard,
    medium?: Look,
  ) {
    this.style = styleOf(look, medium);
  }

  /** The options are laid over the subject's own look, if it has one. */
  static async prepare(subject: Subject, options: PrintOptions = {}, guard = new FileGuard()): Promise<Printer> {
    const { board } = subject;
    const over = await readLook(options, board, guard);
    const look = lookOf(overlay<StyleOptions>(subject.look ?? {}, over));
    const printer = new Printer(
      board,
      look,
      { ...over, ...checked(EMBEDDING, options) },
      guard.keeps(subject).keeps({ board, look }),
      subject.medium,
    );
    const { caption } = printer.style;
    if (caption) checkLetters(openFont(FONTS.regular), caption, 'caption', 'Leave it out of [caption].');
    return printer;
  }

  /** The format that a name picks, if the picture fits it. */
  formatFor(file: string): Format {
    const format = formatOf(file) === FORMATS.webp && this.look.duration !== undefined ? ANIMATED_WEBP : formatOf(file);
    checkSize(format, layoutFor(format, this.mask, this.style));
    return format;
  }

  /** Checks that these files can and may be written, and gives each once. */
  claim(files: readonly string[]): string[] {
    for (const file of files) this.formatFor(file);
    return files.filter((file) => this.guard.writes(file));
  }

  /** The artwork of a tour in this look, with a notice for each option that these files cannot show. */
  dress(solution: Solution, files?: readonly string[]): Artwork {
    const artwork = inLook(solution, this.look);
    const formats = files?.map(extensionOf);
    return withMessages(artwork, [
      ...idleLooks(artwork, this.given, formats),
      ...idleAmong(EMBEDDING, this.given, { formats }),
      ...this.guard.messages,
    ]);
  }

  parts(artwork: Artwork, file: string): Chunks {
    const format = this.formatFor(file);
    // The ground that suits a picture's threads is known only once they are.
    const style = styleOf(this.look, artwork.medium);
    const drawing = drawingOf(artwork, style, layoutFor(format, artwork.board, style));
    const extras = { title: titleOf(artwork), tour: this.given.embed === false ? undefined : () => embedded(artwork) };
    return encode(format, drawing, extras, this.look.duration ?? ANIMATION_SECONDS);
  }

  /** The file must have been claimed. */
  async write(artwork: Artwork, file: string): Promise<void> {
    await writeAtomically(file, this.parts(artwork, file));
  }
}

/**
 * Draws an artwork, with the options laid over its look. The file's extension picks the format.
 * An option that has no effect is told as a process warning.
 */
export async function writePicture(solution: Solution, file: string, options?: PrintOptions): Promise<void> {
  const printer = await Printer.prepare(solution, options);
  printer.claim([file]);
  const artwork = printer.dress({ ...solution, ...noticed([]) }, [file]);
  for (const notice of artwork.notices) process.emitWarning(notice, 'TourArtNotice');
  await printer.write(artwork, file);
}

/** Checks that a name picks a format for pictures that are no tour, such as charts. */
export function sceneFormat(file: string): Format & Required<Pick<Format, 'fromScene'>> {
  const format = formatOf(file);
  const { fromScene } = format;
  if (fromScene) return { ...format, fromScene };
  throw badInput(
    'bad-value',
    '{path} cannot hold this picture. Use .png, .jpg, .webp, .tiff, .svg or .pdf.',
    { path: quoted(file) },
    'out',
  );
}

/** Writes a chart, such as a contact sheet or a heat map. */
export async function writeScene(scene: Scene, file: string, title = 'Chart'): Promise<void> {
  const format = sceneFormat(file);
  checkSize(format, scene);
  await writeAtomically(file, format.fromScene(scene, { title }));
}
