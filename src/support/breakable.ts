type Runner = <T>(work: () => T) => T;

let runner: Runner | undefined;
let isRunning = false;

/** The command gives a runner that Ctrl-C can end. A library must leave its program's signals alone, and gives none. */
export function runBreakablesWith(given: Runner): void {
  runner = given;
}

/** Below this many cells, pixels or letters, any work is over before a key could be pressed. */
const QUICK = 100_000;

/** Runs work that has no steps and no partial result, so that Ctrl-C need not wait for its end. */
export function breakable<T>(size: number, work: () => T): T {
  if (!runner || isRunning || size < QUICK) return work();
  isRunning = true;
  try {
    return runner(work);
  } finally {
    isRunning = false;
  }
}
