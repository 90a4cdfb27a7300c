import { InputError } from '../../support/errors.js';
import type { Steps } from '../../support/steps.js';
import type { Jobs, News, Order } from './worker.js';

type ResultOf<Job extends keyof Jobs> = ReturnType<Jobs[Job]> extends Steps<infer Result> ? Result : never;

/** A worker that does one job at a time. A new job replaces the last, which then has no result. */
export class Helper {
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private id = 0;
  private abandon?: () => void;

  run<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
    onNews?: (news: News) => void,
  ): Promise<ResultOf<Job> | undefined> {
    this.abandon?.();
    const id = ++this.id;
    return new Promise((resolve, reject) => {
      this.abandon = () => resolve(undefined);
      this.worker.onerror = () =>
        reject(new Error('The solver stopped unexpectedly. Reload the page; your work is kept.'));
      this.worker.onmessage = ({ data }: MessageEvent<News>) => {
        if (data.id !== this.id) return;
        if (data.error !== undefined) reject(new InputError(data.error));
        else if (data.result) resolve(data.result as never);
        else onNews?.(data);
      };
      this.worker.postMessage({ id, job, input } satisfies Order);
    });
  }

  /** The job returns its best so far. */
  stop(): void {
    this.worker.postMessage('stop' satisfies Order);
  }

  /** The job returns nothing. */
  drop(): void {
    this.id++;
    this.worker.postMessage('drop' satisfies Order);
    this.abandon?.();
  }
}

const MOST_HELPERS = 6;
const idle: Helper[] = [];

/** Does some work for each item, on up to so many cores. An abort drops what is running and begins no more. */
export async function forEachOnCores<T>(
  items: readonly T[],
  signal: AbortSignal,
  work: (item: T, helper: Helper, index: number) => Promise<void>,
  cores = navigator.hardwareConcurrency,
): Promise<void> {
  const queue = items.entries();
  const drive = async (): Promise<void> => {
    const helper = idle.pop() ?? new Helper();
    const drop = (): void => helper.drop();
    signal.addEventListener('abort', drop);
    try {
      for (const [index, item] of queue) if (!signal.aborted) await work(item, helper, index);
    } finally {
      signal.removeEventListener('abort', drop);
      idle.push(helper);
    }
  };
  await Promise.all(Array.from({ length: Math.max(1, Math.min(MOST_HELPERS, cores, items.length)) }, drive));
}
