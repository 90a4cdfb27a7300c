import { type Leaper, type Move, movesOf } from '../leaper.js';
import { layerCount, moveIndices, movesIn, type Tour } from '../tour.js';
import { modulo, squareAt } from '../wrap.js';

/** A move that crosses another: where it starts relative to that one, its index, and how far along that one they meet. */
export interface Crosser {
  readonly dx: number;
  readonly dy: number;
  readonly move: number;
  readonly along: number;
}

/** For each move, all that cross it. A crosser is listed once, by its direction in the first half of the moves. */
export function crossersOf(piece: Leaper): Crosser[][] {
  const moves = movesOf(piece);
  const reach = 2 * piece[1];
  return moves.map(([ax, ay]) => {
    const crossers: Crosser[] = [];
    moves.slice(0, moves.length / 2).forEach(([bx, by], move) => {
      const span = ax * by - ay * bx;
      for (let dy = -reach; dy <= reach && span !== 0; dy++) {
        for (let dx = -reach; dx <= reach; dx++) {
          const along = (dx * by - dy * bx) / span;
          const across = (dx * ay - dy * ax) / span;
          if (along > 0 && along < 1 && across > 0 && across < 1) crossers.push({ dx, dy, move, along });
        }
      }
    });
    return crossers.sort((a, b) => a.along - b.along);
  });
}

/**
 * Calls `visit` for each move and each move that crosses it, in winding order, so every crossing comes up twice.
 * Moves are numbered through all the strings.
 */
export function eachCrossing(tour: Tour, visit: (move: number, other: number, along: number) => void): void {
  const { board } = tour;
  const { width, height, piece } = board;
  const crossers = crossersOf(piece);
  const half = crossers.length / 2;
  const directions = tour.strings.map((string) => moveIndices(tour.board, string));
  // A cell holds at most two moves of each layer, each as 4 × (its number + 1) + its direction, filled from the front.
  const room = 2 * layerCount(tour);
  const held = new Int32Array(room * width * height);
  let number = 0;
  tour.strings.forEach(({ cells }, string) => {
    directions[string].forEach((direction, step) => {
      const id = direction < half ? cells[step] : cells[(step + 1) % cells.length];
      held[held.indexOf(0, room * id)] = 4 * ++number + (direction % half);
    });
  });
  number = 0;
  tour.strings.forEach(({ cells }, string) => {
    directions[string].forEach((direction, step) => {
      const x = cells[step] % width;
      const y = (cells[step] - x) / width;
      for (const { dx, dy, move, along } of crossers[direction]) {
        const square = squareAt(board, x + dx, y + dy);
        if (square < 0) continue;
        const first = room * square;
        for (let slot = first; slot < first + room && held[slot] > 0; slot++) {
          if ((held[slot] & 3) === move) visit(number, (held[slot] >> 2) - 1, along);
        }
      }
      number++;
    });
  });
}

/** The angle in radians through which the string turns between two moves: positive is clockwise on the picture. */
export function turnBetween([ax, ay]: Move, [bx, by]: Move): number {
  return Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
}

export interface Measures {
  readonly crossings: number;
  /** Nails at which the string turns, and nails that it passes in a straight line. Ends are neither. */
  readonly turns: number;
  readonly straightNails: number;
  /** In cell widths. */
  readonly stringLength: number;
}

/** Counts row by row, which is several times as quick as following the strings. `directions` is for each string. */
function crossingsIn({ board, strings }: Tour, directions: readonly Uint8Array[]): number {
  const { width, height, piece } = board;
  const all = crossersOf(piece);
  const half = all.length / 2;
  // How many layers hold each move of the first half, by its direction and its square.
  const area = width * height;
  const laid = new Uint8Array(half * area);
  strings.forEach(({ cells }, string) => {
    const own = directions[string];
    for (let step = 0; step < own.length; step++) {
      const at = step + Number(own[step] >= half);
      laid[(own[step] & (half - 1)) * area + cells[at < cells.length ? at : 0]]++;
    }
  });
  let crossings = 0;
  for (let direction = 0; direction < half; direction++) {
    for (const { dx, dy, move } of all[direction].filter((crosser) => crosser.move > direction)) {
      for (let y = 0; y < height; y++) {
        const row = squareAt(board, 0, y + dy);
        if (row < 0) continue;
        // Through a seam, a row lies on the other in two stretches.
        for (const shift of board.wrap ? [0, -width].map((back) => modulo(dx, width) + back) : [dx]) {
          const from = Math.max(0, -shift);
          const length = Math.min(width, width - shift) - from;
          const [one, other] = [direction * area + y * width + from, move * area + row + from + shift];
          for (let at = 0; at < length; at++) crossings += laid[one + at] * laid[other + at];
        }
      }
    }
  }
  return crossings;
}

export function measure(tour: Tour): Measures {
  const allDirections = tour.strings.map((string) => moveIndices(tour.board, string));
  let turns = 0;
  let straightNails = 0;
  let moves = 0;
  for (const [index, string] of tour.strings.entries()) {
    const directions = allDirections[index];
    for (let step = string.closed ? 0 : 1; step < directions.length; step++) {
      if (directions[step] === directions[(step || directions.length) - 1]) straightNails++;
      else turns++;
    }
    moves += movesIn(string);
  }
  const stringLength = Math.round(100 * moves * Math.hypot(...tour.board.piece)) / 100;
  return { crossings: crossingsIn(tour, allDirections), turns, straightNails, stringLength };
}
