import { type Steps, within } from '../support/steps.js';

/** Work on parts of a board that need nothing from each other, so that any core can take any part. */
export interface Chore<Input, Output> {
  /** What other cores know it by. */
  readonly name: string;
  steps(input: Input): Steps<Output>;
}

export interface Task<Input> {
  /** Plain data. */
  readonly input: Input;
  /** Roughly how long it takes, in milliseconds. */
  readonly cost: number;
}

/** Does tasks, and gives their results in order. How it shares them out changes only the time. */
export type Sharing = <Input, Output>(chore: Chore<Input, Output>, tasks: readonly Task<Input>[]) => Steps<Output[]>;

export function* inTurn<Input, Output>(chore: Chore<Input, Output>, tasks: readonly Task<Input>[]): Steps<Output[]> {
  const total = tasks.reduce((sum, { cost }) => sum + cost, 0);
  const results: Output[] = [];
  let done = 0;
  for (const { input, cost } of tasks) {
    results.push(yield* within(chore.steps(input), done / total, (done + cost) / total));
    done += cost;
  }
  return results;
}
