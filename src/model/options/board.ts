import { type Color, parseColor, parseColors } from '../../support/color.js';
import { badValue } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { type Leaper, PIECES, parsePiece, pieceOption } from '../leaper.js';
import { FACE_NAMES } from '../look/face.js';
import { WRAPS } from '../wrap.js';
import { decimal, kind, oneOf, onOff, orWord, text, whole } from './kinds.js';
import { type Group, only, type Situation } from './option.js';

const level = decimal(0, 255);

/** Text may give a share, as `50%` or `0.5`. */
const threshold = kind<number>((value, option) => {
  if (typeof value === 'number') return level.parse(value, option);
  const written = String(value);
  if (written.endsWith('%')) return 2.55 * decimal(0, 100).parse(written.slice(0, -1) as never, option);
  const amount = level.parse(value, option);
  return amount < 1 ? 255 * amount : amount;
});

/** Its plain form is `auto`, a count, or colours with commas between. */
const threads = kind<string | number, string | number | readonly string[]>((value, option) => {
  const written = String(value).trim().toLowerCase();
  if (written === 'auto') return written;
  if (/^[\d.+-]+$/.test(written)) return whole(1, LIMITS.threads).parse(Number(written), option);
  const given = [...new Set(parseColors(option, written))];
  if (given.length > LIMITS.threads)
    throw badValue(option, 'at most {limit} colours', value, { limit: LIMITS.threads });
  if (given.some((color) => color.length > 7)) throw badValue(option, 'colours without transparency', value);
  return given.join(',');
});

const opaqueColor = kind<Color>((value, option) => {
  const parsed = parseColor(option, value);
  if (parsed.length > 7) throw badValue(option, 'a colour without transparency', value);
  return parsed;
});

const ifNoImage = ({ readFrom }: Situation): string | false =>
  readFrom !== 'pixels' && 'this board is not read from an image';

/** How a picture, a grid or a text becomes a mask. */
export const READING = {
  invert: { kind: onOff, default: false, help: 'Take the negative of the mask' },
  cells: {
    kind: orWord(whole(1, LIMITS.gridSquares), 'native'),
    label: 'Cells across',
    help: "Cells along the shape's longer side, or native for one a pixel",
    noEffectReason: ({ cells, readFrom }) =>
      cells === 'native' && readFrom === 'lettering' && 'lettering has no pixels of its own',
  },
  smooth: {
    kind: onOff,
    default: true,
    help: 'Round off the steps of a small mask that is enlarged',
    noEffectReason: ({ cells, readFrom, strokes, threads }) =>
      (typeof cells !== 'number' || readFrom === 'lettering' || strokes !== undefined || threads !== undefined) &&
      'it is for a plain mask that [cells] enlarges',
  },
  clean: {
    kind: onOff,
    default: true,
    label: 'Clean up',
    help: "Leave out dithering, grid lines, a desk, a screenshot's bars and the like",
  },
  threshold: {
    kind: threshold,
    help: 'Pixels darker than this are the shape: 0 to 255, or 50%',
    noEffectReason: ifNoImage,
  },
  strokes: {
    kind: oneOf(['thicken', 'fill']),
    help: "Widen a line drawing's strokes, or fill what they enclose",
    noEffectReason: ifNoImage,
  },
  threads: {
    kind: threads,
    help: 'A thread for each colour: auto, how many, or your own such as red,gold',
    noEffectReason: ifNoImage,
  },
} as const satisfies Group;

export const SIZING = {
  nails: {
    kind: whole(2, LIMITS.cells),
    help: 'Choose the size that takes at most this many nails, and as near as can be',
  },
} as const satisfies Group;

export const LETTERING = {
  text: { kind: text, help: 'Lettering, as the board or inside it; \\n starts a new line' },
  font: {
    kind: { ...text, choices: FACE_NAMES },
    input: true,
    help: 'A TTF, OTF or WOFF file for the lettering, or a packaged face',
  },
} as const satisfies Group;

export const INLAY = {
  textColor: {
    kind: opaqueColor,
    label: 'Thread for the words',
    help: 'A thread of their own for the letters inside a shape, which are otherwise bare',
  },
} as const satisfies Group;

/** How a piece may move on a mask. */
export const RULES = {
  piece: {
    kind: {
      ...kind<string, string | Leaper>((value) => pieceOption(parsePiece(value))),
      choices: [...Object.keys(PIECES)],
    },
    default: 'knight',
    help: 'The piece that leaps: any leap A,B, or by its name',
  },
  inside: { kind: onOff, default: false, label: 'Stay inside', help: 'Forbid moves that leave the shape' },
} as const satisfies Group;

export const WRAPPING = {
  wrap: {
    kind: oneOf(WRAPS),
    label: 'Seamless',
    help: 'Make a seamless tile: moves run through the left and right edges, or all four',
  },
} as const satisfies Group;

export const BOARD = { ...READING, ...RULES, ...WRAPPING, ...LETTERING, ...INLAY } as const satisfies Group;

/** For studying a board as one shape, whatever its colours. */
export const PLAIN_BOARD = {
  ...only(READING, 'invert', 'cells', 'smooth', 'clean', 'threshold', 'strokes'),
  ...RULES,
  ...LETTERING,
} as const satisfies Group;
