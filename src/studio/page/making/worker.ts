import { expose, proxy } from 'comlink';
import type { Host } from '../../../make/host.js';
import { ARTWORK_JOB, type JobContext } from '../../../make/jobs.js';
import type { Drawable } from '../../../render/strings/polylines.js';
import type { Job } from '../../../solve/jobs.js';
import { type Outcome, outcomeOf } from '../../../support/errors.js';
import type { Progress } from '../../../support/steps.js';
import { files } from '../state/files.js';
import { PAGE_HOST } from './host.js';
import { FIX_JOB, INSPECT_JOB, OUTLINE_JOB, PICTURE_JOB, READ_JOB } from './jobs.js';

const JOBS: readonly Job<never, unknown, JobContext>[] = [
  ARTWORK_JOB,
  READ_JOB,
  PICTURE_JOB,
  OUTLINE_JOB,
  INSPECT_JOB,
  FIX_JOB,
];

/** A preview takes time from the work, so the next one waits this long, and longer after a slow one. */
const PREVIEW_MS = 220;

export type JobUpdate = { progress?: Progress; sketch?: Drawable };

let running: { readonly stopper: AbortController; isCancelled: boolean } | undefined;

const host: Host = { ...PAGE_HOST };

const api = {
  /** `share` is the page's, which keeps one result for all its workers. */
  start(share: NonNullable<Host['share']>): void {
    host.share = (key, make) => share(key, proxy(make));
  },
  /** Runs one job at a time. A new one cancels the last. */
  run(
    name: string,
    input: unknown,
    given: typeof files,
    onUpdate?: (update: JobUpdate) => void,
  ): Promise<Outcome<unknown>> {
    api.cancel();
    const own = { stopper: new AbortController(), isCancelled: false };
    running = own;
    for (const [key, blob] of given) files.set(key, blob);
    let previewDue = 0;
    const context: JobContext = {
      host,
      signal: own.stopper.signal,
      onProgress(progress) {
        if (own.isCancelled) throw new Error('That was cancelled.');
        onUpdate?.({ progress });
      },
      onPreview(preview) {
        const begun = performance.now();
        if (!onUpdate || begun < previewDue) return;
        const { board, strings, threads, medium } = preview();
        onUpdate({ sketch: { board, strings, threads, medium } });
        previewDue = performance.now() + PREVIEW_MS + 3 * (performance.now() - begun);
      },
    };
    const [job] = JOBS.filter((each) => each.name === name);
    return outcomeOf(() => job.run(input as never, context));
  },
  /** The job gives its best so far. */
  stop(): void {
    running?.stopper.abort();
  },
  /** The job ends at its next step, with an error. */
  cancel(): void {
    if (running) running.isCancelled = true;
  },
};

export type WorkerApi = typeof api;

expose(api);
