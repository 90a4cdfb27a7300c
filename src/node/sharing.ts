import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { type Chore, inTurn, type Sharing, type Task } from '../solve/tasks.js';
import type { Steps } from '../support/steps.js';
import { type Order, startWorker } from './threads.js';

/** The places, in the memory that cores share, of the next task to take and of the sign to stop. */
const [NEXT, STOP] = [0, 1];
/** The work, in milliseconds, that makes up for starting one more core. */
const WORTH_A_CORE = 150;

export interface Shared {
  readonly chore: string;
  readonly inputs: readonly unknown[];
  readonly signs: Int32Array;
  /** Takes each result with its task's index. */
  readonly port: MessagePort;
}

/** Takes tasks until none is left. Any core that is told to stop tells the others. */
export function* takeTasks<Input, Output>(
  chore: Chore<Input, Output>,
  { inputs, signs }: { inputs: readonly Input[]; signs: Int32Array },
  deliver: (result: [index: number, output: Output]) => void,
): Steps<void> {
  for (let index = Atomics.add(signs, NEXT, 1); index < inputs.length; index = Atomics.add(signs, NEXT, 1)) {
    const steps = chore.steps(inputs[index]);
    let step = steps.next();
    while (!step.done) {
      if (yield step.value) Atomics.store(signs, STOP, 1);
      step = steps.next(Atomics.load(signs, STOP) === 1);
    }
    deliver([index, step.value]);
  }
}

/** Shares tasks among up to so many cores, of which this is one. */
export function onCores(jobs: number): Sharing {
  return function* <Input, Output>(chore: Chore<Input, Output>, tasks: readonly Task<Input>[]): Steps<Output[]> {
    const besideLargest = tasks.slice(1).reduce((sum, { cost }) => sum + cost, 0);
    const helpers = Math.min(jobs - 1, tasks.length - 1, Math.floor(besideLargest / WORTH_A_CORE));
    if (helpers < 1) return yield* inTurn(chore, tasks);
    const shared = { inputs: tasks.map(({ input }) => input), signs: new Int32Array(new SharedArrayBuffer(8)) };
    const results = new Map<number, Output>();
    let failure: Error | undefined;
    const crew = Array.from({ length: helpers }, () => {
      const { port1: port, port2: inbox } = new MessageChannel();
      const worker = startWorker().on('error', (error) => {
        failure = error;
      });
      worker.postMessage({ shared: { ...shared, chore: chore.name, port } } satisfies Order, [port]);
      return { worker, inbox };
    });
    try {
      yield* takeTasks(chore, shared, (result) => results.set(...result));
      while (results.size < tasks.length) {
        if (failure) throw failure;
        const letters = crew.flatMap(({ inbox }) => receiveMessageOnPort(inbox) ?? []);
        for (const { message } of letters) results.set(message[0], message[1]);
        // Nobody wakes this wait: it is a short sleep.
        if (letters.length === 0) Atomics.wait(shared.signs, STOP, Atomics.load(shared.signs, STOP), 2);
        if (yield { stage: 'Gathering', done: results.size / tasks.length }) Atomics.store(shared.signs, STOP, 1);
      }
      return tasks.map((_, index) => results.get(index) as Output);
    } finally {
      for (const { worker, inbox } of crew) {
        inbox.close();
        void worker.terminate();
      }
    }
  };
}
