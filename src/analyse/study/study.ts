import { type Graph, neighboursOf } from '../../graph/graph.js';
import type { Board } from '../../model/board.js';
import { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import { tieRuleFor } from '../../warnsdorff/attempts.js';
import { TIE_BREAKS, type TieBreak, Walker } from '../../warnsdorff/walk.js';

export interface Trials {
  readonly attempts: number;
  readonly closed: boolean;
  readonly order?: string;
  readonly seed: number;
}

/** The share of walks from a start that were complete, under each tie-break. */
export type Rates = Readonly<Record<TieBreak, number>>;

/** One entry for each start that was finished. */
export function* successRates(
  board: Board,
  graph: Graph,
  starts: readonly number[],
  { attempts, closed, order, seed }: Trials,
): Steps<Rates[]> {
  const random = new Random(seed);
  const rules = TIE_BREAKS.map((tieBreak) => tieRuleFor(board, { tieBreak, order }));
  const walkers = rules.map((rule) => new Walker(graph, rule, random));
  const rates: Rates[] = [];
  for (const start of starts) {
    const shares: [TieBreak, number][] = [];
    for (const [i, walker] of walkers.entries()) {
      const walks = rules[i].ordered ? 1 : attempts;
      let complete = 0;
      for (let walk = 0; walk < walks; walk++) {
        if (walk % 64 === 0 && (yield { stage: 'Walking', done: rates.length / starts.length })) return rates;
        walker.reset();
        walker.walk(start);
        if ((closed ? walker.homeLength : walker.length) === graph.size) complete++;
      }
      shares.push([TIE_BREAKS[i], complete / walks]);
    }
    rates.push(Object.fromEntries(shares) as Rates);
  }
  return rates;
}

const RANDOM_MOVES = 300_000;
const SEARCH_MOVES = 3_000_000;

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
  const visited = new Uint8Array(graph.size);
  const free = (v: number): number[] => [...neighboursOf(graph, v)].filter((w) => !visited[w]);
  const path: number[] = [];
  const ties = [[start]];
  for (let moves = 0; ties.length > 0; moves++) {
    if (moves > SEARCH_MOVES || (moves % 10_000 === 0 && (yield { stage: 'Searching', done: moves / SEARCH_MOVES })))
      return 'unknown';
    const v = ties[ties.length - 1].pop();
    if (v === undefined) {
      ties.pop();
      visited[path.pop() ?? start] = 0;
      continue;
    }
    visited[v] = 1;
    path.push(v);
    const options = free(v);
    if (options.length === 0 && path.length < graph.size) return Int32Array.from(path);
    const exits = options.map((w) => free(w).length);
    ties.push(options.filter((_, i) => exits[i] === Math.min(...exits)));
  }
  return 'none';
}
