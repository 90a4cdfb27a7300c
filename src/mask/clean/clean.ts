// Removes what a program added to a picture. Each cleaner acts only on a positive match, and declines when in doubt.

import type { Pixels } from '../../model/pixels.js';
import { type Message, message } from '../../support/messages.js';
import { LARGEST_NATIVE, type MaskReading } from '../mask.js';
import { withoutCheckerboard } from './checkerboard.js';
import { withoutDither } from './dither.js';
import { withoutDropShadow } from './drop-shadow.js';
import { withoutGridLines } from './grid-lines.js';
import { TO_KEEP } from './notice.js';

export interface Cleaned {
  readonly pixels: Pixels;
  readonly messages: Message[];
}

export function cleanedArt(given: Pixels, { clean, cells, strokes, threads, threshold }: MaskReading): Cleaned {
  const messages: Message[] = [];
  let pixels = given;
  const step = (cleaned: Pixels | undefined, what: string): void => {
    if (!cleaned) return;
    pixels = cleaned;
    messages.push(message('adjusted', `${what} ${TO_KEEP}`, {}, 'clean'));
  };
  // A picture that is read pixel for pixel, as a small one is, may be meant just as it is.
  if (
    clean === false ||
    cells === 'native' ||
    threshold !== undefined ||
    Math.max(given.width, given.height) <= LARGEST_NATIVE
  )
    return { pixels, messages };
  if (threads !== undefined) step(withoutDither(pixels), 'Smoothed away the dithering.');
  step(withoutCheckerboard(pixels), 'Took the checkerboard behind the picture for transparency.');
  if (strokes) return { pixels, messages };
  step(withoutGridLines(pixels), 'Left out the grid lines.');
  step(withoutDropShadow(pixels), 'Left out the drop shadow.');
  return { pixels, messages };
}
