import { once } from 'node:events';
import { parentPort, type ResourceLimits, Worker } from 'node:worker_threads';
import type { Mask } from '../model/board.js';
import type { SolveOptions } from '../model/request.js';
import type { Shift } from '../solve/portrait/tiles.js';
import { InputError, KnownError, messageOf, NoTourError } from '../support/errors.js';
import type { Message } from '../support/messages.js';
import { packaged } from './assets.js';
import type { Shared } from './sharing.js';

/** What a worker can be asked: to solve a mask and reply, or wrap up once `stop` holds 1, or to help with a portrait or with separate strings. */
export type Order =
  | { readonly mask: Mask; readonly options: SolveOptions; readonly stop: Int32Array }
  | { readonly shift: Shift }
  | { readonly shared: Shared };

type Reply<T> = { readonly result: T } | { readonly failure: Message; readonly isBadInput: boolean };

/** Node's own flags, such as `--input-type`, are for the program that started it and not for the worker. */
export function startWorker(bundle: 'worker' | 'press' | 'studio' = 'worker', resourceLimits?: ResourceLimits): Worker {
  return new Worker(packaged(`dist/cli/${bundle}.js`), { execArgv: [], resourceLimits });
}

/** Gives a worker an order and waits for its `answer`. An error of the product's own is thrown again here. */
export async function ask<T>(worker: Worker, order: unknown, signal?: AbortSignal): Promise<T> {
  worker.postMessage(order);
  const [reply] = (await once(worker, 'message', { signal })) as [Reply<T>];
  if ('failure' in reply) throw new (reply.isBadInput ? InputError : NoTourError)(reply.failure);
  return reply.result;
}

/** In a worker: does some work and replies with what came of it. */
export async function answer(work: () => unknown): Promise<void> {
  let reply: Reply<unknown>;
  try {
    reply = { result: await work() };
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    reply = { failure: messageOf(error), isBadInput: error instanceof InputError };
  }
  parentPort?.postMessage(reply);
}
