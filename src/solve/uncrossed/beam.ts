// Beam search over frontier states. The moves of a region are chosen vertex by vertex. Later choices depend on earlier
// ones only through the frontier: for each nearby vertex, which of its moves are still uncrossed, and where the path
// that ends in it leads. So of two partial solutions with one frontier, only the longer is kept. There are too many
// frontiers to keep all, so the beam keeps those with the best score for moves laid and moves still possible.

import type { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import { Frontier, NONE } from './frontier.js';
import { LEAVING, type Region } from './region.js';
import { type Slots, slotsFor } from './slots.js';

/** A vertex has about two choices, and all child frontiers are held until the best are known. */
const CHILDREN_PER_PARENT = 4;
/** A frontier that scores this much less than the best is never kept. */
const RANKS = 1024;

export interface Relaid {
  /** Each as its two vertices. There are none if no loop was found. */
  readonly moves: [number, number][];
  /** The frontiers that were looked at. */
  readonly work: number;
}

/** The frontiers after one vertex, each once. */
class Generation {
  count = 0;
  readonly rows: Int32Array;
  readonly ranks: Int32Array;
  /** The parent's place among those kept, and the two moves that were chosen, four bits each. */
  readonly origins: Int32Array;
  private readonly byHash: Int32Array;
  private readonly hashes: Int32Array;
  private readonly shift: number;

  constructor(
    readonly capacity: number,
    readonly stride: number,
  ) {
    this.rows = new Int32Array((capacity + 1) * stride);
    this.ranks = new Int32Array(capacity);
    this.origins = new Int32Array(capacity);
    this.hashes = new Int32Array(capacity);
    this.shift = Math.clz32(capacity) - 1;
    this.byHash = new Int32Array(2 ** (32 - this.shift));
  }

  clear(): void {
    this.count = 0;
    this.byHash.fill(0);
  }

  /** Adds the row after the last, unless an equal frontier scores as much. Equal hashes count as equal frontiers. */
  offer(hash: number, rank: number, origin: number): number {
    const { byHash, hashes, count, stride } = this;
    let at = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> this.shift;
    while (byHash[at] > 0 && hashes[byHash[at] - 1] !== hash) at = (at + 1) & (byHash.length - 1);
    let row = byHash[at] - 1;
    if (row >= 0) {
      if (this.ranks[row] >= rank) return row;
      this.rows.copyWithin(row * stride, count * stride, (count + 1) * stride);
    } else {
      if (count === this.capacity) return -1;
      row = this.count++;
      byHash[at] = this.count;
      hashes[row] = hash;
    }
    this.ranks[row] = rank;
    this.origins[row] = origin;
    return row;
  }

  /** The rows with the best scores, after `first`. */
  best(most: number, first: number): Int32Array {
    const { ranks, count } = this;
    let top = -Infinity;
    for (let row = 0; row < count; row++) top = Math.max(top, ranks[row]);
    const behind = new Int32Array(RANKS);
    for (let row = 0; row < count; row++) if (top - ranks[row] < RANKS) behind[top - ranks[row]]++;
    let [gap, room] = [0, most];
    while (gap < RANKS - 1 && behind[gap] < room) room -= behind[gap++];
    const kept = new Int32Array(most + 1).fill(first, 0, 1);
    let size = Number(first >= 0);
    for (let row = 0; row < count; row++)
      if (row !== first && (top - ranks[row] < gap || (top - ranks[row] === gap && room-- > 0))) kept[size++] = row;
    return kept.subarray(0, size);
  }
}

class Beam {
  kept: Int32Array = Int32Array.of(0);
  private parents: Generation;
  private children: Generation;
  private readonly frontier: Frontier;
  /** For each vertex so far, the origins of the frontiers that were kept. */
  private readonly history: Int32Array[] = [];
  /** The child that the original moves lead to. It is always kept, and first, so that a loop is always found. */
  private ownRow = -1;
  private longest = { moves: 0, vertex: 0, origin: 0 };

  constructor(
    private readonly region: Region,
    slots: Slots,
    private readonly width: number,
    random: Random,
  ) {
    this.frontier = new Frontier(region, slots, random);
    [this.parents, this.children] = [0, 1].map(() => new Generation(CHILDREN_PER_PARENT * width, this.frontier.stride));
    this.frontier.begin(this.parents.rows);
  }

  advance(v: number): void {
    const { frontier, kept, parents, children } = this;
    children.clear();
    this.ownRow = -1;
    frontier.between(parents.rows, children.rows);
    for (let parent = 0; parent < kept.length; parent++) {
      const exits = frontier.open(kept[parent], v);
      if (frontier.wanted !== 1) this.choose(v, parent, NONE, NONE);
      for (let firsts = exits; firsts !== 0; ) {
        const first = 31 - Math.clz32(firsts);
        firsts ^= 1 << first;
        if (frontier.wanted === 1) this.choose(v, parent, first, NONE);
        for (let seconds = frontier.wanted === 2 ? firsts : 0; seconds !== 0; ) {
          const second = 31 - Math.clz32(seconds);
          seconds ^= 1 << second;
          this.choose(v, parent, first, second);
        }
      }
    }
    this.kept = children.best(this.width, this.ownRow);
    const origins = new Int32Array(this.kept.length);
    for (let at = 0; at < origins.length; at++) origins[at] = children.origins[this.kept[at]];
    this.history.push(origins);
    [this.parents, this.children] = [children, parents];
  }

  private choose(v: number, parent: number, first: number, second: number): void {
    const { frontier, children } = this;
    const origin = (parent << 8) | (first << 4) | second;
    const outcome = frontier.branch(children.count, v, first, second);
    if (outcome === 'open') {
      const row = children.offer(frontier.hash, frontier.rank, origin);
      if (parent === 0 && (((1 << first) | (1 << second)) & ~(1 << NONE)) === this.region.lifted[v]) this.ownRow = row;
    } else if (outcome === 'closed' && frontier.moves > this.longest.moves)
      this.longest = { moves: frontier.moves, vertex: v, origin };
  }

  movesOfLongest(): [number, number][] {
    const { targets, squares } = this.region;
    const moves: [number, number][] = [];
    for (let { vertex: v, origin } = this.longest; moves.length < this.longest.moves; v--) {
      for (const k of [(origin >> 4) & 15, origin & 15])
        if (k !== NONE) moves.push([v, k === LEAVING ? squares.length - 1 : targets[8 * v + k]]);
      if (v > 0) origin = this.history[v - 1][origin >> 8];
    }
    return moves;
  }
}

/** The most moves found that join a region's runs into one loop, with `width` frontiers kept at each vertex. */
export function* relaid(region: Region, width: number, random: Random): Steps<Relaid> {
  const slots = slotsFor(region);
  const size = region.squares.length - 1;
  if (!slots || !region.lifted.some(Boolean)) return { moves: [], work: size * width };
  const beam = new Beam(region, slots, width, random);
  let work = size;
  for (let v = 0; v < size && beam.kept.length > 0; v++) {
    work += beam.kept.length;
    beam.advance(v);
    if (yield { stage: 'Filling', done: v / size }) break;
  }
  return { moves: beam.movesOfLongest(), work };
}
