import { neighboursOf } from '../../graph/graph.js';
import type { Random } from '../../support/random.js';
import { CELLS_PER_STEP, inSlices, type Steps } from '../../support/steps.js';
import { bridged, offBridge, withBridge } from '../repair/bridge.js';
import { maximise, walkEverywhere } from '../repair/cover.js';
import { grow } from '../repair/grow.js';
import { fillHoles } from '../repair/holes.js';
import type { Problem } from '../repair/problem.js';
import type { Search } from '../repair/search.js';
import { Settler } from '../repair/settle.js';
import { oneStrand } from '../repair/strand.js';
import { Workspace } from '../repair/workspace.js';
import type { Folded } from './fold.js';

const ROUNDS = 6;
const TRIES_PER_LOSS = 60;

/** Perturbs a loop until it has an odd number of twisted moves, and allows a slowly growing loss. */
function makeOdd(search: Search, twisted: readonly [number, number][], isOdd: () => boolean): boolean {
  const { links, random, problem } = search;
  const length = links.visited;
  for (let tries = 0; tries < 12 * TRIES_PER_LOSS && !isOdd(); tries++) {
    const undo = search.checkpoint();
    const [u, v] = random.pick(twisted);
    const spare = random.pick(neighboursOf(problem.graph, u));
    const floor = length - Math.floor(tries / TRIES_PER_LOSS);
    const drops = floor < links.visited && spare !== problem.start && random.below(2) === 0;
    if (
      !search.reshape((settler) => (drops ? settler.drop(spare) : settler.force(u, v)), floor, 50) ||
      links.visited < 3
    )
      undo();
    links.commit();
  }
  return isOdd();
}

/**
 * The longest string on a quotient graph. A loop lifts to one symmetric loop only if it has an odd number of twisted
 * moves: one lap then ends at the next image of its start. Otherwise it lifts to several loops. Any path lifts to one
 * path.
 */
export function* searchFolded(
  folded: Folded,
  asked: Problem,
  goal: { target: number; effort: number; end: number },
  random: Random,
): Steps<Int32Array> {
  const problem = goal.end < 0 ? asked : bridged(asked, goal.end);
  const { graph } = problem;
  const bridge = graph.size - asked.graph.size;
  const plain = bridge > 0 ? withBridge(folded.plain, asked.start, goal.end, bridge) : folded.plain;
  const target = goal.target + bridge;
  const twisted: [number, number][] = [];
  yield* inSlices(asked.closed ? graph.size : 0, (from, to) => {
    for (let u = from; u < to; u++)
      for (const v of neighboursOf(graph, u)) if (u < v && folded.turnsBetween(u, v) % 2 === 1) twisted.push([u, v]);
  });
  let best: Int32Array = new Int32Array(0);
  if (asked.closed && twisted.length === 0) return best;
  const effort = goal.effort / ROUNDS + 30 * graph.size;
  const half = { ...problem, graph: plain };
  const [workspace, halfWorkspace] = [graph, plain].map((each) => new Workspace(each));
  for (let round = 0; round < ROUNDS && best.length < target; round++) {
    if (graph.size > CELLS_PER_STEP && (yield { stage: 'Folding', done: round / ROUNDS })) break;
    const links = walkEverywhere(half, new Int32Array(0), random);
    const isCovered = yield* maximise(half, links, halfWorkspace);
    const settler = new Settler(problem, links, random, workspace);
    if (!isCovered && (best.length > 0 || graph.size > CELLS_PER_STEP)) break;
    const search = yield* oneStrand(problem, settler, random);
    if (!search && (yield { stage: 'Folding', done: round / ROUNDS })) break;
    if (!search || (bridge > 0 && search.links.degree[problem.start] < 2)) continue;
    const isOdd = (): boolean => !asked.closed || twisted.filter(([u, v]) => search.links.has(u, v)).length % 2 === 1;
    if (!makeOdd(search, twisted, isOdd)) continue;
    const stopped = yield* grow(search, {
      target,
      workLimit: search.work + effort,
      patience: effort / 2,
      accepts: isOdd,
    });
    if (search.links.visited > best.length) {
      yield* fillHoles(search, search.work + effort, isOdd);
      best = search.best();
    }
    if (stopped || search.work > goal.effort) break;
  }
  workspace.release();
  halfWorkspace.release();
  return bridge > 0 ? offBridge(asked, best) : best;
}
