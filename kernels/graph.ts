// A graph and its links, as `Workspace` in src/solve/repair/workspace.ts lays them.

import { addressOf, Bytes, given, Ints } from './arrays';

export let size = 0;
export let first = given<Ints>();
export let to = given<Ints>();
export let mates = given<Ints>();
export let degree = given<Bytes>();
export let capacity = given<Bytes>();
export let queue = given<Ints>();

export const AHEAD = 32;
/** Exported only so that the compiler keeps the reads. */
export let fetched = 0;

/**
 * Prefetches the arcs of the next vertices of a queue, and their neighbours' `marks`. No branch lies between these
 * loads, so on a large graph their cache misses overlap.
 */
export function fetchNear(vertices: Ints, from: i32, length: i32, marks: Ints, each: i32): void {
  const end = min(length, from + AHEAD);
  let sum = 0;
  // A last vertex without arcs reads one element past `to`, which lies in the slack after every array.
  for (let i = from; i < end; i++) sum += load<i32>(addressOf(to) + 4 * first[vertices[i]]) + mates[2 * vertices[i]];
  for (let i = from; i < end; i++)
    for (let arc = first[vertices[i]], last = first[vertices[i] + 1]; arc < last; arc += 2)
      sum += mates[2 * to[arc]] + marks[each * to[arc]];
  fetched = sum;
}
