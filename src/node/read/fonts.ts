import type { Font } from 'fontkit';
import { badInput, InputError } from '../../support/errors.js';
import { message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { readInput } from '../files.js';
import { fontkit } from '../natives.js';

export function openFont(path: string): Font {
  const bytes = readInput(path);
  try {
    const opened = fontkit().create(bytes);
    const font = 'fonts' in opened ? opened.fonts[0] : opened;
    font.layout('a').glyphs[0].path.toSVG();
    return font;
  } catch (error) {
    throw new InputError(
      message(
        'unreadable',
        '{path} is not a font that can be read. Give a TTF, OTF or WOFF file.',
        { path: quoted(path) },
        'font',
      ),
      {
        cause: error,
      },
    );
  }
}

/** Without emoji selectors and joiners, which no outline font draws. */
export function plainLetters(text: string): string {
  return text.normalize('NFC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

export function lacks(font: Font, letter: string): boolean {
  return /\S/.test(letter) && !font.hasGlyphForCodePoint(letter.codePointAt(0) as number);
}

export function checkLetters(font: Font, text: string, option: string, remedy: string): void {
  const missing = [...new Set(plainLetters(text))].filter((letter) => lacks(font, letter));
  if (missing.length === 0) return;
  const named = missing
    .slice(0, 5)
    .map((letter) => `${quoted(letter)} (U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`);
  throw badInput(
    'unsuitable',
    `The font {font} has no {letters}. ${remedy}`,
    { font: quoted(font.familyName), letters: named.join(', ') },
    option,
  );
}
