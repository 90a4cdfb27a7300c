import { parentPort } from 'node:worker_threads';
import { ISLANDS } from '../solve/longest.js';
import { helpWith } from '../solve/portrait/tiles.js';
import { solveSteps } from '../solve/solve.js';
import type { Chore } from '../solve/tasks.js';
import { PATCHES } from '../solve/threads/threads.js';
import { UNCROSSED } from '../solve/uncrossed/island.js';
import { run } from '../support/steps.js';
import { takeTasks } from './sharing.js';
import { answer, type Order } from './threads.js';

const CHORES: readonly Chore<unknown, unknown>[] = [ISLANDS, PATCHES, UNCROSSED];

parentPort?.on('message', async (order: Order) => {
  if ('shift' in order) return helpWith(order.shift);
  if ('shared' in order) {
    const { shared } = order;
    const [chore] = CHORES.filter(({ name }) => name === shared.chore);
    return run(takeTasks(chore, shared, (result) => shared.port.postMessage(result)));
  }
  return answer(() => {
    const steps = solveSteps(order.mask, order.options);
    let step = steps.next();
    while (!step.done) step = steps.next(Atomics.load(order.stop, 0) === 1);
    return step.value;
  });
});
