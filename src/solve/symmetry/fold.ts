import { type Graph, neighboursOf } from '../../graph/graph.js';

/** A symmetric graph folded onto half of itself. A vertex stands for a cell and its image. */
export interface Folded {
  readonly graph: Graph;
  /** The same without its twisted moves, which keeps it two-coloured. */
  readonly plain: Graph;
  /** Whether the move from u's cell leads to the image of v's. */
  readonly isTwisted: (u: number, v: number) => boolean;
  /** The vertex of the whole graph for each of these. */
  readonly vertices: Int32Array;
}

/** Folds onto `vertices`: ascending, each the lower of a pair that `mate` makes, or its own mate. */
export function fold(whole: Graph, mate: Int32Array, vertices: Int32Array): Folded {
  const index = new Int32Array(whole.size).fill(-1);
  vertices.forEach((v, i) => {
    index[v] = index[mate[v]] = i;
  });
  const isTwisted = (u: number, v: number): boolean => !neighboursOf(whole, vertices[u]).includes(vertices[v]);
  const build = (withTwists: boolean): Graph => {
    const first = new Int32Array(vertices.length + 1);
    const to: number[] = [];
    for (let u = 0; u < vertices.length; u++) {
      for (const target of neighboursOf(whole, vertices[u])) {
        const v = index[target];
        if (v >= 0 && v !== u && (vertices[v] === target || (withTwists && isTwisted(u, v)))) to.push(v);
      }
      first[u + 1] = to.length;
    }
    return { size: vertices.length, first, to: Int32Array.from(to), cell: vertices.map((v) => whole.cell[v]) };
  };
  return { graph: build(true), plain: build(false), isTwisted, vertices };
}

/** The vertices of the whole graph that a folded path runs through, from its first one's own. */
export function unfold({ vertices, isTwisted }: Folded, mate: Int32Array, path: Int32Array): Int32Array {
  let flipped = false;
  return path.map((v, step) => {
    if (step > 0 && isTwisted(path[step - 1], v)) flipped = !flipped;
    return flipped ? mate[vertices[v]] : vertices[v];
  });
}
