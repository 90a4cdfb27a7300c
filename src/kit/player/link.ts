// The player's data in a form that fits a link's fragment, which a browser sends to no server. A tour has few kinds
// of step from cell to cell, so each becomes one character, and deflate then takes about three bits for it.

import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { concat, fromBase64, toBase64 } from '../../support/bytes.js';
import type { PlayerData } from './data.js';

/** Links stay in bookmarks, so another form needs another mark. */
const MARK = 'a';
const FIRST_CHARACTER = 0x61;
/** Far above the largest kit, in bytes. */
const MOST_UNPACKED = 4_000_000;

interface PackedString extends Omit<PlayerData['strings'][number], 'cells'> {
  readonly cells: string;
}

type Packed = Omit<PlayerData, 'strings'> & {
  readonly steps: readonly number[];
  readonly strings: readonly PackedString[];
};

export function packedForLink(data: PlayerData): string {
  const places = new Map<number, number>();
  const characterFor = (step: number): string => {
    if (!places.has(step)) places.set(step, places.size);
    return String.fromCharCode(FIRST_CHARACTER + (places.get(step) as number));
  };
  const strings = data.strings.map((string) => ({
    ...string,
    cells: string.cells.map((cell, at) => characterFor(cell - (string.cells[at - 1] ?? 0))).join(''),
  }));
  const packed: Packed = { ...data, strings, steps: [...places.keys()] };
  const text = toBase64(deflateSync(strToU8(JSON.stringify(packed)), { level: 9 }));
  return MARK + text.replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
}

function inflated(bytes: Uint8Array): Uint8Array {
  let whole: Uint8Array = new Uint8Array();
  const inflater = new Inflate((part) => {
    whole = concat(whole, part);
    if (whole.length > MOST_UNPACKED) throw new RangeError('too large');
  });
  for (let at = 0; at < bytes.length; at += 1024)
    inflater.push(bytes.subarray(at, at + 1024), at + 1024 >= bytes.length);
  return whole;
}

/** Gives nothing for a link that was cut short or changed. */
export function unpackedFromLink(text: string): PlayerData | undefined {
  if (!text.startsWith(MARK)) return undefined;
  try {
    const bytes = fromBase64(text.slice(MARK.length).replace(/-/g, '+').replace(/_/g, '/'));
    const { steps, strings: packed, ...about }: Packed = JSON.parse(strFromU8(inflated(bytes)));
    const strings = packed.map((string) => {
      let cell = 0;
      const cells = Array.from(string.cells, (character) => {
        cell += steps[character.charCodeAt(0) - FIRST_CHARACTER];
        return cell;
      });
      return { ...string, cells };
    });
    const isOnGrid = (cell: number): boolean =>
      Number.isInteger(cell) && cell >= 0 && cell < about.width * about.height;
    const isSound = strings.every(
      ({ cells, thread }) =>
        cells.length > 1 && cells.every(isOnGrid) && /^#[0-9a-f]{6}$/.test(thread?.color ?? '#000000'),
    );
    return isSound && strings.length > 0 ? { ...about, strings } : undefined;
  } catch {
    return undefined;
  }
}
