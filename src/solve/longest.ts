import { type Graph, placeIn, subgraph } from '../graph/graph.js';
import { islandsOf } from '../graph/structure.js';
import type { Board } from '../model/board.js';
import { rectangleTheorem } from '../model/theorems.js';
import type { TourString } from '../model/tour.js';
import { Random } from '../support/random.js';
import { type Steps, within } from '../support/steps.js';
import { bestAttempt } from '../warnsdorff/attempts.js';
import type { TieRule } from '../warnsdorff/walk.js';
import { islandOf, problemOn, repairIsland } from './repair/island.js';

/** A request in the terms of the search, with every default filled in. */
export interface Goal {
  readonly closed: boolean;
  /** A cell's id, or -1. */
  readonly start: number;
  readonly seed: number;
  readonly attempts: number;
  readonly rule: TieRule;
  readonly repair: boolean;
  readonly strings: number;
  readonly effort: number;
}

/** What was found on one island: no string at all, where `string` has no cells. */
export interface Finding {
  readonly string: TourString;
  readonly bound: number;
  /** The island, as vertices of the board's graph. */
  readonly vertices: Int32Array;
  readonly holdsStart: boolean;
}

/** The search that a board gets at effort 1, in vertices looked at, shared among its islands by size. */
export const SEARCH_EFFORT = 800_000;

/** Small islands are the hardest for their size, so each gets this much however many there are. */
const LEAST_EFFORT = 30_000;

/** Finds the longest string on each island of a board. */
export function* longestStrings(board: Board, graph: Graph, goal: Goal): Steps<Finding[]> {
  const { closed, seed, rule, attempts } = goal;
  const { islands, side } = islandsOf(graph);
  const startVertex = placeIn(graph.cell, goal.start);
  const ceiling = rectangleTheorem(board, closed)?.possible === false ? (board.cells - 1) & ~1 : board.cells;
  const findings: Finding[] = [];
  /** The lengths of the strings that would be kept so far, when their number is limited. */
  let kept: number[] = [];
  let done = 0;
  /** The effort that easy islands left over for hard ones. */
  let saved = 0;
  for (const [index, vertices] of islands.entries()) {
    const holdsStart = placeIn(vertices, startVertex) >= 0;
    const islandSize = vertices.length;
    const [from, to] = [done / graph.size, (done + islandSize) / graph.size];
    done += islandSize;
    const outclassed = !holdsStart && kept.length === goal.strings && kept[kept.length - 1] >= islandSize;
    if (islandSize < (closed ? 4 : 2) || outclassed) {
      findings.push({
        string: { closed, cells: new Int32Array(0) },
        bound: outclassed && islandSize >= (closed ? 4 : 2) ? islandSize : 0,
        vertices,
        holdsStart,
      });
      continue;
    }
    const sides = islandSize === graph.size ? side : new Uint8Array(islandSize).map((_, i) => side[vertices[i]]);
    const counted = islandOf(problemOn(board, subgraph(graph, vertices), sides, closed, goal.start));
    const island = { ...counted, bound: Math.min(counted.bound, ceiling) };
    const walks = { attempts, closed, start: island.start, bound: island.bound, rule };
    const walk = yield* within(bestAttempt(island.graph, walks, new Random(seed, 2 * index)), from, to);
    const share =
      goal.effort * Math.max((SEARCH_EFFORT * islandSize) / graph.size, Math.min(LEAST_EFFORT, 1000 * islandSize));
    const effort = share + Math.max(0, saved) / 4;
    const { path, bound, work } = goal.repair
      ? yield* within(repairIsland(island, walk, effort, new Random(seed, 2 * index + 1)), from, to)
      : { path: walk, bound: island.bound, work: 0 };
    saved += share - work;
    findings.push({ string: { closed, cells: path.map((v) => island.graph.cell[v]) }, bound, vertices, holdsStart });
    if (goal.strings < islands.length) kept = [...kept, path.length].sort((a, b) => b - a).slice(0, goal.strings);
  }
  return findings;
}
