import { checkLetters, FONTS, type FontLoader } from '../../mask/lettering/fonts.js';
import { setLine } from '../../mask/lettering/outlines.js';
import { captionLines } from '../../model/look/caption.js';
import { type Face, type FaceName, isFaceName, packContours } from '../../model/look/face.js';
import type { InputFile } from '../../support/input-file.js';
import type { Message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { plainLetters } from '../../support/writing.js';
import type { Caption, Typesetter } from './caption.js';

const CAPTION_FONTS: Readonly<Record<FaceName, string>> = {
  sans: FONTS.regular,
  serif: FONTS.serif,
  script: FONTS.script,
};

/** The packaged fonts that set some faces. The plain one stands in for letters that another lacks. */
export function fontPathsFor(...faces: readonly (FaceName | Face)[]): string[] {
  return [...new Set([...faces.filter(isFaceName).map((face) => CAPTION_FONTS[face]), FONTS.regular])];
}

export function typesetterOf(loader: FontLoader): Typesetter {
  return (text, face) => setLine(text, fontPathsFor(face).map(loader.packaged));
}

const REMEDY = 'Leave it out of [caption], or give a [captionFont] that has it.';

/** The lines of a caption in a user's font. */
export function faceFrom(
  file: InputFile,
  caption: string,
  loader: FontLoader,
  style?: string,
): { face: Face; messages: Message[] } {
  const { font, messages } = loader.open(file.bytes, quoted(file.path), { option: 'captionFont', style });
  const fonts = [font, loader.packaged(FONTS.regular)];
  const lines = captionLines(plainLetters(caption)).filter(Boolean);
  checkLetters(fonts, lines.join(''), 'caption', REMEDY);
  const face = {
    name: fonts[0].fullName ?? file.stem,
    source: file.fingerprint,
    lines: Object.fromEntries(lines.map((line) => [line, packContours(setLine(line, fonts))])),
  };
  return { face, messages };
}

/** Refuses a caption that its packaged faces cannot set. */
export function checkCaption({ lines }: Caption, loader: FontLoader): void {
  for (const { text, face } of lines)
    if (isFaceName(face)) checkLetters(fontPathsFor(face).map(loader.packaged), text, 'caption', REMEDY);
}
