import { boundsOf, type Mask } from '../../model/board.js';
import type { Tour } from '../../model/tour.js';
import { checkGrid } from '../../support/limits.js';
import { patchesOf } from '../image/morphology.js';
import { crop } from '../image/resample.js';

/** A letter cropped to its ink, with the number of its rows that stand above the baseline. */
export interface Letter extends Mask {
  readonly ascent: number;
  /** Rises along a line in reading order. */
  readonly order: number;
  /** The column in which its font sets it, where that counts. */
  readonly place?: number;
}

interface Placed {
  readonly letter: Letter;
  readonly x: number;
}

/** Slides each letter left until just `gap` empty cells part it from those before, in every direction. */
function setLine(
  letters: readonly (Letter | undefined)[],
  gap: number,
  space: number,
  leastGap: number,
): { placed: Placed[]; width: number } {
  /** The column after the last ink in each row, counted from the baseline. */
  const edge = new Map<number, number>();
  const placed: Placed[] = [];
  let width = 0;
  let spaces = 0;
  for (const letter of letters) {
    if (!letter) {
      spaces++;
      continue;
    }
    const rows = Array.from({ length: letter.height }, (_, y) =>
      letter.on.subarray(y * letter.width, (y + 1) * letter.width),
    );
    // Tucking in any further would put a full stop under a T.
    const before = placed.at(-1);
    const natural = (letter.place ?? Number.NaN) - (before?.letter.place ?? Number.NaN);
    const apart = Number.isNaN(natural) ? gap : leastGap;
    let x = 0;
    if (before && spaces > 0) x = width + gap + spaces * space;
    else if (before)
      x = Number.isNaN(natural) ? width - Math.min(gap, letter.width >> 2) : Math.max(0, before.x + natural);
    rows.forEach((row, y) => {
      const first = row.indexOf(1);
      for (let near = y - apart; near <= y + apart && first >= 0; near++)
        x = Math.max(x, (edge.get(near - letter.ascent) ?? -Infinity) + apart - first);
    });
    rows.forEach((row, y) => {
      if (row.includes(1)) edge.set(y - letter.ascent, x + row.lastIndexOf(1) + 1);
    });
    placed.push({ letter, x });
    width = Math.max(width, x + letter.width);
    spaces = 0;
  }
  return { placed, width };
}

/** Sets lines of letters, centred, and records which letter each patch of cells is of. A missing letter is a space. */
export function typeset(lines: readonly (Letter | undefined)[][], gap: number, space: number, leastGap: number): Mask {
  let height = 0;
  const set = lines.map((letters) => {
    const line = setLine(letters, gap, space, leastGap);
    const ascent = Math.max(space, ...line.placed.map(({ letter }) => letter.ascent));
    const baseline = height + ascent;
    height =
      baseline + Math.max(0, ...line.placed.map(({ letter }) => letter.height - letter.ascent)) + Math.max(gap, space);
    return { ...line, baseline };
  });
  const width = Math.max(1, ...set.map((line) => line.width));
  checkGrid(width, height);
  const on = new Uint8Array(width * height);
  const owners = new Uint16Array(on.length);
  let count = 0;
  for (const line of set) {
    for (const { letter, x } of line.placed.toSorted((a, b) => a.letter.order - b.letter.order)) {
      const corner = (line.baseline - letter.ascent) * width + ((width - line.width) >> 1) + x;
      letter.on.forEach((square, id) => {
        if (!square) return;
        const at = corner + Math.floor(id / letter.width) * width + (id % letter.width);
        [on[at], owners[at]] = [1, count];
      });
      count++;
    }
  }
  const whole = { width, height, on };
  const letters = patchesOf(whole).map((patch) => owners[patch[0]]);
  return { ...crop(whole, boundsOf(whole)), reading: { letters: letters.join(' ') } };
}

/** For lettering, the letter that each string lies on, counted in reading order among those that have a string. */
export function lettersOf({ board, strings }: Tour): number[] | undefined {
  const { letters } = board.reading ?? {};
  if (typeof letters !== 'string') return undefined;
  const patches = patchesOf(board);
  const owners = letters.split(' ').map(Number);
  if (patches.length !== owners.length) return undefined;
  const ownerAt = new Uint16Array(board.on.length);
  for (const [index, patch] of patches.entries()) for (const id of patch) ownerAt[id] = owners[index];
  const own = strings.map(({ cells }) => ownerAt[cells[0]]);
  const strung = [...new Set(own)].sort((a, b) => a - b);
  return own.map((owner) => strung.indexOf(owner));
}
