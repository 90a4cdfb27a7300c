import { captionLines } from '../../model/look/caption.js';
import type { Contours, Face, FaceName } from '../../model/look/face.js';
import type { Look } from '../../model/look/look.js';
import type { Color } from '../../support/color.js';
import { badInput } from '../../support/errors.js';
import { type Measured, parseLength } from '../../support/units.js';

export interface CaptionLine {
  readonly text: string;
  readonly face: FaceName | Face;
  /** Its size, and how far its baseline lies below the first line's, in sizes of the first line. */
  readonly size: number;
  readonly drop: number;
  /** It numbers a print of an edition, and stands back. */
  readonly isMark?: boolean;
}

export interface Caption {
  readonly lines: readonly CaptionLine[];
  readonly size?: Measured;
  /** The usual size of the first line's face, in that of the plain one. */
  readonly scale: number;
  /** The room above the first baseline, in sizes. */
  readonly rise: number;
  /** How far below it a second line would lie. */
  readonly secondDrop: number;
  readonly color?: Color;
}

/** Outlines to fill, outlines that do not overlap for a cutter, or the open strokes of a pen. */
export type TypeForm = 'filled' | 'welded' | 'strokes';

/** Sets a line. It gives nothing for a form that it cannot set that line in. */
export type Typesetter = (text: string, face: FaceName | Face, form: TypeForm) => Contours | undefined;

/** For a face: `Caption`'s measures, and the size of the later lines. A script has small letters and long flourishes. */
const MEASURES = {
  sans: { scale: 1, rise: 2.7, later: 0.72, secondDrop: 1.5 },
  serif: { scale: 1.55, rise: 1.9, later: 0.6, secondDrop: 1.25 },
  script: { scale: 3.9, rise: 1.2, later: 0.26, secondDrop: 0.78 },
  own: { scale: 2, rise: 1.6, later: 0.55, secondDrop: 1.15 },
};
/** Stands for the id in an edition's mark, which is as long whatever the id. */
export const ID_PLACEHOLDER = '0'.repeat(16);

export function captionOf({
  caption = '',
  captionFont: face = 'sans',
  captionSize,
  captionColor,
  edition,
}: Look): Caption {
  const { later, ...measures } = MEASURES[typeof face === 'string' ? face : 'own'];
  // Small lines in a script are hard to read.
  const laterFace = face === 'script' ? 'serif' : face;
  const lines = captionLines(caption).map((text, row): CaptionLine => {
    if (typeof face !== 'string' && text && !Object.hasOwn(face.lines, text))
      throw badInput(
        'missing',
        'This artwork keeps only the old caption of its font. Give its file again as [captionFont].',
      );
    return row === 0
      ? { text, face, size: 1, drop: 0 }
      : { text, face: laterFace, size: later, drop: measures.secondDrop + 1.55 * later * (row - 1) };
  });
  if (edition !== undefined) {
    const size = 0.68 / measures.scale;
    const drop = lines.length === 0 ? 0 : Math.max(measures.secondDrop, lines[lines.length - 1].drop) + 2.2 * size;
    const markFace = typeof laterFace === 'string' ? laterFace : 'sans';
    lines.push({ text: `${edition} · ${ID_PLACEHOLDER}`, face: markFace, size, drop, isMark: true });
  }
  const size = captionSize === undefined ? undefined : parseLength('captionSize', captionSize);
  return { lines, size, ...measures, color: captionColor };
}

/** On a screen, welded outlines look like filled ones, so the two share a key. */
export const lineKey = (text: string, face: FaceName, form: TypeForm): string =>
  `${form === 'strokes' ? 'strokes ' : ''}${face} ${text}`;
