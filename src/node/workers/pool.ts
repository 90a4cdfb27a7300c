import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type { Tinypool } from 'tinypool';
import type { WorkerPool } from '../../solve/jobs.js';
import { resultOf } from '../../support/errors.js';
import { loaded, packaged } from '../packages.js';

/** What a worker is sent. Any message on the port asks the job for its best so far. */
export interface JobMessage {
  readonly name: string;
  readonly input: unknown;
  readonly timeLimit?: number;
  readonly port: MessagePort;
}

/** In MB. A large heap is collected seldom, and canvases that wait for that take memory outside it. */
export const SMALL_YOUNG_HEAP = { maxYoungGenerationSizeMb: 8 };

/** Threads that run `runJob` of one of the package's bundles. */
export function threadsFor(bundle: string, options: ConstructorParameters<typeof Tinypool>[0]): Tinypool {
  const { Tinypool: Threads } = loaded<typeof import('tinypool')>('tinypool');
  // Node's own flags, such as --input-type, are for the program that started it and not for its workers.
  const usual = { name: 'runJob', execArgv: [], minThreads: 0, idleTimeout: 60_000, useAtomics: false };
  return new Threads({ filename: packaged(`dist/cli/${bundle}.mjs`), ...usual, ...options });
}

/** A pool that starts its threads when they are first needed. */
export function startPool(size: number, resourceLimits?: typeof SMALL_YOUNG_HEAP): WorkerPool {
  let threads: Tinypool | undefined;
  const started = (minThreads = 0): Tinypool => {
    threads ??= threadsFor('worker', { minThreads, maxThreads: size, resourceLimits });
    return threads;
  };
  return {
    size,
    prepare: started,
    async run({ name }, input, { signal, timeLimit } = {}) {
      const { port1: own, port2: port } = new MessageChannel();
      const stop = (): void => own.postMessage('stop');
      if (signal?.aborted) stop();
      signal?.addEventListener('abort', stop);
      try {
        const sent: JobMessage = { name, input, timeLimit, port };
        return resultOf(await started().run(sent, { transferList: [port] }));
      } finally {
        signal?.removeEventListener('abort', stop);
        own.close();
      }
    },
    async close() {
      await threads?.destroy();
    },
  };
}
