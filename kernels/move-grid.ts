// A `MoveGrid` of src/solve/uncrossed/, with the string that grows on it.

import { Bytes, given, Ints, Shorts } from './arrays';

export let blocked = given<Shorts>();
export let taken = given<Bytes>();
export let moveCount = 0;
export let steps = given<Ints>();
export let slotOf = given<Ints>();
export let image = given<Ints>();
export let imageMove = given<Bytes>();
export let copies = 0;
export let clashes = given<Ints>();
export let clashCount = 0;

/** The number of laid moves that cross a move. */
export function blockersOf(square: i32, move: i32): i32 {
  return blocked[4 * square + slotOf[move]];
}

/** Lays (1) or lifts (-1) a move and its images. */
export function lay(square: i32, move: i32, sign: i32): void {
  const counts = blocked;
  const offsets = clashes;
  for (let copy = copies, at = square, k = move; ; at = image[at], k = imageMove[k]) {
    for (let i = k * clashCount, end = i + clashCount; i < end; i++) counts[4 * at + offsets[i]] += sign;
    if (--copy === 0) return;
  }
}

export function take(square: i32, value: i32): void {
  taken[square] = value;
  for (let copy = 1, at = square; copy < copies; copy++) {
    at = image[at];
    taken[at] = value;
  }
}
