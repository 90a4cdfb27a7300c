import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { type Artwork, withMessages } from '../model/artwork.js';
import { type Mask, makeBoard } from '../model/board.js';
import { checked } from '../model/options/option.js';
import { VARYING } from '../model/options/search.js';
import { planVariations, type VariationOptions } from '../solve/variations.js';
import { InputError, NoTourError } from '../support/errors.js';
import type { RunOptions } from '../support/steps.js';
import { type Order, type Reply, startWorker } from './threads.js';

/**
 * Many tours of one mask, on all cores. Each is the artwork that its seed and pattern give alone.
 * If it is stopped, it gives those that were finished, in order.
 */
export async function variations(given: Mask, options: VariationOptions & RunOptions = {}): Promise<Artwork[]> {
  const { signal, onProgress, timeLimit } = options;
  const { requests, messages } = planVariations(options);
  const { jobs = availableParallelism() } = checked(VARYING, options);
  // A board is plain data, which a mask that was read need not be.
  const mask = makeBoard(given, options);
  const artworks: Artwork[] = [];
  const workers = Array.from({ length: Math.min(jobs, requests.length) }, () => startWorker());
  let [next, done] = [0, 0];
  const drive = async (worker: Worker): Promise<void> => {
    while (next < requests.length) {
      const index = next++;
      worker.postMessage({ mask, options: { ...requests[index], timeLimit } } satisfies Order);
      const [reply] = (await once(worker, 'message', { signal })) as [Reply];
      if ('failure' in reply) throw new (reply.isBadInput ? InputError : NoTourError)(reply.failure);
      artworks[index] = withMessages(reply.artwork, messages);
      onProgress?.({ stage: 'Varying', done: ++done / requests.length });
    }
  };
  try {
    await Promise.all(workers.map(drive));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return artworks.filter(Boolean);
}
