import { type Graph, graphOf, placeIn } from '../../graph/graph.js';
import { type Artwork, artworkOf } from '../../model/artwork.js';
import { type Board, type BoardOptions, type Mask, makeBoard } from '../../model/board.js';
import { parseCell } from '../../model/cells.js';
import { orderedMoves } from '../../model/leaper.js';
import { STUDYING } from '../../model/options/analysis.js';
import { checked, checkedWithDefaults, type Given } from '../../model/options/option.js';
import { TIE_BREAKS, type TieBreak } from '../../model/options/search.js';
import { badInput } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { freshSeed, Random } from '../../support/random.js';
import { type RunOptions, run, type Steps, within } from '../../support/steps.js';
import { deadEndFrom } from './dead-end.js';
import { type Rates, successRates } from './rates.js';

export type StudyOptions = BoardOptions & Omit<Given<typeof STUDYING>, 'deadEnd'>;

export interface RuleStudy {
  readonly board: Board;
  readonly seed: number;
  /** The walks from each start under each tie-break. */
  readonly attempts: number;
  /** The starts that were finished, each with its cell's id. */
  readonly starts: readonly { readonly cell: number; readonly rates: Rates }[];
  readonly mean: Rates;
}

export interface DeadEnds {
  readonly board: Board;
  readonly seed: number;
  /** `none` is proved: every choice of ties succeeds. */
  readonly starts: readonly {
    readonly cell: number;
    readonly deadEnd: 'found' | 'none' | 'unknown';
    readonly walk?: Artwork;
  }[];
}

const DEFAULT_MOVES = 20_000_000;

function setUp(mask: Mask, options: StudyOptions): { board: Board; graph: Graph; starts: number[]; seed: number } {
  const { start, order, seed = freshSeed() } = checked(STUDYING, options);
  const board = makeBoard(mask, options);
  if (start === undefined && board.cells > LIMITS.studyStarts) {
    const figures = { starts: board.cells, limit: LIMITS.studyStarts };
    throw badInput('over-limit', '{starts} starts are over the limit of {limit}. Give one as [start].', figures);
  }
  const graph = graphOf(board, orderedMoves(board.piece, order));
  const starts = start === undefined ? Array.from(graph.cell.keys()) : [placeIn(graph.cell, parseCell(board, start))];
  return { board, graph, starts, seed };
}

/** How often Warnsdorff's rule gives a complete tour, by start and tie-break. */
export async function studyRule(mask: Mask, options: StudyOptions & RunOptions = {}): Promise<RuleStudy> {
  const { board, graph, starts, seed } = setUp(mask, options);
  const affordable = Math.min(1000, Math.ceil(DEFAULT_MOVES / starts.length / board.cells));
  const { attempts = affordable, closed, order } = checkedWithDefaults(STUDYING, options);
  const found = await run(successRates(board, graph, starts, { attempts, closed, order, seed }), options);
  const meanOf = (tieBreak: TieBreak): number => found.reduce((sum, rates) => sum + rates[tieBreak], 0) / found.length;
  const mean = Object.fromEntries(TIE_BREAKS.map((tieBreak) => [tieBreak, meanOf(tieBreak)])) as Rates;
  return { board, seed, attempts, mean, starts: found.map((rates, i) => ({ cell: graph.cell[starts[i]], rates })) };
}

function* deadEndSteps(mask: Mask, options: StudyOptions): Steps<DeadEnds> {
  const { board, graph, starts, seed } = setUp(mask, options);
  const results: DeadEnds['starts'][number][] = [];
  for (const [i, start] of starts.entries()) {
    const [from, to] = [i / starts.length, (i + 1) / starts.length];
    const path = yield* within(deadEndFrom(board, graph, start, new Random(seed, start)), from, to);
    if (yield { stage: 'Searching', done: to }) break;
    const cell = graph.cell[start];
    if (typeof path === 'string') results.push({ cell, deadEnd: path });
    else {
      const strings = [{ closed: false, cells: path.map((v) => graph.cell[v]) }];
      results.push({ cell, deadEnd: 'found', walk: artworkOf({ board, strings, seed, upperBound: board.cells }) });
    }
  }
  return { board, seed, starts: results };
}

/** For each start, a walk that obeys Warnsdorff's rule and still gets stuck. */
export function findDeadEnds(mask: Mask, options: StudyOptions & RunOptions = {}): Promise<DeadEnds> {
  return run(deadEndSteps(mask, options), options);
}
