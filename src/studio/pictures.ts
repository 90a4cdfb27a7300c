// What the page and the server both know of samples and pictures.

import { cleanedArt } from '../mask/clean/clean.js';
import { isColorOnWhiteField } from '../mask/colour/color-mask.js';
import { isPhotograph } from '../mask/colour/colorful.js';
import { isPhotographOfDrawing } from '../mask/drawing/ink.js';
import { FONTS } from '../mask/lettering/fonts.js';
import { maskOfPixels } from '../mask/picture.js';
import { countCells, type Mask } from '../model/board.js';
import { FACE_NAMES } from '../model/look/face.js';
import type { Pixels } from '../model/pixels.js';
import { SAMPLE_SHAPES, sampleMaskPath, samplePhotoPath } from '../model/samples.js';
import { strokeFontPath } from '../render/type/strokes.js';
import { badInput } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';

/** The name of the sample photograph, as the sample named cat is a shape. */
export const SAMPLE_PHOTO = 'photograph';
export const SAMPLES = [...SAMPLE_SHAPES, 'toucan', SAMPLE_PHOTO];

export function samplePathOf(name: string): string | undefined {
  return name === SAMPLE_PHOTO ? samplePhotoPath('cat') : sampleMaskPath(name);
}

export type PictureSort = 'photograph' | 'colours' | 'drawing' | 'negative' | 'shape';

export function sortOf(given: Pixels): PictureSort {
  const { pixels } = cleanedArt(given, { threads: 'auto' });
  if (isPhotograph(pixels)) return isPhotographOfDrawing(pixels) ? 'drawing' : 'photograph';
  const { messages = [], thickened, reading } = maskOfPixels(pixels, {});
  const advises = (option: string): boolean =>
    messages.some((each) => each.code === 'advice' && each.option === option);
  if (advises('threads') || (!advises('strokes') && isColorOnWhiteField(pixels))) return 'colours';
  if (advises('invert')) return 'negative';
  return thickened || reading?.strokes || advises('strokes') ? 'drawing' : 'shape';
}

export function checkStudioSize(mask: Mask, option = 'cells'): void {
  // An empty board has a reason of its own.
  const cells = countCells(mask);
  if (cells === 0) return;
  if (cells <= LIMITS.studioCells && mask.on.length <= 10 * LIMITS.studioCells) return;
  const template = 'The studio takes boards of up to {limit} cells. Lower [cells], or use less text.';
  throw badInput('over-limit', template, { limit: LIMITS.studioCells }, option);
}

/** The package's files that the page reads, besides the models. */
export function siteFiles(): string[] {
  return [
    ...SAMPLES.flatMap((name) => samplePathOf(name) ?? []),
    ...Object.values(FONTS),
    ...FACE_NAMES.map(strokeFontPath),
    'dist/assets/srgb.icc',
    'dist/assets/player.html',
  ];
}
