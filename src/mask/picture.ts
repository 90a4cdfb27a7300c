import { countCells, type Mask } from '../model/board.js';
import { READING } from '../model/options/board.js';
import { checked } from '../model/options/option.js';
import type { Pixels } from '../model/pixels.js';
import { badInput, InputError } from '../support/errors.js';
import { type Message, message, noticed } from '../support/messages.js';
import { cleanedArt } from './clean/clean.js';
import { type ThreadChoice, threadedMask } from './colour/color-mask.js';
import { inSeveralColors, isPhotograph } from './colour/colorful.js';
import { isPhotographOfDrawing, isShadow } from './drawing/ink.js';
import { isLineDrawing, redrawn } from './drawing/strokes.js';
import { atOwnSize, pleasantSize, resample } from './image/resample.js';
import {
  LARGEST_NATIVE,
  type MaskOptions,
  type MaskReading,
  negative,
  type ReadMask,
  readWith,
  sized,
} from './mask.js';
import { looksLikePhotograph } from './photo/photograph.js';
import { withMarksCutOut } from './shape/badge.js';
import { sizeForFineParts, sizeForHoles } from './shape/fine-parts.js';
import { sizedForMirror } from './shape/mirrored.js';
import { pixelGrid } from './shape/pixel-art.js';
import { shapeIn } from './shape/threshold.js';

/** Whether the shape runs all round the border yet does not fill the picture, as a dark background does. */
function looksLikeBackground(shape: Mask): boolean {
  const { width, height, on } = shape;
  let border = 0;
  for (let x = 0; x < width; x++) border += on[x] + on[(height - 1) * width + x];
  for (let y = 0; y < height; y++) border += on[y * width] + on[y * width + width - 1];
  const corners = on[0] + on[width - 1] + on[on.length - width] + on[on.length - 1];
  return corners >= 3 && border >= 1.2 * (width + height) && countCells(shape) < 0.98 * on.length;
}

function maskInColors(pixels: Pixels, options: MaskReading, threads: ThreadChoice): ReadMask {
  const { cells, invert, threshold } = options;
  if (invert || threshold !== undefined)
    throw badInput(
      'contradiction',
      `[threads] reads colours, and [${invert ? 'invert' : 'threshold'}] only light and dark. Give just one.`,
    );
  const isPhoto = isPhotograph(pixels);
  const { mask, messages } = threadedMask(pixels, threads, cells, { isPhoto, clean: options.clean !== false });
  const hint = message(
    'advice',
    'This looks like a photograph. To mix its colours from a few, use <portray> with [pens].',
  );
  return readWith(mask, options, 'pixels', [...(isPhoto ? [hint] : []), ...messages]);
}

function maskOfStrokes(pixels: Pixels, options: MaskReading, strokes: 'thicken' | 'fill'): ReadMask {
  const { cells, invert, threshold, threads } = options;
  if (threads !== undefined && strokes === 'fill')
    throw badInput('contradiction', '[threads] fills what the strokes enclose by itself. Leave out [strokes fill].');
  if (cells === 'native')
    throw badInput(
      'contradiction',
      '[strokes] redraws the picture on cells of its own. Give [cells] a number, or leave it out.',
    );
  const drawing = redrawn(pixels, { strokes, cells, invert, threshold, clean: options.clean });
  if (!drawing) return readWith({ width: 1, height: 1, on: new Uint8Array(1) }, options, 'pixels');
  const { mask, messages } =
    threads === undefined
      ? { mask: sized(drawing.shape, drawing, drawing.pixels), messages: [] }
      : threadedMask(drawing.pixels, threads, drawing.cells);
  const { width, height } = mask;
  const size = message('adjusted', 'Laid the drawing on {width} × {height} cells. Use [cells] for another size.', {
    width,
    height,
  });
  return readWith(mask, options, 'pixels', [...(cells === undefined ? [size] : []), ...drawing.messages, ...messages]);
}

export function maskFromPixels(pixels: Pixels, options: MaskOptions = {}): ReadMask {
  return maskOfPixels(pixels, checked(READING, options));
}

export function maskOfPixels(given: Pixels, options: MaskReading): ReadMask {
  const { pixels, messages } = cleanedArt(given, options);
  const mask = maskOfCleanPixels(pixels, options);
  return messages.length > 0 ? { ...mask, ...noticed([...messages, ...(mask.messages ?? [])]) } : mask;
}

function maskOfCleanPixels(pixels: Pixels, options: MaskReading): ReadMask {
  const { cells, invert, threshold, strokes, threads } = options;
  if (strokes) return maskOfStrokes(pixels, options, strokes);
  if (threads !== undefined) return maskInColors(pixels, options, threads);
  const seen = shapeIn(pixels, threshold);
  const isPhoto = isPhotograph(pixels);
  const colorful = threshold === undefined && !invert && !isPhoto ? inSeveralColors(pixels, seen) : undefined;
  const isArt = threshold === undefined && !isPhoto && !options.isTile;
  const whole = colorful ?? seen;
  const shape = invert ? negative(seen) : isArt ? withMarksCutOut(whole, pixels) : whole;
  const isBackground = !invert && seen.opaque && looksLikeBackground(seen);
  const isDrawing = seen.opaque && looksLikePhotograph(pixels) && isPhotographOfDrawing(pixels);
  const hints = [
    isBackground &&
      !isDrawing &&
      message('advice', 'The dark background became the board. If the light shape is what you want, add [invert].'),
    colorful !== undefined &&
      !isDrawing &&
      message(
        'advice',
        'This picture has several colours, and became one shape. For a thread in each, add [threads auto].',
        {},
        'threads',
      ),
    seen.opaque &&
      !isPhoto &&
      !colorful &&
      !isDrawing &&
      isShadow(pixels, seen) &&
      message(
        'advice',
        "The shape's edge follows a shadow on the paper. For a scanned drawing, add [strokes thicken].",
        {},
        'strokes',
      ),
    isDrawing &&
      message(
        'advice',
        'This looks like a photograph of a drawing. To keep its strokes and leave out any shadow, add [strokes thicken].',
        {},
        'strokes',
      ),
    isPhoto &&
      !isDrawing &&
      message(
        'advice',
        'This looks like a photograph, and only its dark parts became the board. To draw its tones, use <portray>. For its silhouette, add [subject auto].',
        {},
        'portrait',
      ),
  ].filter((hint) => hint !== false);
  if (cells === 'native' || isPhoto || !isLineDrawing(shape))
    return silhouette(shape, pixels, options, hints, !isPhoto);
  const thickened = (): ReadMask => {
    const mask = maskOfStrokes(pixels, { ...options, strokes: 'thicken' }, 'thicken');
    const told = message(
      'adjusted',
      'The strokes were too thin to hold a tour, so they were widened, as by [strokes thicken].',
    );
    return { ...mask, ...noticed([told, ...(mask.messages ?? [])]) };
  };
  try {
    const mask = silhouette(shape, pixels, options, hints, true);
    return countCells(mask) > 0 ? { ...mask, thickened } : thickened();
  } catch (error) {
    if (error instanceof InputError && error.code === 'unsuitable') return thickened();
    throw error;
  }
}

/** The most that a board grows unasked: to so many cells for small words, and so many across for a mark. */
const MOST_FOR_WORDS = 50_000;
/** Lines that need more cells across than this are a drawing's, and are better widened. */
const WIDEST_FOR_WORDS = 400;
const WIDEST_FOR_A_MARK = 96;

/** A shape of pixels, on the cells that were asked for or that suit it. */
function silhouette(
  shape: Mask,
  pixels: Pixels,
  options: MaskReading,
  hints: readonly Message[],
  isArt: boolean,
): ReadMask {
  const { width, height } = pixels;
  const { cells, isTile } = options;
  const read = (mask: Mask, how?: string, more: readonly Message[] = []): ReadMask => {
    const figures = { width: mask.width, height: mask.height, pixelsAcross: width, pixelsDown: height };
    const told = how ? [message('adjusted', `${how} Use [cells] for another size.`, figures)] : [];
    return readWith(mask, options, 'pixels', [...hints, ...told, ...more]);
  };
  if (countCells(shape) === 0) return read({ width, height, on: shape.on });
  const isSmall = Math.max(width, height) <= LARGEST_NATIVE;
  if (cells === 'native' || (cells === undefined && isSmall)) return read(atOwnSize(shape, pixels));
  const grid = cells === undefined ? pixelGrid(shape) : undefined;
  if (grid)
    return read(
      resample(shape, grid.box, grid.width, grid.height, pixels),
      'Read as enlarged pixel art on a grid of {width} × {height}.',
    );
  const isDetailed = isArt && !isSmall && !isTile;
  const forHoles = isDetailed && cells === undefined ? Math.min(WIDEST_FOR_A_MARK, sizeForHoles(shape)) : 0;
  const usual = cells ?? Math.max(pleasantSize(shape), forHoles);
  const exact = sized(shape, { smooth: options.smooth, isTile, cells: usual }, pixels);
  const mask = cells === undefined && !isTile ? { ...exact, ...sizedForMirror(shape, exact, pixels) } : exact;
  const roomy = isDetailed ? sizeForFineParts(shape, usual) : undefined;
  const reduced = 'Reduced {pixelsAcross} × {pixelsDown} pixels to {width} × {height} cells';
  if (
    cells === undefined &&
    roomy &&
    roomy <= WIDEST_FOR_WORDS &&
    countCells(mask) * (roomy / usual) ** 2 <= MOST_FOR_WORDS
  ) {
    const enlarged = read(sized(shape, { cells: roomy }, pixels), `${reduced}, to keep its small words or lines.`);
    return { ...enlarged, hasNarrowGaps: true };
  }
  const template =
    'At this size its small words or lines are lost or hard to read. They have room at about [cells {roomy}].';
  return {
    ...read(
      mask,
      cells === undefined ? `${reduced}.` : undefined,
      roomy ? [message('left-out', template, { roomy })] : [],
    ),
    ...(forHoles > 0.7 * usual && { hasNarrowGaps: true }),
  };
}
