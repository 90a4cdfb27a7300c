import { proxy, type Remote, releaseProxy, wrap } from 'comlink';
import { type Host, remember } from '../../../make/host.js';
import type { Job, WorkerPool } from '../../../solve/jobs.js';
import { type Outcome, resultOf } from '../../../support/errors.js';
import { files } from '../state/files.js';
import type { JobUpdate, WorkerApi } from './worker.js';

export interface JobControl {
  /** Asks the job for its best so far. */
  readonly signal?: AbortSignal;
  /** Ends the job at once, with an error. */
  readonly cancel?: AbortSignal;
  readonly onUpdate?: (update: JobUpdate) => void;
}

const MOST_WORKERS = 6;

/** The last one used comes first, as it remembers the last picture. */
const free: Remote<WorkerApi>[] = [];

/** The owner of the results that the workers share. */
const SHARED: Host = {};

/** The worker's function is held until it has answered. Were it collected, its answer would be lost. */
function share<T>(key: readonly unknown[], make: () => Promise<T>): Promise<T> {
  return remember(SHARED, key, make).finally(() => (make as Remote<typeof make>)[releaseProxy]());
}

function startWorker(): Remote<WorkerApi> {
  const worker = wrap<WorkerApi>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  void worker.start(proxy(share));
  return worker;
}

export function runJob<Input, Output>(
  job: Job<Input, Output, never>,
  input: Input,
  { signal, cancel, onUpdate }: JobControl = {},
): Promise<Output> {
  if (cancel?.aborted) return Promise.reject(new Error('That was cancelled.'));
  const worker = free.pop() ?? startWorker();
  const ended = new AbortController();
  const release = (): void => {
    if (!ended.signal.aborted) free.push(worker);
    ended.abort();
  };
  return new Promise((resolve, reject) => {
    const onCancel = (): void => {
      void worker.cancel();
      release();
      reject(new Error('That was cancelled.'));
    };
    signal?.addEventListener('abort', () => worker.stop(), { signal: ended.signal });
    cancel?.addEventListener('abort', onCancel, { signal: ended.signal });
    worker
      .run(job.name, input, files, onUpdate && proxy(onUpdate))
      .finally(release)
      .then((outcome) => resolve(resultOf(outcome as Outcome<Output>)))
      .catch(reject);
  });
}

export const WORKERS: WorkerPool = {
  size: Math.min(MOST_WORKERS, navigator.hardwareConcurrency),
  run: runJob,
  async close() {},
};
