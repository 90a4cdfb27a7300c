import { type ResourceLimits, Worker } from 'node:worker_threads';
import type { Artwork } from '../model/artwork.js';
import type { Mask } from '../model/board.js';
import type { SolveOptions } from '../model/request.js';
import type { Shift } from '../solve/portrait/tiles.js';
import type { Message } from '../support/messages.js';
import { packaged } from './assets.js';
import type { Shared } from './sharing.js';

/** What a worker can be asked: to solve a mask and reply, or wrap up once `stop` holds 1, or to help with a portrait or with separate strings. */
export type Order =
  | { readonly mask: Mask; readonly options: SolveOptions; readonly stop: Int32Array }
  | { readonly shift: Shift }
  | { readonly shared: Shared };

export type Reply = { artwork: Artwork } | { failure: Message; isBadInput: boolean };

/** Node's own flags, such as `--input-type`, are for the program that started it and not for the worker. */
export function startWorker(bundle: 'worker' | 'press' | 'studio' = 'worker', resourceLimits?: ResourceLimits): Worker {
  return new Worker(packaged(`dist/cli/${bundle}.js`), { execArgv: [], resourceLimits });
}
