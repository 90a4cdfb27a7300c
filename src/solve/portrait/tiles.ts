import { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import { Annealer, type Pass } from './anneal.js';
import type { Rules } from './rules.js';
import type { Allocate, Sheet } from './sheet.js';

// A pass over a tile reads and writes only within it and its eight neighbours, and never as far as their middles.
// So tiles are dealt out in four colours, as tickets in a fixed order, and a ticket waits until its neighbours have
// done all that comes before it in that order. The result is that of one thread doing them in turn, however many
// threads there are and whenever they join in.

/** No pass writes a price further than half of this from its tile. */
const TILE = 28;

/** Passes over every tile of some sheets. It holds only what can cross to another thread. */
export interface Shift {
  readonly width: number;
  readonly height: number;
  readonly sheets: readonly Sheet[];
  readonly rules: Rules;
  readonly passes: readonly Pass[];
  readonly seed: number;
  /** The next ticket, the tickets finished, and then the passes done on each tile. */
  readonly tally: Int32Array;
}

const NEXT = 0;
const FINISHED = 1;
const TILES = 2;

/** Other threads, which help with each shift that they are given. */
export interface Crew {
  readonly allocate: Allocate;
  help(shift: Shift): void;
  /** Throws where a thread has failed, as its ticket would never be finished. */
  check(): void;
}

export const ALONE: Crew = { allocate: (bytes) => new ArrayBuffer(bytes), help() {}, check() {} };

/** One thread's part in a shift. */
export class Hand {
  private readonly columns: number;
  private readonly rows: number;
  /** The tiles of all sheets, colour by colour. */
  private readonly order: Int32Array;
  private readonly annealers: Annealer[];
  readonly tickets: number;

  constructor(private readonly shift: Shift) {
    [this.columns, this.rows] = [Math.ceil(shift.width / TILE), Math.ceil(shift.height / TILE)];
    const tiles = new Int32Array(shift.sheets.length * this.columns * this.rows).map((_, tile) => tile);
    this.order = tiles.sort((a, b) => this.colourOf(a) - this.colourOf(b) || a - b);
    this.annealers = shift.sheets.map((sheet) => new Annealer(sheet, shift.rules));
    this.tickets = tiles.length * shift.passes.length;
  }

  private colourOf(tile: number): number {
    return ((tile % this.columns) & 1) + 2 * ((Math.floor(tile / this.columns) % this.rows) & 1);
  }

  take(): number {
    return Atomics.add(this.shift.tally, NEXT, 1);
  }

  /** Does a ticket if its neighbours are ready within a few milliseconds, and says whether it did. */
  attempt(ticket: number): boolean {
    const { columns, rows, order } = this;
    const { width, height, passes, seed, tally } = this.shift;
    const [pass, tile] = [Math.floor(ticket / order.length), order[ticket % order.length]];
    const [column, row] = [tile % columns, Math.floor(tile / columns) % rows];
    for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++) {
      for (let x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++) {
        const other = tile + (y - row) * columns + x - column;
        if (!reaches(tally, TILES + other, pass + Number(this.colourOf(other) < this.colourOf(tile)))) return false;
      }
    }
    const [left, top] = [column * TILE, row * TILE];
    const box = { left, top, width: Math.min(TILE, width - left), height: Math.min(TILE, height - top) };
    this.annealers[Math.floor(tile / (columns * rows))].pass(box, passes[pass], new Random(seed, ticket));
    for (const counter of [TILES + tile, FINISHED]) {
      Atomics.add(tally, counter, 1);
      Atomics.notify(tally, counter);
    }
    return true;
  }
}

const PATIENCE_MS = 20;

/** Whether a counter is at a value, or gets there soon. A thread that works alone never has to wait. */
function reaches(tally: Int32Array, counter: number, value: number): boolean {
  const now = Atomics.load(tally, counter);
  if (now >= value) return true;
  Atomics.wait(tally, counter, now, PATIENCE_MS);
  return Atomics.load(tally, counter) >= value;
}

/** A helper's whole part in a shift. */
export function helpWith(shift: Shift): void {
  const hand = new Hand(shift);
  for (let ticket = hand.take(); ticket < hand.tickets; ticket = hand.take()) while (!hand.attempt(ticket));
}

/**
 * Works a shift together with the crew. Told to stop, it deals no more tickets, once the first `needed` passes
 * are dealt, and waits for those that are out. Says whether it was told to stop.
 */
export function* workShift(plan: Omit<Shift, 'tally'>, crew: Crew, needed = 0): Steps<boolean> {
  const tiles = plan.sheets.length * Math.ceil(plan.width / TILE) * Math.ceil(plan.height / TILE);
  const shift = { ...plan, tally: new Int32Array(crew.allocate(4 * (TILES + tiles))) };
  const hand = new Hand(shift);
  crew.help(shift);
  let stopped = false;
  const pause = function* (): Steps<void> {
    crew.check();
    stopped =
      (yield { stage: 'Drawing', done: Atomics.load(shift.tally, FINISHED) / hand.tickets }) === true || stopped;
  };
  let dealt = hand.tickets;
  for (let ticket = hand.take(); ticket < hand.tickets; ticket = hand.take()) {
    while (!hand.attempt(ticket)) yield* pause();
    yield* pause();
    if (stopped && ticket >= needed * tiles) dealt = Math.min(dealt, Atomics.exchange(shift.tally, NEXT, hand.tickets));
  }
  while (!reaches(shift.tally, FINISHED, dealt)) yield* pause();
  return stopped;
}
