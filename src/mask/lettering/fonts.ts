import type { Font } from 'fontkit';
import { badInput, InputError } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { fontInStyle } from './styles.js';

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
  bytesOf(path: string): Uint8Array;
  /** Opens a user's font, in the style that was asked for. Where it has several, a notice says which was taken. */
  open(
    bytes: Uint8Array,
    label: string,
    choice?: { option?: string; style?: string },
  ): { font: Font; messages: Message[] };
}

const packagedFiles = new Map<string, Uint8Array>();
const packagedFonts = new Map<string, Font>();

/** fontkit is slow to load, so the caller loads it when it first needs a font. */
export function fontLoader({ create }: typeof import('fontkit'), bytesOf: (path: string) => Uint8Array): FontLoader {
  const open: FontLoader['open'] = (bytes, label, { option = 'font', style } = {}) => {
    try {
      const chosen = fontInStyle(create(bytes as never), style, label, option);
      if (!isColorFont(chosen.font)) chosen.font.layout('a').glyphs[0].path.toSVG();
      return chosen;
    } catch (error) {
      if (error instanceof InputError) throw error;
      const template = '{label} is not a font that can be read. Give a TTF, OTF or WOFF file.';
      throw new InputError(message('unreadable', template, { label }, option), { cause: error });
    }
  };
  const packaged = (path: string): Font => {
    const font = packagedFonts.get(path) ?? open(bytesOf(path), path).font;
    packagedFonts.set(path, font);
    return font;
  };
  return { open, packaged, bytesOf };
}

/** A loader that has some packaged fonts at hand. */
export async function loadFonts(
  asset: (path: string) => Promise<Uint8Array>,
  paths: readonly string[],
): Promise<FontLoader> {
  const missing = paths.filter((path) => !packagedFiles.has(path));
  await Promise.all(missing.map(async (path) => packagedFiles.set(path, await asset(path))));
  return fontLoader(await import('fontkit'), (path) => packagedFiles.get(path) as Uint8Array);
}

export function lacks(font: Font, letter: string): boolean {
  return (
    /[^\s\p{Default_Ignorable_Code_Point}]/u.test(letter) && !font.hasGlyphForCodePoint(letter.codePointAt(0) as number)
  );
}

const isColorFont = (font: Font): boolean =>
  ['COLR', 'CBDT', 'sbix', 'SVG '].some(
    (table) => table in (font as Font & { directory: { tables: object } }).directory.tables,
  );

/** A colour font may hold a character as a picture or as layers, of which a string can make nothing. */
function lacksOutline(font: Font, letter: string): boolean {
  if (/[\s\p{Default_Ignorable_Code_Point}]/u.test(letter) || lacks(font, letter)) return false;
  return !font.glyphForCodePoint(letter.codePointAt(0) as number)?.path.commands.length;
}

/** The first of the fonts is the chosen one, and the others stand in for what it lacks. */
export function checkLetters(fonts: readonly Font[], text: string, option: string, remedy: string): void {
  const letters = [...new Set(text)];
  const pictures = isColorFont(fonts[0]) ? letters.filter((letter) => lacksOutline(fonts[0], letter)) : [];
  const missing =
    pictures.length > 0 ? pictures : letters.filter((letter) => fonts.every((font) => lacks(font, letter)));
  if (missing.length === 0) return;
  const named = missing
    .slice(0, 5)
    .map((letter) => `${quoted(letter)} (U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`);
  throw badInput(
    'unsuitable',
    pictures.length > 0
      ? 'The font {font} is a colour font, and has no outline for {letters}. Use its plain, one-colour version.'
      : `The font {font} has no {letters}. ${remedy}`,
    { font: quoted(fonts[0].familyName), letters: named.join(', '), missing: missing.join('') },
    option,
  );
}
