import { createRequire } from 'node:module';
import type * as Canvas from '@napi-rs/canvas';
import type { Bidi } from 'bidi-js';
import type Sharp from 'sharp';
import { FONT_FAMILY } from '../render/scene.js';
import { InputError } from '../support/errors.js';
import { message } from '../support/messages.js';
import { FONTS } from './assets.js';

// Each of these takes longer to load than a heart takes to solve, so they load on first use.
const require = createRequire(import.meta.url);

function loaded<T>(name: string): T {
  try {
    return require(name);
  } catch (error) {
    const template =
      'The package {name} did not load ({why}). Install tour-art again on this machine, with its optional dependencies.';
    throw new InputError(
      message('missing', template, {
        name,
        why: String((error as Error).message)
          .trim()
          .split('\n')[0],
      }),
      { cause: error },
    );
  }
}

let ordering: Bidi | undefined;

export function sharp(...args: Parameters<typeof Sharp>): ReturnType<typeof Sharp> {
  return loaded<typeof Sharp>('sharp')(...args);
}

export function canvas(): typeof Canvas {
  return loaded('@napi-rs/canvas');
}

export function fontkit(): typeof import('fontkit') {
  return loaded('fontkit');
}

export function bidi(): Bidi {
  ordering ??= loaded<() => Bidi>('bidi-js')();
  return ordering;
}

export function pngjs(): typeof import('pngjs') {
  return loaded('pngjs');
}

let fontsRegistered = false;

export function registerFonts(): void {
  if (fontsRegistered) return;
  canvas().GlobalFonts.registerFromPath(FONTS.regular, FONT_FAMILY, { weight: 400 });
  canvas().GlobalFonts.registerFromPath(FONTS.bold, FONT_FAMILY, { weight: 600 });
  fontsRegistered = true;
}
