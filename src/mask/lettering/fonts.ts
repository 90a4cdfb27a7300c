import type { Font } from 'fontkit';
import { badInput, InputError } from '../../support/errors.js';
import { message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';

/** The packaged fonts, by their paths in the package. */
export const FONTS = {
  regular: 'dist/assets/Inter-Regular.ttf',
  bold: 'dist/assets/Inter-SemiBold.ttf',
  extraBold: 'dist/assets/Inter-ExtraBold.ttf',
  serif: 'dist/assets/Lora-Regular.ttf',
  serifBold: 'dist/assets/Lora-Bold.ttf',
  script: 'dist/assets/GreatVibes-Regular.ttf',
} as const;

export interface FontLoader {
  packaged(path: string): Font;
  open(bytes: Uint8Array, label: string, option?: string): Font;
}

const packagedFonts = new Map<string, Font>();

/** fontkit is slow to load, so the caller loads it when it first needs a font. */
export function fontLoader({ create }: typeof import('fontkit'), bytesOf: (path: string) => Uint8Array): FontLoader {
  const open: FontLoader['open'] = (bytes, label, option = 'font') => {
    try {
      const opened = create(bytes as never);
      const font = 'fonts' in opened ? opened.fonts[0] : opened;
      font.layout('a').glyphs[0].path.toSVG();
      return font;
    } catch (error) {
      const template = '{label} is not a font that can be read. Give a TTF, OTF or WOFF file.';
      throw new InputError(message('unreadable', template, { label }, option), { cause: error });
    }
  };
  const packaged = (path: string): Font => {
    const font = packagedFonts.get(path) ?? open(bytesOf(path), path);
    packagedFonts.set(path, font);
    return font;
  };
  return { open, packaged };
}

/** A loader that has some packaged fonts at hand. */
export async function loadFonts(
  asset: (path: string) => Promise<Uint8Array>,
  paths: readonly string[],
): Promise<FontLoader> {
  const missing = paths.filter((path) => !packagedFonts.has(path));
  const files = await Promise.all(missing.map(asset));
  return fontLoader(await import('fontkit'), (path) => files[missing.indexOf(path)]);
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
