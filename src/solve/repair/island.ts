import { blocksInSteps } from '../../graph/blocks.js';
import { degreeOf, type Graph, placeIn, subgraph } from '../../graph/graph.js';
import { countSides } from '../../graph/structure.js';
import { type Board, isOnOutline } from '../../model/board.js';
import type { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import type { Problem } from './problem.js';
import { type Repaired, repair } from './repair.js';

/** The string wanted on one connected island, with the bound that counting alone proves. */
export interface Island extends Problem {
  readonly bound: number;
  /** Where a loop may lie, each with its own bound, highest first. Empty for an open string. */
  readonly blocks: readonly { readonly vertices: Int32Array; readonly bound: number }[];
}

export function problemOn(board: Board, graph: Graph, side: Uint8Array, closed: boolean, startCell: number): Problem {
  const outline = new Uint8Array(graph.size);
  for (let v = 0; v < graph.size; v++) outline[v] = Number(isOnOutline(board, graph.cell[v]));
  return { graph, side, closed, outline, start: placeIn(graph.cell, startCell) };
}

/** The same problem on some of its vertices. */
function narrowed(problem: Problem, vertices: Int32Array): Problem {
  if (vertices.length === problem.graph.size) return problem;
  const pick = (values: Uint8Array): Uint8Array => new Uint8Array(vertices.length).map((_, i) => values[vertices[i]]);
  const graph = subgraph(problem.graph, vertices);
  return {
    graph,
    closed: problem.closed,
    side: pick(problem.side),
    outline: pick(problem.outline),
    start: placeIn(vertices, problem.start),
  };
}

/** A string alternates colours; a loop stays within a block; a dead end can only be an end. */
export function* islandOf(problem: Problem): Steps<Island> {
  const { graph, side, start } = problem;
  if (problem.closed) {
    const blocks = (yield* blocksInSteps(graph))
      .filter((vertices) => vertices.length >= 4 && (start < 0 || placeIn(vertices, start) >= 0))
      .map((vertices) => ({ vertices, bound: 2 * Math.min(...countSides(side, vertices)) }))
      .sort((a, b) => b.bound - a.bound);
    return { ...problem, blocks, bound: blocks[0]?.bound ?? 0 };
  }
  const through = [0, 0];
  const deadEnds = [0, 0];
  for (let v = 0; v < graph.size; v++) (degreeOf(graph, v) === 1 ? deadEnds : through)[side[v]]++;
  let bound = 0;
  for (const firstSide of start < 0 ? [0, 1] : [side[start]]) {
    for (const lastSide of [0, 1]) {
      const ends = [2 - firstSide - lastSide, firstSide + lastSide];
      const [light, dark] = [0, 1].map((colour) => through[colour] + Math.min(deadEnds[colour], ends[colour]));
      // With ends of one colour, that colour has one cell more than the other.
      const surplus = (ends[0] - ends[1]) / 2;
      bound = Math.max(bound, Math.min(2 * light - surplus, 2 * dark + surplus));
    }
  }
  return { ...problem, blocks: [], bound };
}

/** The longest string on an island, grown from the best walk, and its bound. */
export function* repairIsland(island: Island, walk: Int32Array, effort: number, random: Random): Steps<Repaired> {
  if (walk.length === island.graph.size) return { path: walk, bound: walk.length, work: 0 };
  if (!island.closed) return yield* repair(island, { seed: walk, bound: island.bound, rival: 0, effort }, random);
  let path = walk;
  let bound = walk.length;
  let work = 0;
  for (const { vertices, bound: counted } of island.blocks) {
    // Two blocks share at most one vertex, so two vertices of a loop tell its block.
    const holdsBest = path.length > 0 && placeIn(vertices, path[0]) >= 0 && placeIn(vertices, path[1]) >= 0;
    if (counted <= path.length && !holdsBest) continue;
    const seed = holdsBest ? path.map((v) => placeIn(vertices, v)) : new Int32Array(0);
    const request = {
      seed,
      bound: Math.min(counted, island.bound),
      rival: holdsBest ? 0 : path.length,
      effort: (effort * vertices.length) / island.graph.size,
    };
    const repaired = yield* repair(narrowed(island, vertices), request, random);
    if (repaired.path.length > request.rival) path = repaired.path.map((v) => vertices[v]);
    work += repaired.work;
    bound = Math.max(bound, repaired.bound, path.length);
  }
  return { path, bound, work };
}
