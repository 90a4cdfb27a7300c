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

/** Drives steps to their end, letting signals and messages in on the way. */
export async function run<T>(steps: Steps<T>, { signal, onProgress, timeLimit }: RunOptions = {}): Promise<T> {
  let breathed = performance.now();
  const deadline = breathed + 1000 * (timeLimit ?? Infinity);
  for (let step = steps.next(); ; ) {
    if (step.done) return step.value;
    const now = performance.now();
    if (now - breathed > BREATH_MS) {
      onProgress?.(step.value);
      await new Promise((resolve) => setTimeout(resolve));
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
