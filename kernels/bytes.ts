// Turns RGBA into RGB, four pixels at a time.

import { addressOf, Bytes, given } from './arrays';

export let bytes = given<Bytes>();

/** Leaves out every fourth byte, in place. Each write ends in four bytes that the next overwrites, or that are spare. */
export function dropAlpha(count: i32): void {
  const first = addressOf(bytes);
  for (let at = 0; at < count; at += 4) {
    const four = v128.load(first + 4 * at);
    v128.store(first + 3 * at, i8x16.shuffle(four, four, 0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 15, 15, 15, 15));
  }
}
