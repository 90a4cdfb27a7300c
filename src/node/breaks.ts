import { Script } from 'node:vm';

let onBreak: (() => never) | undefined;
let isWithin = false;

/** For the command alone: a library must leave its host's signals as they are. */
export function allowBreaks(end: () => never): void {
  onBreak = end;
}

/** Below this many cells, pixels or letters, any work is over before a key could be pressed. */
const QUICK = 100_000;

/**
 * Does work that has no steps and nothing to keep. A signal's handler would have to wait for its end, and this does not.
 * A signal that came before it, and that the event loop has not delivered yet, is dropped. */
export function breakable<T>(size: number, work: () => T): T {
  if (!onBreak || isWithin || size < QUICK) return work();
  isWithin = true;
  try {
    return new Script('work()').runInNewContext({ work }, { breakOnSigint: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') onBreak();
    throw error;
  } finally {
    isWithin = false;
  }
}
