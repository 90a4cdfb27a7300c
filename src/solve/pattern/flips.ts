import FLIPS_KERNEL from '#kernels/flips';
import type { Links } from '../../graph/links.js';
import { Kernel, Zeros } from '../../support/kernel.js';
import { exponentials, type Random } from '../../support/random.js';
import type { MoveTable } from './move-table.js';

const NONE = 8;
/** The most runs that one flip adds to a string's order. */
const RUNS_PER_FLIP = 5;

/** Moves are tried from a random first by a random odd stride. For each such shuffle, a set of moves as a set of turns. */
const inTurn = new Uint8Array(32 * 256).map((_, at) => {
  let turns = 0;
  for (let turn = 0; turn < 8; turn++) turns |= ((at >> (((at >> 8) + turn * (1 | (at >> 10))) & 7)) & 1) << turn;
  return turns;
});

/** The arrays of kernels/order.ts, before the strings are chopped into runs. */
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

/** The change at a nail that keeps move i, when move j gives way to move k, is at `64i + 8j + k`. It is endless where k is held. */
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
  ) {
    const { size, isFolded, to, back, twist, firstCrosser, crossers, crossingCost } = table;
    const orders = ordersOf(links);
    const inputs = {
      ...{ size, isFolded, to, back, twist, firstCrosser, crossers, crossingCost, inTurn },
      ...orders,
      // The two moves at v are `held[2v]` and `held[2v + 1]`, each from 0 to 7, or NONE.
      held: new Uint8Array(2 * size).fill(NONE),
      // What each move costs among the moves now laid. A slot that leads nowhere has an endless price.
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

  /** Tries a flip at so many vertices in turn. Each may raise the cost by a random allowance, of `heat` on average. */
  tryMany(tries: number, heat: number): void {
    const { kernel, next } = this;
    this.work += kernel.drawingFrom(this.random, () => kernel.call.tryMany(next, tries, heat));
    this.next = (next + tries) % this.table.size;
  }

  /** Ends the work, and gives the moves that are laid, each once. */
  finish(): [from: number, to: number][] {
    const moves: [number, number][] = [];
    this.kernel.own.held.forEach((move, at) => {
      const v = at >> 1;
      const w = move === NONE ? -1 : this.table.to[8 * v + move];
      if (w > v) moves.push([v, w]);
    });
    this.kernel.release();
    return moves;
  }
}
