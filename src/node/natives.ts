import { createRequire } from 'node:module';
import type * as Canvas from '@napi-rs/canvas';
import type { Bidi } from 'bidi-js';
import type Sharp from 'sharp';
import { FONT_FAMILY } from '../render/scene.js';
import { FONTS } from './assets.js';

// Each of these takes longer to load than a heart takes to solve, so they load on first use.
const require = createRequire(import.meta.url);

let ordering: Bidi | undefined;

export function sharp(...args: Parameters<typeof Sharp>): ReturnType<typeof Sharp> {
  return (require('sharp') as typeof Sharp)(...args);
}

export function canvas(): typeof Canvas {
  return require('@napi-rs/canvas');
}

export function fontkit(): typeof import('fontkit') {
  return require('fontkit');
}

export function bidi(): Bidi {
  ordering ??= (require('bidi-js') as () => Bidi)();
  return ordering;
}

export function pngjs(): typeof import('pngjs') {
  return require('pngjs');
}

let fontsRegistered = false;

export function registerFonts(): void {
  if (fontsRegistered) return;
  canvas().GlobalFonts.registerFromPath(FONTS.regular, FONT_FAMILY, { weight: 400 });
  canvas().GlobalFonts.registerFromPath(FONTS.bold, FONT_FAMILY, { weight: 600 });
  fontsRegistered = true;
}
