import { type Graph, keepingMoves, neighboursOf } from '../../graph/graph.js';
import { pointOf } from '../../model/board.js';
import { groupAtEach } from '../../support/groups.js';
import type { SymmetricSearch } from '../symmetry/strings.js';
import { cutoutOf } from './cutout.js';
import { MoveGrid } from './move-grid.js';

/** A board's moves as slots of a field. */
function slotsOn(job: SymmetricSearch): {
  grid: MoveGrid;
  at: Int32Array;
  clashing: (u: number, v: number) => Int32Array;
  slotOf: (from: number, to: number) => number;
} {
  const { board, motion, inward } = cutoutOf(job, job.graph.cell);
  const grid = new MoveGrid(board, motion);
  const at = job.graph.cell.map(inward);

  return {
    grid,
    at,
    slotOf: (from, to) => 4 * from + grid.slotOf[grid.moveBetween(from, to)],
    clashing: (u, v) => grid.clashesOf(grid.moveBetween(at[u], at[v])).map((slot) => 4 * at[u] + slot),
  };
}

/** The graph without the moves that cross their own image, which no symmetric uncrossed string can have. */
export function clearOfImages(job: SymmetricSearch): Graph {
  if (!job.motion) return job.graph;
  const { grid, at, slotOf, clashing } = slotsOn(job);
  return keepingMoves(job.graph, (u, v) => {
    const clashes = clashing(u, v);
    for (let copy = 1, [from, to] = [at[u], at[v]]; copy < grid.copies; copy++) {
      [from, to] = [grid.image[from], grid.image[to]];
      if (clashes.includes(slotOf(from, to))) return false;
    }
    return true;
  });
}

/**
 * Of two moves that cross and belong to different groups of vertices, gives one up, so that each group can be searched
 * alone. A move that stays over its own cells beats one that strays, and otherwise the earlier group wins.
 * With a start, the first group holds it and always wins.
 */
export function clearOfEachOther(job: SymmetricSearch, groups: readonly Int32Array[]): Graph {
  const { board, graph } = job;
  if (groups.length < 2) return graph;
  const { grid, at, slotOf, clashing } = slotsOn(job);
  const groupAt = groupAtEach(board.on.length, groups, graph.cell);
  const rankOf = (u: number, v: number): number => {
    const [x, y] = pointOf(board, graph.cell[u]);
    const [toX, toY] = pointOf(board, graph.cell[v]);
    const group = groupAt[graph.cell[u]];
    const strays = [0, 1].some((right) =>
      [0, 1].some((down) => groupAt[((y + toY + down) >> 1) * board.width + ((x + toX + right) >> 1)] !== group),
    );
    return group + (strays && (group > 0 || job.goal.start < 0) ? groups.length : 0);
  };
  const ranks = new Int32Array(grid.blocked.length).fill(2 * groups.length);
  for (let u = 0; u < graph.size; u++)
    for (const v of neighboursOf(graph, u)) if (u < v) ranks[slotOf(at[u], at[v])] = rankOf(u, v);
  return keepingMoves(graph, (u, v) => {
    const own = ranks[slotOf(at[u], at[v])];
    return clashing(u, v).every((slot) => ranks[slot] >= own || (own - ranks[slot]) % groups.length === 0);
  });
}
