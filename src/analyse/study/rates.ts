import type { Graph } from '../../graph/graph.js';
import type { Board } from '../../model/board.js';
import { TIE_BREAKS, type TieBreak } from '../../model/options/search.js';
import { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import { tieRuleFor } from '../../warnsdorff/attempts.js';
import { Walker } from '../../warnsdorff/walk.js';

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
