import type { Graph } from '../graph/graph.js';
import { type Board, boundsOf } from '../model/board.js';
import type { TieBreak } from '../model/options/search.js';
import type { Random } from '../support/random.js';
import type { Steps } from '../support/steps.js';
import { type TieRule, Walker } from './walk.js';

export interface AttemptRequest {
  readonly attempts: number;
  readonly closed: boolean;
  /** A vertex, or -1 for a random one each time. */
  readonly start: number;
  /** A proved bound: reaching it ends the attempts. */
  readonly bound: number;
  readonly rule: TieRule;
}

/** Giving an order of moves means that ties follow it, unless chance is asked for by name. */
export function tieRuleFor(board: Board, options: { tieBreak?: TieBreak; order?: string } = {}): TieRule {
  const hasOrder = options.order !== undefined;
  const tieBreak = options.tieBreak ?? (hasOrder ? 'order' : 'random');
  const { left, top, width, height } = boundsOf(board);
  return {
    tieBreak,
    ordered: tieBreak === 'order' || (hasOrder && tieBreak !== 'random'),
    width: board.width,
    centre: [left + (width - 1) / 2, top + (height - 1) / 2],
  };
}

const MOVES_PER_STEP = 50_000;

/** The longest walk, or the longest loop within any walk; empty where no walk held a loop. */
export function* bestAttempt(graph: Graph, request: AttemptRequest, random: Random): Steps<Int32Array> {
  const { closed, start, bound, rule } = request;
  const attempts = start >= 0 && rule.ordered ? 1 : request.attempts;
  const walker = new Walker(graph, rule, random);
  let best = new Int32Array(0);
  let moves = 0;
  for (let attempt = 0; attempt < attempts && best.length < bound; attempt++) {
    walker.reset();
    walker.walk(start >= 0 ? start : random.below(graph.size));
    const from = closed && start < 0 ? walker.loopFrom : 0;
    const length = !closed ? walker.length : start < 0 ? walker.loopLength : walker.homeLength;
    if (length > best.length) best = walker.path.slice(from, from + length);
    moves += walker.length + graph.size / 100;
    if (moves < MOVES_PER_STEP) continue;
    moves = 0;
    if (yield { stage: 'Walking', done: attempt / attempts }) break;
  }
  return best;
}
