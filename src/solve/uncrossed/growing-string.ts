import GROWING_KERNEL from '#kernels/growing';
import { Kernel } from '../../support/kernel.js';
import type { Random } from '../../support/random.js';
import { type Form, isFixed, outerMate, type SymmetricIsland } from '../symmetry/forms.js';
import { ANYWHERE, ON_AXIS, PINNED } from './constants.js';
import type { MoveGrid } from './move-grid.js';
import type { Weights } from './weights.js';
import type { WindowTables } from './window.js';

/** Lays a piece on the grid with its images, and says how it may change. */
function laidPiece(figure: SymmetricIsland, form: Form, piece: Int32Array, grid: MoveGrid) {
  const { graph, image, start, end, order, closed } = figure;
  const [head, tail] = [piece[0], piece[piece.length - 1]];
  const squares = [...piece, ...(form === 'turned' ? [image[head]] : [])].map((v) => graph.cell[v]);
  const count = squares.length - 1;
  const moves = new Uint8Array(graph.size + 1);
  for (let i = 0; i < count; i++) {
    moves[i] = grid.moveBetween(squares[i], squares[i + 1]);
    grid.lay(squares[i], moves[i], 1);
  }
  for (const square of squares) grid.take(square, 1);
  const isPivot = [form.startsWith('reversed'), form === 'reversed-loop'];
  const freedomOf = (v: number, at: number): number => {
    const mate = at === 0 || isPivot[at] ? outerMate(figure, form, v) : v;
    if (mate !== v) grid.lay(graph.cell[v], grid.moveBetween(graph.cell[v], graph.cell[mate]), 1);
    if (form === 'turned' || [v, image[v]].includes(start) || v === end) return PINNED;
    return isPivot[at] ? (isFixed(figure, v) ? ON_AXIS : PINNED) : ANYWHERE;
  };
  const holdsStart = form === 'reversed-loop' && start >= 0;
  const fewestOfLoop = form === 'turned' ? Math.ceil(3 / order) : 1 + Number(isFixed(figure, head));
  return {
    // The first square and the moves from it. A turned loop's last move leads to the image of that square.
    first: squares[0],
    moves,
    count,
    spare: moves.slice(),
    isBackwards: false,
    isTurned: form === 'turned',
    mayRotate: start < 0,
    // How often the grid's motion takes a move to where it follows the piece.
    turnsToImage: (grid.copies / order) % grid.copies,
    freedomOfFirst: freedomOf(head, 0),
    freedomOfLast: freedomOf(tail, 1),
    // A start within the piece, and its image, which no window may hold.
    kept: holdsStart ? graph.cell[start] : -1,
    keptImage: holdsStart ? graph.cell[image[start]] : -1,
    fewestMoves: Math.min(count, form === 'turned' || form === 'reversed-loop' ? fewestOfLoop : closed ? 3 : 1),
  };
}

/** What is the same for every run on an island. */
export interface Ground {
  readonly grid: MoveGrid;
  readonly weights: Weights;
  readonly tables: WindowTables;
  readonly isOnAxis: Uint8Array;
}

/** One piece of an uncrossed string, which the kernel kernels/growing.ts grows on a copy of the grid. */
export class GrowingString {
  /** Steps of search so far. */
  work = 0;
  private readonly kernel: Kernel<typeof GROWING_KERNEL>;
  private best: Int32Array;

  constructor(
    figure: SymmetricIsland,
    private readonly form: Form,
    piece: Int32Array,
    { grid, weights, tables, isOnAxis }: Ground,
    private readonly random: Random,
  ) {
    const laid = laidPiece(figure, form, piece, grid);
    const { blocked, taken, steps, slotOf, image, imageMove, copies, clashes, clashCount } = grid;
    const inputs = {
      ...{ blocked, taken, steps, slotOf, image, imageMove, copies, clashes, clashCount, moveCount: steps.length },
      ...{ moveWeight: weights.move, turnWeight: weights.turn, cellWeight: weights.cell, isOnAxis },
      ...tables,
      ...laid,
    };
    this.kernel = new Kernel(GROWING_KERNEL, inputs);
    this.best = this.squares();
  }

  /** Sweeps at least once. The end and the pressure both depend on the work so far. */
  sweepUntil(isDone: (work: number) => boolean, pressureAt: (work: number) => number): void {
    const { kernel } = this;
    kernel.drawingFrom(this.random, () => {
      do {
        this.work += kernel.call.sweep(pressureAt(this.work));
        if (this.length > this.best.length) this.best = this.squares();
      } while (!isDone(this.work));
    });
  }

  /** Ends the work, and gives the squares of the longest that the piece has been. */
  finish(): Int32Array {
    this.kernel.release();
    return this.best;
  }

  private get length(): number {
    return this.kernel.read('count') + Number(this.form !== 'turned');
  }

  private squares(): Int32Array {
    const { moves, steps } = this.kernel.own;
    const squares = new Int32Array(this.length);
    for (let i = 0, square = this.kernel.read('first'); i < squares.length; square += steps[moves[i++]])
      squares[i] = square;
    return this.kernel.read('isBackwards') ? squares.reverse() : squares;
  }
}
