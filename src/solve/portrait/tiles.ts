import { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import { inBackground, type Job, type WorkerPool } from '../jobs.js';
import { Annealer, type Pass } from './anneal.js';
import { TILE } from './constants.js';
import type { TileRules } from './rules.js';
import { type Allocate, type Sheet, strideOf } from './sheet.js';

// A pass over a tile touches only that tile and the near halves of its eight neighbours. So tiles are coloured with
// four colours and numbered as tickets in a fixed order, and a ticket waits until its neighbours have done their
// earlier tickets. The result equals that of one worker doing them in order, however many workers there are.

/** Passes over every tile of some sheets. It holds only what can cross to a worker. */
export interface TileBatch {
  readonly width: number;
  readonly height: number;
  readonly sheets: readonly Sheet[];
  readonly rules: TileRules;
  readonly passes: readonly Pass[];
  readonly seed: number;
  /** The next ticket, the tickets finished, and then the passes done on each tile. */
  readonly counters: Int32Array;
}

const NEXT = 0;
const FINISHED = 1;
const TILES = 2;

/** One worker's part in a batch. */
class TileWorker {
  private readonly columns: number;
  private readonly rows: number;
  /** The tiles of all sheets, colour by colour. */
  private readonly order: Int32Array;
  readonly annealer: Annealer;
  readonly tickets: number;

  constructor(private readonly batch: TileBatch) {
    [this.columns, this.rows] = [Math.ceil(batch.width / TILE), Math.ceil(batch.height / TILE)];
    const tiles = new Int32Array(batch.sheets.length * this.columns * this.rows).map((_, tile) => tile);
    this.order = tiles.sort((a, b) => this.colourOf(a) - this.colourOf(b) || a - b);
    this.annealer = new Annealer(batch.rules, strideOf(batch));
    this.tickets = tiles.length * batch.passes.length;
  }

  private colourOf(tile: number): number {
    return ((tile % this.columns) & 1) + 2 * ((Math.floor(tile / this.columns) % this.rows) & 1);
  }

  take(): number {
    return Atomics.add(this.batch.counters, NEXT, 1);
  }

  /** Does a ticket if its neighbours are ready within a few milliseconds, and says whether it did. */
  attempt(ticket: number): boolean {
    const { columns, rows, order } = this;
    const { width, height, sheets, passes, seed, counters } = this.batch;
    const pass = Math.floor(ticket / order.length);
    const tile = order[ticket % order.length];
    const [column, row] = [tile % columns, Math.floor(tile / columns) % rows];
    for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++) {
      for (let x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++) {
        const other = tile + (y - row) * columns + x - column;
        if (!reaches(counters, TILES + other, pass + Number(this.colourOf(other) < this.colourOf(tile)))) return false;
      }
    }
    const [left, top] = [column * TILE, row * TILE];
    const box = { left, top, width: Math.min(TILE, width - left), height: Math.min(TILE, height - top) };
    this.annealer.pass(sheets[Math.floor(tile / (columns * rows))], box, passes[pass], new Random(seed, ticket));
    for (const counter of [TILES + tile, FINISHED]) {
      Atomics.add(counters, counter, 1);
      Atomics.notify(counters, counter);
    }
    return true;
  }
}

const WAIT_MS = 20;

/** Whether a counter is at a value, or gets there soon. A worker that is alone never has to wait. */
function reaches(counters: Int32Array, counter: number, value: number): boolean {
  const now = Atomics.load(counters, counter);
  if (now >= value) return true;
  Atomics.wait(counters, counter, now, WAIT_MS);
  return Atomics.load(counters, counter) >= value;
}

export const TILE_JOB: Job<TileBatch, void> = {
  name: 'tiles',
  run(batch) {
    const worker = new TileWorker(batch);
    for (let ticket = worker.take(); ticket < worker.tickets; ticket = worker.take()) while (!worker.attempt(ticket));
    worker.annealer.release();
  },
};

/** Workers must see the sheets, so with a pool they lie in shared memory. */
export function allocatorFor(pool?: WorkerPool): Allocate {
  return (bytes) => (pool?.size ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes));
}

/**
 * Works through a batch, with any workers. When told to stop, it still runs the first `needed` passes, and then waits
 * only for the tickets in progress. Returns whether it was told to stop.
 */
export function* runBatch(plan: Omit<TileBatch, 'counters'>, pool?: WorkerPool, needed = 0): Steps<boolean> {
  const tiles = plan.sheets.length * Math.ceil(plan.width / TILE) * Math.ceil(plan.height / TILE);
  const batch = { ...plan, counters: new Int32Array(allocatorFor(pool)(4 * (TILES + tiles))) };
  const worker = new TileWorker(batch);
  const helping = inBackground(Array.from({ length: pool?.size ?? 0 }, async () => pool?.run(TILE_JOB, batch)));
  let stopped = false;
  const pause = function* (): Steps<void> {
    // A worker that has failed would never finish its ticket.
    helping.check();
    stopped =
      (yield { stage: 'Drawing', done: Atomics.load(batch.counters, FINISHED) / worker.tickets }) === true || stopped;
  };
  let dealt = worker.tickets;
  for (let ticket = worker.take(); ticket < worker.tickets; ticket = worker.take()) {
    while (!worker.attempt(ticket)) yield* pause();
    yield* pause();
    if (stopped && ticket >= needed * tiles)
      dealt = Math.min(dealt, Atomics.exchange(batch.counters, NEXT, worker.tickets));
  }
  worker.annealer.release();
  while (!reaches(batch.counters, FINISHED, dealt)) yield* pause();
  return stopped;
}
