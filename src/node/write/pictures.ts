import { type Artwork, inLook, type Solution, withMessages } from '../../model/artwork.js';
import type { Mask } from '../../model/board.js';
import { type Look, lookOf, overlay, type StyleOptions } from '../../model/look.js';
import { EMBEDDING } from '../../model/options/files.js';
import { checked, type Given, idleAmong } from '../../model/options/option.js';
import { captionNotices } from '../../render/caption.js';
import { drawingOf } from '../../render/compose.js';
import { idleLooks } from '../../render/idle.js';
import { type Layout, layoutOf } from '../../render/layout.js';
import type { Scene } from '../../render/scene.js';
import { type Style, styleOf } from '../../render/style.js';
import { badInput } from '../../support/errors.js';
import { noticed } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { writeAtomically } from '../atomic.js';
import { breakable } from '../breaks.js';
import { type Chunks, extensionOf } from '../files.js';
import { FileGuard, type Subject } from '../guard.js';
import { type LookOptions, readLook } from '../read/look.js';
import { embedded } from '../store/embed.js';
import { ANIMATED_WEBP, checkSize, encode, FORMATS, type Format, formatOf, titleOf } from './formats.js';

export type PictureOptions = Omit<StyleOptions, 'photo'> & Given<typeof EMBEDDING> & { readonly photo?: string };
export type PrintOptions = LookOptions & Given<typeof EMBEDDING>;

const ANIMATION_SECONDS = 10;
const ANIMATION_SIDE = 800;

/** The sides of a video for a feed, and for a phone held upright. */
const VIDEO = { short: 1080, long: 1920 };

/** An animation is for a screen, so it is as large as suits one unless the look says how many pixels it has. */
function layoutFor(format: Format, mask: Mask, style: Style): Layout {
  if (!format.animated) return layoutOf(mask, style);
  const isVideo = format === FORMATS.mp4;
  if (isVideo && !style.paper && !style.cellSize) {
    const paper = { width: VIDEO.short, height: style.orientation ? VIDEO.long : VIDEO.short, unit: 'px' } as const;
    return layoutOf(mask, { ...style, paper, dpi: style.dpi ?? 96 });
  }
  const layout = layoutOf(mask, style);
  const longer = Math.max(layout.width, layout.height);
  if (style.paper || style.cellSize) {
    const isTooFine =
      style.dpi === undefined && layout.physical && longer > (isVideo ? VIDEO.long : (format.side ?? Infinity));
    return isTooFine ? layoutOf(mask, { ...style, dpi: (layout.dpi * VIDEO.long) / longer }) : layout;
  }
  if (longer <= ANIMATION_SIDE) return layout;
  return layoutOf(mask, { ...style, cellSize: { amount: (layout.cell * ANIMATION_SIDE) / longer, unit: 'px' } });
}

/** Draws tours of one mask in one look. All that could go wrong is found in `prepare` and `claim`, before any work. */
export class Printer {
  private constructor(
    private readonly mask: Mask,
    readonly look: Look,
    private readonly given: StyleOptions & Given<typeof EMBEDDING>,
    private readonly guard: FileGuard,
    readonly style: Style,
  ) {}

  /** The options are laid over the subject's own look, if it has one. */
  static async prepare(subject: Subject, options: PrintOptions = {}, guard = new FileGuard()): Promise<Printer> {
    const { board } = subject;
    const over = await readLook(options, subject, guard);
    const look = lookOf(overlay<StyleOptions>(subject.look ?? {}, over));
    const style = styleOf(look, subject.medium);
    const type = style.caption.lines.length > 0 ? await import('../type/captions.js') : undefined;
    type?.checkCaption(style.caption);
    return new Printer(
      board,
      look,
      { ...over, ...checked(EMBEDDING, options) },
      guard.keeps(subject).keeps({ board, look }),
      { ...style, typesetter: type?.typesetter },
    );
  }

  /** The format that a name picks, if the picture fits it. */
  formatFor(file: string): Format {
    const format = formatOf(file) === FORMATS.webp && this.look.duration !== undefined ? ANIMATED_WEBP : formatOf(file);
    checkSize(format, layoutFor(format, this.mask, this.style));
    return format;
  }

  /** Checks that these files can and may be written, and gives each once. */
  async claim(files: readonly string[]): Promise<string[]> {
    for (const file of files) await this.formatFor(file).check?.();
    return this.guard.writesAll(files);
  }

  /** The artwork of a tour in this look, with a notice for each option that these files cannot show. */
  dress(solution: Solution, files?: readonly string[]): Artwork {
    const artwork = inLook(solution, this.look);
    const formats = files?.map(extensionOf);
    return withMessages(artwork, [
      ...idleLooks(artwork, this.given, formats),
      ...idleAmong(EMBEDDING, this.given, { formats }),
      ...captionNotices(layoutOf(artwork.board, this.style), this.style, artwork.id, this.given),
      ...this.guard.messages,
    ]);
  }

  parts(artwork: Artwork, file: string): Chunks {
    const format = this.formatFor(file);
    // The ground that suits a picture's threads is known only once they are.
    const style = { ...styleOf(this.look, artwork.medium), typesetter: this.style.typesetter };
    const layout = layoutFor(format, artwork.board, style);
    const drawing = breakable(10 * artwork.visited, () => drawingOf(artwork, style, layout));
    const extras = { title: titleOf(artwork), tour: this.given.embed === false ? undefined : () => embedded(artwork) };
    return breakable(10 * artwork.visited, () =>
      encode(format, drawing, extras, this.look.duration ?? ANIMATION_SECONDS),
    );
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
  await printer.claim([file]);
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
  await writeAtomically(file, sceneParts(scene, file, title));
}

export function sceneParts(scene: Scene, file: string, title: string): Chunks {
  const format = sceneFormat(file);
  checkSize(format, scene);
  return format.fromScene(scene, { title });
}
