import { basename } from 'node:path';
import { captionLines } from '../../model/caption.js';
import { type Face, type FaceName, isFaceName, packContours } from '../../model/face.js';
import type { Look, StyleOptions } from '../../model/look.js';
import type { Caption, Typesetter } from '../../render/caption.js';
import { quoted } from '../../support/words.js';
import { plainLetters } from '../../support/writing.js';
import { FACES, FONTS } from '../assets.js';
import { fingerprint, readInput } from '../files.js';
import { checkLetters, fontFrom, packagedFont } from '../read/fonts.js';
import { setLine } from './outlines.js';

const fontsOf = (face: FaceName): ReturnType<typeof packagedFont>[] =>
  [...new Set([FACES[face], FONTS.regular])].map(packagedFont);

/** Sets a line in a packaged face. */
export const typesetter: Typesetter = (text, face) => setLine(text, fontsOf(face));

const REMEDY = 'Leave it out of [caption], or give a [captionFont] that has it.';

/** The lines of a caption in a user's font. */
export function faceFrom(bytes: Buffer, path: string, caption: string): Face {
  const fonts = [fontFrom(bytes, quoted(path), 'captionFont'), packagedFont(FONTS.regular)];
  const lines = captionLines(caption).filter(Boolean);
  checkLetters(fonts, lines.join(''), 'caption', REMEDY);
  return {
    name: fonts[0].fullName ?? basename(path),
    source: fingerprint(bytes),
    lines: Object.fromEntries(lines.map((line) => [line, packContours(setLine(line, fonts))])),
  };
}

/** A font as a look keeps it: a path gives way to the caption's lines, set in that font. */
export function faceFor(font: StyleOptions['captionFont'], caption = ''): Look['captionFont'] {
  return typeof font !== 'string' || isFaceName(font) ? font : faceFrom(readInput(font), font, plainLetters(caption));
}

/** Refuses a caption that its packaged faces cannot set. */
export function checkCaption({ lines }: Caption): void {
  for (const { text, face } of lines)
    if (typeof face === 'string') checkLetters(fontsOf(face), text, 'caption', REMEDY);
}
