import { expect, test } from 'vitest';
import { pathsOf, readMask, rectangle, solveSteps, variations, verify } from '../../src/index.ts';

/** Stops a search at the first step for which a test holds, and counts the steps that it takes to wrap up. */
function stoppedAt(isDue, mask, options) {
  const steps = solveSteps(mask, { closed: true, seed: 1, ...options });
  let [step, taken, after] = [steps.next(), 0, 0];
  for (; !step.done; taken++) {
    if (after > 0 || isDue(step.value, taken)) after++;
    step = steps.next(after > 0);
  }
  expect(verify(JSON.stringify({ strings: pathsOf(step.value) }), { board: step.value.board }).valid).toBe(true);
  return { ...step.value, after };
}

test.each([[{}], [{ symmetry: 'mirror' }], [{ symmetry: 'quarter-turn' }], [{ uncrossed: true }]])(
  'a large board with %o that is stopped at once has a tour all the same, and an honest bound',
  (options) => {
    const { visited, upperBound, optimal, notices, after } = stoppedAt(() => true, rectangle(400, 400), options);
    expect([visited > 100, upperBound, optimal, after < 10]).toEqual([true, 160_000, false, true]);
    expect(notices.join()).toMatch(/stopped before it had a tour of the whole board/);
  },
);

test('wherever a symmetric search is stopped, it has a tour', () => {
  for (const at of [0, 1, 2, 4, 8, 16, 32])
    expect(
      stoppedAt((_, taken) => taken >= at, rectangle(60, 60), { symmetry: 'half-turn', attempts: 1 }).visited,
    ).toBeGreaterThan(0);
});

test.each([[{ pattern: 'rings' }], [{ layers: 'rays,rings' }]])('%o is not named where it never began', (options) => {
  const { pattern, request, threads, notices } = stoppedAt(
    ({ stage }) => stage === 'Patterning',
    rectangle(12, 12),
    options,
  );
  expect([pattern, request.pattern, request.layers, threads.length]).toEqual([undefined, undefined, undefined, 1]);
  expect(notices.join()).toMatch(/stopped before the `pattern` began/);
});

test('of layers, those that were begun are kept', () => {
  const { pattern, threads, notices } = stoppedAt(
    ({ stage, done }) => stage === 'Patterning' && done > 0.1,
    rectangle(12, 12),
    { layers: 'rays,rings' },
  );
  expect([pattern, threads.length, notices.join()]).toEqual([
    'rings',
    1,
    expect.stringMatching(/before the `pattern` was finished/),
  ]);
});

test('the time limit of variations is for the whole run', async () => {
  const made = await variations(await readMask('heart'), {
    pattern: 'rings',
    count: 200,
    effort: 50,
    jobs: 2,
    timeLimit: 0.3,
  });
  expect([made.length, made[0].notices.join()]).toEqual([
    2,
    expect.stringMatching(/stopped after 2 of 200 variations/),
  ]);
});
