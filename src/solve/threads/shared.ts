import type { Steps } from '../../support/steps.js';
import type { ThreadPlan } from './plan.js';
import { patchSteps, type Strung } from './threads.js';

/** The places, in the memory that cores share, of the next patch to take and of the sign to stop. */
const NEXT = 0;
export const STOP = 1;

export interface SharedPlan {
  readonly plan: ThreadPlan;
  readonly signs: Int32Array;
}

/** Takes patches until none is left. Any core that is told to stop tells the others. */
export function* takePatches({ plan, signs }: SharedPlan): Steps<Map<number, Strung>> {
  const results = new Map<number, Strung>();
  for (let index = Atomics.add(signs, NEXT, 1); index < plan.patches.length; index = Atomics.add(signs, NEXT, 1)) {
    const steps = patchSteps(plan, index);
    let step = steps.next();
    while (!step.done) {
      if (yield step.value) Atomics.store(signs, STOP, 1);
      step = steps.next(Atomics.load(signs, STOP) === 1);
    }
    results.set(index, step.value);
  }
  return results;
}
