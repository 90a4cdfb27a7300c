// Every tour passes this check before it is returned. It shares no search code, so a fault in a search cannot hide here.

import { moveRule } from '../graph/graph.js';
import { patchesOf } from '../mask/image/morphology.js';
import type { Artwork } from '../model/artwork.js';
import { pointOf } from '../model/board.js';
import { parseCell } from '../model/cells.js';
import { measure } from '../model/geometry/measure.js';
import { imageUnder, keepsMoves, motionsOf } from '../model/geometry/symmetry.js';
import { movesOf } from '../model/leaper.js';
import type { Symmetry } from '../model/options/search.js';
import { faultIn, layersOf, moveIndices, type TourString } from '../model/tour.js';
import { noTour } from '../support/errors.js';
import { groupAtEach } from '../support/groups.js';

function unmetEnds({ board, request = {} }: Artwork, strings: readonly TourString[]): string | undefined {
  const [start, end] = [request.start, request.end].map((cell) => (cell === undefined ? -1 : parseCell(board, cell)));
  if (start < 0 && end < 0) return undefined;
  const hasEnds = ({ cells }: TourString): boolean =>
    (start < 0 || cells[0] === start) && (end < 0 || cells[cells.length - 1] === end);
  return strings.some(hasEnds) ? undefined : 'no string has the given ends';
}

function leavesShape(artwork: Artwork): boolean {
  const { board } = artwork;
  const allows = moveRule(board, movesOf(board.piece));
  return artwork.strings.some((string) =>
    moveIndices(board, string).some((move, step) => !allows(...pointOf(board, string.cells[step]), move)),
  );
}

function hasSymmetry(artwork: Artwork, symmetry: Symmetry): boolean {
  const { board, request } = artwork;
  return motionsOf(board, symmetry, request?.axis).some((motion) =>
    layersOf(artwork).every((strings) => keepsMoves({ board, strings }, imageUnder(board, motion))),
  );
}

function joinsParts({ board, strings }: Artwork): boolean {
  const partAt = groupAtEach(board.on.length, patchesOf(board));
  return strings.some(({ cells }) => cells.some((id) => partAt[id] !== partAt[cells[0]]));
}

/** How a tour breaks its own request, or nothing where it meets all of it. */
export function breachOfRequest(artwork: Artwork): string | undefined {
  const { board, strings, request = {} } = artwork;
  const fault = faultIn(artwork);
  if (fault) return fault;
  if (request.closed && strings.some(({ closed }) => !closed)) return 'a string is open';
  if (board.inside && leavesShape(artwork)) return 'a move leaves the shape';
  if (request.symmetry && !hasSymmetry(artwork, request.symmetry)) return 'it is not symmetric';
  if (request.uncrossed && measure(artwork).crossings > 0) return 'two moves cross';
  if (request.strings === 'all' && joinsParts(artwork)) return 'a string joins two parts';
  // The layers of a pattern are each a whole tour. The layers of a picture's colours make one tour together.
  const tours = request.layers ? layersOf(artwork) : [strings];
  if (tours.some(({ length }) => length > Number(request.strings))) return 'it has too many strings';
  return tours.map((tour) => unmetEnds(artwork, tour)).find(Boolean);
}

export function validated(artwork: Artwork): Artwork {
  const breach = breachOfRequest(artwork);
  if (!breach) return artwork;
  throw noTour(
    'not-found',
    'The search gave a tour that breaks its request ({breach}), so it was not kept. Try another [seed], and please report this.',
    { breach },
  );
}
