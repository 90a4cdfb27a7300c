import { LIMITS } from '../../support/limits.js';
import { type Leaper, PIECES, parsePiece, spelled } from '../leaper.js';
import { decimal, kind, onOff, orWord, text, whole } from './kinds.js';
import type { Group } from './option.js';

const level = decimal(0, 255);

/** Text may give a share, as `50%` or `0.5`. */
const threshold = kind<number>((value, option) => {
  if (typeof value === 'number') return level.parse(value, option);
  const written = String(value);
  if (written.endsWith('%')) return 2.55 * decimal(0, 100).parse(written.slice(0, -1) as never, option);
  const amount = level.parse(value, option);
  return amount < 1 ? 255 * amount : amount;
});

/** How a picture, a grid or a text becomes a mask. */
export const READING = {
  invert: { kind: onOff, default: false, help: 'Take the negative of the mask' },
  cells: {
    kind: orWord(whole(1, LIMITS.gridSquares), 'native'),
    label: 'Cells across',
    help: "Cells along the shape's longer side, or native for one a pixel",
    idle: ({ cells, readFrom }) =>
      cells === 'native' && readFrom === 'lettering' && 'lettering has no pixels of its own',
  },
  threshold: {
    kind: threshold,
    help: 'Pixels darker than this are the shape: 0 to 255, or 50%',
    idle: ({ readFrom }) => readFrom !== 'pixels' && 'this board is not read from an image',
  },
} as const satisfies Group;

export const LETTERING = {
  text: { kind: text, help: 'Make the board from lettering; \\n starts a new line' },
  font: { kind: text, input: true, help: 'A TTF, OTF or WOFF file for the lettering' },
} as const satisfies Group;

/** How a piece may move on a mask. */
export const RULES = {
  piece: {
    kind: {
      ...kind<string, string | Leaper>((value) => spelled(parsePiece(value))),
      choices: [...Object.keys(PIECES)],
    },
    default: 'knight',
    help: 'The piece that leaps: any leap A,B, or by its name',
  },
  inside: { kind: onOff, default: false, label: 'Stay inside', help: 'Forbid moves that leave the shape' },
} as const satisfies Group;

export const BOARD = { ...READING, ...RULES, ...LETTERING } as const satisfies Group;
