import { badInput } from '../support/errors.js';
import { commonDivisor, type Paper, parseLength, parsePaper } from '../support/units.js';
import { type Box, boundsOf, type Mask } from './board.js';
import { type Leaper, parsePiece } from './leaper.js';
import { KIT } from './options/kit.js';
import { checkedWithDefaults, type Given, type Plain, type WithDefaults } from './options/option.js';

/** Where the nails stand on their board, in millimetres. */
export interface Size {
  readonly pitch: number;
  /** The least bare board on any side. */
  readonly margin: number;
  /** From the board's left edge to the first column of nails, and from its top to the first row. */
  readonly left: number;
  readonly top: number;
  readonly boardWidth: number;
  readonly boardHeight: number;
}

export const millimetres = (length: string): number => parseLength('', length).amount;

const usualMargin = (side: number): number => 5 * Math.ceil(Math.max(25, side / 20) / 5);

function givenPitch({ width, pitch }: Plain<typeof KIT>, gaps: number): number | undefined {
  if (width !== undefined && pitch !== undefined)
    throw badInput('contradiction', '[width] and [pitch] both set the size. Give just one.');
  if (width === undefined) return pitch === undefined ? undefined : millimetres(pitch);
  if (gaps === 0) throw badInput('unsuitable', 'These nails stand in one column, which has no width. Give [pitch].');
  return millimetres(width) / gaps;
}

/** The widest pitch at which a box of nails fits within the margin of a board. */
export function pitchOn(
  box: Box,
  { boardWidth, boardHeight, margin }: Pick<Size, 'boardWidth' | 'boardHeight' | 'margin'>,
): number {
  return Math.min((boardWidth - 2 * margin) / (box.width - 1), (boardHeight - 2 * margin) / (box.height - 1));
}

function onBoard(box: Box, board: Paper, given?: number, asked?: number): Size {
  // A named size, such as A2, lies as suits the shape.
  const [boardWidth, boardHeight] =
    board.name && box.width > box.height ? [board.height, board.width] : [board.width, board.height];
  const shorter = Math.min(boardWidth, boardHeight);
  const least = asked ?? (given ? 0 : Math.min(usualMargin(shorter), Math.floor(shorter / 8)));
  if (2 * least >= shorter)
    throw badInput('contradiction', 'That [margin] leaves no room on the [board]. Use a smaller one.');
  const widest = Math.min(shorter, pitchOn(box, { boardWidth, boardHeight, margin: least }));
  if (given !== undefined && given > widest * (1 + 1e-9))
    throw badInput(
      'contradiction',
      'At that size the nails do not fit the [board]. Use at most [pitch {most}mm], or give the board alone.',
      {
        most: Math.floor(10 * widest) / 10,
      },
    );
  const pitch = given ?? widest;
  const [left, top] = [(boardWidth - pitch * (box.width - 1)) / 2, (boardHeight - pitch * (box.height - 1)) / 2];
  return { pitch, margin: Math.round(1e6 * Math.min(left, top)) / 1e6, left, top, boardWidth, boardHeight };
}

export function sizeOf(box: Box, options: Plain<typeof KIT>): Size {
  const pitch = givenPitch(options, box.width - 1);
  const asked = options.margin === undefined ? undefined : millimetres(options.margin);
  if (options.board !== undefined) return onBoard(box, parsePaper(options.board), pitch, asked);
  if (pitch === undefined)
    throw badInput(
      'missing',
      'A kit needs a size. Give [width], such as 60cm, [pitch], such as 20mm, or [board], such as 60x40cm.',
    );
  const margin = asked ?? usualMargin(Math.max(box.width, box.height) * pitch);
  const [boardWidth, boardHeight] = [box.width, box.height].map((cells) => (cells - 1) * pitch + 2 * margin);
  return { pitch, margin, left: margin, top: margin, boardWidth, boardHeight };
}

/** The most cells along a shape's longer side whose nails fit a board at a pitch. */
export function cellsThatFit(shape: Box, { boardWidth, boardHeight, margin }: Size, pitch: number): number {
  const [across, down] = [boardWidth, boardHeight].map((side) => Math.floor((side - 2 * margin) / pitch + 1e-9) + 1);
  return Math.floor(Math.max(shape.width, shape.height) * Math.min(across / shape.width, down / shape.height) + 1e-9);
}

const PLACING_ERROR = 2;

/** A nail's shank and head, and the thread's thickness, in millimetres. */
export interface Hardware {
  readonly shank: number;
  readonly head: number;
  readonly thread: number;
}

export function hardwareOf({ nailSize, headSize, threadSize }: WithDefaults<typeof KIT>): Hardware {
  const shank = millimetres(nailSize);
  const head = headSize === undefined ? 2 * shank : millimetres(headSize);
  if (head >= shank) return { shank, head, thread: millimetres(threadSize) };
  throw badInput(
    'contradiction',
    "A nail's head cannot be thinner than its shank. Raise [headSize], or lower [nailSize].",
  );
}

/** How near, in pitches, a move comes to the other nails. */
export const clearanceOf = (piece: Leaper): number => commonDivisor(...piece) / Math.hypot(...piece);

/** The least pitch at which the thread clears every head that it passes. */
export function leastPitchFor(piece: Leaper, { shank, head, thread }: Hardware): number {
  return Math.ceil((10 * (shank / 2 + thread + head / 2 + PLACING_ERROR)) / clearanceOf(piece)) / 10;
}

/** The cells along a shape's longer side at which it looks fullest on a board and can still be wound, and whether it now can. */
export function fitToBoard(
  shape: Mask & { readonly piece?: Leaper },
  given: Given<typeof KIT>,
): { cells: number; fits: boolean } {
  const options = checkedWithDefaults(KIT, given);
  const box = boundsOf(shape);
  const size = sizeOf(box, options);
  const least = leastPitchFor(parsePiece(shape.piece), hardwareOf(options));
  return { cells: cellsThatFit(box, size, least), fits: size.pitch >= least };
}
