import { basename } from 'node:path';
import type { Font } from 'fontkit';
import { type MaskOptions, maskFromGrid, type ReadMask, readWith } from '../../mask/mask.js';
import { crop, strokeWidth } from '../../mask/resample.js';
import { type Letter, typeset } from '../../mask/typeset.js';
import { boundsOf, countCells, type Mask } from '../../model/board.js';
import { type Leaper, parsePiece } from '../../model/leaper.js';
import { READING } from '../../model/options/board.js';
import { checked } from '../../model/options/option.js';
import { badInput } from '../../support/errors.js';
import { checkGrid, LIMITS } from '../../support/limits.js';
import { type Message, message } from '../../support/messages.js';
import { FONTS } from '../assets.js';
import { canvas } from '../natives.js';
import { checkLetters, openFont, plainLetters } from './fonts.js';

export interface LetteringOptions extends MaskOptions {
  /** The path of a TTF, OTF or WOFF file. */
  readonly font?: string;
  /** Letters stand far enough apart that this piece cannot leap between them. */
  readonly piece?: string | Leaper;
}

/** Cells to the em at which the packaged font's strokes suit a knight. */
const USUAL_SIZE = 34;

/** Draws one letter at `size` cells to the em, with its outline thickened by `bolder` cells. */
function drawLetter(font: Font, letter: string, size: number, bolder: number): Letter | undefined {
  const { glyphs, positions, bbox } = font.layout(letter);
  const scale = size / font.unitsPerEm;
  if (!(bbox.maxX > bbox.minX)) return undefined;
  const pad = Math.ceil(bolder) + 1;
  // An even width, centred on the ink, keeps a symmetric letter symmetric.
  const width = 2 * (Math.ceil(((bbox.maxX - bbox.minX) * scale) / 2) + pad);
  const ascent = Math.ceil(bbox.maxY * scale) + pad;
  const height = ascent - Math.floor(bbox.minY * scale) + pad;
  checkGrid(width, height);
  const brush = canvas().createCanvas(width, height).getContext('2d');
  brush.lineWidth = bolder / scale;
  brush.lineJoin = 'round';
  let pen = -(bbox.minX + bbox.maxX) / 2;
  glyphs.forEach((glyph, i) => {
    const outline = new (canvas().Path2D)(glyph.path.toSVG());
    brush.setTransform(
      scale,
      0,
      0,
      -scale,
      width / 2 + (pen + positions[i].xOffset) * scale,
      ascent - positions[i].yOffset * scale,
    );
    brush.fill(outline);
    if (bolder > 0) brush.stroke(outline);
    pen += positions[i].xAdvance;
  });
  const { data } = brush.getImageData(0, 0, width, height);
  const mask = { width, height, on: new Uint8Array(width * height).map((_, id) => Number(data[4 * id + 3] >= 128)) };
  const box = boundsOf(mask);
  return box.width === 0 ? undefined : { ...crop(mask, box), ascent: ascent - box.top };
}

/** A board of lettering. A line break, or `\n`, starts a new line. */
export function letteringMask(text: string, given: LetteringOptions = {}): ReadMask {
  const options = { ...given, ...checked(READING, given) };
  const written = plainLetters(text.replaceAll('\\n', '\n')).trim();
  if (written === '') throw badInput('bad-value', '[text] is empty. Give some letters, such as "I ♥ U".');
  if (written.length > LIMITS.letters)
    throw badInput('over-limit', '[text] is over the limit of {limit} characters. Shorten it.', {
      limit: LIMITS.letters,
    });
  const font = openFont(options.font ?? FONTS.lettering);
  checkLetters(font, written, 'text', 'Leave it out, or give a [font] that has it.');
  const lines = written.split(/\r\n?|\n/).map((line) => line.trim().match(/\P{M}\p{M}*/gu) ?? []);
  const reach = parsePiece(options.piece)[1];
  const wanted = 2 * reach + 0.4;

  const atSize = (size: number): Mask => {
    const letters = new Map(
      [...new Set(lines.flat())].map((letter) => [
        letter,
        drawLetter(font, letter, size, Math.max(0, Math.min(0.07 * size, wanted - stroke * size))),
      ]),
    );
    return typeset(
      lines.map((line) => line.map((letter) => letters.get(letter))),
      Math.max(reach, Math.round(size / 12)),
      Math.round(size / 5),
    );
  };
  const samples = [...new Set(lines.flat())].flatMap((letter) => drawLetter(font, letter, 200, 0) ?? []);
  if (samples.length === 0) throw badInput('unsuitable', 'The font draws nothing for this text. Give another [font].');
  /** The thinner letters' strokes, in ems. A light font is drawn larger, and thickened. */
  const stroke = samples.map(strokeWidth).sort((a, b) => a - b)[samples.length >> 2] / 200;
  const usual = Math.max((USUAL_SIZE * reach) / 2, wanted / (stroke + 0.05));
  let mask = atSize(usual);
  const notices: Message[] = [];
  if (typeof options.cells === 'number') {
    mask = nearestSize(atSize, usual, mask, options.cells);
    if (countCells(mask) === 0 || strokeWidth(mask) < 1.4 * reach)
      notices.push(message('advice', 'At this size the strokes are too thin for a good tour. Raise [cells].'));
  }
  const framed = options.invert
    ? crop(mask, { left: -3 * reach, top: -3 * reach, width: mask.width + 6 * reach, height: mask.height + 6 * reach })
    : mask;
  const read = readWith(maskFromGrid(framed, { invert: options.invert }), options, 'lettering', notices);
  const reading = {
    ...read.reading,
    text: written,
    ...(options.font && { font: font.fullName ?? basename(options.font) }),
  };
  return {
    ...read,
    name: written.replace(/\s+/g, ' '),
    reading,
    redraw: (cells) => letteringMask(text, { ...given, cells }),
  };
}

/** Gaps between letters do not shrink with them, so the size that gives `cells` is found by bisection. */
function nearestSize(atSize: (size: number) => Mask, size: number, mask: Mask, cells: number): Mask {
  const longer = ({ width, height }: Mask): number => Math.max(width, height);
  const guess = (size * cells) / longer(mask);
  checkGrid(Math.round((mask.width * guess) / size), Math.round((mask.height * guess) / size));
  let best = mask;
  for (let low = 0.3 * guess, high = 1.3 * guess, tries = 0; tries < 10 && longer(best) !== cells; tries++) {
    const tried = atSize((low + high) / 2);
    if (Math.abs(longer(tried) - cells) < Math.abs(longer(best) - cells)) best = tried;
    if (longer(tried) < cells) low = (low + high) / 2;
    else high = (low + high) / 2;
  }
  return best;
}
