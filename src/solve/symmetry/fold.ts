import { areNeighbours, type Graph } from '../../graph/graph.js';
import { inSlices, type Steps } from '../../support/steps.js';
import type { SymmetricIsland } from './forms.js';

/** The quotient of a symmetric graph by its symmetry. A vertex stands for an orbit: a cell and its images. */
export interface Folded {
  readonly graph: Graph;
  /** The quotient with only the moves that stay in the fundamental domain, which keeps it bipartite. */
  readonly plain: Graph;
  /** The move from u's cell leads to the image of v's cell under so many applications of the symmetry. */
  readonly turnsBetween: (u: number, v: number) => number;
  /** The vertex of the whole graph for each of these. */
  readonly vertices: Int32Array;
}

function turned({ image }: SymmetricIsland, v: number, turns: number): number {
  let result = v;
  for (let turn = 0; turn < turns; turn++) result = image[result];
  return result;
}

/** The quotient on `vertices`, which ascend and hold one cell of each orbit. Of two parallel moves it keeps one. */
export function* fold(figure: SymmetricIsland, vertices: Int32Array): Steps<Folded> {
  const { graph: whole, order } = figure;
  const index = new Int32Array(whole.size).fill(-1);
  vertices.forEach((v, i) => {
    for (let turns = 0; turns < order; turns++) index[turned(figure, v, turns)] = i;
  });
  const turnsBetween = (u: number, v: number): number => {
    if (u > v) return (order - turnsBetween(v, u)) % order;

    let turns = 0;
    while (!areNeighbours(whole, vertices[u], turned(figure, vertices[v], turns))) turns++;
    return turns;
  };
  const build = function* (withTurns: boolean): Steps<Graph> {
    const first = new Int32Array(vertices.length + 1);
    const to = new Int32Array(8 * vertices.length);
    let arcs = 0;
    yield* inSlices(vertices.length, (from, end) => {
      for (let u = from; u < end; u++) {
        for (let arc = whole.first[vertices[u]]; arc < whole.first[vertices[u] + 1]; arc++) {
          const target = whole.to[arc];
          const v = index[whole.to[arc]];
          if (v < 0 || v === u) continue;
          if (vertices[v] === target || (withTurns && turned(figure, vertices[v], turnsBetween(u, v)) === target))
            to[arcs++] = v;
        }
        first[u + 1] = arcs;
      }
    });
    return { size: vertices.length, first, to: to.subarray(0, arcs), cell: vertices.map((v) => whole.cell[v]) };
  };
  return { graph: yield* build(true), plain: yield* build(false), turnsBetween, vertices };
}

/** Lifts a path of the quotient to the whole graph, starting from its first vertex's own cell. */
export function unfold(figure: SymmetricIsland, { vertices, turnsBetween }: Folded, path: Int32Array): Int32Array {
  let turns = 0;
  return path.map((v, step) => {
    if (step > 0) turns = (turns + turnsBetween(path[step - 1], v)) % figure.order;
    return turned(figure, vertices[v], turns);
  });
}
