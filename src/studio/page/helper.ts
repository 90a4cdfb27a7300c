import type { Mask } from '../../model/board.js';
import { InputError } from '../../support/errors.js';
import type { Search } from './state.js';
import type { Jobs, News, Order } from './worker.js';

/** A worker that does one job at a time. A new job replaces the last, which then has no result. */
export class Helper {
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private id = 0;
  private abandon?: () => void;

  run<Job extends keyof Jobs>(
    job: Job,
    mask: Mask,
    search: Search,
    onNews?: (news: News) => void,
  ): Promise<Awaited<ReturnType<Jobs[Job]>> | undefined> {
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
      this.worker.postMessage({ id, job, mask, search } satisfies Order);
    });
  }

  /** The job returns its best so far. */
  stop(): void {
    this.worker.postMessage('stop' satisfies Order);
  }

  /** The job returns nothing. */
  drop(): void {
    this.id++;
    this.stop();
    this.abandon?.();
  }
}
