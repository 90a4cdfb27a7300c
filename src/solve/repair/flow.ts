import type { Graph } from '../../graph/graph.js';
import type { Links } from '../../graph/links.js';
import { CELLS_PER_STEP, checkpoint, type Steps, unlessAbandoned } from '../../support/steps.js';

/**
 * Raises the links to the most that the capacities allow, and says whether it finished.
 *
 * On a two-coloured graph this is a maximum flow, found by push and relabel. A hungry vertex of the
 * `pushing` side takes a link to a neighbour, which gives up another link if it is full, and so passes the
 * hunger on. Labels estimate the distance to a neighbour with room, and never overestimate it, so a vertex
 * whose label is infinite can never be fed. No vertex on the other side ever loses a link.
 */
export function* saturate(
  graph: Graph,
  links: Links,
  capacity: Uint8Array,
  side: Uint8Array,
  pushing: number,
): Steps<boolean> {
  const flow = new Flow(graph, links, capacity, side, pushing);
  const hungry = yield* unlessAbandoned(flow.relabel());
  for (let left = hungry; left !== 0; left = yield* unlessAbandoned(flow.relabel())) {
    if (left === undefined || hungry === undefined) return false;
    for (let head = 0, isDone = false; !isDone; head += CELLS_PER_STEP) {
      isDone =
        flow.push(head, Math.min(head + CELLS_PER_STEP, graph.size / 2)) || head + CELLS_PER_STEP >= graph.size / 2;
      if (yield { stage: 'Covering', done: 1 - left / hungry }) return false;
    }
  }
  return true;
}

const UNREACHABLE = 1 << 30;

class Flow {
  private readonly label: Int32Array;
  private readonly queue: Int32Array;
  private active: number[] = [];

  constructor(
    private readonly graph: Graph,
    private readonly links: Links,
    private readonly capacity: Uint8Array,
    private readonly side: Uint8Array,
    private readonly pushing: number,
  ) {
    this.label = new Int32Array(graph.size);
    this.queue = new Int32Array(graph.size);
  }

  /** Makes every label exact, and counts the hungry vertices that can still be fed. */
  *relabel(): Steps<number> {
    const { size } = this.graph;
    const { label, queue, capacity } = this;
    const { degree } = this.links;
    let tail = 0;
    label.fill(UNREACHABLE);
    for (let w = 0; w < size; w++) {
      if (this.side[w] === this.pushing || degree[w] >= capacity[w]) continue;
      label[w] = 0;
      queue[tail++] = w;
    }
    this.active = [];
    for (let head = 0; head < tail; head += CELLS_PER_STEP) {
      if (head > 0) yield* checkpoint(size, head / size);
      tail = this.spread(head, tail);
    }
    return this.active.length;
  }

  /** One step of the breadth-first search that labels. Returns the queue's new length. */
  private spread(from: number, length: number): number {
    const { first, to } = this.graph;
    const { label, queue, capacity } = this;
    const { mates, degree } = this.links;
    let tail = length;
    for (let head = from; head < tail && head < from + CELLS_PER_STEP; head++) {
      const w = queue[head];
      for (let arc = first[w]; arc < first[w + 1]; arc++) {
        const v = to[arc];
        if (label[v] !== UNREACHABLE || mates[2 * w] === v || mates[2 * w + 1] === v) continue;
        label[v] = label[w] + 1;
        if (degree[v] < capacity[v]) this.active.push(v);
        for (let slot = 2 * v; slot < 2 * v + degree[v]; slot++) {
          if (label[mates[slot]] !== UNREACHABLE) continue;
          label[mates[slot]] = label[v] + 1;
          queue[tail++] = mates[slot];
        }
      }
    }
    return tail;
  }

  /** Pushes from some of the active vertices, and says whether none is left. */
  push(from: number, end: number): boolean {
    const { first, to } = this.graph;
    const { label, links, capacity, active } = this;
    const { mates, degree } = links;
    for (let head = from; head < active.length && head < end; head++) {
      const v = active[head];
      if (degree[v] >= capacity[v]) continue;
      let nearest = -1;
      let least = UNREACHABLE;
      for (let arc = first[v]; arc < first[v + 1]; arc++) {
        const w = to[arc];
        if (label[w] >= least || links.has(v, w)) continue;
        nearest = w;
        least = label[w];
      }
      if (nearest < 0) continue;
      label[v] = least + 1;
      if (degree[nearest] === capacity[nearest]) {
        const one = mates[2 * nearest];
        const other = mates[2 * nearest + 1];
        const loser = other >= 0 && label[other] < label[one] ? other : one;
        label[nearest] = Math.min(label[loser], label[v]) + 1;
        if (label[loser] <= label[v]) {
          links.unlink(nearest, loser);
          links.link(v, nearest);
          active.push(loser);
        }
      } else links.link(v, nearest);
      if (degree[v] < capacity[v]) active.push(v);
    }
    return active.length <= end;
  }
}
