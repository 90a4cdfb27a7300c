import { degreeOf, graphOf } from '../../graph/graph.js';
import { type BoardOptions, type Mask, makeBoard } from '../../model/board.js';
import { COUNTING } from '../../model/options/analysis.js';
import { checkedWithDefaults, type Given } from '../../model/options/option.js';
import { badInput } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { freshSeed, Random } from '../../support/random.js';
import { type RunOptions, run, type Steps } from '../../support/steps.js';
import { possibleStarts } from './obstacles.js';
import { Population } from './population.js';

export type EstimateOptions = BoardOptions & Pick<Given<typeof COUNTING>, 'closed' | 'seed' | 'samples'>;

export interface Estimate {
  /** Above 1.8e308 these two are Infinity; `log10` and `relativeError` always hold. */
  readonly estimate: number;
  readonly standardError: number;
  readonly log10: number;
  readonly relativeError: number;
  readonly samples: number;
  readonly seed: number;
}

/** Independent runs, whose spread gives the error: enough that their mean is close to normal. */
const RUNS = 100;
/** Larger boards need more samples for an error of 1%, up to what a few seconds allow. */
const defaultSamples = (cells: number): number => Math.ceil(Math.min(20_000 + 4 * cells ** 3, 70_000_000 / cells));
const POPULATION_BYTES = 100_000_000;

function* estimateSteps(mask: Mask, options: EstimateOptions = {}): Steps<Estimate | undefined> {
  const board = makeBoard(mask, options);
  if (board.cells > LIMITS.estimateCells) {
    const figures = { cells: board.cells, limit: LIMITS.estimateCells };
    throw badInput(
      'over-limit',
      'An estimate on {cells} cells is over the limit of {limit}. Use a smaller board.',
      figures,
    );
  }
  const { closed, seed = freshSeed(), samples = defaultSamples(board.cells) } = checkedWithDefaults(COUNTING, options);
  const graph = graphOf(board);
  const { side, allows } = possibleStarts(graph, closed);
  const allowed = Array.from(side.keys())
    .filter(allows)
    .sort((a, b) => degreeOf(graph, a) - degreeOf(graph, b));
  if (allowed.length === 0 || graph.size === 1) return { ...summary([Math.log10(allowed.length)]), samples: 0, seed };
  const walks = Math.floor(Math.min(samples / RUNS, POPULATION_BYTES / graph.size));
  const runs = Math.floor(samples / walks);
  const population = new Population(graph, side, closed, walks, new Random(seed));
  const logs: number[] = [];
  for (let stopped = false; logs.length < runs && !stopped; ) {
    // Any one cell will do for closed tours, which pass it in both directions.
    population.begin(closed ? allowed.slice(0, 1) : allowed);
    while (!stopped && population.step()) stopped = (yield { stage: 'Sampling', done: logs.length / runs }) === true;
    if (!stopped) logs.push(population.log10 - Math.log10(closed ? 2 : 1));
  }
  return logs.length < 2 ? undefined : { ...summary(logs), samples: walks * logs.length, seed };
}

function summary(logs: readonly number[]): Omit<Estimate, 'samples' | 'seed'> {
  const top = logs.reduce((a, b) => Math.max(a, b));
  if (top === -Infinity) return { estimate: 0, standardError: 0, log10: top, relativeError: 0 };
  const values = logs.map((log) => 10 ** (log - top));
  const mean = values.reduce((a, b) => a + b) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / Math.max(1, values.length - 1);
  const log10 = top + Math.log10(mean);
  const relativeError = Math.sqrt(variance / values.length) / mean;
  return { estimate: 10 ** log10, standardError: 10 ** log10 * relativeError, log10, relativeError };
}

/** An unbiased estimate of what `countTours` counts. Stopped before two runs are done, it has no result. */
export function estimateTours(mask: Mask, options: EstimateOptions & RunOptions = {}): Promise<Estimate | undefined> {
  return run(estimateSteps(mask, options), options);
}
