import { type Graph, neighboursOf } from '../../graph/graph.js';
import type { Figure } from './forms.js';

/** A symmetric graph folded onto one part of itself. A vertex stands for a cell and its images. */
export interface Folded {
  readonly graph: Graph;
  /** The same with only the moves that stay in that part, which keeps it two-coloured. */
  readonly plain: Graph;
  /** The move from u's cell leads to v's, taken through the symmetry so many times. */
  readonly turnsBetween: (u: number, v: number) => number;
  /** The vertex of the whole graph for each of these. */
  readonly vertices: Int32Array;
}

function turned({ image }: Figure, v: number, turns: number): number {
  let result = v;
  for (let turn = 0; turn < turns; turn++) result = image[result];
  return result;
}

/** Folds onto `vertices`, which ascend, and of which none is another's image. Of two moves between a pair, it keeps one. */
export function fold(figure: Figure, vertices: Int32Array): Folded {
  const { graph: whole, order } = figure;
  const index = new Int32Array(whole.size).fill(-1);
  vertices.forEach((v, i) => {
    for (let turns = 0; turns < order; turns++) index[turned(figure, v, turns)] = i;
  });
  const turnsBetween = (u: number, v: number): number => {
    if (u > v) return (order - turnsBetween(v, u)) % order;
    const near = neighboursOf(whole, vertices[u]);
    let turns = 0;
    while (!near.includes(turned(figure, vertices[v], turns))) turns++;
    return turns;
  };
  const build = (withTurns: boolean): Graph => {
    const first = new Int32Array(vertices.length + 1);
    const to: number[] = [];
    for (let u = 0; u < vertices.length; u++) {
      for (const target of neighboursOf(whole, vertices[u])) {
        const v = index[target];
        if (v < 0 || v === u) continue;
        if (vertices[v] === target || (withTurns && turned(figure, vertices[v], turnsBetween(u, v)) === target))
          to.push(v);
      }
      first[u + 1] = to.length;
    }
    return { size: vertices.length, first, to: Int32Array.from(to), cell: vertices.map((v) => whole.cell[v]) };
  };
  return { graph: build(true), plain: build(false), turnsBetween, vertices };
}

/** The vertices of the whole graph that a folded path runs through, from its first one's own. */
export function unfold(figure: Figure, { vertices, turnsBetween }: Folded, path: Int32Array): Int32Array {
  let turns = 0;
  return path.map((v, step) => {
    if (step > 0) turns = (turns + turnsBetween(path[step - 1], v)) % figure.order;
    return turned(figure, vertices[v], turns);
  });
}
