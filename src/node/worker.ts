import { parentPort, workerData } from 'node:worker_threads';
import { solve } from '../solve/solve.js';
import { InputError, NoTourError } from '../support/errors.js';
import type { Reply, Variation } from './pool.js';

parentPort?.on('message', async (variation: Variation) => {
  let reply: Reply;
  try {
    reply = { solution: await solve(workerData.mask, { ...workerData.options, ...variation }) };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof NoTourError)) throw error;
    reply = { failure: error.message, isBadInput: error instanceof InputError };
  }
  parentPort?.postMessage(reply);
});
