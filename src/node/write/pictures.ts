import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { boundsOf, type Mask } from '../../model/board.js';
import type { Pixels } from '../../model/pixels.js';
import type { Solution } from '../../model/solution.js';
import { checkDrawable, drawingOf } from '../../render/compose.js';
import { type Layout, layoutOf } from '../../render/layout.js';
import type { Page, Scene } from '../../render/scene.js';
import { type Style, type StyleOptions, styleOf } from '../../render/style.js';
import { checkNumber, InputError } from '../../support/errors.js';
import { grouped, quoted } from '../../support/words.js';
import { FONTS } from '../assets.js';
import { type Chunks, isFile, prepareOutput, readInput, writeAtomically } from '../files.js';
import { readPixels } from '../read/decode.js';
import { checkLetters, openFont, plainLetters } from '../read/fonts.js';
import { fingerprint } from '../read/masks.js';
import { embedded } from '../store/embed.js';
import { ANIMATED_WEBP, encode, FORMATS, type Format, titleOf } from './formats.js';
import { pixelSize } from './raster.js';

export interface PictureOptions extends StyleOptions {
  /** The path of a photograph that drives the line's width. */
  readonly photo?: string;
  /** Whether a PNG, SVG or PDF carries its tour. It does by default. */
  readonly embed?: boolean;
  /** The seconds that an animation lasts. It makes a WebP an animation. */
  readonly duration?: number;
}

const ANIMATION_SECONDS = 10;
const ANIMATION_SIDE = 800;
/** Four samples a cell are as many as a line of changing width can show. */
const PHOTO_SAMPLES = 4;

function formatOf(file: string): Format {
  const extension = extname(file).slice(1).toLowerCase();
  if (Object.hasOwn(FORMATS, extension)) return FORMATS[extension];
  throw new InputError(
    `Cannot tell a format from ${quoted(file)}. End its name in .${Object.keys(FORMATS).join(', .')}.`,
  );
}

function checkSize(format: Format, page: Page): void {
  const [width, height] = pixelSize(page);
  const refuse = (size: string, limit: string): never => {
    throw new InputError(
      `${size} is over the limit for ${format.name}, ${limit}. Use a smaller --paper, --dpi or --cell-size, or SVG.`,
    );
  };
  const size = `${grouped(width)} × ${grouped(height)} pixels`;
  if (format.side && Math.max(width, height) > format.side) refuse(size, `${grouped(format.side)} a side`);
  if (format.pixels && width * height > format.pixels) refuse(size, `${grouped(format.pixels)} in all`);
  const inches = Math.max(page.width, page.height) / page.dpi;
  if (format.inches && inches > format.inches)
    refuse(`A side of ${(0.0254 * inches).toFixed(2)} m`, `${0.0254 * format.inches} m`);
}

/** Refuses a file that has the very content from which the mask was read. */
export function protectMask(file: string, { source }: Mask): void {
  if (!source || !isFile(file) || !source.startsWith(`${statSync(file).size}:`)) return;
  if (fingerprint(readInput(file)) === source)
    throw new InputError(`${quoted(file)} is this board's own mask. Choose another name.`);
}

function layoutFor(format: Format, mask: Mask, style: Style): Layout {
  const layout = layoutOf(mask, style);
  const shrink = ANIMATION_SIDE / Math.max(layout.width, layout.height);
  if (!format.animated || style.cellSize || style.paper || shrink >= 1) return layout;
  return layoutOf(mask, { ...style, cellSize: { amount: layout.cell * shrink, unit: 'px' } });
}

/** Draws tours of one mask in one style. All that could go wrong is found in `prepare` and `check`, before any work. */
export class Printer {
  private constructor(
    private readonly mask: Mask,
    private readonly options: PictureOptions,
    readonly style: Style,
    readonly photo?: Pixels,
  ) {}

  static async prepare(mask: Mask, options: PictureOptions = {}): Promise<Printer> {
    const style = styleOf({ ...options, caption: plainLetters(String(options.caption ?? '')) });
    checkDrawable(style, options.photo !== undefined);
    if (options.duration !== undefined) checkNumber('--duration', options.duration, 0.2, 600);
    if (style.caption) checkLetters(openFont(FONTS.regular), style.caption, 'Leave it out of --caption.');
    if (options.photo === undefined) return new Printer(mask, options, style);
    const { width, height } = boundsOf(mask);
    const side = Math.min(4000, PHOTO_SAMPLES * Math.max(width, height));
    return new Printer(mask, options, style, await readPixels(options.photo, side));
  }

  /** The format that a name picks, if the picture fits it. */
  check(file: string): Format {
    const format =
      formatOf(file) === FORMATS.webp && this.options.duration !== undefined ? ANIMATED_WEBP : formatOf(file);
    checkSize(format, layoutFor(format, this.mask, this.style));
    return format;
  }

  /** Checks as well that the file may be written. */
  checkFile(file: string): void {
    this.check(file);
    protectMask(file, this.mask);
    prepareOutput(file);
  }

  parts(solution: Solution, file: string): Chunks {
    const format = this.check(file);
    const drawing = drawingOf(solution, this.style, this.photo, layoutFor(format, solution.board, this.style));
    const extras = {
      title: titleOf(solution),
      tour: this.options.embed === false ? undefined : () => embedded(solution),
    };
    return encode(format, drawing, extras, this.options.duration ?? ANIMATION_SECONDS);
  }

  async write(solution: Solution, file: string): Promise<void> {
    this.checkFile(file);
    await writeAtomically(file, this.parts(solution, file));
  }
}

/** Writes a picture of a tour. The file's extension picks the format. */
export async function writePicture(solution: Solution, file: string, options?: PictureOptions): Promise<void> {
  await (await Printer.prepare(solution.board, options)).write(solution, file);
}

/** Checks that a name picks a format for pictures that are no tour, such as charts. */
export function sceneFormat(file: string): Format & Required<Pick<Format, 'fromScene'>> {
  const format = formatOf(file);
  const { fromScene } = format;
  if (!fromScene)
    throw new InputError(`${quoted(file)} cannot hold this picture. Use .png, .jpg, .webp, .tiff, .svg or .pdf.`);
  prepareOutput(file);
  return { ...format, fromScene };
}

export async function writeScene(scene: Scene, file: string, title: string): Promise<void> {
  const format = sceneFormat(file);
  checkSize(format, scene);
  await writeAtomically(file, format.fromScene(scene, { title }));
}
