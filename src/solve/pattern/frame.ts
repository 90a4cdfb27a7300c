import { Links, startingAt } from '../../graph/links.js';
import type { Symmetry } from '../../model/options/search.js';
import { eachMove, type Tour, type TourString } from '../../model/tour.js';
import { imageUnder } from '../symmetry/shape.js';
import type { Flipper } from './flips.js';
import type { Frame, Loom } from './loom.js';

export function frameOf({ board, strings }: Tour, symmetry?: Symmetry): Frame {
  const image = symmetry ? imageUnder(board, symmetry) : (id: number): number => id;
  const stringAt = new Int32Array(board.on.length).fill(-1);
  strings.forEach(({ cells }, index) => {
    for (const id of cells) stringAt[id] = index;
  });
  const vertexAt = new Int32Array(board.on.length).fill(-1);
  const cell: number[] = [];
  stringAt.forEach((string, id) => {
    if (string >= 0 && id <= image(id)) vertexAt[id] = vertexAt[image(id)] = cell.push(id) - 1;
  });
  const stringOf = Int32Array.from(cell, (id) => Math.min(stringAt[id], stringAt[image(id)]));
  return { board, cell: Int32Array.from(cell), vertexAt, image, stringOf };
}

/** The strings that the flipper now holds, each in the place and from the first cell of the one it was. */
export function unfolded(
  tour: Tour,
  { board, cell, vertexAt, image }: Frame,
  loom: Loom,
  flipper: Flipper,
): TourString[] {
  const links = new Links(board.on.length);
  const lay = (from: number, to: number): void => {
    if (!links.has(from, to)) links.link(from, to);
  };
  for (const [v, w] of flipper.moves()) {
    const target = loom.twist[loom.to.indexOf(w, 8 * v)] ? image(cell[w]) : cell[w];
    lay(cell[v], target);
    lay(image(cell[v]), image(target));
  }
  // A move that is its own image is the middle of an open string, and stays.
  eachMove(tour, (from, to) => vertexAt[from] === vertexAt[to] && lay(from, to));
  const strands = links.strands();
  const strandAt = new Int32Array(board.on.length).fill(-1);
  strands.forEach(({ path }, index) => {
    for (const id of path) strandAt[id] = index;
  });
  return tour.strings.map(({ cells, ...string }) => ({
    ...string,
    cells: cells.length < 2 ? cells : startingAt(strands[strandAt[cells[0]]], cells[0]),
  }));
}

/** A tour's moves between the vertices of its frame. */
export function linksOf(tour: Tour, { cell, vertexAt }: Frame): Links {
  const links = new Links(cell.length);
  eachMove(tour, (from, to) => {
    const [v, w] = [vertexAt[from], vertexAt[to]];
    if (v !== w && !links.has(v, w)) links.link(v, w);
  });
  return links;
}
