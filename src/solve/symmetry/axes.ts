import { placeIn } from '../../graph/graph.js';
import { type Board, boundsOf, isCell } from '../../model/board.js';
import { imageUnder, type Motion, orbitOf } from '../../model/geometry/symmetry.js';
import type { TourString } from '../../model/tour.js';
import { KnownError } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';
import type { Steps } from '../../support/steps.js';
import { keepLongest } from '../keep.js';
import type { IslandResult } from '../longest.js';
import { type SymmetricSearch, withoutUnpaired } from './strings.js';

/** What the search gave about one axis. */
interface Outcome {
  readonly motion?: Motion;
  readonly results: readonly IslandResult[];
  readonly strings: readonly TourString[];
  readonly upperBound: number;
  readonly notices: Message[];
}

const cellsOf = ({ strings }: Outcome): number => strings.reduce((sum, { cells }) => sum + cells.length, 0);

/** The islands that hold the start or one of its images. */
function withStart(
  { board, graph, goal, motion }: Omit<SymmetricSearch, 'notices'>,
  results: readonly IslandResult[],
): IslandResult[] {
  if (goal.start < 0) return [];
  const starts = orbitOf(goal.start, imageUnder(board, motion)).map((id) => placeIn(graph.cell, id));
  return results.filter(({ vertices }) => starts.some((start) => placeIn(vertices, start) >= 0));
}

/**
 * Searches about each axis that could give more than the one before, and keeps the longest. An axis that the
 * request contradicts is passed over, unless it contradicts all.
 */
export function* bestAxis(
  job: Omit<SymmetricSearch, 'notices'>,
  motions: readonly (Motion | undefined)[],
  search: (job: SymmetricSearch) => Steps<IslandResult[]>,
): Steps<Outcome> {
  const outcomes: Outcome[] = [];
  let refusal: unknown;
  for (const motion of motions) {
    if (outcomes.some((outcome) => cellsOf(outcome) === job.board.cells)) break;
    // A shape that reads the same along its diagonal sets both axes one problem.
    if (outcomes.length > 0 && job.goal.start < 0 && isOwnTranspose(job.board)) break;
    const notices: Message[] = [];
    try {
      const results = yield* search({ ...job, motion, notices });
      const { strings, upperBound } = keepLongest(results, job.goal, withStart({ ...job, motion }, results), notices);
      const paired = motion && strings.length > 0 ? withoutUnpaired({ ...job, strings }, motion, notices) : strings;
      outcomes.push({ motion, results, strings: paired, upperBound, notices });
    } catch (error) {
      if (!(error instanceof KnownError)) throw error;
      refusal ??= error;
    }
  }
  if (outcomes.length === 0) throw refusal;
  const best = outcomes.reduce((one, other) => (cellsOf(other) > cellsOf(one) ? other : one));
  if (best.motion !== motions[0])
    best.notices.push(
      message('adjusted', 'The mirror is about the horizontal axis, which gave a longer tour than [axis vertical].'),
    );
  return { ...best, upperBound: Math.max(...outcomes.map(({ upperBound }) => upperBound)) };
}

function isOwnTranspose(board: Board): boolean {
  const { left, top, width, height } = boundsOf(board);
  return (
    width === height &&
    board.on.every(
      (on, id) => !on || isCell(board, left + Math.floor(id / board.width) - top, top + (id % board.width) - left),
    )
  );
}
