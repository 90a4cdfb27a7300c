import { Backtracker } from '../../graph/backtrack.js';
import { neighboursOf } from '../../graph/graph.js';
import type { Problem } from './problem.js';

/** The largest island, in cells, on which the exhaustive search is tried. */
export const LARGEST_EXHAUSTED = 150;

export interface Exhausted {
  /** A string longer than the one to beat, if any was met. */
  readonly path?: Int32Array;
  /** Whether the search ran to its end, which proves that nothing is longer. */
  readonly finished: boolean;
}

/** For an island on which some moves keep their colour. There no bridge can fix a string's `end`, a vertex or -1. */
export interface OddRules {
  readonly end: number;
}

/**
 * Branch and bound, for small or thin islands on which the LP relaxation has an integrality gap. A path is pruned when
 * all that it can still reach, in alternating colours, would not make it longer than the best.
 */
class LongerSearch extends Backtracker {
  best?: Int32Array;
  work = 0;
  /** The most vertices that a path through each level could have. */
  private readonly ceiling: Int32Array;
  private readonly seen: Int32Array;
  private readonly queue: Int32Array;
  private stamp = 0;

  constructor(
    private readonly problem: Problem,
    private longest: number,
    private readonly workLimit: number,
    private readonly odd?: OddRules,
  ) {
    super(problem.graph);
    [this.ceiling, this.seen, this.queue] = [0, 1, 2].map(() => new Int32Array(problem.graph.size));
  }

  searchFrom(root: number): void {
    this.begin([root]);
    this.search(Infinity);
    this.begin([]);
    // Every loop through this vertex has now been seen.
    if (this.problem.closed) this.visited[root] = 1;
  }

  protected arrive(level: number): void {
    const { path, length } = this;
    const neighbours = neighboursOf(this.graph, path[level]);
    const endsRight = (this.odd?.end ?? -1) < 0 || path[level] === this.odd?.end;
    const isString = endsRight && (!this.problem.closed || (length >= 3 && neighbours.includes(path[0])));
    if (isString && length > this.longest) [this.best, this.longest] = [path.slice(0, length), length];
    this.ceiling[level] = length + this.mostAhead(path[level]);
    // A ninth move leads to a bridge vertex. Each loop through that one is found from its other side.
    this.offer(level, neighbours.subarray(0, 8));
  }

  protected isHopeless(): boolean {
    return this.ceiling[this.length - 1] <= this.longest || this.work > this.workLimit;
  }

  protected isWanted(): boolean {
    return false;
  }

  /** Counts the free vertices within reach by colour. A dead end can only be the last of an open string. */
  private mostAhead(head: number): number {
    const { first, to } = this.graph;
    const { closed, side } = this.problem;
    const { visited, seen, queue } = this;
    const home = closed ? this.path[0] : -1;
    const stamp = ++this.stamp;
    let tail = 1;
    let deadEnds = 0;
    let other = 0;
    let same = 0;
    let reachesHome = !closed;
    queue[0] = head;
    seen[head] = stamp;
    for (let at = 0; at < tail; at++) {
      const v = queue[at];
      let ways = 0;
      for (let arc = first[v]; arc < first[v + 1]; arc++) {
        const w = to[arc];
        reachesHome ||= w === home && at > 0;
        if (!visited[w] || w === head || w === home) ways++;
        if (visited[w] || seen[w] === stamp) continue;
        seen[w] = stamp;
        queue[tail++] = w;
      }
      if (at === 0) continue;
      if (ways < 2) deadEnds++;
      else if (side[v] === side[head]) same++;
      else other++;
    }
    this.work += tail;
    const passable = this.odd ? other + same : Math.min(2 * other, 2 * same + 1);
    return reachesHome ? passable + Number(!closed && deadEnds > 0) : 0;
  }
}

export function exhaust(problem: Problem, toBeat: number, workLimit: number, odd?: OddRules): Exhausted {
  const search = new LongerSearch(problem, toBeat, workLimit, odd);
  for (const root of problem.start >= 0 ? [problem.start] : problem.graph.cell.keys()) {
    if (search.work <= workLimit) search.searchFrom(root);
  }
  return { path: search.best, finished: search.work <= workLimit };
}
