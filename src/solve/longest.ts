import { type Graph, placeIn, subgraph } from '../graph/graph.js';
import { countSides, islandsInSteps } from '../graph/structure.js';
import type { Board } from '../model/board.js';
import { rectangleTheorem } from '../model/theorems.js';
import type { TourString } from '../model/tour.js';
import { clamp } from '../support/arithmetic.js';
import { Random } from '../support/random.js';
import { type Steps, unlessAbandoned, within } from '../support/steps.js';
import { bestAttempt } from '../warnsdorff/attempts.js';
import type { TieRule } from '../warnsdorff/walk.js';
import { runTasks, taskJob, type WorkerPool } from './jobs.js';
import { bridged, offBridge } from './repair/bridge.js';
import { exhaust, LARGEST_EXHAUSTED } from './repair/exhaust.js';
import { islandOf, problemOn, repairIsland } from './repair/island.js';
import { anyLoop } from './repair/loop.js';
import { boundWithoutColours, inFlatColours, oddMovesOf, someOddMoves, withEvenMoves } from './repair/odd.js';
import type { Problem } from './repair/problem.js';
import type { Repaired } from './repair/repair.js';

/** A request in the terms of the search, with every default filled in. */
export interface Goal {
  readonly closed: boolean;
  readonly uncrossed: boolean;
  /** A cell's id, or -1. */
  readonly start: number;
  /** The same, and given only with a start. On a closed string it is one move from the start. */
  readonly end: number;
  readonly seed: number;
  readonly attempts: number;
  readonly rule: TieRule;
  readonly repair: boolean;
  readonly strings: number;
  readonly effort: number;
}

/** What was found on one island: no string at all, where `string` has no cells. */
export interface IslandResult {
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

/** Above this many cells at effort 1, islands need all their share of the effort, and pass none on to the next. */
const LARGE_BOARD = SEARCH_EFFORT / 10;
const CELLS_PER_MILLISECOND = 250;

interface IslandTask {
  readonly problem: Problem;
  /** A vertex, or -1. */
  readonly end: number;
  readonly goal: Goal;
  /** The island's place among the board's, which picks its random numbers. */
  readonly index: number;
  readonly ceiling: number;
  readonly effort: number;
  /** The board's, if it wraps, so that some moves may keep their colour. */
  readonly tile?: Pick<Board, 'width' | 'piece'>;
}

function* evenIslandSteps({ problem, end, goal, index, ceiling, effort }: IslandTask): Steps<Repaired> {
  const { seed, rule, attempts } = goal;
  const counted = yield* unlessAbandoned(islandOf(end < 0 ? problem : bridged(problem, end)));
  if (!counted) return { path: new Int32Array(0), bound: problem.graph.size, work: 0 };
  const bridge = counted.graph.size - problem.graph.size;
  const island = { ...counted, bound: Math.min(counted.bound, ceiling + bridge) };
  const walks = { attempts, closed: island.closed, start: island.start, bound: island.bound, rule };
  const walk = yield* bestAttempt(island.graph, walks, new Random(seed, 2 * index));
  const found = goal.repair
    ? yield* repairIsland(island, walk, effort, new Random(seed, 2 * index + 1))
    : { path: walk, bound: island.bound, work: 0 };
  if (end < 0) return found;
  const path = offBridge(problem, found.path);
  const bound = found.bound - bridge;
  const least = goal.closed ? 4 : 2;
  return { path: path.length < least ? new Int32Array(0) : path, bound: bound < least ? 0 : bound, work: found.work };
}

/** The cells that all tries at an odd island may take together, and the fewest and the most tries. */
const ODD_TRIES = { cells: 20_000, least: 4, most: 120 };

/**
 * For an island with odd moves (moves that keep their colour): tries random sets of them until the bound is met. Each
 * set has as many of each colour as the best string so far leaves cells unvisited.
 */
function* oddIslandSteps(task: IslandTask): Steps<Repaired> {
  const { problem, end, goal, index } = task;
  const { graph, side, closed, start } = problem;
  const odd = oddMovesOf(problem);
  const random = new Random(goal.seed, 2 * index);
  const bound = (yield* unlessAbandoned(boundWithoutColours(problem))) ?? graph.size;
  const walks = { attempts: goal.attempts, closed, start, bound, rule: goal.rule };
  const isLongEnough = ({ length }: Int32Array): boolean => length >= (closed ? 3 : 2);
  let path = end < 0 ? yield* bestAttempt(graph, walks, random) : new Int32Array(0);
  const tries = goal.repair || end >= 0 ? clamp(ODD_TRIES.cells / graph.size, ODD_TRIES.least, ODD_TRIES.most) : 0;
  // Two ends of one colour take up one cell of that colour's surplus.
  const atEnds = end < 0 ? 0 : 1 - side[start] - side[end];
  let counts = [0, 0];
  for (let tried = 0; tried < tries && path.length < bound; tried++) {
    const even = withEvenMoves(problem, someOddMoves(odd, problem, counts, random));
    const own = { ...goal, seed: random.bits(), attempts: 1 };
    const steps = evenIslandSteps({
      ...task,
      problem: even,
      goal: own,
      ceiling: Infinity,
      effort: task.effort / tries,
    });
    const found = (yield* within(steps, tried / tries, (tried + 1) / tries)).path.filter((v) => v < graph.size);
    if (found.length > path.length && isLongEnough(found)) path = found;
    if (yield { stage: 'Repairing', done: tried / tries }) break;
    const [all, visited] = [countSides(side), countSides(side, found)];
    const surplus =
      tried % 2 === 0
        ? all[0] - all[1] - atEnds
        : counts[0] - counts[1] + (all[0] - visited[0]) - (all[1] - visited[1]);
    const pairs = random.below(3);
    counts = [pairs + Math.max(0, surplus), pairs + Math.max(0, -surplus)];
  }
  if (!isLongEnough(path)) path = new Int32Array(0);
  if (!goal.repair || path.length === bound) return { path, bound, work: task.effort };
  if (graph.size <= LARGEST_EXHAUSTED) {
    const longer = exhaust(problem, path.length, task.effort, { end });
    path = longer.path ?? path;
    if (longer.finished) return { path, bound: path.length, work: task.effort };
  }
  // Each try keeps only some odd moves, and may have left out every loop.
  for (const root of closed && end < 0 ? (start < 0 ? graph.cell.keys() : [start]) : [])
    if (path.length === 0) path = anyLoop(graph, root);
  return { path, bound, work: task.effort };
}

function islandSteps(task: IslandTask): Steps<Repaired> {
  const { problem, tile } = task;
  if (!tile || oddMovesOf(problem).length === 0) return evenIslandSteps(task);
  return oddIslandSteps({ ...task, problem: inFlatColours(problem, tile) });
}

export const ISLAND_JOB = taskJob('islands', islandSteps);

/** Finds the longest string on each island of a board. */
export function* longestStrings(board: Board, graph: Graph, goal: Goal, pool?: WorkerPool): Steps<IslandResult[]> {
  const { closed } = goal;
  const { islands, side } = yield* islandsInSteps(graph);
  const startVertex = placeIn(graph.cell, goal.start);
  const ceiling = rectangleTheorem(board, closed)?.possible === false ? (board.cells - 1) & ~1 : board.cells;
  const taskFor = (vertices: Int32Array, index: number): IslandTask => {
    const size = vertices.length;
    const sides = size === graph.size ? side : new Uint8Array(size).map((_, i) => side[vertices[i]]);
    const problem = problemOn(board, subgraph(graph, vertices), sides, closed, goal.start);
    const effort = goal.effort * Math.max((SEARCH_EFFORT * size) / graph.size, Math.min(LEAST_EFFORT, 1000 * size));
    return {
      problem,
      end: placeIn(problem.graph.cell, goal.end),
      goal,
      index,
      ceiling,
      effort,
      tile: board.wrap && { width: board.width, piece: board.piece },
    };
  };
  // An island's effort depends on those before it. Workers assume that none is passed on, and that is checked later.
  const large = islands.filter(({ length }) => length > graph.size / 100);
  const isShared =
    pool &&
    pool.size > 0 &&
    large.length > 1 &&
    goal.strings >= islands.length &&
    graph.size > LARGE_BOARD * goal.effort;
  const early = isShared ? large.map(taskFor) : [];
  const guesses = isShared
    ? yield* runTasks(
        ISLAND_JOB,
        early.map((input) => ({ input, cost: input.problem.graph.size / CELLS_PER_MILLISECOND })),
        pool,
      )
    : [];

  const results: IslandResult[] = [];
  /** The lengths of the strings that would be kept so far, when their number is limited. */
  let kept: number[] = [];
  let done = 0;
  /** The effort that easy islands left over for hard ones. */
  let saved = 0;
  for (const [index, vertices] of islands.entries()) {
    const holdsStart = placeIn(vertices, startVertex) >= 0;
    const size = vertices.length;
    const [from, to] = [done / graph.size, (done + size) / graph.size];
    done += size;
    const isTooSmall = size < (closed ? 3 : 2);
    if (isTooSmall || (!holdsStart && kept.length === goal.strings && kept[kept.length - 1] >= size)) {
      results.push({
        string: { closed, cells: new Int32Array(0) },
        bound: isTooSmall ? 0 : size,
        vertices,
        holdsStart,
      });
      continue;
    }
    const task = early[index] ?? taskFor(vertices, index);
    const guess = guesses[index];
    const isRight = guess && (saved <= 0 || (yield { stage: 'Gathering', done: from }));
    const { path, bound, work } = isRight
      ? guess
      : yield* within(islandSteps({ ...task, effort: task.effort + Math.max(0, saved) / 4 }), from, to);
    saved += task.effort - work;
    results.push({
      string: { closed, cells: path.map((v) => task.problem.graph.cell[v]) },
      bound,
      vertices,
      holdsStart,
    });
    if (goal.strings < islands.length) kept = [...kept, path.length].sort((a, b) => b - a).slice(0, goal.strings);
  }
  return results;
}
