import { type Board, isCell } from '../../model/board.js';
import { type Motion, motionsOf } from '../../model/geometry/symmetry.js';
import type { TourString } from '../../model/tour.js';
import { type Steps, unlessAbandoned } from '../../support/steps.js';
import type { IslandResult } from '../longest.js';
import { type SymmetricSearch, symmetricResults } from './strings.js';

/** A symmetric tour that is as long as the plain one is found early, or not at all. */
const EFFORT = 0.05;

/** A loop that a mirror maps onto itself has 4k + 2 cells if the axis lies between cells, and else just two on the axis. */
function isHopeless(board: Board, plain: readonly IslandResult[], { axis, across, down }: Motion): boolean {
  // A half-turn about a cell would leave a hole there.
  if (axis === undefined) return across % 2 === 0 && down % 2 === 0 && isCell(board, across / 2, down / 2);
  if (plain.length > 1) return false;
  return (axis === 'vertical' ? across : down) % 2 === 0 || plain[0].string.cells.length % 4 !== 2;
}

/** Symmetric loops that are as long as each island's plain string, if the board has a symmetry that allows them. */
export function* symmetricLoops(
  { board, graph, goal }: Pick<SymmetricSearch, 'board' | 'graph' | 'goal'>,
  plain: readonly IslandResult[],
): Steps<{ strings: TourString[]; motion: Motion } | undefined> {
  const lengthOf = (results: readonly IslandResult[]): number =>
    results.reduce((sum, { string }) => sum + string.cells.length, 0);
  const hasLoops = plain.every(({ string }) => string.closed || string.cells.length % 2 === 0);
  if (board.wrap || goal.start >= 0 || goal.strings < plain.length || !hasLoops) return undefined;
  // An island that is its own image is searched anew, and each other takes the image of its twin's string.
  const own = { ...goal, closed: true, effort: EFFORT * goal.effort };
  for (const symmetry of ['mirror', 'half-turn'] as const)
    for (const motion of motionsOf(board, symmetry).filter((each) => !isHopeless(board, plain, each))) {
      const results = yield* unlessAbandoned(symmetricResults({ board, graph, goal: own, motion, notices: [] }, plain));
      if (!results) return undefined;
      if (lengthOf(results) < lengthOf(plain)) continue;
      const strings = results.map(({ string }) => string).filter(({ cells }) => cells.length > 0);
      return { strings: strings.sort((a, b) => b.cells.length - a.cells.length), motion };
    }
  return undefined;
}
