// The steps of push and relabel, which src/solve/repair/flow.ts explains.

import { Bytes, given, Ints } from './arrays';
import { AHEAD, capacity, degree, fetchNear, first, mates, queue, size, to } from './graph';

const UNREACHABLE = 1 << 30;

export let side = given<Bytes>();
export let label = given<Ints>();
/** The vertices with excess, in first-in, first-out order. */
export let active = given<Ints>();
export let activeCount = 0;

/** Labels the vertices with spare capacity 0, queues them, and returns the queue's length. */
export function beginLabels(pushing: i32): i32 {
  let tail = 0;
  for (let w = 0; w < size; w++) {
    const hasRoom = i32(side[w] !== pushing) & i32(degree[w] < capacity[w]);
    label[w] = select(0, UNREACHABLE, hasRoom);
    queue[tail] = w;
    tail += hasRoom;
  }
  activeCount = 0;
  return tail;
}

/** One slice of the breadth-first search of a global relabelling. Returns the queue's new length. */
export function spread(from: i32, end: i32, length: i32): i32 {
  const labels = label;
  const targets = to;
  const partners = mates;
  const waiting = queue;
  let tail = length;
  for (let head = from; head < tail && head < end; head++) {
    if ((head & (AHEAD - 1)) === 0) fetchNear(waiting, head, tail, labels, 1);
    const w = waiting[head];
    const arcs = first[w];
    let fresh = 0;
    for (let arc = first[w + 1] - 1; arc >= arcs; arc--) fresh = 2 * fresh + (labels[targets[arc]] >> 30);
    for (; fresh !== 0; fresh &= fresh - 1) {
      const v = targets[arcs + ctz(fresh)];
      const one = partners[2 * v];
      const other = partners[2 * v + 1];
      if (one === w || other === w) continue;
      const distance = labels[w] + 1;
      labels[v] = distance;
      if (degree[v] < capacity[v]) active[activeCount++] = v;
      if (one >= 0) tail = reach(one, distance + 1, tail);
      if (other >= 0) tail = reach(other, distance + 1, tail);
    }
  }
  return tail;
}

/** Labels and queues a vertex if it is new. It is branchless, because the branch would often be mispredicted. */
function reach(w: i32, distance: i32, tail: i32): i32 {
  const before = label[w];
  label[w] = min(before, distance);
  queue[tail] = w;
  return tail + (before >> 30);
}

function attach(v: i32, w: i32): void {
  mates[2 * v + degree[v]] = w;
  degree[v] += 1;
}

function detach(v: i32, w: i32): void {
  mates[2 * v] = select(mates[2 * v + 1], mates[2 * v], mates[2 * v] === w);
  mates[2 * v + 1] = -1;
  degree[v] -= 1;
}

/** Pushes from some of the active vertices, and says whether none is left. */
export function push(from: i32, end: i32): bool {
  const labels = label;
  const targets = to;
  for (let head = from; head < activeCount && head < end; head++) {
    if ((head & (AHEAD - 1)) === 0) fetchNear(active, head, activeCount, labels, 1);
    const v = active[head];
    if (degree[v] >= capacity[v]) continue;
    // A vertex with excess has at most one link.
    const mate = mates[2 * v];
    let nearest = -1;
    let least = UNREACHABLE;
    for (let arc = first[v], last = first[v + 1]; arc < last; arc++) {
      const w = targets[arc];
      const distance = select(UNREACHABLE, labels[w], w === mate);
      nearest = select(w, nearest, distance < least);
      least = min(least, distance);
    }
    if (nearest < 0) continue;
    labels[v] = least + 1;
    let isTaken = true;
    if (degree[nearest] === capacity[nearest]) {
      const one = mates[2 * nearest];
      const other = mates[2 * nearest + 1];
      const loser = other >= 0 ? select(other, one, labels[other] < labels[one]) : one;
      labels[nearest] = min(labels[loser], least + 1) + 1;
      isTaken = labels[loser] <= least + 1;
      if (isTaken) {
        detach(nearest, loser);
        detach(loser, nearest);
        active[activeCount++] = loser;
      }
    }
    if (isTaken) {
      attach(v, nearest);
      attach(nearest, v);
    }
    if (degree[v] < capacity[v]) active[activeCount++] = v;
  }
  return activeCount <= end;
}
