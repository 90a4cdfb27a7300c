import type { FontLoader } from '../mask/lettering/fonts.js';
import { type Face, type FaceName, packContours } from '../model/look/face.js';
import { lookOf, type StyleOptions } from '../model/look/look.js';
import { captionOf, lineKey } from '../render/type/caption.js';
import { checkCaption, faceFrom, typesetterOf } from '../render/type/typesetter.js';
import type { InputFile } from '../support/input-file.js';
import { plainLetters } from '../support/writing.js';

/** A caption as it was set: a user's font as the look keeps it, and the packaged faces' lines. */
export interface SetType {
  readonly face?: Face;
  readonly lines: Readonly<Record<string, string>>;
}

/** Sets a caption as a print of it would, or refuses it as that would. */
export function setType(
  { caption = '', captionFont }: StyleOptions,
  file: InputFile | undefined,
  loader: FontLoader,
): SetType {
  if (file) return { face: faceFrom(file, caption, loader).face, lines: {} };
  const set = captionOf(lookOf({ caption: plainLetters(caption), captionFont }));
  checkCaption(set, loader);
  const lines = set.lines.flatMap(({ text, face }) =>
    (['filled', 'strokes'] as const).flatMap((form) => {
      const contours = typesetterOf(loader)(text, face, form);
      return contours ? [[lineKey(text, face as FaceName, form), packContours(contours)]] : [];
    }),
  );
  return { lines: Object.fromEntries(lines) };
}
