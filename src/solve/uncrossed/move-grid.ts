import type { Graph } from '../../graph/graph.js';
import type { Board } from '../../model/board.js';
import { imageUnder, type Motion, moved, orderOf } from '../../model/geometry/symmetry.js';
import { type Leaper, movesOf } from '../../model/leaper.js';
import type { Clearance } from '../symmetry/pieces.js';

type Clash = readonly [dx: number, dy: number, move: number];

const clashesByPiece = new Map<string, Clash[][]>();

/** For each move, those in the first half that share a point with it, other than an end of both. */
function clashesOf(piece: Leaper): Clash[][] {
  const moves = movesOf(piece);
  const reach = 2 * piece[1];
  const clashes =
    clashesByPiece.get(String(piece)) ??
    moves.map(([ax, ay]) => {
      const found: Clash[] = [];
      moves.slice(0, moves.length / 2).forEach(([bx, by], move) => {
        const span = ax * by - ay * bx;
        for (let dy = -reach; dy <= reach; dy++) {
          for (let dx = -reach; dx <= reach; dx++) {
            const along = (dx * by - dy * bx) / span;
            const across = (dx * ay - dy * ax) / span;
            // For a parallel move: how far its middle lies from this one's, in moves.
            const shift = Math.abs((2 * dx + bx - ax) * ax + (2 * dy + by - ay) * ay) / (2 * (ax * ax + ay * ay));
            const meets =
              span === 0
                ? dx * ay === dy * ax && shift > 0 && shift < 1
                : Math.min(along, across) >= 0 && Math.max(along, across) <= 1 && (along % 1 !== 0 || across % 1 !== 0);
            if (meets) found.push([dx, dy, move]);
          }
        }
      });
      return found;
    });
  clashesByPiece.set(String(piece), clashes);
  return clashes;
}

/**
 * A grid that counts, for each move, the laid moves that cross it. Move k from a square has the slot `4 * square +
 * slotOf[k]`, which it shares with its reverse. The grid needs an empty margin as wide as two moves.
 */
export class MoveGrid {
  readonly blocked: Uint16Array;
  /** 1 for the squares that the string or its images hold. */
  readonly taken: Uint8Array;
  /** What move k adds to a square's id. */
  readonly steps: Int32Array;
  readonly slotOf: Int32Array;
  /** Each square's image, and each move's. */
  readonly image: Int32Array;
  readonly imageMove: Uint8Array;
  readonly copies: number;
  /** For each move in turn, so many slots that it clashes with. */
  readonly clashes: Int32Array;
  readonly clashCount: number;

  constructor(board: Pick<Board, 'width' | 'height' | 'piece'>, motion?: Motion) {
    const { width, height, piece } = board;
    const moves = movesOf(piece);
    const half = moves.length / 2;
    const clashes = clashesOf(piece);
    this.blocked = new Uint16Array(4 * width * height);
    this.taken = new Uint8Array(width * height);
    this.steps = Int32Array.from(moves, ([dx, dy]) => dy * width + dx);
    this.slotOf = this.steps.map((step, k) => (k < half ? k : 4 * step + k - half));
    this.clashCount = clashes[0].length;
    this.clashes = Int32Array.from(clashes.flat(), ([dx, dy, move]) => 4 * (dy * width + dx) + move);
    const image = imageUnder(board, motion);
    this.copies = orderOf(motion);
    this.image = new Int32Array(motion ? width * height : 0).map((_, id) => image(id));
    this.imageMove = Uint8Array.from(motion ? moves : [], (move) => {
      const [x, y] = moved({ ...(motion as Motion), across: 0, down: 0 }, move);
      return moves.findIndex(([dx, dy]) => dx === x && dy === y);
    });
  }

  moveBetween(from: number, to: number): number {
    return this.steps.indexOf(to - from);
  }

  isClear(square: number, move: number): boolean {
    return this.blocked[4 * square + this.slotOf[move]] === 0;
  }

  /** The slots that a move clashes with, counted from its square's first. */
  clashesOf(move: number): Int32Array {
    return this.clashes.subarray(move * this.clashCount, (move + 1) * this.clashCount);
  }

  /** Lays (1) or lifts (-1) a move and its images. */
  lay(square: number, move: number, sign: number): void {
    const { blocked, clashes, clashCount } = this;
    for (let copy = this.copies, at = square, k = move; ; at = this.image[at], k = this.imageMove[k]) {
      for (let i = k * clashCount, end = i + clashCount; i < end; i++) blocked[4 * at + clashes[i]] += sign;
      if (--copy === 0) return;
    }
  }

  take(square: number, value: number): void {
    for (let copy = this.copies, at = square; ; at = this.image[at]) {
      this.taken[at] = value;
      if (--copy === 0) return;
    }
  }

  /** Leaves nothing laid, and no move clear but the graph's. */
  reset({ size, first, to, cell }: Graph): void {
    this.taken.fill(0);
    this.blocked.fill(1);
    for (let v = 0; v < size; v++) {
      for (let arc = first[v]; arc < first[v + 1]; arc++)
        this.blocked[4 * cell[v] + this.slotOf[this.moveBetween(cell[v], cell[to[arc]])]] = 0;
    }
  }

  clearanceOn({ cell }: Graph): Clearance {
    return {
      isClear: (from, to) => this.isClear(cell[from], this.moveBetween(cell[from], cell[to])),
      lay: (from, to, sign) => this.lay(cell[from], this.moveBetween(cell[from], cell[to]), sign),
    };
  }
}
