import { proxy, type Remote, releaseProxy, wrap } from 'comlink';
import { type Host, remember } from '../../../make/host.js';
import type { WorkerPool } from '../../../solve/jobs.js';
import { type Outcome, resultOf } from '../../../support/errors.js';
import { modelFiles, sizeOfAssets } from '../host/assets.js';
import { type PageServices, surroundings } from '../host/page.js';
import { drawSvg } from '../host/svg.js';
import { files } from '../state/files.js';
import { update } from '../state/state.js';
import type { JobUpdate, PageJobs, WorkerApi } from './worker.js';

export interface JobControl {
  /** Asks the job for its best so far. */
  readonly signal?: AbortSignal;
  /** Ends the job at once, with an error. */
  readonly cancel?: AbortSignal;
  readonly onUpdate?: (update: JobUpdate) => void;
}

/** Each may come to hold a photograph and the models, and a phone has little memory. */
const MOST_WORKERS = matchMedia('(pointer: coarse)').matches ? 2 : 6;

/** The last one used comes first, as it remembers the last picture. */
const free: Remote<WorkerApi>[] = [];

/** The owner of the results that the workers share. */
const SHARED: Host = {};

/** The worker's function is held until it has answered. Were it collected, its answer would be lost. */
function share<T>(key: readonly unknown[], make: () => Promise<T>): Promise<T> {
  return remember(SHARED, key, make).finally(() => (make as Remote<typeof make>)[releaseProxy]());
}

/** Below this many bytes, a file comes before its progress could be read. */
const LARGE_FILE = 100_000;

const SERVICES: PageServices = {
  share,
  drawSvg,
  onLoading(path, done) {
    if (sizeOfAssets([path]) < LARGE_FILE) return;
    const stage = modelFiles().includes(path)
      ? 'Loading a model'
      : path.endsWith('.ttf')
        ? 'Loading a font'
        : 'Loading';
    update({ loading: done < 1 ? { stage, done } : undefined });
  },
};

function startWorker(): Remote<WorkerApi> {
  const worker = wrap<WorkerApi>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  void worker.start(proxy(SERVICES) as never, surroundings.hasServer);
  return worker;
}

type InputOf<Name extends keyof PageJobs> = Parameters<PageJobs[Name]['run']>[0];
type OutputOf<Name extends keyof PageJobs> = Awaited<ReturnType<PageJobs[Name]['run']>>;

export function runJob<Name extends keyof PageJobs>(
  name: Name,
  input: InputOf<Name>,
  { signal, cancel, onUpdate }: JobControl = {},
): Promise<OutputOf<Name>> {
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
      .run(name, input, files, onUpdate && proxy(onUpdate))
      .finally(release)
      .then((outcome) => resolve(resultOf(outcome as Outcome<OutputOf<Name>>)))
      .catch(reject);
  });
}

export const WORKERS: WorkerPool = {
  size: Math.min(MOST_WORKERS, navigator.hardwareConcurrency),
  run: ({ name }, input, control) => runJob(name as keyof PageJobs, input as never, control) as never,
  async close() {},
};
