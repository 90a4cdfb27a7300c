import { parentPort } from 'node:worker_threads';
import { solve } from '../solve/solve.js';
import { InputError, KnownError, messageOf } from '../support/errors.js';
import type { Reply, Task } from './variations.js';

parentPort?.on('message', async ({ mask, options }: Task) => {
  let reply: Reply;
  try {
    reply = { artwork: await solve(mask, options) };
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    reply = { failure: messageOf(error), isBadInput: error instanceof InputError };
  }
  parentPort?.postMessage(reply);
});
