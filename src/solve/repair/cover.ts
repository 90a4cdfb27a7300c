import { Links, type Strand } from '../../graph/links.js';
import { countSides, UnionFind } from '../../graph/structure.js';
import type { Random } from '../../support/random.js';
import { CELLS_PER_STEP, type Steps } from '../../support/steps.js';
import { Walker } from '../../warnsdorff/walk.js';
import { saturate } from './flow.js';
import { capacitiesOf, type Problem } from './problem.js';
import type { Workspace } from './workspace.js';

/** Links the seed's moves, and covers the remaining vertices with Warnsdorff walks, so that the texture is even. */
export function walkEverywhere(problem: Problem, seed: Int32Array, random: Random): Links {
  const { graph, start, closed } = problem;
  const links = new Links(graph.size);
  const walker = new Walker(graph, { tieBreak: 'random', ordered: false, width: 1, centre: [0, 0] }, random);
  for (const v of seed) walker.take(v);
  links.lay({ path: seed, closed: false });
  const offset = random.below(graph.size);
  for (let i = 0; i < graph.size; i++) {
    const v = (i + offset) % graph.size;
    if (!walker.isFree(v)) continue;
    const begin = walker.length;
    walker.walk(v);
    links.lay({ path: walker.path.subarray(begin, walker.length), closed: false });
  }
  if (!closed && start >= 0 && links.degree[start] === 2) links.unlink(start, links.mates[2 * start]);
  return links;
}

const LARGE_SURPLUS = 8;

/** Grows the links to a maximum 2-matching of the workspace's graph, and returns whether it finished. */
export function* maximise(problem: Problem, links: Links, workspace: Workspace): Steps<boolean> {
  const { graph, side, outline } = problem;
  if (graph.size > CELLS_PER_STEP && (yield { stage: 'Covering', done: 0 })) return false;
  const capacity = capacitiesOf(problem);
  const counts = countSides(side);
  const scarce = counts[0] <= counts[1] ? 0 : 1;
  if (Math.abs(counts[0] - counts[1]) > LARGE_SURPLUS) {
    // Matching the inner cells of the majority colour first leaves its unmatched cells on the outline.
    const inner = capacity.map((most, v) => (outline[v] && side[v] !== scarce ? 0 : most));
    for (let v = 0; v < graph.size; v++) if (inner[v] === 0) links.clear(v);
    if (!(yield* saturate(workspace, links, inner, side, 1 - scarce))) return false;
  }
  return yield* saturate(workspace, links, capacity, side, scarce);
}

/**
 * Joins strands wherever two of their moves are opposite sides of a parallelogram of moves: taking the other
 * two sides instead turns two loops, or a loop and a path, into one.
 */
export function joinParallelograms({ graph }: Problem, links: Links): Strand[] {
  const { first, to } = graph;
  const { mates, degree } = links;
  const strands = links.strands();
  const strandOf = new Int32Array(graph.size);
  strands.forEach(({ path }, index) => {
    for (let i = 0; i < path.length; i++) strandOf[path[i]] = index;
  });
  const joined = new UnionFind(strands.length);
  const swap = (u: number, v: number): boolean => {
    for (let i = 0; i < degree[u]; i++) {
      const nextToU = mates[2 * u + i];
      for (let arc = first[nextToU]; arc < first[nextToU + 1]; arc++) {
        const nextToV = to[arc];
        if (!links.has(v, nextToV)) continue;
        links.unlink(u, nextToU);
        links.unlink(v, nextToV);
        links.link(u, v);
        links.link(nextToU, nextToV);
        return true;
      }
    }
    return false;
  };
  for (let u = 0; u < graph.size; u++) {
    // Each strand takes the label of the one that it has joined, so that most moves are skipped by one comparison.
    const own = joined.find(strandOf[u]);
    strandOf[u] = own;
    for (let arc = first[u], end = degree[u] > 0 ? first[u + 1] : 0; arc < end; arc++) {
      const v = to[arc];
      if (strandOf[v] === own || degree[v] === 0) continue;
      strandOf[v] = joined.find(strandOf[v]);
      if (joined.find(own) !== strandOf[v] && swap(u, v)) joined.union(own, strandOf[v]);
    }
  }
  return links.strands();
}
