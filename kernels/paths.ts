// The search for an alternating path, which `Settler` in src/solve/repair/settle.ts explains.

import { Bytes, given, Ints } from './arrays';
import { AHEAD, capacity, degree, fetchNear, first, mates, queue, to } from './graph';

/** A vertex is barred while its entry equals the turn. */
export let barred = given<Ints>();
/** Entries 2v and 2v + 1 are for v as the moving end and as the neighbour that takes a link. */
export let seen = given<Ints>();
export let before = given<Ints>();
/** The colour of each vertex that may be left out in exchange for a hole, and 2 for any other. */
export let spareSide = given<Bytes>();

/** A search of more vertices than this no longer fits a processor's cache. */
const FAR = 4096;

let search = 0;
let turn = 0;
let lockedFrom = -1;
let lockedTo = -1;
let lookedAt = 0;

/** Resets the generation counters, because a reused kernel has zeros in `seen` and `barred`. */
export function forget(): void {
  search = 0;
  turn = 0;
}

/** Starts a new generation, which clears all bars and the lock. */
export function beginTurn(): void {
  turn++;
  lock(-1, -1);
}

export function bar(v: i32): void {
  barred[v] = turn;
}

/** Keeps paths off one link. */
export function lock(u: i32, v: i32): void {
  lockedFrom = u;
  lockedTo = v;
}

export function workOfSearch(): i32 {
  return lookedAt;
}

/**
 * Searches breadth first, and returns the entry of `before` at which the path ends, or -1. A path that loses a vertex
 * is accepted only if no gain lies within `reach`, and never loses one of the two spared vertices.
 */
export function findPath(
  source: i32,
  shift: i32,
  limit: i32,
  reach: i32,
  mayMeetEnds: bool,
  mayVisit: bool,
  spared: i32,
  alsoSpared: i32,
): i32 {
  const marks = seen;
  const partners = mates;
  const waiting = queue;
  const mark = ++search;
  let loss = -1;
  let head = 0;
  let tail = 1;
  waiting[0] = source;
  marks[2 * source] = mark;
  marks[2 * source + 1] = mark;
  while (head < tail && head < select(limit, reach, loss < 0)) {
    if (head > FAR && (head & (AHEAD - 1)) === 0) fetchNear(waiting, head, tail, marks, 2);
    const v = waiting[head++];
    const begin = first[v];
    const count = first[v + 1] - begin;
    const one = partners[2 * v];
    const other = partners[2 * v + 1];
    // The open neighbours are marked without a branch, which would often be mispredicted.
    let open = 0;
    for (let i = 0; i < count; i++) {
      const w = to[begin + i];
      open |= (i32(marks[2 * w + 1] !== mark) & i32(w !== one) & i32(w !== other)) << i;
    }
    if (open === 0) continue;
    const offset = ((shift >> (head & 15)) & 255) % count;
    for (open = ((open | (open << count)) >> offset) & ((1 << count) - 1); open !== 0; open &= open - 1) {
      const place = offset + ctz(open);
      const w = to[begin + select(place - count, place, place >= count)];
      if (marks[2 * w + 1] === mark || barred[w] === turn) continue;
      marks[2 * w + 1] = mark;
      before[2 * w + 1] = v;
      const held = degree[w];
      if (held < capacity[w]) {
        if (!select(mayMeetEnds, mayVisit, held > 0)) continue;
        lookedAt = head;
        return 2 * w + 1;
      }
      const locked = select(lockedTo, select(lockedFrom, -1, w === lockedTo), w === lockedFrom);
      for (let slot = 2 * w; slot < 2 * w + held; slot++) {
        const x = partners[slot];
        const isNew = i32(marks[2 * x] !== mark) & i32(x !== locked);
        marks[2 * x] = select(mark, marks[2 * x], isNew);
        before[2 * x] = select(w, before[2 * x], isNew);
        waiting[tail] = x;
        tail += isNew;
        if (isNew & i32(degree[x] === 1) && loss < 0 && mayMeetEnds && x !== spared && x !== alsoSpared) loss = x;
      }
    }
  }
  lookedAt = head;
  return select(2 * loss, -1, loss >= 0);
}

/** Lists in `before` the nearest visited vertices that may be left out for a hole of a colour, and counts them. */
export function listSpares(hole: i32, colour: i32, most: i32): i32 {
  const mark = ++search;
  let count = 0;
  let tail = 1;
  queue[0] = hole;
  seen[hole] = mark;
  for (let head = 0; head < tail && count < most; head++) {
    const v = queue[head];
    if (spareSide[v] === colour && degree[v] > 0) before[count++] = v;
    for (let arc = first[v], last = first[v + 1]; arc < last; arc++) {
      queue[tail] = to[arc];
      tail += i32(seen[to[arc]] !== mark);
      seen[to[arc]] = mark;
    }
  }
  lookedAt = tail;
  return count;
}
