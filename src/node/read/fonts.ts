import type { Font } from 'fontkit';
import { badInput, InputError } from '../../support/errors.js';
import { message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { readInput } from '../files.js';
import { fontkit } from '../natives.js';

export function openFont(path: string): Font {
  return fontFrom(readInput(path), quoted(path));
}

export function fontFrom(bytes: Buffer, label: string, option = 'font'): Font {
  const { create } = fontkit();
  try {
    const opened = create(bytes);
    const font = 'fonts' in opened ? opened.fonts[0] : opened;
    font.layout('a').glyphs[0].path.toSVG();
    return font;
  } catch (error) {
    throw new InputError(
      message('unreadable', '{label} is not a font that can be read. Give a TTF, OTF or WOFF file.', { label }, option),
      {
        cause: error,
      },
    );
  }
}

const packagedFonts = new Map<string, Font>();

export function packagedFont(path: string): Font {
  const font = packagedFonts.get(path) ?? openFont(path);
  packagedFonts.set(path, font);
  return font;
}

export function lacks(font: Font, letter: string): boolean {
  return (
    /[^\s\p{Default_Ignorable_Code_Point}]/u.test(letter) && !font.hasGlyphForCodePoint(letter.codePointAt(0) as number)
  );
}

/** The first of the fonts is the chosen one, and the others stand in for what it lacks. */
export function checkLetters(fonts: readonly Font[], text: string, option: string, remedy: string): void {
  const missing = [...new Set(text)].filter((letter) => fonts.every((font) => lacks(font, letter)));
  if (missing.length === 0) return;
  const named = missing
    .slice(0, 5)
    .map((letter) => `${quoted(letter)} (U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`);
  throw badInput(
    'unsuitable',
    `The font {font} has no {letters}. ${remedy}`,
    { font: quoted(fonts[0].familyName), letters: named.join(', ') },
    option,
  );
}
