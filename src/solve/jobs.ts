import { finished, type RunOptions, type Steps, within } from '../support/steps.js';

/** Work that a worker can do. Its input and its output are plain data. */
export interface Job<Input, Output, Context = RunOptions> {
  /** What workers know it by. */
  readonly name: string;
  run(input: Input, context: Context): Output | Promise<Output>;
}

export interface WorkerPool {
  /** How many jobs it can run at once. */
  readonly size: number;
  /** Runs a job on a worker. The signal and the time limit ask the job for its best so far. */
  run<Input, Output>(job: Job<Input, Output, never>, input: Input, options?: RunOptions): Promise<Output>;
  /** Starts so many workers ahead of their jobs, where that takes time. */
  prepare?(count: number): void;
  close(): Promise<void>;
}

export interface Task<Input> {
  readonly input: Input;
  /** Roughly how long it takes, in milliseconds. */
  readonly cost: number;
}

/** Tasks that several workers take in turn. `flags` lies in memory that they share. */
interface TaskQueue<Input> {
  readonly inputs: readonly Input[];
  readonly flags: Int32Array;
}

/** The places in `flags` of the next task to take, and of the request to stop. */
const NEXT = 0;
const STOP = 1;

/** Work on parts of a board that need nothing from each other. */
export interface TaskJob<Input, Output> extends Job<TaskQueue<Input>, [index: number, output: Output][]> {
  steps(input: Input): Steps<Output>;
}

function* takeTasks<Input, Output>(
  stepsOf: (input: Input) => Steps<Output>,
  { inputs, flags }: TaskQueue<Input>,
): Steps<[number, Output][]> {
  const outputs: [number, Output][] = [];
  for (let index = Atomics.add(flags, NEXT, 1); index < inputs.length; index = Atomics.add(flags, NEXT, 1)) {
    const steps = stepsOf(inputs[index]);
    let step = steps.next();
    while (!step.done) {
      if (yield step.value) Atomics.store(flags, STOP, 1);
      step = steps.next(Atomics.load(flags, STOP) === 1);
    }
    outputs.push([index, step.value]);
  }
  return outputs;
}

export function taskJob<Input, Output>(name: string, steps: (input: Input) => Steps<Output>): TaskJob<Input, Output> {
  return { name, steps, run: (queue) => finished(takeTasks(steps, queue)) };
}

/** The work, in milliseconds, that makes up for starting one more worker. */
const WORTH_A_WORKER = 150;

/** Does tasks, here and on any workers, and gives their outputs in order. The workers change only the time. */
export function* runTasks<Input, Output>(
  job: TaskJob<Input, Output>,
  tasks: readonly Task<Input>[],
  pool?: WorkerPool,
): Steps<Output[]> {
  const total = tasks.reduce((sum, { cost }) => sum + cost, 0);
  const helpers = Math.min(pool?.size ?? 0, tasks.length - 1, Math.floor((total - tasks[0]?.cost) / WORTH_A_WORKER));
  const outputs = new Map<number, Output>();
  if (!pool || !(helpers >= 1)) {
    let done = 0;
    for (const [index, { input, cost }] of tasks.entries()) {
      outputs.set(index, yield* within(job.steps(input), done / total, (done + cost) / total));
      done += cost;
    }
    return [...outputs.values()];
  }
  const queue = { inputs: tasks.map(({ input }) => input), flags: new Int32Array(new SharedArrayBuffer(8)) };
  const keep = (some: [number, Output][]): void => {
    for (const [index, output] of some) outputs.set(index, output);
  };
  const helping = inBackground(Array.from({ length: helpers }, () => pool.run(job, queue).then(keep)));
  keep(yield* takeTasks(job.steps, queue));
  while (outputs.size < tasks.length) {
    helping.check();
    if (yield { stage: 'Gathering', done: outputs.size / tasks.length, waitFor: helping.ended })
      Atomics.store(queue.flags, STOP, 1);
  }
  return tasks.map((_, index) => outputs.get(index) as Output);
}

/** Tracks promises that a generator cannot await. `check` throws the first error among them. */
export function inBackground(jobs: readonly Promise<unknown>[]): { ended: Promise<unknown>; check(): void } {
  const errors: unknown[] = [];
  return {
    ended: Promise.all(jobs).catch((error) => errors.push(error)),
    check() {
      if (errors.length > 0) throw errors[0];
    },
  };
}
