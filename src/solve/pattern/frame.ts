import { Links, startingAt } from '../../graph/links.js';
import { imageUnder, type Motion, orderOf } from '../../model/geometry/symmetry.js';
import { movesOf } from '../../model/leaper.js';
import { eachMove, type Tour, type TourString } from '../../model/tour.js';
import { squareAfter } from '../../model/wrap.js';
import { groupAtEach } from '../../support/groups.js';
import type { Flipper } from './flips.js';
import type { PatternCells } from './move-table.js';

export function patternCellsOf(tour: Tour, motion?: Motion): PatternCells {
  const { board, strings } = tour;
  const image = imageUnder(board, motion);
  const stringAt = groupAtEach(
    board.on.length,
    strings.map(({ cells }) => cells),
  );
  const vertexAt = new Int32Array(board.on.length).fill(-1);
  const cell: number[] = [];
  const turns = new Uint8Array(board.on.length);
  for (let id = 0; id < stringAt.length; id++) {
    if (stringAt[id] < 0 || vertexAt[id] >= 0) continue;
    for (let other = id, count = 0; other >= 0 && vertexAt[other] < 0; other = image(other), count++) {
      vertexAt[other] = cell.length;
      turns[other] = count;
    }
    cell.push(id);
  }

  return { board, cell: Int32Array.from(cell), vertexAt, image, order: orderOf(motion), turns, stringAt, tour };
}

/** The strings that the flipper now holds, each in the place and from the first cell of the one it was. */
export function unfolded(
  tour: Tour,
  { board, cell, vertexAt, image, order }: PatternCells,
  flipper: Flipper,
): TourString[] {
  const links = new Links(board.on.length);
  const lay = (from: number, to: number): void => {
    if (!links.has(from, to)) links.link(from, to);
  };
  const moves = movesOf(board.piece);
  flipper.finish((slot) => {
    let from = cell[slot >> 3];
    let to = squareAfter(board, from, moves[slot & 7]);
    for (let turn = 0; turn < order; turn++, from = image(from), to = image(to)) lay(from, to);
  });
  // A move between a cell and its image stays, and so does a loop that folds to two cells.
  const isFolded = ({ closed, cells }: TourString): boolean =>
    closed && cells.length <= 8 && new Set(cells.map((id) => vertexAt[id])).size <= 2;
  eachMove(tour, (from, to) => vertexAt[from] === vertexAt[to] && lay(from, to));
  eachMove({ board, strings: tour.strings.filter(isFolded) }, lay);
  const strands = links.strands();
  const strandAt = groupAtEach(
    board.on.length,
    strands.map(({ path }) => path),
  );
  return tour.strings.map(({ cells, ...string }) => ({
    ...string,
    cells: cells.length < 2 ? cells : startingAt(strands[strandAt[cells[0]]], cells[0]),
  }));
}

/** A tour's moves between the vertices of its frame. */
export function linksOf(tour: Tour, { cell, vertexAt }: PatternCells): Links {
  const links = new Links(cell.length);
  eachMove(tour, (from, to) => {
    const v = vertexAt[from];
    const w = vertexAt[to];
    if (v !== w && !links.has(v, w)) links.link(v, w);
  });
  return links;
}
