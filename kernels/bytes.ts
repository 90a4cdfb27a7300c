// Work on long runs of bytes, several at a time.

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

/** The sum of the products of two runs, byte by byte. */
export function sumOfProducts(one: i32, other: i32, length: i32): i32 {
  let sums = i32x4.splat(0);
  let at = 0;
  for (; at + 8 <= length; at += 8) {
    const first = v128.load8x8_u(addressOf(bytes) + one + at);
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(first, v128.load8x8_u(addressOf(bytes) + other + at)));
  }
  let sum =
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3);
  for (; at < length; at++) sum += bytes[one + at] * bytes[other + at];
  return sum;
}
