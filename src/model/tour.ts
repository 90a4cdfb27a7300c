import { digest } from '../support/digest.js';
import { type Board, type Point, pointOf, rowsOf } from './board.js';
import { cellName } from './cells.js';
import { isLeap, movesOf, pieceName } from './leaper.js';

/** One length of string. A closed one does not repeat its first cell. */
export interface TourString {
  readonly closed: boolean;
  /** Cell ids, `y * width + x`, in winding order. */
  readonly cells: Int32Array;
}

export interface Tour {
  readonly board: Board;
  readonly strings: readonly TourString[];
}

export function visitedBy({ strings }: Pick<Tour, 'strings'>): number {
  return strings.reduce((sum, string) => sum + string.cells.length, 0);
}

export function movesIn({ closed, cells }: TourString): number {
  return closed ? cells.length : cells.length - 1;
}

/** Each string as `[x, y]` points. */
export function pathsOf({ board, strings }: Tour): { closed: boolean; path: Point[] }[] {
  return strings.map(({ closed, cells }) => ({ closed, path: Array.from(cells, (id) => pointOf(board, id)) }));
}

/** Says what is wrong with a tour, or nothing where it is sound. */
export function faultIn({ board, strings }: Tour): string | undefined {
  const { width } = board;
  const seen = new Uint8Array(board.on.length);
  const leaps = (from: number, to: number): boolean =>
    isLeap(board.piece, (to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width));
  for (const { closed, cells } of strings) {
    for (let step = 0; step < cells.length; step++) {
      const id = cells[step];
      if (board.on[id] !== 1) return `step ${step + 1} is off the board`;
      if (seen[id]) return `step ${step + 1} visits ${cellName(board, id)} a second time`;
      if (step > 0 && !leaps(cells[step - 1], id)) {
        const [from, to] = [cellName(board, cells[step - 1]), cellName(board, id)];
        return `step ${step + 1}, from ${from} to ${to}, is not a ${pieceName(board.piece)}'s move`;
      }
      seen[id] = 1;
    }
    if (closed && !(cells.length >= 4 && leaps(cells[cells.length - 1], cells[0])))
      return 'a closed string does not close';
  }
  return undefined;
}

/** The index, among the piece's numbered moves, of each move of a string. */
export function moveIndices(board: Board, string: TourString): Uint8Array {
  const { width } = board;
  const { cells } = string;
  const moves = movesOf(board.piece);
  const indices = new Uint8Array(Math.max(0, movesIn(string)));
  for (let step = 0; step < indices.length; step++) {
    const from = cells[step];
    const to = cells[(step + 1) % cells.length];
    const dx = (to % width) - (from % width);
    const dy = (to - from - dx) / width;
    let index = 0;
    while (moves[index][0] !== dx || moves[index][1] !== dy) index++;
    indices[step] = index;
  }
  return indices;
}

/** A string's moves as digits from 1; a closed string's last digit returns to its start. */
export function moveDigits(board: Board, string: TourString): string {
  return new TextDecoder().decode(moveIndices(board, string).map((index) => 0x31 + index));
}

/** 16 hex digits that name a board, a piece and its strings. Saved tours depend on this text never changing. */
export function hashOf({ board, strings }: Tour): string {
  const lines = strings.map(
    (string) => `${string.closed ? 'closed' : 'open'} ${pointOf(board, string.cells[0])} ${moveDigits(board, string)}`,
  );
  return digest([`piece ${board.piece}`, ...rowsOf(board), ...lines].join('\n'));
}
