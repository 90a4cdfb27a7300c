export interface Progress {
  readonly stage: string;
  /** From 0 to 1 within the stage. */
  readonly done: number;
}

/** Long work, driven by its caller. Resumed with `true`, it wraps up and returns the best so far. */
export type Steps<T> = Generator<Progress, T, boolean | undefined>;

export interface RunOptions {
  /** Aborting does not throw: the work returns the best so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Seconds after which the work returns the best so far. */
  readonly timeLimit?: number;
}

const BREATH_MS = 40;

/** Returns to the event loop, so that signals and messages arrive. */
export function letEventsIn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Drives steps to their end, letting signals and messages in on the way. */
export async function run<T>(steps: Steps<T>, { signal, onProgress, timeLimit }: RunOptions = {}): Promise<T> {
  let breathed = performance.now();
  const deadline = breathed + 1000 * (timeLimit ?? Infinity);
  for (let step = steps.next(); ; ) {
    if (step.done) return step.value;
    const now = performance.now();
    if (now - breathed > BREATH_MS) {
      onProgress?.(step.value);
      await letEventsIn();
      breathed = performance.now();
    }
    step = steps.next(signal?.aborted || now >= deadline);
  }
}

/** Shows inner work as the part `from` to `to` of a stage. */
export function* within<T>(steps: Steps<T>, from: number, to: number, stage?: string): Steps<T> {
  for (let step = steps.next(); ; ) {
    if (step.done) return step.value;
    step = steps.next(yield { stage: stage ?? step.value.stage, done: from + (to - from) * step.value.done });
  }
}

/** Ends a stage that was told to stop and has nothing to keep. The stage around it keeps what it had. */
class Abandoned extends Error {}

/** A loop over a board looks up after so many cells. A smaller board is never abandoned. */
export const CELLS_PER_STEP = 1 << 17;

/** A step of work that is of use only when it is whole, on a board of some cells. */
export function* pause(cells: number, done = 0): Steps<void> {
  if (cells > CELLS_PER_STEP && (yield { stage: 'Preparing', done })) throw new Abandoned();
}

/** The result of work that has pauses, or nothing where it was stopped at one. */
export function* unlessAbandoned<T>(steps: Steps<T>): Steps<T | undefined> {
  try {
    return yield* steps;
  } catch (error) {
    if (error instanceof Abandoned) return undefined;
    throw error;
  }
}

/** Does some work over a range in slices, with a pause after each. */
export function* inSlices(count: number, work: (from: number, to: number) => void): Steps<void> {
  for (let from = 0; from < count; from += CELLS_PER_STEP) {
    work(from, Math.min(count, from + CELLS_PER_STEP));
    yield* pause(count, from / count);
  }
}

/** Drives steps to their end at once. */
export function finished<T>(steps: Steps<T>): T {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}
