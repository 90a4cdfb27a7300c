// A string between two given cells is a loop through a bridge: one or two extra vertices that join those cells.
// So every search and every bound for loops serves for it too.
import type { Graph } from '../../graph/graph.js';
import type { Problem } from './problem.js';

/** Leads from `end` to `start` over so many new vertices. The moves on to the bridge come last in their lists. */
export function withBridge(graph: Graph, start: number, end: number, length: number): Graph {
  const { size } = graph;
  const span = [end, ...Array.from({ length }, (_, i) => size + i), start];
  const first = new Int32Array(size + length + 1);
  const to = new Int32Array(graph.to.length + 2 * (length + 1));
  let arcs = 0;
  for (let v = 0; v < size + length; v++) {
    for (let arc = graph.first[v]; v < size && arc < graph.first[v + 1]; arc++) to[arcs++] = graph.to[arc];
    const at = span.indexOf(v);
    if (at >= 0 && at <= length) to[arcs++] = span[at + 1];
    if (at > 0) to[arcs++] = span[at - 1];
    first[v + 1] = arcs;
  }
  const cell = new Int32Array(size + length).map((_, v) => graph.cell[v] ?? graph.cell[size - 1] + 1 + v - size);
  return { size: size + length, first, to, cell };
}

/** The loop that stands for a string from the problem's start to `end`. The bridge keeps the colours alternating. */
export function bridged({ graph, side, outline, start }: Problem, end: number): Problem {
  const sides = side[start] === side[end] ? [1 - side[end]] : [1 - side[end], side[end]];
  const longer = (values: Uint8Array, more: number[]): Uint8Array =>
    new Uint8Array(values.length + more.length).map((_, v) => values[v] ?? more[v - values.length]);
  return {
    graph: withBridge(graph, start, end, sides.length),
    side: longer(side, sides),
    outline: longer(
      outline,
      sides.map(() => 0),
    ),
    closed: true,
    start: graph.size,
  };
}

/** The string of the original problem in a loop that begins on its bridge. */
export function offBridge({ graph, start }: Problem, loop: Int32Array): Int32Array {
  const path = loop.filter((v) => v < graph.size);
  return path[0] === start ? path : path.reverse();
}
