// A search that is stopped before it has any string still owes the best that can be had at once. That is a tour of
// a small part of the board, which takes no time to speak of.

import { type Artwork, artworkOf } from '../model/artwork.js';
import { type Board, boundsOf, isCell, type Mask, pointOf } from '../model/board.js';
import { parseCell } from '../model/cells.js';
import { checked } from '../model/options/option.js';
import { SEARCH } from '../model/options/search.js';
import { requestOf, type SolveOptions } from '../model/request.js';
import { imageUnder, type Motion, motionsAbout, orbitOf, unmatched } from '../model/symmetry.js';
import { KnownError, noTour } from '../support/errors.js';
import { message } from '../support/messages.js';

/** Half the side of the part, in cells. An uncrossed string grows far more slowly. */
const REACH = { crossed: 50, uncrossed: 12 };

/** The cells around the start, or else around the middle, and their images. */
function partOf(board: Board, options: SolveOptions, motion?: Motion): Mask {
  const { start, end, uncrossed } = checked(SEARCH, options);
  const { left, top, width, height } = boundsOf(board);
  const [middleX, middleY] = [left + (width - 1) / 2, top + (height - 1) / 2];
  let [centre, nearest] = [0, Infinity];
  for (let id = 0; id < board.on.length; id++) {
    const away = board.on[id]
      ? Math.abs((id % board.width) - middleX) + Math.abs(Math.floor(id / board.width) - middleY)
      : Infinity;
    if (away < nearest) [centre, nearest] = [id, away];
  }
  const given = start ?? end;
  const [x, y] = pointOf(board, given === undefined ? centre : parseCell(board, given));
  const [reach, image] = [REACH[uncrossed ? 'uncrossed' : 'crossed'], imageUnder(board, motion)];
  const on = new Uint8Array(board.on.length);
  for (let row = y - reach; row <= y + reach; row++) {
    for (let column = x - reach; column <= x + reach; column++)
      if (isCell(board, column, row)) for (const id of orbitOf(row * board.width + column, image)) on[id] = 1;
  }
  return { ...board, on };
}

export function hurriedTour(
  board: Board,
  options: SolveOptions,
  search: (part: Mask, quickly: SolveOptions) => Artwork,
): Artwork {
  const { symmetry, axis } = checked(SEARCH, options);
  const [motion] = symmetry
    ? motionsAbout(boundsOf(board), symmetry).filter(
        (each) => each.axis === (axis ?? each.axis) && (axis || unmatched(board, each) === 0),
      )
    : [];
  try {
    const { strings, pattern } = search(partOf(board, options, motion), {
      ...options,
      axis: motion?.axis,
      attempts: 1,
      effort: 0.05,
    });
    const told = message(
      'left-out',
      'The search was stopped before it had a tour of the whole board, so this is one of a small part. Allow it more time.',
      {},
      'timeLimit',
    );
    return artworkOf({
      board,
      strings,
      seed: options.seed ?? null,
      upperBound: board.cells,
      symmetry,
      pattern,
      request: requestOf(options),
      messages: [told],
    });
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    throw noTour(
      'not-found',
      'The search was stopped before it had found any tour. Allow it more time.',
      {},
      'timeLimit',
    );
  }
}
