import { parentPort } from 'node:worker_threads';
import { helpWith } from '../solve/portrait/tiles.js';
import { solve } from '../solve/solve.js';
import { takePatches } from '../solve/threads/shared.js';
import { InputError, KnownError, messageOf } from '../support/errors.js';
import { run } from '../support/steps.js';
import type { Order, Reply } from './threads.js';

parentPort?.on('message', async (order: Order) => {
  if ('shift' in order) return helpWith(order.shift);
  if ('shared' in order) return parentPort?.postMessage(await run(takePatches(order.shared)));
  let reply: Reply;
  try {
    reply = { artwork: await solve(order.mask, order.options) };
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    reply = { failure: messageOf(error), isBadInput: error instanceof InputError };
  }
  parentPort?.postMessage(reply);
});
