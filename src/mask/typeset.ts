import { boundsOf, type Mask } from '../model/board.js';
import { checkGrid } from '../support/limits.js';
import { crop } from './resample.js';

/** A letter cropped to its ink, with the number of its rows that stand above the baseline. */
export interface Letter extends Mask {
  readonly ascent: number;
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
    let x =
      placed.length === 0 ? 0 : spaces > 0 ? width + gap + spaces * space : width - Math.min(gap, letter.width >> 2);
    rows.forEach((row, y) => {
      const first = row.indexOf(1);
      for (let near = y - gap; near <= y + gap && first >= 0; near++)
        x = Math.max(x, (edge.get(near - letter.ascent) ?? -Infinity) + gap - first);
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

/** Sets lines of letters, centred. A missing letter is a space. */
export function typeset(lines: readonly (Letter | undefined)[][], gap: number, space: number): Mask {
  let height = 0;
  const set = lines.map((letters) => {
    const line = setLine(letters, gap, space);
    const ascent = Math.max(space, ...line.placed.map(({ letter }) => letter.ascent));
    const baseline = height + ascent;
    height =
      baseline + Math.max(0, ...line.placed.map(({ letter }) => letter.height - letter.ascent)) + Math.max(gap, space);
    return { ...line, baseline };
  });
  const width = Math.max(1, ...set.map((line) => line.width));
  checkGrid(width, height);
  const on = new Uint8Array(width * height);
  for (const line of set) {
    for (const { letter, x } of line.placed) {
      const corner = (line.baseline - letter.ascent) * width + ((width - line.width) >> 1) + x;
      letter.on.forEach((square, id) => {
        on[corner + Math.floor(id / letter.width) * width + (id % letter.width)] |= square;
      });
    }
  }
  return crop({ width, height, on }, boundsOf({ width, height, on }));
}
