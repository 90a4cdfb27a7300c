// Every route runs on a thread of its own, so that no print, kit or large picture holds up the page's other requests.

import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { startWorker } from '../../node/threads.js';
import type { Message } from '../../support/messages.js';

export interface Question {
  readonly name: string;
  readonly query: string;
  readonly body: Uint8Array;
  readonly store: string;
}

export type Answer =
  | { readonly reply?: { readonly type: string; readonly bytes: Uint8Array } }
  | { readonly problem: Message; readonly isKnown: boolean };

const [MOST_BUSY, MOST_IDLE] = [8, 3];
/** A list's thumbnails come all at once, and take turns so as not to start a thread each. */
const ONE_AT_A_TIME = 'GET /api/thumbnail';

export class Pool {
  private readonly idle = [startWorker('studio'), startWorker('studio')];
  private readonly waiting: (() => void)[] = [];
  private busy = 0;
  private thumbnails: Promise<unknown> = Promise.resolve();

  /** Aborting ends the work, where nobody waits for it any more. */
  ask(question: Question, signal?: AbortSignal): Promise<Answer> {
    if (question.name !== ONE_AT_A_TIME) return this.answer(question, signal);
    const answer = this.thumbnails.then(() => this.answer(question));
    this.thumbnails = answer.catch(() => undefined);
    return answer;
  }

  private async answer(question: Question, signal?: AbortSignal): Promise<Answer> {
    while (this.busy >= MOST_BUSY) await new Promise<void>((resolve) => this.waiting.push(resolve));
    this.busy++;
    const worker: Worker = this.idle.pop() ?? startWorker('studio');
    try {
      worker.postMessage(question);
      const [answer] = await once(worker, 'message', { signal });
      if (this.idle.length < MOST_IDLE) this.idle.push(worker);
      return answer;
    } finally {
      if (!this.idle.includes(worker)) void worker.terminate();
      this.busy--;
      this.waiting.shift()?.();
    }
  }
}
