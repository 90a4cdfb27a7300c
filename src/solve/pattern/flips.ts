import type { Links } from '../../graph/links.js';
import type { Random } from '../../support/random.js';
import type { MoveTable } from './move-table.js';
import { MOST_CUTS, Order } from './order.js';

const NONE = 8;

const NODES_PER_TRY = 30;
/** Most tries follow only branches that begin this far within the allowance, which finds better flips sooner. */
const HEAD_START = 0.6;

/** Moves are tried from a random first by a random odd stride. For each such shuffle, a set of moves as a set of turns. */
const IN_TURN = new Uint8Array(32 * 256).map((_, at) => {
  let turns = 0;
  for (let turn = 0; turn < 8; turn++) turns |= ((at >> (((at >> 8) + turn * (1 | (at >> 10))) & 7)) & 1) << turn;
  return turns;
});

/**
 * Rearranges moves by flipping alternating cycles, which leaves every nail with as many moves as it had.
 *
 * A cycle is built as Lin and Kernighan build theirs: lift a move, lay another from its loose end, lift a move
 * where that lands, and so on until the end comes home. Any cycle within an allowance can be started at a point from
 * which every partial sum stays within it too, so branches that exceed it are cut, and few proposals are wasted.
 */
export class Flipper {
  /** Steps of search so far: the measure of effort. */
  work = 0;
  /** The two moves at v are `held[2v]` and `held[2v + 1]`, each from 0 to 7, or NONE. */
  readonly held: Uint8Array;
  /** What each move costs among the moves now laid, and each slot's move. A slot that leads nowhere has an endless price. */
  private readonly price: Float64Array;
  private readonly moveOf: Int32Array;
  /** The change at a nail that keeps move i, when move j gives way to move k, is at `64i + 8j + k`. It is endless where k is held. */
  private readonly turnChange: Float64Array;
  /** The order of each vertex's string. */
  private readonly orders: Order[] = [];
  private readonly orderOf: Int32Array;
  private readonly nails = new Int32Array(2 * MOST_CUTS);
  private readonly inCycle: Uint8Array;
  /** The slots lifted and laid so far, in turn. */
  private readonly cycle = new Int32Array(2 * MOST_CUTS + 2);
  /** The cost so far at each depth, kept here because passing fractions between calls allocates. */
  private readonly sums = new Float64Array(2 * MOST_CUTS + 4);
  private allowance = 0.5;
  private partialAllowance = 0.5;
  private workLimit = 0;

  constructor(
    private readonly table: MoveTable,
    links: Links,
    private readonly random: Random,
  ) {
    this.held = new Uint8Array(2 * table.size).fill(NONE);
    const { to, back, turnCost } = table;
    this.price = table.moveCost.map((cost, slot) => (to[slot] < 0 ? Infinity : cost));
    this.moveOf = back.map((other, slot) => (other < 0 ? slot : Math.min(slot, other)));
    this.turnChange = new Float64Array(9 * 64).map((_, at) => {
      const kept = at >> 6;
      const lifted = (at >> 3) & 7;
      const laid = at & 7;
      return laid === kept || laid === lifted ? Infinity : turnCost[9 * kept + laid] - turnCost[9 * kept + lifted];
    });
    this.inCycle = new Uint8Array(table.size);
    this.orderOf = new Int32Array(table.size);
    const indexOf = this.orderOf.slice();
    const runOf = this.orderOf.slice();
    for (const { path } of links.strands()) {
      for (const v of path) this.orderOf[v] = this.orders.length;
      this.orders.push(new Order(path, indexOf, runOf));
    }
    links.mates.forEach((mate, at) => {
      if (mate < 0) return;
      const slot = table.to.indexOf(mate, 8 * (at >> 1));
      this.held[at] = slot & 7;
      if (slot < table.back[slot]) this.cross(slot, 1);
    });
  }

  /** The moves now laid, each once. */
  *moves(): Generator<[from: number, to: number]> {
    for (let at = 0; at < this.held.length; at++) {
      const v = at >> 1;
      const w = this.held[at] === NONE ? -1 : this.table.to[8 * v + this.held[at]];
      if (w > v) yield [v, w];
    }
  }

  /** Looks for a cycle through a move at v that raises the cost by no more than the allowance, and flips it. */
  tryAt(v: number, allowance: number): void {
    const { held, table, inCycle } = this;
    const bits = this.random.bits();
    const move = held[2 * v + (bits & 1)];
    this.work++;
    if (move === NONE) return;
    const slot = 8 * v + move;
    const head = table.to[slot];
    this.allowance = allowance;
    this.partialAllowance = (bits & 6) === 0 ? allowance : allowance - HEAD_START;
    this.workLimit = this.work + NODES_PER_TRY;
    this.cycle[0] = slot;
    this.sums[1] = -this.price[this.moveOf[slot]];
    inCycle[v] = inCycle[head] = 1;
    this.extend(1);
    inCycle[v] = inCycle[head] = 0;
  }

  /** Where the changes for giving up a slot's move begin in `turnChange`. */
  private changesFor(lifted: number): number {
    const at = (lifted >> 3) << 1;
    return 64 * (this.held[at] + this.held[at + 1] - (lifted & 7)) + 8 * (lifted & 7);
  }

  /** `length` slots are in the cycle, the last of them lifted. Says whether a flip was made. */
  private extend(length: number): boolean {
    const { held, inCycle, cycle, price, sums, moveOf, turnChange, partialAllowance } = this;
    const { to, back } = this.table;
    const lifted = back[cycle[length - 1]];
    const first = lifted & ~7;
    const changes = this.changesFor(lifted);
    const home = cycle[0] >> 3;
    const shuffle = this.random.bits();
    const sum = sums[length];
    this.work++;
    // A move cannot cross those at its own nail, though its images may. So most searches end before it need be lifted.
    let isLifted = this.table.isFolded;
    if (isLifted) this.cross(lifted, -1);
    // The moves are sifted without a branch, as no processor could foresee one here.
    let cheap = 0;
    let homeward = 0;
    for (let move = 0; move < 8; move++) {
      cheap |= Number(sum + price[moveOf[first + move]] + turnChange[changes + move] <= partialAllowance) << move;
      homeward |= Number(to[first + move] === home) << move;
    }
    if (homeward !== 0 && length > 1) {
      const slot = first + 31 - Math.clz32(homeward);
      cycle[length] = slot;
      const total =
        sum +
        price[moveOf[slot]] +
        turnChange[changes + (slot & 7)] +
        turnChange[this.changesFor(cycle[0]) + (back[slot] & 7)];
      if (total <= this.allowance && this.flip(length + 1)) {
        if (!isLifted) this.cross(lifted, -1);
        return true;
      }
    }
    if (length + 1 >= 2 * MOST_CUTS) cheap = 0;
    for (
      let turns = IN_TURN[((shuffle & 7) << 8) | ((shuffle & 48) << 7) | cheap];
      turns !== 0 && this.work < this.workLimit;
      turns &= turns - 1
    ) {
      const turn = 31 - Math.clz32(turns & -turns);
      const slot = first + ((shuffle + turn * (1 | (shuffle >> 3))) & 7);
      const w = to[slot];
      if (inCycle[w] === 1) continue;
      const laid = sum + price[moveOf[slot]] + turnChange[changes + (slot & 7)];
      let isPriced = false;
      for (let j = 0; j < 2; j++) {
        const at = 2 * w + ((j ^ (shuffle >> (8 + turn))) & 1);
        const next = 8 * w + held[at];
        if (held[at] === NONE || inCycle[to[next]] === 1 || this.work >= this.workLimit) continue;
        const turned = laid + turnChange[64 * held[at ^ 1] + 8 * held[at] + (back[slot] & 7)];
        if (turned > partialAllowance) continue;
        if (length + 3 === 2 * MOST_CUTS && !this.isBeside(to[next], home)) {
          // The last step cannot close, so it only counts.
          this.random.bits();
          this.work++;
          continue;
        }
        if (!isLifted) this.cross(lifted, -1);
        if (!isPriced) this.cross(slot, 1);
        isLifted = isPriced = true;
        cycle[length] = slot;
        cycle[length + 1] = next;
        sums[length + 2] = turned - price[moveOf[next]];
        inCycle[w] = inCycle[to[next]] = 1;
        const flipped = this.extend(length + 2);
        inCycle[w] = inCycle[to[next]] = 0;
        if (flipped) return true;
      }
      if (isPriced) this.cross(slot, -1);
    }
    if (isLifted) this.cross(lifted, 1);
    return false;
  }

  private isBeside(v: number, other: number): boolean {
    let matches = 0;
    for (let slot = 8 * v; slot < 8 * v + 8; slot++) matches |= Number(this.table.to[slot] === other);
    return matches !== 0;
  }

  /** Makes the flip, unless it changes how a folded string unfolds, or splits a string. */
  private flip(length: number): boolean {
    const { cycle, nails } = this;
    let parity = 0;
    for (let i = 0; i < length; i++) {
      parity ^= this.table.twist[cycle[i]];
      nails[i] = cycle[i] >> 3;
    }
    if (parity === 1) return false;
    this.work += length;
    if (!this.orders[this.orderOf[nails[0]]].flip(nails, length)) return false;
    this.commit(length);
    return true;
  }

  /** A laid move takes the place of the move lifted before it at one nail, and of the one after it at the other. */
  private commit(length: number): void {
    const { cycle } = this;
    const { back } = this.table;
    for (let i = 1; i < length; i += 2) {
      const laid = cycle[i];
      this.replace(back[cycle[i - 1]], laid);
      this.replace(cycle[(i + 1) % length], back[laid]);
    }
    // The search has priced in every move of the cycle but the one that closed it.
    this.cross(cycle[length - 1], 1);
  }

  /** Both slots lead from the same nail. */
  private replace(lifted: number, laid: number): void {
    const first = 2 * (lifted >> 3);
    this.held[this.held[first] === (lifted & 7) ? first : first + 1] = laid & 7;
  }

  /** Tells the moves that cross a slot's move that it was laid (1) or lifted (-1). */
  private cross(slot: number, sign: number): void {
    const { firstCrosser, crossers, crossingCost } = this.table;
    if (crossingCost === 0) return;
    const { price } = this;
    const move = this.moveOf[slot];
    const change = sign * crossingCost;
    for (let at = firstCrosser[move], end = firstCrosser[move + 1]; at < end; at++) price[crossers[at]] += change;
  }
}
