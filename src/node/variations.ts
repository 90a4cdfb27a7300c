import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { type Artwork, withMessages } from '../model/artwork.js';
import { type Mask, makeBoard } from '../model/board.js';
import { checked } from '../model/options/option.js';
import { VARYING } from '../model/options/search.js';
import { planVariations, type VariationOptions } from '../solve/variations.js';
import { NoTourError } from '../support/errors.js';
import { message } from '../support/messages.js';
import type { RunOptions } from '../support/steps.js';
import { ask, type Order, startWorker } from './threads.js';

const WATCH_MS = 20;

/**
 * Many tours of one mask, on all cores. Each is the artwork that its seed and pattern give alone.
 * The time limit is for the whole run. If that is stopped, it gives those that were begun, in order.
 */
export async function variations(given: Mask, options: VariationOptions & RunOptions = {}): Promise<Artwork[]> {
  const { signal, onProgress, timeLimit = Infinity } = options;
  const deadline = performance.now() + 1000 * timeLimit;
  const { requests, messages } = planVariations(options);
  const { jobs = availableParallelism() } = checked(VARYING, options);
  // A board is plain data, which a mask that was read need not be.
  const mask = makeBoard(given, options);
  const artworks: Artwork[] = [];
  const workers = Array.from({ length: Math.min(jobs, requests.length) }, () => startWorker());
  let [next, done] = [0, 0];
  const stop = new Int32Array(new SharedArrayBuffer(4));
  const isOver = (): boolean => signal?.aborted === true || performance.now() >= deadline;
  const watch = setInterval(() => Atomics.store(stop, 0, Number(isOver())), WATCH_MS);
  const drive = async (worker: Worker): Promise<void> => {
    while (next < requests.length && (next < workers.length || !isOver())) {
      const index = next++;
      try {
        artworks[index] = withMessages(
          await ask<Artwork>(worker, { mask, options: requests[index], stop } satisfies Order),
          messages,
        );
      } catch (error) {
        if (error instanceof NoTourError && isOver()) return;
        throw error;
      }
      onProgress?.({ stage: 'Varying', done: ++done / requests.length });
    }
  };
  try {
    await Promise.all(workers.map(drive));
  } finally {
    clearInterval(watch);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  const made = artworks.filter(Boolean);
  const told = message(
    'left-out',
    'The run was stopped after {made} of {count variation}.',
    { made: made.length, count: requests.length },
    'timeLimit',
  );
  return made.length < requests.length ? made.map((artwork) => withMessages(artwork, [told])) : made;
}
