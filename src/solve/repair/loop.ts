import type { Graph } from '../../graph/graph.js';

/** A short loop through a vertex: two branches of a breadth-first search from it, joined where they first touch. */
export function anyLoop({ size, first, to }: Graph, root: number): Int32Array {
  const parent = new Int32Array(size).fill(-1);
  const branch = new Int32Array(size);
  const upFrom = (v: number): number[] => {
    const trail: number[] = [];
    for (let at = v; at !== root; at = parent[at]) trail.push(at);
    return trail;
  };
  const queue = [root];
  for (const v of queue) {
    for (let arc = first[v]; arc < first[v + 1]; arc++) {
      const w = to[arc];
      if (w === root) continue;
      if (parent[w] < 0) {
        parent[w] = v;
        branch[w] = v === root ? w : branch[v];
        queue.push(w);
      } else if (branch[w] !== branch[v]) return Int32Array.from([root, ...upFrom(v).reverse(), ...upFrom(w)]);
    }
  }
  return new Int32Array(0);
}
