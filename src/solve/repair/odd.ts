// Across a seam of odd length some moves keep their colour (odd moves), but repair needs a bipartite graph. So each odd
// move is either removed, or subdivided by a vertex of the other colour. A string of that graph, without the new
// vertices, is a string of the board. The colour bound does not hold here, so a weaker one is used.

import { blocksInSteps } from '../../graph/blocks.js';
import { degreesOf, neighboursOf, placeIn } from '../../graph/graph.js';
import { islandsOf } from '../../graph/structure.js';
import type { Board } from '../../model/board.js';
import type { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import { commonDivisor } from '../../support/units.js';
import type { Problem } from './problem.js';

type OddMove = readonly [number, number];

export function oddMovesOf({ graph, side }: Pick<Problem, 'graph' | 'side'>): OddMove[] {
  const moves: OddMove[] = [];
  for (let v = 0; v < graph.size; v++)
    for (const w of neighboursOf(graph, v)) if (v < w && side[v] === side[w]) moves.push([v, w]);
  return moves;
}

/**
 * The problem in the colours that its cells would have on a flat board, so that only moves through a seam are odd.
 * Repair needs the even moves to connect the island, and where these would not, the colours stay.
 */
export function inFlatColours(problem: Problem, { width, piece: [a, b] }: Pick<Board, 'width' | 'piece'>): Problem {
  const unit = commonDivisor(a, b);
  const weightOfRow = ((a + b) / unit) % 2;
  const colourOf = (id: number): number =>
    (Math.floor((id % width) / unit) + weightOfRow * Math.floor(id / width / unit)) % 2;
  const flat = { ...problem, side: Uint8Array.from(problem.graph.cell, colourOf) };
  return islandsOf(withEvenMoves(flat, []).graph).islands.length === 1 ? flat : problem;
}

/** A loop lies within a block, and only the two ends of a path can be dead ends. */
export function* boundWithoutColours({ graph, closed, start }: Problem): Steps<number> {
  if (!closed) return graph.size - Math.max(0, degreesOf(graph).filter((degree) => degree === 1).length - 2);
  const blocks = yield* blocksInSteps(graph);
  return blocks.find((block) => block.length >= 3 && (start < 0 || placeIn(block, start) >= 0))?.length ?? 0;
}

/** So many odd moves of each colour, at random, of which no two share a vertex. */
export function someOddMoves(
  all: readonly OddMove[],
  { side }: Problem,
  counts: readonly number[],
  random: Random,
): OddMove[] {
  const wanted = [...counts];
  const used = new Set<number>();
  return random
    .shuffle([...all.keys()])
    .map((index) => all[index])
    .filter(([v, w]) => {
      if (wanted[side[v]] <= 0 || used.has(v) || used.has(w)) return false;
      wanted[side[v]]--;
      return used.add(v).add(w);
    });
}

/** The problem in which every move changes colour. The vertices in the middle of the kept moves come last. */
export function withEvenMoves(problem: Problem, kept: readonly OddMove[]): Problem {
  const { graph, side, outline } = problem;
  const middleOf = new Map(kept.flatMap((move, index) => move.map((v): [number, number] => [v, graph.size + index])));
  const size = graph.size + kept.length;
  const first = new Int32Array(size + 1);
  const to: number[] = [];
  for (let v = 0; v < size; v++) {
    if (v >= graph.size) to.push(...kept[v - graph.size]);
    else to.push(...neighboursOf(graph, v).filter((w) => side[w] !== side[v]));
    if (middleOf.has(v)) to.push(middleOf.get(v) as number);
    first[v + 1] = to.length;
  }
  const cell = new Int32Array(size).map((_, v) => graph.cell[v] ?? graph.cell[graph.size - 1] + 1 + v - graph.size);
  return {
    ...problem,
    graph: { size, first, to: Int32Array.from(to), cell },
    side: new Uint8Array(size).map((_, v) => side[v] ?? 1 - side[kept[v - graph.size][0]]),
    outline: new Uint8Array(size).map((_, v) => outline[v] ?? 1),
  };
}
