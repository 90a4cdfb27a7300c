import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Mask } from '../model/board.js';
import type { Solution } from '../model/solution.js';
import type { PatternName } from '../solve/pattern/patterns.js';
import type { SolveOptions } from '../solve/solve.js';
import { InputError, NoTourError } from '../support/errors.js';
import type { RunOptions } from '../support/steps.js';
import { packaged } from './assets.js';

export interface Variation {
  readonly seed: number;
  readonly pattern?: PatternName;
}

export type Reply = { solution: Solution } | { failure: string; isBadInput: boolean };

/** Solves variations on several threads, and gives those that finished in the order asked. */
export async function solveAll(
  job: { mask: Mask; options: SolveOptions & { timeLimit?: number } },
  variations: readonly Variation[],
  threads: number,
  { signal, onProgress }: RunOptions,
): Promise<Solution[]> {
  const solutions: Solution[] = [];
  const workers = Array.from(
    { length: Math.min(threads, variations.length) },
    () => new Worker(packaged('dist/cli/worker.js'), { workerData: job }),
  );
  let [next, done] = [0, 0];
  const drive = async (worker: Worker): Promise<void> => {
    while (next < variations.length) {
      const index = next++;
      worker.postMessage(variations[index]);
      const [reply] = (await once(worker, 'message', { signal })) as [Reply];
      if ('failure' in reply) throw new (reply.isBadInput ? InputError : NoTourError)(reply.failure);
      solutions[index] = reply.solution;
      onProgress?.({ stage: 'Varying', done: ++done / variations.length });
    }
  };
  try {
    await Promise.all(workers.map(drive));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return solutions.filter(Boolean);
}
