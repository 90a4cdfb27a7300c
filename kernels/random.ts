// The generator of `Random` in src/support/random.ts. The caller copies its state in and out.

import { fixed, Ints } from './arrays';

export const randomState = fixed<Ints>(memory.data(16 + 16, 16), 16);

export function randomBits(): i32 {
  const b = randomState[1];
  const c = randomState[2];
  const result = randomState[0] + b + randomState[3];
  randomState[3] += 1;
  randomState[0] = b ^ (b >>> 9);
  randomState[1] = c + (c << 3);
  randomState[2] = rotl(c, 21) + result;
  return result >>> 2;
}

export function randomFraction(): f64 {
  return f64(randomBits()) / 0x40000000;
}

export function randomBelow(count: i32): i32 {
  return i32(randomFraction() * count);
}
