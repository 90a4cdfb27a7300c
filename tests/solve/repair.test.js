import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fix, inspect, readMask, rectangle, solve, solveSteps } from '../../src/index.ts';
import { answerOf, boards, cellsOf, checked, longest, maskOf, movesOf, rowsOf } from '../support/checker.js';
import { workspace } from '../support/command.js';

/** The answer, or nothing where the board has no string of that kind. */
const tryToSolve = (rows, options) =>
  solve(maskOf(rows), { seed: 1, attempts: 1, ...options }).then(answerOf, (error) => {
    expect(error.message).toMatch(/impossible|cannot move|No move leads/);
  });

describe('against brute force', () => {
  test.each([
    ['knight', [1, 2], boards(4, 7, 23), 150],
    ['camel', [1, 3], boards(5, 8, 40), 60],
    ['wazir', [0, 1], boards(3, 6, 20), 100],
  ])('a %s gets the longest tour, and a bound that is never too low', async (_, leap, arbitrary, numRuns) => {
    const property = fc.asyncProperty(arbitrary, fc.option(fc.nat(), { freq: 2 }), async (rows, pick) => {
      const start = pick === null ? undefined : cellsOf(rows)[pick % cellsOf(rows).length];
      const truth = longest(rows, { leap, start });
      for (const closed of [true, false]) {
        const answer = await tryToSolve(rows, { closed, start, piece: leap, strings: 1, effort: 0.03 });
        const best = closed ? truth.closed : truth.open > 1 ? truth.open : 0;
        expect(answer ? checked(answer, { closed, leap }) : 0).toBe(best);
        if (start && answer) expect(answer.strings[0].path[0]).toEqual(start);
      }
    });
    await fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  });
});

test('on rough boards, no tour beats the bound of another run, or falls short of its own walks', async () => {
  const property = fc.asyncProperty(boards(10, 16, 120), fc.boolean(), async (rows, closed) => {
    const runs = await Promise.all(
      [1, 2].map((seed) => tryToSolve(rows, { closed, seed, attempts: 20, effort: 0.05 })),
    );
    const walks = await solve(maskOf(rows), { closed, seed: 1, attempts: 20, solver: 'warnsdorff' }).catch(() => ({
      visited: 0,
    }));
    const lengths = runs.map((answer) => checked(answer, { closed }));
    expect(Math.min(...runs.map(({ upperBound }) => upperBound))).toBeGreaterThanOrEqual(Math.max(...lengths));
    expect(lengths[0]).toBeGreaterThanOrEqual(walks.visited);
  });
  await fc.assert(property, { seed: 2, numRuns: 60, endOnFailure: true });
});

test('every rectangle up to 40 × 40 gets its closed tour, or a proof that it has none', async () => {
  const wrong = [];
  for (let m = 3; m <= 40; m++) {
    for (let n = m; n <= 40; n++) {
      const exists = (m * n) % 2 === 0 && m !== 4 && !(m === 3 && n <= 8);
      const { visited, upperBound } = await solve(rectangle(n, m), {
        closed: true,
        seed: 1,
        attempts: 1,
        effort: 0.05,
      });
      if (exists ? visited < m * n : upperBound === m * n) wrong.push([m, n]);
    }
  }
  expect(wrong).toEqual([]);
});

test.each([
  ['long and thin', 3, 2000, () => true, 1],
  ['ring-shaped', 120, 120, (x, y) => Math.abs(Math.hypot(x - 60, y - 60) - 55) < 3, 0.97],
  ['speckled', 70, 70, (x, y) => (x * x * 31 + y * y * 17 + x * y * 7) % 11 > 2, 0.95],
  ['in many islands', 160, 160, (x, y) => x % 8 < 6 && y % 8 < 5, 1],
])('a board that is %s is covered', async (_, height, width, isOn, share) => {
  const on = new Uint8Array(width * height).map((_, id) => +isOn(id % width, Math.floor(id / width)));
  const solution = await solve({ width, height, on }, { closed: true, seed: 1, attempts: 1 });
  expect(checked(answerOf(solution), { closed: true })).toBeGreaterThanOrEqual(share * solution.board.cells);
});

test('cells that must stay unvisited lie on the outline', async () => {
  const diamond = Array.from({ length: 41 }, (_, y) =>
    Array.from({ length: 41 }, (_, x) => (Math.abs(x - 20) + Math.abs(y - 20) <= 20 ? '#' : '.')).join(''),
  );
  for (const rows of [diamond, rowsOf(rectangle(21, 21)), rowsOf(await readMask('cat'))]) {
    const answer = await tryToSolve(rows, { closed: true });
    const visited = new Set(answer.strings[0].path.map(String));
    const left = cellsOf(rows).filter((cell) => !visited.has(String(cell)));
    expect(left.length).toBeGreaterThan(0);
    expect(
      left.filter(([x, y]) => [rows[y][x - 1], rows[y][x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]].join('') === '####'),
    ).toEqual([]);
  }
});

test('inside, no move passes over a gap', async () => {
  const rows = Array.from({ length: 12 }, (_, y) => (y < 7 ? '######.######' : '#############'));
  const overGap = (answer) =>
    movesOf(answer).filter(([[x, y], [u, v]]) =>
      [0.35, 0.65].some((t) => rows[Math.round(y + t * (v - y))][Math.round(x + t * (u - x))] === '.'),
    );
  expect(overGap(await tryToSolve(rows, {})).length).toBeGreaterThan(0);
  expect(overGap(await tryToSolve(rows, { inside: true, pattern: 'stars', effort: 0.1 }))).toEqual([]);
});

test('each island gets a string, and none vanishes without a notice', async () => {
  const rows = Array.from({ length: 6 }, (_, y) => `#####..######..${y === 0 ? '#' : '.'}`);
  const all = await tryToSolve(rows, { closed: true });
  expect(all.strings.map(({ path }) => path.length)).toEqual([36, 30]);
  expect(all.notices.join()).toMatch(/No string on 1 island \(1 cell\)/);
  const one = await tryToSolve(rows, { closed: true, strings: 1 });
  expect([one.visited, one.upperBound]).toEqual([36, 36]);
  expect(one.notices.join()).toMatch(/30 cells\): beyond `strings: 1`/);
});

test('4 × 4, whose best cover is four loops, gets its open tour of 15', async () => {
  expect(await solve(rectangle(4, 4), { seed: 1, attempts: 1 })).toMatchObject({ visited: 15, optimal: true });
});

test('seeds give different tours', async () => {
  const heart = await readMask('heart');
  const [one, other] = await Promise.all(
    [1, 2].map(async (seed) =>
      movesOf(answerOf(await solve(heart, { closed: true, seed }))).map((move) => String(move.sort())),
    ),
  );
  expect(one.filter((move) => other.includes(move)).length / one.length).toBeLessThan(0.6);
});

test('stopped at any step, the search returns a sound tour', async () => {
  const star = await readMask('star');
  for (const options of [{ closed: true }, { pattern: 'rings' }, { closed: true, symmetry: 'mirror' }]) {
    for (let stopAt = 0; stopAt < 8; stopAt++) {
      const steps = solveSteps(star, { seed: 1, attempts: 1, ...options });
      let step = steps.next();
      for (let count = 0; !step.done; count++) step = steps.next(count >= stopAt);
      expect(checked(answerOf(step.value), options)).toBeGreaterThan(3);
    }
  }
});

describe('inspect', () => {
  const dumbbell = ['######...######', '######.#.######', ...Array(4).fill('######...######')];

  test('finds necks and dead ends, and mends a neck by adding cells', async () => {
    const rows = ['######....######', '######.#..######', '######...#######', ...Array(3).fill('######....######')];
    const inspection = await inspect(maskOf(rows));
    expect(inspection.necks.length).toBeGreaterThan(0);
    expect(inspection.closed.complete).toBe('impossible');
    const { mask, added, removed } = await fix(maskOf(rows));
    const mended = await solve(mask, { closed: true, seed: 5 });
    expect(mended.visited).toBe(mended.board.cells);
    expect(added.length + removed.length).toBeLessThanOrEqual(3);
    expect((await inspect(maskOf(['###', '###', '##.']))).deadEnds).toEqual([1 * 3 + 0, 1].sort());
  });

  test('explains, draws and fixes from the command', () => {
    const { run, json, write, read, refuses } = workspace();
    expect(run('inspect 4x9 --no-picture').stdout).toMatch(
      /Closed +A complete tour is impossible: on a board 4 wide.*Schwenk/,
    );
    write('bell.txt', dumbbell.join('\n'));
    const { fix: changes, closed } = json('inspect bell.txt --fix mended.png -o marks.svg');
    expect(changes.added.length + changes.removed.length).toBeLessThanOrEqual(73 - closed.visited);
    expect(json('mended.png --closed --complete --no-picture').complete).toBe(true);
    expect(read('marks.svg', 'utf8')).toContain('Left out by the best closed tour');
    refuses(/own mask/, 'inspect bell.txt --fix bell.txt');
  });

  test('suggests sizes that have a complete tour', () => {
    const { json } = workspace();
    const { suggestedCells } = json('inspect 30x30 --cells 9 --no-picture');
    expect(suggestedCells).toEqual([10, 8, 12, 6]);
  });
});
