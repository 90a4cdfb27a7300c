import { fix } from '../../analyse/inspect/fix.js';
import { inspect } from '../../analyse/inspect/inspect.js';
import type { Artwork } from '../../model/artwork.js';
import type { Mask } from '../../model/board.js';
import { solveSteps } from '../../solve/solve.js';
import { messageOf } from '../../support/errors.js';
import type { Message } from '../../support/messages.js';
import { type Progress, type RunOptions, run } from '../../support/steps.js';
import type { Search } from './state.js';

const JOBS = {
  /** The plain tour is shown while the pattern sets. */
  solve: (mask: Mask, options: Search & RunOptions, preview: (tour: Artwork) => void): Promise<Artwork> =>
    run(solveSteps(mask, options, preview), options),
  inspect,
  fix,
};

export type Jobs = typeof JOBS;
export type Order = { id: number; job: keyof Jobs; mask: Mask; search: Search } | 'stop';
export type News = { id: number; progress?: Progress; preview?: Artwork; result?: unknown; error?: Message };

let running = new AbortController();

addEventListener('message', async ({ data: order }: MessageEvent<Order>) => {
  running.abort();
  if (order === 'stop') return;
  running = new AbortController();
  const send = (message: Omit<News, 'id'>): void => postMessage({ id: order.id, ...message });
  try {
    const options = { ...order.search, signal: running.signal, onProgress: (progress: Progress) => send({ progress }) };
    send({ result: await JOBS[order.job](order.mask, options, (preview) => send({ preview })) });
  } catch (error) {
    send({ error: messageOf(error) });
  }
});
