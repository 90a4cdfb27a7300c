// The maximum flows that find violated subtour cuts. `looseSets` in src/solve/repair/cuts.ts explains them.

import { Bytes, Doubles, given, Ints } from './arrays';

const SLACK = 0.05;
const TRICKLE = 0.004;

export let first = given<Ints>();
export let to = given<Ints>();
export let opposite = given<Ints>();
export let visit = given<Doubles>();
export let along = given<Doubles>();
export let end = given<Doubles>();
/** The residual capacities of `along` and `end`, for the present source. */
export let room = given<Doubles>();
export let endRoom = given<Doubles>();
export let attached = given<Bytes>();
export let skipped = given<Bytes>();
export let seen = given<Ints>();
export let entry = given<Ints>();
export let reached = given<Ints>();
/** The vertices in the order in which they are tried. */
export let order = given<Ints>();
/** The vertices whose residual capacity the present flow has changed, each once. */
export let passed = given<Ints>();
export let isPassed = given<Bytes>();
/** The vertices that all searches have reached. */
export let work = 0;

let stamp = 0;
let tried = 0;
let orderLength = 0;
let passedCount = 0;

export function begin(root: i32): void {
  work = 0;
  tried = 0;
  stamp = 1;
  attached[root] = 1;
  order[0] = root;
  seen[root] = stamp;
  orderLength = 1;
  for (let head = 0; head < orderLength; head++) {
    for (let arc = first[order[head]]; arc < first[order[head] + 1]; arc++) {
      if (seen[to[arc]] !== stamp) order[orderLength++] = to[arc];
      seen[to[arc]] = stamp;
    }
  }
}

/** Puts the vertices of the next violated cut in `reached`, and returns their number, or 0 if none is left. */
export function nextSet(): i32 {
  while (tried < orderLength) {
    const source = order[tried++];
    if (attached[source] || skipped[source]) continue;
    const count = flowFrom(source);
    restoreRoom();
    for (let i = 0; i < count; i++) skipped[reached[i]] = 1;
    if (count > 0) return count;
    if (visit[source] > 0.9) attached[source] = 1;
  }
  return 0;
}

/** Returns 0 if all of a vertex's flow reaches a sink, and otherwise the size of the source side of the minimum cut. */
function flowFrom(source: i32): i32 {
  for (let wanted = 2 * visit[source] - SLACK; wanted > 0; ) {
    const count = explore(source);
    const sink = reached[count - 1];
    work += count;
    if (!attached[sink] && endRoom[sink] <= TRICKLE) return count;
    let amount = attached[sink] ? 2.0 : endRoom[sink];
    for (let v = sink; v !== source; v = to[opposite[entry[v]]]) amount = min(amount, room[entry[v]]);
    for (let v = sink; v !== source; v = to[opposite[entry[v]]]) {
      room[entry[v]] -= amount;
      room[opposite[entry[v]]] += amount;
      pass(v);
    }
    pass(source);
    if (!attached[sink]) endRoom[sink] -= amount;
    wanted -= amount;
  }
  return 0;
}

/**
 * Breadth-first search of the residual graph, up to the first sink. Lists the vertices in `reached`, and counts them.
 */
function explore(source: i32): i32 {
  const search = ++stamp;
  reached[0] = source;
  seen[source] = search;
  let count = 1;
  if (endRoom[source] > TRICKLE) return count;
  for (let head = 0; head < count; head++) {
    const arcs = first[reached[head]];
    let open = 0;
    for (let arc = first[reached[head] + 1] - 1; arc >= arcs; arc--)
      open = 2 * open + (i32(room[arc] > TRICKLE) & i32(seen[to[arc]] !== search));
    for (; open !== 0; open &= open - 1) {
      const arc = arcs + ctz(open);
      const w = to[arc];
      if (seen[w] === search) continue;
      seen[w] = search;
      entry[w] = arc;
      reached[count++] = w;
      if (attached[w] | i32(endRoom[w] > TRICKLE)) return count;
    }
  }
  return count;
}

function pass(v: i32): void {
  if (!isPassed[v]) passed[passedCount++] = v;
  isPassed[v] = 1;
}

function restoreRoom(): void {
  while (passedCount > 0) {
    const v = passed[--passedCount];
    for (let arc = first[v]; arc < first[v + 1]; arc++) room[arc] = along[arc];
    endRoom[v] = end[v];
    isPassed[v] = 0;
  }
}
