import type { Random } from '../../support/random.js';
import type { MoveGrid } from './move-grid.js';
import type { Weights } from './weights.js';

/** The most moves that a window holds. */
export const WIDEST = 12;
const ROW = 16;
/** Open ground has more ways than are worth listing. */
const MOST_WAYS = 256;
/** Stands for the move before a string's first, or after its last. */
export const NO_MOVE = 8;
/** Targets that are no square: any free one, or any on the axis. */
export const ANYWHERE = -1;
export const ON_AXIS = -2;

/**
 * A few lifted moves of a string, and the choice of others in their place. It lists every clear way between their two
 * ends, and draws one in proportion to its weight. In a packed string the ways are few, so that is quick, and no
 * proposal is wasted. Each move multiplies the weight by the pressure, which so decides how tightly the string packs.
 */
export class Window {
  work = 0;
  pressure = 1.5;
  readonly moves = new Uint8Array(WIDEST + 2);
  count = 0;
  /** The moves that lead into and out of the window. */
  before = NO_MOVE;
  after = NO_MOVE;
  /** The way that is being tried. */
  private readonly way = new Uint8Array(WIDEST);
  /** The ways found, each as its number of moves and then those, and their weights. */
  private readonly ways = new Uint8Array(ROW * MOST_WAYS);
  private readonly weightOf = new Float64Array(MOST_WAYS);
  private found = 0;
  private target = 0;
  private fewest = 0;
  private most = 0;
  /** For a gap between two squares and a number of moves, a bit for each first move of a way so short. */
  private readonly towards: Uint8Array;
  private readonly noGap: number;
  /** For two moves in a row, a bit for each third that does not cross the first. */
  private readonly uncrossing: Uint8Array;

  constructor(
    private readonly grid: MoveGrid,
    private readonly weights: Weights,
    private readonly isOnAxis: Uint8Array,
    private readonly random: Random,
  ) {
    const { steps } = grid;
    this.noGap = Math.min(grid.taken.length, 2 * WIDEST * Math.max(...steps));
    this.towards = new Uint8Array(16 * (2 * this.noGap + 1));
    this.uncrossing = new Uint8Array(64).map((_, pair) => {
      const clashes = grid.clashesOf(pair >> 3);
      const third = 4 * (steps[pair >> 3] + steps[pair & 7]);
      return grid.slotOf.reduce((bits, slot, k) => bits | (Number(!clashes.includes(third + slot)) << k), 0);
    });
    const seen = new Set([this.noGap]);
    for (let moves = 1, gaps = [this.noGap]; moves <= WIDEST; moves++) {
      const wider: number[] = [];
      for (const gap of gaps) {
        steps.forEach((step, k) => {
          if (gap + step < 0 || gap + step > 2 * this.noGap) return;
          for (let left = moves; left <= WIDEST; left++) this.towards[16 * (gap + step) + left] |= 1 << k;
          if (!seen.has(gap + step)) wider.push(gap + step);
          seen.add(gap + step);
        });
      }
      gaps = wider;
    }
  }

  /** Draws new moves from a square to a target. The present ones must be such a way, with a count in the range. */
  redraw(from: number, target: number, fewest: number, most: number): void {
    const { taken } = this.grid;
    this.target = target;
    this.fewest = fewest;
    this.most = most;
    this.found = 0;
    if (target === ANYWHERE) this.note(0);
    if (target >= 0) taken[target] = 0;
    this.extend(from, 0);
    if (target >= 0) taken[target] = 1;
    if (this.found > 1) this.choose(from);
  }

  /** Lists the ways that are clear of what is laid. Few of them cross themselves, so that is checked later. */
  private extend(square: number, depth: number): void {
    const { target, grid } = this;
    const { taken, steps } = grid;
    const left = this.most - depth;
    this.work++;
    let choices = grid.exitsOf(square);
    if (target >= 0) choices &= this.towards[16 * (this.noGap + target - square) + left];
    if (depth > 1) choices &= this.uncrossing[8 * this.way[depth - 2] + this.way[depth - 1]];
    while (choices !== 0 && this.found < MOST_WAYS) {
      const move = 31 - Math.clz32(choices);
      const next = square + steps[move];
      choices ^= 1 << move;
      this.way[depth] = move;
      const isEnd = next === target || this.isOnAxis[next] === 1;
      if (target === ANYWHERE ? !isEnd : next === target || (isEnd && target === ON_AXIS)) this.note(depth + 1);
      if (isEnd || left === 1) continue;
      taken[next] = 1;
      this.extend(next, depth + 1);
      taken[next] = 0;
    }
  }

  private note(count: number): void {
    if (count < this.fewest) return;
    const row = ROW * this.found++;
    this.ways[row] = count;
    for (let i = 0; i < count; i++) this.ways[row + 1 + i] = this.way[i];
  }

  private choose(from: number): void {
    const { ways, weightOf, weights, found, pressure } = this;
    const { steps, slotOf } = this.grid;
    let total = 0;
    for (let way = 0; way < found; way++) {
      let weight = 1;
      let square = from;
      let last = this.before;
      for (let at = ROW * way + 1, end = at + ways[ROW * way]; at < end; last = ways[at++]) {
        weight *= pressure * weights.move[4 * square + slotOf[ways[at]]] * weights.turn[9 * last + ways[at]];
        square += steps[ways[at]];
        weight *= weights.cell[square];
      }
      total += weightOf[way] = weight * weights.turn[9 * last + this.after];
    }
    this.work += found;
    for (let tries = 0; tries < 3; tries++) {
      let way = 0;
      for (let mark = this.random.fraction() * total - weightOf[0]; mark > 0 && way < found - 1; )
        mark -= weightOf[++way];
      if (this.adopt(from, ROW * way)) return;
      total -= weightOf[way];
      weightOf[way] = 0;
    }
  }

  /** Takes a way as the window's moves, unless it is in its own way or its images'. */
  private adopt(from: number, row: number): boolean {
    const { grid, ways, moves } = this;
    const count = ways[row];
    let same = 0;
    while (same < count && moves[same] === ways[row + 1 + same]) same++;
    if (same === count && count === this.count) return true;
    let laid = 0;
    let square = from;
    for (; laid < count; laid++) {
      const move = ways[row + 1 + laid];
      const next = square + grid.steps[move];
      if (!grid.isClear(square, move) || (grid.taken[next] === 1 && next !== this.target)) break;
      grid.lay(square, move, 1);
      grid.take(next, 1);
      square = next;
    }
    for (let i = laid; i > 0; i--) {
      if (square !== this.target) grid.take(square, 0);
      square -= grid.steps[ways[row + i]];
      grid.lay(square, ways[row + i], -1);
    }
    this.work += laid;
    if (laid < count) return false;
    for (let i = 0; i < count; i++) moves[i] = ways[row + 1 + i];
    this.count = count;
    return true;
  }
}
