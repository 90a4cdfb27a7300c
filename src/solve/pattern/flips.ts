import type { Links } from '../../graph/links.js';
import { Strands } from '../../graph/strands.js';
import type { Random } from '../../support/random.js';
import type { Loom } from './loom.js';

const NONE = 8;
/** A cycle holds lifted and laid moves in turn; these are the places of the first of each. */
const LIFTED = 0;
const LAID = 1;
/** In moves lifted. Longer cycles cost more time than they gain. */
const LONGEST_CYCLE = 5;
const NODES_PER_TRY = 30;
/** Most tries follow only branches that begin this far within the allowance, which finds better flips sooner. */
const HEAD_START = 0.6;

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
  /** What each move costs among the moves now laid. */
  private readonly price: Float64Array;
  private readonly strands: Strands;
  private readonly inCycle: Uint8Array;
  /** The slots lifted and laid so far, in turn. */
  private readonly cycle = new Int32Array(2 * LONGEST_CYCLE + 2);
  /** The cost so far at each depth, kept here because passing fractions between calls allocates. */
  private readonly sums = new Float64Array(2 * LONGEST_CYCLE + 4);
  private allowance = 0.5;
  private partialAllowance = 0.5;
  private workLimit = 0;

  constructor(
    private readonly loom: Loom,
    links: Links,
    private readonly random: Random,
  ) {
    this.held = new Uint8Array(2 * loom.size).fill(NONE);
    this.price = loom.moveCost.slice();
    this.inCycle = new Uint8Array(loom.size);
    this.strands = new Strands(loom.size);
    for (const { path, closed } of links.strands()) this.strands.add(path, closed);
    links.mates.forEach((mate, at) => {
      if (mate < 0) return;
      const slot = loom.to.indexOf(mate, 8 * (at >> 1));
      this.held[at] = slot & 7;
      if (slot < loom.back[slot]) this.cross(slot, 1);
    });
  }

  /** The moves now laid, each once. */
  *moves(): Generator<[from: number, to: number]> {
    for (let at = 0; at < this.held.length; at++) {
      const v = at >> 1;
      const w = this.held[at] === NONE ? -1 : this.loom.to[8 * v + this.held[at]];
      if (w > v) yield [v, w];
    }
  }

  /** Looks for a cycle through a move at v that raises the cost by no more than the allowance, and flips it. */
  tryAt(v: number, allowance: number): void {
    const { held, loom, inCycle } = this;
    const bits = this.random.bits();
    const move = held[2 * v + (bits & 1)];
    this.work++;
    if (move === NONE) return;
    const slot = 8 * v + move;
    const head = loom.to[slot];
    this.allowance = allowance;
    this.partialAllowance = (bits & 6) === 0 ? allowance : allowance - HEAD_START;
    this.workLimit = this.work + NODES_PER_TRY;
    this.cycle[0] = slot;
    this.sums[1] = -this.price[Math.min(slot, loom.back[slot])];
    inCycle[v] = inCycle[head] = 1;
    this.cross(slot, -1);
    if (!this.extend(1)) this.cross(slot, 1);
    inCycle[v] = inCycle[head] = 0;
  }

  /** The change at a nail when one of its moves is replaced. */
  private turnChange(lifted: number, laid: number): number {
    const at = (lifted >> 3) << 1;
    const kept = 9 * (this.held[at] + this.held[at + 1] - (lifted & 7));
    return this.loom.turnCost[kept + (laid & 7)] - this.loom.turnCost[kept + (lifted & 7)];
  }

  /** `length` slots are in the cycle, the last of them lifted. Says whether a flip was made. */
  private extend(length: number): boolean {
    const { held, inCycle, cycle, price, sums } = this;
    const { to, back } = this.loom;
    const lifted = back[cycle[length - 1]];
    const head = lifted >> 3;
    const home = cycle[0] >> 3;
    const shuffle = this.random.bits();
    this.work++;
    for (let slot = 8 * head; slot < 8 * head + 8 && length > 1; slot++) {
      if (to[slot] !== home || (slot & 7) === held[2 * head] || (slot & 7) === held[2 * head + 1]) continue;
      cycle[length] = slot;
      sums[length + 1] =
        sums[length] +
        price[Math.min(slot, back[slot])] +
        this.turnChange(lifted, slot) +
        this.turnChange(cycle[0], back[slot]);
      if (sums[length + 1] <= this.allowance && this.flip(length + 1)) return true;
    }
    if (length + 1 >= 2 * LONGEST_CYCLE) return false;
    for (let i = 0; i < 8 && this.work < this.workLimit; i++) {
      const move = (shuffle + i * (1 | (shuffle >> 3))) & 7;
      const slot = 8 * head + move;
      const w = to[slot];
      if (w < 0 || inCycle[w] === 1 || move === held[2 * head] || move === held[2 * head + 1]) continue;
      const laid = sums[length] + price[Math.min(slot, back[slot])] + this.turnChange(lifted, slot);
      if (laid > this.partialAllowance) continue;
      this.cross(slot, 1);
      for (let j = 0; j < 2; j++) {
        const given = held[2 * w + ((j ^ (shuffle >> (8 + i))) & 1)];
        const next = 8 * w + given;
        if (given === NONE || inCycle[to[next]] === 1 || this.work >= this.workLimit) continue;
        const turned = laid + this.turnChange(next, back[slot]);
        if (turned > this.partialAllowance) continue;
        cycle[length] = slot;
        cycle[length + 1] = next;
        sums[length + 2] = turned - price[Math.min(next, back[next])];
        inCycle[w] = inCycle[to[next]] = 1;
        this.cross(next, -1);
        const flipped = this.extend(length + 2);
        inCycle[w] = inCycle[to[next]] = 0;
        if (flipped) return true;
        this.cross(next, 1);
      }
      this.cross(slot, -1);
    }
    return false;
  }

  /** Makes the flip, unless it changes how a folded string unfolds, or splits a string. */
  private flip(length: number): boolean {
    if (this.hasOddTwists(length)) return false;
    this.work += length;
    const { rings } = this.strands;
    this.relink(length, LIFTED, LAID);
    if (this.strands.rings === rings) {
      this.commit(length);
      return true;
    }
    this.relink(length, LAID, LIFTED);
    return false;
  }

  private hasOddTwists(length: number): boolean {
    let parity = 0;
    for (let i = 0; i < length; i++) parity ^= this.loom.twist[this.cycle[i]];
    return parity === 1;
  }

  /** Swaps the cycle's two halves in the strands, which then tell whether a loop has split off. */
  private relink(length: number, firstOut: number, firstIn: number): void {
    const { cycle, strands } = this;
    const { to } = this.loom;
    for (let i = firstOut; i < length; i += 2) strands.unlink(cycle[i] >> 3, to[cycle[i]]);
    for (let i = firstIn; i < length; i += 2) strands.link(cycle[i] >> 3, to[cycle[i]]);
  }

  /** A laid move takes the place of the move lifted before it at one nail, and of the one after it at the other. */
  private commit(length: number): void {
    const { cycle } = this;
    const { back } = this.loom;
    for (let i = LAID; i < length; i += 2) {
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
    const { back, firstCrosser, crossers, crossingCost } = this.loom;
    const { price } = this;
    const move = Math.min(slot, back[slot]);
    const change = sign * crossingCost;
    for (let at = firstCrosser[move], end = firstCrosser[move + 1]; at < end; at++) price[crossers[at]] += change;
  }
}
