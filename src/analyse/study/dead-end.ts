import { Backtracker } from '../../graph/backtrack.js';
import { type Graph, neighboursOf } from '../../graph/graph.js';
import type { Board } from '../../model/board.js';
import type { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import { tieRuleFor } from '../../warnsdorff/attempts.js';
import { Walker } from '../../warnsdorff/walk.js';

const RANDOM_MOVES = 300_000;
const SEARCH_STEPS = 3_000_000;
const STEPS_PER_LOOK = 10_000;

/** Every walk that obeys the rule, in search of one that is stuck early. */
class TieSearch extends Backtracker {
  private free(v: number): Int32Array {
    return neighboursOf(this.graph, v).filter((w) => !this.visited[w]);
  }

  protected arrive(level: number): void {
    const options = this.free(this.path[level]);
    const exits = options.map((w) => this.free(w).length);
    this.offer(level, options.filter((_, i) => exits[i] === Math.min(...exits)).reverse());
  }

  protected isHopeless(): boolean {
    return false;
  }

  protected isWanted(): boolean {
    return this.length < this.graph.size && this.choices[8 * (this.length - 1)] < 0;
  }
}

/**
 * A walk that obeys the rule and still stops short. Chance usually finds one; failing that, every choice of ties is
 * searched, which either finds one, proves that there is `none`, or runs out of steps and leaves it `unknown`.
 */
export function* deadEndFrom(
  board: Board,
  graph: Graph,
  start: number,
  random: Random,
): Steps<Int32Array | 'none' | 'unknown'> {
  const walker = new Walker(graph, tieRuleFor(board), random);
  for (let moves = 0; moves < RANDOM_MOVES; moves += graph.size) {
    walker.reset();
    walker.walk(start);
    if (walker.length < graph.size) return walker.path.slice(0, walker.length);
  }
  const ties = new TieSearch(graph);
  ties.begin([start]);
  for (let steps = 0; steps < SEARCH_STEPS; steps += STEPS_PER_LOOK) {
    if (yield { stage: 'Searching', done: steps / SEARCH_STEPS }) break;
    const result = ties.search(STEPS_PER_LOOK);
    if (result === 'found') return ties.path.slice(0, ties.length);
    if (result === 'exhausted') return 'none';
  }
  return 'unknown';
}
