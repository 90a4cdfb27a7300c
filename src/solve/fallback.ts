// A search that is stopped before it has any string must still return one. It tours a small part of the board, which is
// almost instant.

import { type Artwork, artworkOf } from '../model/artwork.js';
import { type Board, boundsOf, isCell, type Mask, pointOf } from '../model/board.js';
import { parseCell } from '../model/cells.js';
import { imageUnder, type Motion, motionsAbout, orbitOf, unmatched } from '../model/geometry/symmetry.js';
import { requestOf, type SearchRequest } from '../model/request.js';
import { KnownError, noTour } from '../support/errors.js';
import { message } from '../support/messages.js';

/** Half the side of the part, in cells. An uncrossed string grows far more slowly. */
const REACH = { crossed: 50, uncrossed: 12 };

/** The cells around the start, or else around the middle, and their images. */
function partOf(board: Board, search: SearchRequest, motion?: Motion): Mask {
  const { start, end, uncrossed } = search;
  const { left, top, width, height } = boundsOf(board);
  const [middleX, middleY] = [left + (width - 1) / 2, top + (height - 1) / 2];
  let centre = 0;
  let nearest = Infinity;
  for (let id = 0; id < board.on.length; id++) {
    const away = board.on[id]
      ? Math.abs((id % board.width) - middleX) + Math.abs(Math.floor(id / board.width) - middleY)
      : Infinity;
    if (away < nearest) [centre, nearest] = [id, away];
  }
  const given = start ?? end;
  const [x, y] = pointOf(board, given === undefined ? centre : parseCell(board, given));
  const reach = REACH[uncrossed ? 'uncrossed' : 'crossed'];
  const image = imageUnder(board, motion);
  const on = new Uint8Array(board.on.length);
  for (let row = y - reach; row <= y + reach; row++) {
    for (let column = x - reach; column <= x + reach; column++)
      if (isCell(board, column, row)) for (const id of orbitOf(row * board.width + column, image)) on[id] = 1;
  }
  return { ...board, on };
}

export function fallbackTour(
  board: Board,
  search: SearchRequest,
  solvePart: (part: Mask, quickly: SearchRequest) => Artwork,
): Artwork {
  const { symmetry, axis } = search;
  const [motion] = symmetry
    ? motionsAbout(boundsOf(board), symmetry).filter(
        (each) => each.axis === (axis ?? each.axis) && (axis || unmatched(board, each) === 0),
      )
    : [];
  try {
    const { strings, pattern } = solvePart(partOf(board, search, motion), {
      ...search,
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
      seed: search.seed,
      upperBound: board.cells,
      symmetry,
      pattern,
      request: requestOf(search),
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
