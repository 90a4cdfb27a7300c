import { type Fix, fixSteps } from '../../analyse/inspect/fix.js';
import { type Inspection, inspectSteps } from '../../analyse/inspect/inspect.js';
import type { Artwork } from '../../model/artwork.js';
import type { Mask } from '../../model/board.js';
import type { Photograph } from '../../model/pixels.js';
import type { Drawable } from '../../render/cords.js';
import { type PortraitOptions, planPortrait } from '../../render/portrait.js';
import { portraitSteps } from '../../solve/portrait/portrait.js';
import { solveSteps } from '../../solve/solve.js';
import { messageOf } from '../../support/errors.js';
import type { Message } from '../../support/messages.js';
import { type Progress, run, type Steps } from '../../support/steps.js';
import type { Search } from './draft.js';

type Preview = (sketch: Drawable) => void;

const SKETCH_MS = 220;

const JOBS = {
  /** The plain tour is shown while the pattern sets. */
  solve: ({ mask, search }: { mask: Mask; search: Search }, preview: Preview): Steps<Artwork> =>
    solveSteps(mask, search, preview),

  /** The loose loops are shown as they find the picture. */
  portray({ photo, options }: { photo: Photograph; options: PortraitOptions }, preview: Preview): Steps<Artwork> {
    const plan = planPortrait(photo, options);
    let due = 0;
    return portraitSteps(plan, undefined, (sketch) => {
      if (performance.now() < due) return;
      const begun = performance.now();
      preview({ ...plan, strings: sketch() });
      due = performance.now() + SKETCH_MS + 3 * (performance.now() - begun);
    });
  },

  inspect: ({ mask, search }: { mask: Mask; search: Search }): Steps<Inspection> => inspectSteps(mask, search),
  fix: ({ mask, search }: { mask: Mask; search: Search }): Steps<Fix> => fixSteps(mask, search),
};

export type Jobs = typeof JOBS;
/** After `stop` a job gives its best so far, and after `drop` or another job nothing. */
export type Order = { id: number; job: keyof Jobs; input: unknown } | 'stop' | 'drop';
export type News = { id: number; progress?: Progress; sketch?: Drawable; result?: unknown; error?: Message };

let running = new AbortController();
let wanted = 0;

function* whileWanted<T>(id: number, steps: Steps<T>): Steps<T | undefined> {
  for (let step = steps.next(); ; ) {
    if (step.done) return step.value;
    const isStopped = yield step.value;
    if (id !== wanted) return undefined;
    step = steps.next(isStopped);
  }
}

addEventListener('message', async ({ data: order }: MessageEvent<Order>) => {
  running.abort();
  if (order === 'drop') wanted = 0;
  if (typeof order === 'string') return;
  [running, wanted] = [new AbortController(), order.id];
  const send = (news: Omit<News, 'id'>): void => postMessage({ id: order.id, ...news });
  try {
    const preview: Preview = ({ board, strings, threads, medium }) =>
      send({ sketch: { board, strings, threads, medium } });
    const steps: Steps<unknown> = JOBS[order.job](order.input as never, preview);
    send({
      result: await run(whileWanted(order.id, steps), {
        signal: running.signal,
        onProgress: (progress) => send({ progress }),
      }),
    });
  } catch (error) {
    send({ error: messageOf(error) });
  }
});
