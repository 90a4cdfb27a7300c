import { checkLetters, FONTS, type FontLoader } from '../../mask/lettering/fonts.js';
import { setLine } from '../../mask/lettering/outlines.js';
import { captionLines } from '../../model/look/caption.js';
import { type Face, type FaceName, isFaceName, packContours, unpackContours } from '../../model/look/face.js';
import type { InputFile } from '../../support/input-file.js';
import type { Message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import { plainLetters } from '../../support/writing.js';
import type { Caption, Typesetter } from './caption.js';
import { setInStrokes, strokeFontPath } from './strokes.js';
import { welded } from './weld.js';

const CAPTION_FONTS: Readonly<Record<FaceName, string>> = {
  sans: FONTS.regular,
  serif: FONTS.serif,
  script: FONTS.script,
};

/** The packaged fonts that set some faces. The plain one stands in for letters that another lacks. */
export function fontPathsFor(...faces: readonly (FaceName | Face)[]): string[] {
  return [...new Set([...faces.filter(isFaceName).map((face) => CAPTION_FONTS[face]), FONTS.regular])];
}

/** All the files that a typesetter needs for some faces. */
export function typeFilesFor(...faces: readonly (FaceName | Face)[]): string[] {
  return [...fontPathsFor(...faces), ...new Set(faces.filter(isFaceName).map(strokeFontPath))];
}

export function typesetterOf(loader: FontLoader): Typesetter {
  return (text, face, form) => {
    if (form === 'strokes')
      return isFaceName(face)
        ? setInStrokes(text, JSON.parse(new TextDecoder().decode(loader.bytesOf(strokeFontPath(face)))))
        : undefined;
    const contours = isFaceName(face)
      ? setLine(text, fontPathsFor(face).map(loader.packaged))
      : unpackContours(face.lines[text]);
    return form === 'welded' ? welded(contours) : contours;
  };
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
    name: font.fullName ?? 'unnamed',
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
