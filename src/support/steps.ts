export interface Progress {
  readonly stage: string;
  /** From 0 to 1 within the stage. */
  readonly done: number;
}

export interface Step extends Progress {
  /** Work elsewhere that must end before the next step is of any use. Only work with a pool of workers has it. */
  readonly waitFor?: Promise<unknown>;
}

/** Long work, driven by its caller. Resumed with `true`, it wraps up and returns the best so far. */
export type Steps<T> = Generator<Step, T, boolean | undefined>;

export interface RunOptions {
  /** Aborting does not throw: the work returns the best so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Seconds after which the work returns the best so far. */
  readonly timeLimit?: number;
}

const YIELD_AFTER_MS = 40;

/** Returns to the event loop, so that signals and messages arrive. */
export function letEventsIn(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Drives steps to their end, letting signals and messages in on the way. */
export async function run<T>(steps: Steps<T>, { signal, onProgress, timeLimit }: RunOptions = {}): Promise<T> {
  let yieldedAt = performance.now();
  const deadline = yieldedAt + 1000 * (timeLimit ?? Infinity);
  for (let step = steps.next(); ; ) {
    if (step.done) return step.value;
    const { stage, done, waitFor } = step.value;
    if (waitFor || performance.now() - yieldedAt > YIELD_AFTER_MS) {
      onProgress?.({ stage, done });
      await (waitFor ? Promise.race([waitFor, letEventsIn(YIELD_AFTER_MS)]) : letEventsIn());
      yieldedAt = performance.now();
    }
    step = steps.next(signal?.aborted || performance.now() >= deadline);
  }
}

/** Shows inner work as the part `from` to `to` of a stage. */
export function* within<T>(steps: Steps<T>, from: number, to: number, stage?: string): Steps<T> {
  for (let step = steps.next(); ; ) {
    if (step.done) return step.value;
    step = steps.next(
      yield { ...step.value, stage: stage ?? step.value.stage, done: from + (to - from) * step.value.done },
    );
  }
}

/** Thrown to leave a stage that was told to stop and has no partial result. */
class Abandoned extends Error {}

/** A loop over a board checks for a stop after so many cells. A smaller board is always finished. */
export const CELLS_PER_STEP = 1 << 17;

/** Aborting stops the calling stage here at once, because it has no partial result. */
export function* checkpoint(cells: number, done = 0): Steps<void> {
  if (cells > CELLS_PER_STEP && (yield { stage: 'Preparing', done })) throw new Abandoned();
}

/** The result of work that has checkpoints, or nothing where it was stopped at one. */
export function* unlessAbandoned<T>(steps: Steps<T>): Steps<T | undefined> {
  try {
    return yield* steps;
  } catch (error) {
    if (error instanceof Abandoned) return undefined;
    throw error;
  }
}

/** Does some work over a range in slices, with a checkpoint after each. */
export function* inSlices(count: number, work: (from: number, to: number) => void): Steps<void> {
  for (let from = 0; from < count; from += CELLS_PER_STEP) {
    work(from, Math.min(count, from + CELLS_PER_STEP));
    yield* checkpoint(count, from / count);
  }
}

/** One time limit and one signal for several pieces of work in a row. */
export function sharedDeadline(options: RunOptions): { isStopped(): boolean; remaining(): RunOptions } {
  const deadline = performance.now() + 1000 * (options.timeLimit ?? Infinity);
  return {
    isStopped: () => options.signal?.aborted === true || performance.now() >= deadline,
    remaining: () => ({ ...options, timeLimit: Math.max(0, deadline - performance.now()) / 1000 }),
  };
}

/** Drives steps to their end at once. */
export function finished<T>(steps: Steps<T>): T {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}
