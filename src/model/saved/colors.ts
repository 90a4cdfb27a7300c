import type { Mask } from '../board.js';

/** Six hex digits for each cell in order, or six in all where the cells are of one colour. */
export function packColors({ on, colors }: Mask): string | undefined {
  if (!colors) return undefined;
  const values: number[] = [];
  for (let id = 0; id < on.length; id++) {
    if (on[id]) values.push((colors[3 * id] << 16) | (colors[3 * id + 1] << 8) | colors[3 * id + 2]);
  }
  const distinct = values.every((value) => value === values[0]) ? [values[0]] : values;
  return distinct.map((value) => value.toString(16).padStart(6, '0')).join('');
}

export function unpackColors(on: Uint8Array, packed?: string): Uint8Array | undefined {
  if (!packed) return undefined;
  const colors = new Uint8Array(3 * on.length);
  for (let id = 0, at = 0; id < on.length; id++) {
    if (!on[id]) continue;
    const value = Number.parseInt(packed.slice(at, at + 6), 16);
    [colors[3 * id], colors[3 * id + 1], colors[3 * id + 2]] = [value >> 16, value >> 8, value];
    at = (at + 6) % packed.length;
  }
  return colors;
}
