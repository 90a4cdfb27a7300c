import { parentPort } from 'node:worker_threads';
import { helpWith } from '../solve/portrait/tiles.js';
import { solve } from '../solve/solve.js';
import { InputError, KnownError, messageOf } from '../support/errors.js';
import type { Order, Reply } from './threads.js';

parentPort?.on('message', async (order: Order) => {
  if ('shift' in order) return helpWith(order.shift);
  let reply: Reply;
  try {
    reply = { artwork: await solve(order.mask, order.options) };
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    reply = { failure: messageOf(error), isBadInput: error instanceof InputError };
  }
  parentPort?.postMessage(reply);
});
