import FLIPS_KERNEL from '#kernels/flips';
import type { Links } from '../../graph/links.js';
import { Kernel, Zeros } from '../../support/kernel.js';
import { exponentials, type Random } from '../../support/random.js';
import type { MoveTable } from './move-table.js';

const NONE = 8;
/** The most runs that one flip adds to a string's order. */
const RUNS_PER_FLIP = 5;

/**
 * Permutes a set of directions into the order in which they are tried. Bits 0-7 of the index are the set, bits 8-10 the
 * first direction, and bits 11-12 the upper bits of an odd stride. Bit n of the entry is the n-th direction tried.
 */
const inTurn = new Uint8Array(32 * 256).map((_, at) => {
  let turns = 0;
  for (let turn = 0; turn < 8; turn++) turns |= ((at >> (((at >> 8) + turn * (1 | (at >> 10))) & 7)) & 1) << turn;
  return turns;
});

/** The arrays of kernels/order.ts, before the strings are split into runs. */
function ordersOf(links: Links) {
  const strands = links.strands();
  const [firstVertex, firstRun] = [0, 1].map(() => new Int32Array(strands.length + 1));
  const [vertices, spareVertices, stringOf, indexOf, runOf] = Array.from(
    { length: 5 },
    () => new Int32Array(links.size),
  );
  strands.forEach(({ path }, string) => {
    vertices.set(path, firstVertex[string]);
    for (const v of path) stringOf[v] = string;
    firstVertex[string + 1] = firstVertex[string] + path.length;
    firstRun[string + 1] = firstRun[string] + Math.ceil(1.5 * Math.sqrt(path.length)) + 2 * RUNS_PER_FLIP;
  });
  const [low, high, sense, base, list, spareList] = Array.from(
    { length: 6 },
    () => new Int32Array(firstRun[strands.length]),
  );
  const ofRuns = { endOfRuns: new Int32Array(strands.length), low, high, sense, base, list, spareList };
  return { firstVertex, firstRun, vertices, spareVertices, stringOf, indexOf, runOf, ...ofRuns };
}

/**
 * The change in turn cost at a nail that keeps move i, when move k replaces move j, is at `64i + 8j + k`. It is Infinity
 * where k is already there.
 */
function turnChangesOf({ turnCost }: MoveTable): Float64Array {
  return new Float64Array(9 * 64).map((_, at) => {
    const [kept, lifted, laid] = [at >> 6, (at >> 3) & 7, at & 7];
    return laid === kept || laid === lifted ? Infinity : turnCost[9 * kept + laid] - turnCost[9 * kept + lifted];
  });
}

/** Rearranges the moves of some strings, and splits none, with the kernel kernels/flips.ts. */
export class Flipper {
  /** Steps of search so far: the measure of effort. */
  work = 0;
  private next = 0;
  private readonly kernel: Kernel<typeof FLIPS_KERNEL>;

  constructor(
    private readonly table: MoveTable,
    links: Links,
    private readonly random: Random,
    /** The vertices at which flips are tried. */
    private readonly sites: Int32Array,
  ) {
    const { size, isFolded, to, back, twist, firstCrosser, crossers, crossingCost } = table;
    const orders = ordersOf(links);
    const inputs = {
      ...{ sites, siteCount: sites.length, isFolded, to, back, twist, firstCrosser, crossers, crossingCost, inTurn },
      ...orders,
      // The two moves at v are `held[2v]` and `held[2v + 1]`, each from 0 to 7, or NONE.
      held: new Uint8Array(2 * size).fill(NONE),
      // What each move costs among the moves now laid. A slot that leads off the board costs Infinity.
      price: new Zeros(Float64Array, to.length),
      moveOf: new Zeros(Int32Array, to.length),
      turnChange: turnChangesOf(table),
      inCycle: new Uint8Array(size),
      allowances: exponentials(1024),
    };
    this.kernel = new Kernel(FLIPS_KERNEL, inputs);
    const { call, own } = this.kernel;
    for (let slot = 0; slot < to.length; slot++) {
      own.price[slot] = to[slot] < 0 ? Infinity : table.moveCost[slot];
      own.moveOf[slot] = back[slot] < 0 ? slot : Math.min(slot, back[slot]);
    }
    for (const string of orders.endOfRuns.keys()) call.chop(string);
    links.mates.forEach((mate, at) => {
      if (mate < 0) return;
      const slot = to.indexOf(mate, 8 * (at >> 1));
      own.held[at] = slot & 7;
      if (slot < back[slot]) call.cross(slot, crossingCost);
    });
  }

  /** Tries a flip at so many vertices in turn. `heat` is the temperature: the mean of each try's random allowance. */
  tryMany(tries: number, heat: number): void {
    const { kernel, next } = this;
    this.work += kernel.drawingFrom(this.random, () => kernel.call.tryMany(next, tries, heat));
    this.next = (next + tries) % this.sites.length;
  }

  /** Ends the work, and visits each move that is laid once, by its slot. */
  finish(visit: (slot: number) => void): void {
    const { held } = this.kernel.own;
    for (let at = 0; at < held.length; at++) {
      const slot = 8 * (at >> 1) + held[at];
      if (held[at] !== NONE && slot < this.table.back[slot]) visit(slot);
    }
    this.kernel.release();
  }
}
