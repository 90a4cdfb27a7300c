import { fix } from '../../analyse/inspect/fix.js';
import { inspect } from '../../analyse/inspect/inspect.js';
import type { Mask } from '../../model/board.js';
import type { Solution } from '../../model/solution.js';
import { reshape } from '../../solve/pattern/reshape.js';
import { solve } from '../../solve/solve.js';
import type { Progress, RunOptions } from '../../support/steps.js';
import type { Search } from './state.js';

const JOBS = {
  /** The command's two stages, with the plain tour shown while the pattern sets. */
  solve: async (mask: Mask, options: Search & RunOptions, preview: (solution: Solution) => void): Promise<Solution> => {
    const plain = await solve(mask, { ...options, pattern: undefined });
    if (!options.pattern) return plain;
    preview(plain);
    return reshape(plain, options);
  },
  inspect,
  fix,
};

export type Jobs = typeof JOBS;
export type Order = { id: number; job: keyof Jobs; mask: Mask; search: Search } | 'stop';
export type Message = { id: number; progress?: Progress; preview?: Solution; result?: unknown; error?: string };

let running = new AbortController();

addEventListener('message', async ({ data: order }: MessageEvent<Order>) => {
  running.abort();
  if (order === 'stop') return;
  running = new AbortController();
  const send = (message: Omit<Message, 'id'>): void => postMessage({ id: order.id, ...message });
  try {
    const options = { ...order.search, signal: running.signal, onProgress: (progress: Progress) => send({ progress }) };
    send({ result: await JOBS[order.job](order.mask, options, (preview) => send({ preview })) });
  } catch (error) {
    send({ error: (error as Error).message });
  }
});
