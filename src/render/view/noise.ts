/** A number from 0 to 1 that depends only on two whole numbers. */
export function hashed(x: number, y: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) & 0xffff) / 0xffff;
}

/** Value noise from -0.5 to 0.5, with about one feature in each unit square. */
export function noise(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = (x - left) * (x - left) * (3 - 2 * (x - left));
  const down = (y - top) * (y - top) * (3 - 2 * (y - top));
  const upper = hashed(left, top) * (1 - across) + hashed(left + 1, top) * across;
  const lower = hashed(left, top + 1) * (1 - across) + hashed(left + 1, top + 1) * across;
  return upper + (lower - upper) * down - 0.5;
}
