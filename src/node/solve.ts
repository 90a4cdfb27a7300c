import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { type Artwork, withMessages } from '../model/artwork.js';
import type { Mask } from '../model/board.js';
import { checked, type Given } from '../model/options/option.js';
import { CORES } from '../model/options/search.js';
import type { SolveOptions } from '../model/request.js';
import { solve as solveAlone, strayOptions } from '../solve/solve.js';
import { hasThreads, planThreads } from '../solve/threads/plan.js';
import { STOP, takePatches } from '../solve/threads/shared.js';
import { assembled, type Strung } from '../solve/threads/threads.js';
import { type RunOptions, run } from '../support/steps.js';
import { type Order, startWorker } from './threads.js';

/** The cells that keep one more core busy for longer than it takes to start. */
const CELLS_PER_CORE = 500;

/** Finds the longest tour of a mask. One that was read with `threads` is solved on all cores, which changes only the time. */
export async function solve(
  mask: Mask,
  options: SolveOptions & RunOptions & Given<typeof CORES> = {},
): Promise<Artwork> {
  // A pattern of one's own is a function, which cannot be sent to another thread.
  if (!hasThreads(mask) || typeof options.pattern === 'function') return solveAlone(mask, options);
  const { jobs = availableParallelism() } = checked(CORES, options);
  const plan = planThreads(mask, options);
  const shared = { plan, signs: new Int32Array(new SharedArrayBuffer(8)) };
  const cores = Math.min(jobs, plan.patches.length, Math.ceil(plan.board.cells / CELLS_PER_CORE));
  const workers = Array.from({ length: cores - 1 }, startWorker);
  const stop = (): number => Atomics.store(shared.signs, STOP, 1);
  const timer =
    options.timeLimit === undefined ? undefined : setTimeout(stop, Math.min(2 ** 31 - 1, 1000 * options.timeLimit));
  options.signal?.addEventListener('abort', stop);
  try {
    const replies = workers.map(async (worker): Promise<Map<number, Strung>> => {
      worker.postMessage({ shared } satisfies Order);
      return (await once(worker, 'message'))[0];
    });
    const parts = await Promise.all([run(takePatches(shared), options), ...replies]);
    const results = parts.flatMap((part) => [...part]).sort((a, b) => a[0] - b[0]);
    return withMessages(
      assembled(
        plan,
        results.map(([, strung]) => strung),
      ),
      strayOptions(mask, options),
    );
  } finally {
    clearTimeout(timer);
    options.signal?.removeEventListener('abort', stop);
    for (const worker of workers) void worker.terminate();
  }
}
