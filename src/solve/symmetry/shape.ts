import { type Board, boundsOf, isCell, type Mask } from '../../model/board.js';
import type { Symmetry } from '../../model/options/search.js';
import { badInput } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';

/** Sends x to `across - x` and y to `down - y`, each only where it is given. */
interface Reflection {
  readonly across?: number;
  readonly down?: number;
}

/** The share of cells without an image, up to which a shape counts as nearly symmetric. */
const NEARLY = 0.1;

function reflect({ across, down }: Reflection, x: number, y: number): [number, number] {
  return [across === undefined ? x : across - x, down === undefined ? y : down - y];
}

function unmatched(mask: Mask, reflection: Reflection): number {
  let count = 0;
  for (let id = 0; id < mask.on.length; id++) {
    if (mask.on[id] && !isCell(mask, ...reflect(reflection, id % mask.width, Math.floor(id / mask.width)))) count++;
  }
  return count;
}

/** The reflections about the middle of the shape's box, moved by some half cells. Left to right comes first. */
function candidates(mask: Mask, symmetry: Symmetry, shifts: readonly number[]): Reflection[] {
  const { left, top, width, height } = boundsOf(mask);
  const acrosses = shifts.map((shift) => 2 * left + width - 1 + shift);
  const downs = shifts.map((shift) => 2 * top + height - 1 + shift);
  if (symmetry === 'half-turn') return acrosses.flatMap((across) => downs.map((down) => ({ across, down })));
  return [...acrosses.map((across) => ({ across })), ...downs.map((down) => ({ down }))];
}

function exactReflection(mask: Mask, symmetry: Symmetry): Reflection | undefined {
  return candidates(mask, symmetry, [0]).find((reflection) => unmatched(mask, reflection) === 0);
}

/** Each cell's image on a symmetric board. */
export function imageUnder(board: Board, symmetry: Symmetry): (id: number) => number {
  const reflection = exactReflection(board, symmetry);
  if (!reflection) throw badInput('damaged', 'This board lacks the symmetry that its tour records. Solve it again.');
  return (id) => {
    const [x, y] = reflect(reflection, id % board.width, Math.floor(id / board.width));
    return y * board.width + x;
  };
}

/** Makes a nearly symmetric mask exactly so. An unmatched cell gains its image where the two have enough neighbours. */
export function symmetrised(board: Board, symmetry: Symmetry, notices: Message[]): Mask {
  if (exactReflection(board, symmetry)) return board;
  const { width, height } = board;
  // An axis through a line of cells would leave that line bare.
  const bareLine = ({ across = 1, down = 1 }: Reflection): number =>
    symmetry === 'mirror' ? (across % 2 === 0 ? height : 0) + (down % 2 === 0 ? width : 0) : 0;
  const [best] = candidates(board, symmetry, [0, 1, -1, 2, -2, 3, -3])
    .map((reflection) => ({ reflection, count: unmatched(board, reflection) }))
    .sort((a, b) => a.count + bareLine(a.reflection) - b.count - bareLine(b.reflection));
  if (best.count > NEARLY * board.cells) {
    const share = Math.round((100 * best.count) / board.cells);
    throw badInput(
      'unsuitable',
      'This shape has no {symmetry} symmetry: {share}% of its cells lack an image. Use a symmetric mask, or leave out [symmetry].',
      { symmetry, share },
    );
  }
  const crowd = (x: number, y: number): number =>
    [-1, 0, 1].reduce((sum, dy) => sum + [-1, 0, 1].filter((dx) => isCell(board, x + dx, y + dy)).length, 0);
  const on = board.on.slice();
  const colors = board.colors?.slice();
  let [added, removed] = [0, 0];
  for (let id = 0; id < on.length; id++) {
    const [x, y] = [id % width, Math.floor(id / width)];
    const [u, v] = reflect(best.reflection, x, y);
    if (!board.on[id] || isCell(board, u, v)) continue;
    if (u >= 0 && v >= 0 && u < width && v < height && crowd(x, y) + crowd(u, v) >= 9) {
      on[v * width + u] = 1;
      colors?.copyWithin(3 * (v * width + u), 3 * id, 3 * id + 3);
      added++;
    } else {
      on[id] = 0;
      removed++;
    }
  }
  notices.push(
    message(
      'adjusted',
      'The shape was nearly symmetric, and was made so: {added cell} added and {removed} removed.',
      { added, removed },
      'symmetry',
    ),
  );
  return { ...board, on, colors };
}
