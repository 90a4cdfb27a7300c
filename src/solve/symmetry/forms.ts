// A symmetry that maps a string onto itself either turns a loop round itself, or reverses the string about pivots:
// cells or moves that are their own image. An open string has one pivot, and a reversed loop two. A quarter turn
// cannot reverse, as two of them would then move no cell of the string. In each form, the string is one piece, which
// holds no two images of a cell, and that piece's images.

import { areNeighbours, type Graph, placeIn } from '../../graph/graph.js';
import { startingAt } from '../../graph/links.js';
import { islandsInSteps } from '../../graph/structure.js';
import type { TourString } from '../../model/tour.js';
import { joined } from '../../support/bytes.js';
import { inSlices, type Steps } from '../../support/steps.js';
import type { Goal } from '../longest.js';

/** Without a symmetry, a loop is `turned` by nothing, and any other string is `plain`. */
export type Form = 'plain' | 'turned' | 'reversed-loop' | 'reversed';

/** An island with the symmetry that maps it onto itself, and the string wanted on it. */
export interface SymmetricIsland {
  readonly graph: Graph;
  readonly side: Uint8Array;
  /** Each vertex's image, and the order of the symmetry: 1, 2 or 4. */
  readonly image: Int32Array;
  readonly order: number;
  /** The lowest among each vertex and its images. */
  readonly lowest: Int32Array;
  /** The vertices that are their own image under a symmetry. */
  readonly fixed: Int32Array;
  /** 1 for those, and for the vertices that are one move from their image under a reversing one. */
  readonly isPivot: Uint8Array;
  readonly closed: boolean;
  /** Vertices, or -1. */
  readonly start: number;
  readonly end: number;
}

export function* symmetricIslandOf(
  graph: Graph,
  imageOf: (id: number) => number,
  order: number,
  goal: Pick<Goal, 'closed' | 'start' | 'end'>,
): Steps<SymmetricIsland> {
  const image = new Int32Array(graph.size);
  const isPivot = new Uint8Array(graph.size);
  yield* inSlices(graph.size, (from, to) => {
    for (let v = from; v < to; v++) {
      image[v] = order === 1 ? v : placeIn(graph.cell, imageOf(graph.cell[v]));
      isPivot[v] = Number(order === 2 && (image[v] === v || areNeighbours(graph, v, image[v])));
    }
  });
  return {
    graph,
    side: (yield* islandsInSteps(graph)).side,
    image,
    order,
    lowest: image.map((w, v) => Math.min(v, w, image[w], image[image[w]])),
    fixed: image.filter((w, v) => order > 1 && w === v),
    isPivot,
    closed: goal.closed,
    start: placeIn(graph.cell, goal.start),
    end: placeIn(graph.cell, goal.end),
  };
}

export function isFixed({ order, image }: SymmetricIsland, v: number): boolean {
  return order > 1 && image[v] === v;
}

/** One vertex for each pivot. */
export function pivotsOf({ lowest, isPivot }: SymmetricIsland): Int32Array {
  return lowest.filter((low, v) => low === v && isPivot[v] === 1);
}

/** The forms that an answer could have, the likeliest first. Under a symmetry, a loop may answer for an open string. */
export function formsOf(figure: SymmetricIsland): Form[] {
  const { order, closed, start, end, image } = figure;
  if (order === 1) return [closed && end < 0 ? 'turned' : 'plain'];
  const pivots = pivotsOf(figure).length;
  const isMiddle = start >= 0 && isFixed(figure, start);
  const open: Form[] = !closed && pivots > 0 && !isMiddle && (end < 0 || end === image[start]) ? ['reversed'] : [];
  if (end >= 0) return open;
  const loops: Form[] = [...(isMiddle ? [] : ['turned' as const]), ...(pivots > 1 ? ['reversed-loop' as const] : [])];
  return start < 0 ? [...open, ...loops] : [...loops, ...open];
}

/** A turned loop's number of cells, modulo twice the order: its piece changes colour as the symmetry does. */
export function remainderOf({ side, image, order }: SymmetricIsland): number {
  return side[0] === side[image[0]] ? 0 : order;
}

/** The most cells that a string of a form can have, given a bound on all strings. */
export function boundOf(figure: SymmetricIsland, form: Form, most: number): number {
  const { graph, fixed, order } = figure;
  const pivots = { plain: 0, turned: 0, reversed: 1, 'reversed-loop': 2 }[form];
  const bound = Math.min(most, graph.size - fixed.length + Math.min(fixed.length, pivots));
  if (form === 'plain' || form === 'reversed') return bound;
  const even = form === 'turned' ? bound - ((bound - remainderOf(figure) + 2 * order) % (2 * order)) : bound & ~1;
  return even < 4 ? 0 : even;
}

/** The cells of the whole string, for a piece of so many vertices from `first` to `last`. */
export function cellsIn(figure: SymmetricIsland, count: number, first: number, last: number): number {
  return figure.order * count - Number(isFixed(figure, first)) - Number(count > 1 && isFixed(figure, last));
}

/** The whole string of a piece, on the board. A reversed string's piece begins at a pivot. */
export function stringOf(figure: SymmetricIsland, form: Form, piece: Int32Array): TourString {
  const { graph, image, order, start } = figure;
  const closed = form === 'plain' ? figure.closed : form !== 'reversed';
  const pieces = [piece];
  while (pieces.length < order) pieces.push(pieces[pieces.length - 1].map((v) => image[v]));
  if (form === 'turned' && piece.length > 0 && order === 4) {
    if (!areNeighbours(graph, piece[piece.length - 1], pieces[1][0])) [pieces[1], pieces[3]] = [pieces[3], pieces[1]];
  } else if (form !== 'turned' && order === 2)
    pieces.unshift((pieces.pop() as Int32Array).filter((v) => image[v] !== v).reverse());
  const path = joined(pieces);
  return { closed, cells: startingAt({ path, closed }, start).map((v) => graph.cell[v]) };
}

/** Where a piece's first vertex leads outside the piece: to its image over a pivot, or back to a given end. Else itself. */
export function outerMate({ image, closed, end }: SymmetricIsland, form: Form, first: number): number {
  if (form === 'plain') return closed ? end : first;
  return form === 'turned' ? first : image[first];
}
