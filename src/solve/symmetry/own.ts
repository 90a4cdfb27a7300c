// The string on an island that is its own image. Each form is searched on the quotient, and on a small island
// exhaustively.

import { blocksInSteps } from '../../graph/blocks.js';
import { degreeOf, placeIn, subgraph } from '../../graph/graph.js';
import { islandsInSteps } from '../../graph/structure.js';
import type { Board } from '../../model/board.js';
import type { TourString } from '../../model/tour.js';
import type { Random } from '../../support/random.js';
import { CELLS_PER_STEP, finished, type Steps, unlessAbandoned } from '../../support/steps.js';
import { problemOn } from '../repair/island.js';
import { fold, unfold } from './fold.js';
import {
  boundOf,
  type Form,
  formsOf,
  isFixed,
  pivotsOf,
  type SymmetricIsland,
  stringOf,
  symmetricIslandOf,
} from './forms.js';
import { longestPiece } from './pieces.js';
import { searchFolded } from './search.js';

export interface OwnSearch {
  readonly board: Board;
  readonly figure: SymmetricIsland;
  /** A bound on all the island's strings, symmetric or not. */
  readonly most: number;
  readonly effort: number;
  readonly random: Random;
}

const LARGEST_EXHAUSTED = 200;
/** A small island is quick to search, and the most likely to need another start. */
const SMALL_ISLAND = 400;
const TRIES_IF_SMALL = 6;
const PROOF_EFFORT = 4;

/** The piece's first and last vertex, each -1 where it is free. A large island, which gets one try, takes its best pivot. */
function endsFor(figure: SymmetricIsland, form: Form, random: Random): [number, number] {
  const { graph, lowest } = figure;
  const start = lowest[figure.start] ?? -1;
  if (form === 'turned') return [start, -1];
  const pivots = random.shuffle(pivotsOf(figure));
  if (graph.size > SMALL_ISLAND) pivots.sort((a, b) => degreeOf(graph, b) - degreeOf(graph, a));
  if (form === 'reversed') return [pivots[0], start];
  // Two ends of one colour leave room between them for one more cell of the other.
  const surplus = lowest.reduce((sum, _, v) => sum + (isFixed(figure, v) ? 0 : figure.side[v] - 0.5), 0);
  const suiting = (choices: Int32Array, other?: number): number => {
    const left = (v: number): number => Math.abs(surplus + figure.side[v] + figure.side[other ?? v] - 1);
    return graph.size > SMALL_ISLAND ? choices.reduce((best, v) => (left(v) < left(best) ? v : best)) : choices[0];
  };
  const first = pivots.includes(start) ? start : suiting(pivots);
  return [
    first,
    suiting(
      pivots.filter((v) => v !== first),
      first,
    ),
  ];
}

function* foldedPiece(job: OwnSearch, form: Form, bound: number, effort: number): Steps<Int32Array | undefined> {
  const { board, figure, random } = job;
  const { graph, lowest, side, start } = figure;
  const [first, last] = endsFor(figure, form, random);
  if (first >= 0 && first === last) return Int32Array.of(first);
  const isLoop = form === 'turned';
  const all = yield* fold(
    figure,
    lowest.filter((low, v) => low === v && (!isFixed(figure, v) || v === first || v === last)),
  );
  const parts = isLoop
    ? (yield* blocksInSteps(all.graph)).filter((block) => block.length >= 3)
    : (yield* islandsInSteps(all.graph)).islands;
  for (const part of parts.map((vertices) => vertices.map((v) => all.vertices[v]))) {
    if (part.length < 2 || [first, last].some((v) => v >= 0 && !part.includes(v))) continue;
    const folded = part.length === all.vertices.length ? all : yield* fold(figure, part);
    const problem = problemOn(
      board,
      folded.graph,
      new Uint8Array(part.length).map((_, i) => side[part[i]]),
      isLoop,
      graph.cell[first] ?? -1,
    );
    const hasFixedEnds = [first, last].every((v) => v >= 0 && isFixed(figure, v));
    const target = Math.min(part.length, Math.ceil(bound / figure.order) + Number(hasFixedEnds));
    const piece = unfold(
      figure,
      folded,
      yield* searchFolded(folded, problem, { target, effort, end: placeIn(part, last) }, random),
    );
    if (piece.length > 0) return start < 0 || piece.some((v) => lowest[v] === lowest[start]) ? piece : undefined;
  }
  return undefined;
}

/** An open string may lie wholly on a mirror's axis, where it is its own image cell for cell. */
export function alongAxis({ graph, fixed, closed, start, end }: SymmetricIsland): TourString | undefined {
  if (closed || fixed.length < 2 || [start, end].some((v) => v >= 0 && !fixed.includes(v))) return undefined;
  const line = finished(
    symmetricIslandOf(subgraph(graph, fixed), (id) => id, 1, {
      closed,
      start: graph.cell[start] ?? -1,
      end: graph.cell[end] ?? -1,
    }),
  );
  const { piece } = longestPiece(line, 'plain', { toBeat: 0, workLimit: Infinity });
  return piece && stringOf(line, 'plain', piece);
}

export function* ownString(job: OwnSearch): Steps<{ string: TourString; bound: number }> {
  const { figure, most, effort } = job;
  const { size } = figure.graph;
  const forms = formsOf(figure);
  const bounds = forms.map((form) => boundOf(figure, form, most));
  let string: TourString = { closed: figure.closed, cells: new Int32Array(0) };
  const offer = (other?: TourString): void => {
    if (other && other.cells.length > string.cells.length && other.cells.length >= (other.closed ? 4 : 2))
      string = other;
  };
  const tries = size > SMALL_ISLAND ? 1 : TRIES_IF_SMALL;
  for (let attempt = 0; attempt < tries; attempt++) {
    for (const [index, form] of forms.entries()) {
      const hasString = string.cells.length > 0;
      if (bounds[index] <= string.cells.length || (hasString && (yield { stage: 'Folding', done: attempt / tries })))
        continue;
      const piece = yield* unlessAbandoned(foldedPiece(job, form, bounds[index], hasString ? effort / tries : effort));
      if (size > CELLS_PER_STEP) yield { stage: 'Folding', done: 1 };
      offer(piece && stringOf(figure, form, piece));
      if (attempt > 0 || size > LARGEST_EXHAUSTED || bounds[index] <= string.cells.length) continue;
      const exact = longestPiece(figure, form, { toBeat: string.cells.length, workLimit: PROOF_EFFORT * effort });
      offer(exact.piece && stringOf(figure, form, exact.piece));
      if (exact.finished) bounds[index] = string.cells.length;
    }
  }
  offer(alongAxis(figure));
  return { string, bound: Math.max(string.cells.length, ...bounds) };
}
