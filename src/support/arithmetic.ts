/** e to the power −x, from arithmetic alone: engines may round `Math.exp` differently. Good to a few parts in 10⁴ up to x = 8. */
export function decay(x: number): number {
  let value = 1 / (1 + x / 256 + (x * x) / 131_072);
  for (let i = 0; i < 8; i++) value *= value;
  return value;
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(value, most));
}

/** The index of the lowest bit that is set, or −1 if none is. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Of an even number of values, the greater of the middle two. */
export function medianOf(values: ArrayLike<number>): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}
