import type { Random } from '../../support/random.js';
import { type Form, isFixed, outerMate, type SymmetricIsland } from '../symmetry/forms.js';
import type { MoveGrid } from './move-grid.js';
import { ANYWHERE, NO_MOVE, ON_AXIS, WIDEST, type Window } from './window.js';

/** A window holds this many moves or one more, and slides on by nearly as many. */
const NARROW = 4;
const STRIDE = 3;
/** A window may gain two moves. One in so many may gain six, which takes a loop through a neck in one bound. */
const BOLD = 50;
const TRIES_AT_AN_END = 2;
const PINNED = -3;

/**
 * One piece of an uncrossed string, laid on a field with its images. A sweep slides a window along it. Each redrawing
 * leaves a whole string that is clear of itself, so the work can stop after any sweep.
 */
export class GrowingString {
  /** The first square and the moves from it. A turned loop's last move leads to the image of that square. */
  private first: number;
  private moves: Uint8Array;
  private count: number;
  private spare: Uint8Array;
  /** Where the first and the last square may go. */
  private readonly freedom: [number, number];
  /** A start within the piece, and its image, which no window may hold. */
  private readonly kept: [number, number];
  private readonly fewest: number;
  private isBackwards = false;

  constructor(
    private readonly figure: SymmetricIsland,
    private readonly form: Form,
    piece: Int32Array,
    private readonly grid: MoveGrid,
    private readonly window: Window,
    private readonly random: Random,
  ) {
    const { graph, image, start, end, order, closed } = figure;
    const [head, tail] = [piece[0], piece[piece.length - 1]];
    const squares = [...piece, ...(form === 'turned' ? [image[head]] : [])].map((v) => graph.cell[v]);
    this.first = squares[0];
    this.count = squares.length - 1;
    this.moves = new Uint8Array(graph.size + 1);
    this.spare = this.moves.slice();
    for (let i = 0; i < this.count; i++) {
      this.moves[i] = grid.moveBetween(squares[i], squares[i + 1]);
      grid.lay(squares[i], this.moves[i], 1);
    }
    for (const square of squares) grid.take(square, 1);
    const isPivot = [form.startsWith('reversed'), form === 'reversed-loop'];
    const freedomOf = (v: number, at: number): number => {
      const mate = at === 0 || isPivot[at] ? outerMate(figure, form, v) : v;
      if (mate !== v) grid.lay(graph.cell[v], grid.moveBetween(graph.cell[v], graph.cell[mate]), 1);
      if (form === 'turned' || [v, image[v]].includes(start) || v === end) return PINNED;
      return isPivot[at] ? (isFixed(figure, v) ? ON_AXIS : PINNED) : ANYWHERE;
    };
    this.freedom = [freedomOf(head, 0), freedomOf(tail, 1)];
    this.kept = form === 'reversed-loop' && start >= 0 ? [graph.cell[start], graph.cell[image[start]]] : [-1, -1];
    this.fewest =
      form === 'turned'
        ? Math.ceil(3 / order)
        : form === 'reversed-loop'
          ? 1 + Number(isFixed(figure, head))
          : closed
            ? 3
            : 1;
    this.fewest = Math.min(this.fewest, this.count);
  }

  /** The piece's vertices, as squares. */
  squares(): Int32Array {
    const squares = new Int32Array(this.count + Number(this.form !== 'turned'));
    for (let i = 0, square = this.first; i < squares.length; square += this.grid.steps[this.moves[i++]])
      squares[i] = square;
    return this.isBackwards ? squares.reverse() : squares;
  }

  /** It grows and shrinks with the whole string. */
  get length(): number {
    return this.count;
  }

  sweep(): void {
    let last = this.slide();
    if (this.form === 'turned') {
      if (this.figure.start < 0) this.rotate();
      return;
    }
    for (let tries = 0; tries < TRIES_AT_AN_END && this.freedom[1] !== PINNED; tries++) {
      if (this.freedom[1] === ANYWHERE) last = this.bite(last);
      last = this.regrow(last);
    }
    this.turnRound(0, this.count);
    this.first = last;
    this.freedom.reverse();
    this.isBackwards = !this.isBackwards;
  }

  /** Redraws the piece from end to end, and gives its last square. */
  private slide(): number {
    const { grid, window, moves, spare, count, kept } = this;
    const { steps } = grid;
    let from = this.first;
    let to = this.first;
    let read = 0;
    let written = 0;
    window.count = 0;
    window.work++;
    while (read < count) {
      const width = NARROW + (this.random.bits() & 1);
      let isStop: boolean;
      do {
        if (window.count > 0) grid.take(to, 0);
        grid.lay(to, moves[read], -1);
        to += steps[moves[read]];
        window.moves[window.count++] = moves[read++];
        isStop = read === count || to === kept[0] || to === kept[1];
      } while (window.count < width && !isStop);
      window.before = written > 0 ? spare[written - 1] : NO_MOVE;
      window.after = read < count ? moves[read] : NO_MOVE;
      window.redraw(
        from,
        to,
        this.fewest - written - (count - read),
        Math.min(WIDEST, window.count + (this.random.bits() % BOLD === 0 ? 6 : 2)),
      );
      const laid = isStop ? window.count : Math.max(0, window.count - width + STRIDE);
      for (let i = 0; i < laid; i++) {
        spare[written++] = window.moves[i];
        from = this.step(from, window.moves[i]);
      }
      for (let i = laid; i < window.count; i++) window.moves[i - laid] = window.moves[i];
      window.count -= laid;
    }
    [this.moves, this.spare, this.count] = [spare, moves, written];
    return from;
  }

  private step(from: number, move: number): number {
    const to = from + this.grid.steps[move];
    this.grid.lay(from, move, 1);
    this.grid.take(to, 1);
    return to;
  }

  /** Begins a loop further on, so that no square stays an end. */
  private rotate(): void {
    const { grid, moves, count } = this;
    const passed = moves.slice(0, 1 + this.random.below(Math.min(count, WIDEST / 2)));
    for (const move of passed) this.first += grid.steps[move];
    // The piece is followed by its image under the island's own symmetry.
    for (let turns = grid.copies / this.figure.order; turns % grid.copies > 0; turns--)
      passed.set(passed.map((move) => grid.imageMove[move]));
    moves.copyWithin(0, passed.length, count).set(passed, count - passed.length);
  }

  /** Redraws the last few moves, to wherever the end may go. */
  private regrow(last: number): number {
    const { grid, window, moves, kept } = this;
    const lifted = 1 + this.random.below(4);
    let from = last;
    const { count } = this;
    while (count - this.count < lifted && this.count > 0 && !kept.includes(from)) {
      grid.take(from, 0);
      from -= grid.steps[moves[--this.count]];
      grid.lay(from, moves[this.count], -1);
    }
    window.count = count - this.count;
    for (let i = 0; i < window.count; i++) window.moves[i] = moves[this.count + i];
    window.before = this.count > 0 ? moves[this.count - 1] : NO_MOVE;
    window.after = NO_MOVE;
    window.redraw(from, this.freedom[1], this.fewest - this.count, window.count + 2);
    for (let i = 0; i < window.count; i++) {
      moves[this.count++] = window.moves[i];
      from = this.step(from, window.moves[i]);
    }
    return from;
  }

  /** Joins a free end to a nail within reach, and cuts the string after that nail, which moves the end far. */
  private bite(last: number): number {
    const { grid, moves, count } = this;
    const move = this.random.below(grid.steps.length);
    const nail = last + grid.steps[move];
    if (!grid.taken[nail] || grid.blocked[4 * last + grid.slotOf[move]] > 1) return last;
    let at = count;
    let square = last;
    while (at > 0 && square !== nail) square -= grid.steps[moves[--at]];
    this.window.work += (count - at) >> 3;
    if (square !== nail || at >= count - 1) return last;
    const end = nail + grid.steps[moves[at]];
    grid.lay(nail, moves[at], -1);
    if (!grid.isClear(last, move)) {
      grid.lay(nail, moves[at], 1);
      return last;
    }
    grid.lay(last, move, 1);
    moves[at] = grid.moveBetween(nail, last);
    this.turnRound(at + 1, count);
    return end;
  }

  private turnRound(from: number, to: number): void {
    const all = this.grid.steps.length;
    const part = this.moves.subarray(from, to).reverse();
    for (let i = 0; i < part.length; i++) part[i] = (part[i] + all / 2) & (all - 1);
  }
}
