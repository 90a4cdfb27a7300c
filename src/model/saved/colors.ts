import type { Mask } from '../board.js';

function isOneColor(on: Uint8Array, colors: Uint8Array, first: number): boolean {
  const [red, green, blue] = colors.subarray(3 * first);
  for (let id = first, at = 3 * first; id < on.length; id++, at += 3)
    if (on[id] && (colors[at] !== red || colors[at + 1] !== green || colors[at + 2] !== blue)) return false;
  return true;
}

/** Six hex digits for each cell in order, or six in all where the cells are of one colour. */
export function packColors({ on, colors }: Mask): string | undefined {
  if (!colors) return undefined;
  const colorAt = (id: number): number => (colors[3 * id] << 16) | (colors[3 * id + 1] << 8) | colors[3 * id + 2];
  const hexAt = (id: number): string => colorAt(id).toString(16).padStart(6, '0');
  const first = on.indexOf(1);
  if (isOneColor(on, colors, first)) return hexAt(first);
  const texts: string[] = [];
  for (let id = first; id < on.length; id++) if (on[id]) texts.push(hexAt(id));
  return texts.join('');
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
