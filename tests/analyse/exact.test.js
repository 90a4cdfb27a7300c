import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Enumeration } from '../../src/analyse/exact/enumerate.ts';
import { countTours, enumerateTours, estimateTours, rectangle } from '../../src/index.ts';
import { boards, cellsOf, everyPath, maskOf } from '../support/checker.js';
import { MAIN, workspace } from '../support/command.js';

const { run, json, refuses, start, cwd } = workspace();
const tours = (mask, options) => Array.from(enumerateTours(mask, options), ({ strings }) => String(strings[0].cells));
const firstTour = (line) => json(`enumerate 8x8 --limit 1 ${line}`);
const dursoNumbers = ({ path }) => path.map(([x, y]) => 8 * x + 7 - y).join(' ');

describe('enumerate', () => {
  test("repeats Kuechmann's search exactly", () => {
    const plain = firstTour('--start 0,0 --order 56781234 --no-prune');
    expect(plain).toMatchObject({ tests: 66_005_601, moves: 8_250_732, backtracks: 8_250_732 - 63 });
    expect(run('enumerate 8x8 --limit 1 --start 0,0 --order 56781234').stdout.split('\n')[0]).toBe(
      ' 1 38 59 36 43 48 57 52',
    );
  });

  test("finds Durso's first tour, and one from the start that he could not solve", () => {
    expect(dursoNumbers(firstTour('--start a1 --order 81726354'))).toBe(
      '0 10 4 14 20 3 9 19 2 8 18 1 11 5 15 21 6 12 22 7 13 23 29 35 25 40 34 17 27 33 16 26 32 49 43 28 38 55 61 44 59 53 63 46 31 37 47 30 36 51 57 42 48 58 52 62 45 39 54 60 50 56 41 24',
    );
    expect(dursoNumbers(firstTour('--start c2 --order 81726354'))).toMatch(/^17 .* 55 61 51 57$/);
  });

  test('counts as published, by start and with reflections', () => {
    const five = rectangle(5, 5);
    expect([['a1'], ['c3'], ['b1']].map((opening) => tours(five, { opening }).length)).toEqual([304, 64, 0]);
    expect(tours(five, { reflect: true }).sort()).toEqual(tours(five).sort());
    expect(tours(five, { opening: ['a1', 'b3'] })).toEqual(
      tours(five, { opening: ['a1'] }).filter((tour) => tour.startsWith('20,11,')),
    );
    expect(tours(rectangle(6, 6), { closed: true })).toHaveLength(9862);
    expect(
      new Set(
        tours(rectangle(6, 6), { first: true, reflect: true, fewestExits: true }).map((tour) => tour.split(',')[0]),
      ).size,
    ).toBe(36);
  });

  test.each([
    [5, 5, { reflect: true }],
    [3, 10, { closed: true, fewestExits: true }],
    [5, 5, { first: true, reflect: true }],
    [3, 4, { opening: ['a1'] }],
  ])('on %d × %d with %o, shards add up and resuming loses nothing', (width, height, options) => {
    const mask = rectangle(width, height);
    const whole = tours(mask, options);
    expect(whole.length).toBeGreaterThan(0);
    expect([1, 2, 3].flatMap((part) => tours(mask, { ...options, shard: `${part}/3` })).sort()).toEqual(
      whole.toSorted(),
    );
    const resumed = [];
    for (let search = new Enumeration(mask, options); !search.done; ) {
      const tour = search.next(37);
      if (tour) resumed.push(String(tour.strings[0].cells));
      if (!search.done) search = new Enumeration(mask, { ...options, resume: search.position });
    }
    expect(resumed).toEqual(whole);
  });

  test('Ctrl-C prints where to resume, and a closed pipe ends it quietly', async () => {
    const line = 'enumerate 6x6 --form names';
    const { child, ended } = start(line);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    const { status, stdout, stderr } = await ended;
    const [count, position] = [stdout.split('\n').length - 1, stderr.match(/--resume (\S+)/)[1]];
    expect(status).toBe(130);
    expect(stdout + run(`${line} --limit 5 --resume ${position}`).stdout).toBe(
      run(`${line} --limit ${count + 5}`).stdout,
    );
    refuses(/does not fit/, `${line} --closed --resume ${position}`);
    expect(
      spawnSync('sh', ['-c', '"$0" "$1" enumerate 8x8 --fewest-exits | head -n 1', process.execPath, MAIN], {
        cwd,
        encoding: 'utf8',
      }).stderr,
    ).toBe('');
  });

  test('saves tours, gives up on slow starts, and exits 1 where there is none', () => {
    expect(json('show', run('enumerate 3x4 --limit 1 --save').stdout.trim()).visited).toBe(12);
    expect(run('enumerate 8x8 --start d4 --no-prune --time-per-start 20ms').stderr).toMatch(/Gave up on d4/);
    expect(run('enumerate 4x4')).toMatchObject({ status: 1, stderr: expect.stringMatching(/no such tour/) });
  });
});

test.each([
  [[1, 2], boards(3, 6, 22), 50],
  [[0, 1], boards(2, 5, 18), 50],
])(
  'for the leap %o, counting and enumerating agree with brute force, and pruning changes nothing',
  async (leap, arbitrary, numRuns) => {
    let withTours = 0;
    const property = fc.asyncProperty(arbitrary, fc.boolean(), async (rows, fewestExits) => {
      const size = cellsOf(rows).length;
      const truth = { open: 0, closed: 0 };
      const tally = ({ length }, closes) => {
        truth.open += +(length === size);
        truth.closed += +(length === size && closes);
      };
      everyPath(rows, tally, { leap });
      withTours += +(truth.open > 0);
      for (const closed of [false, true]) {
        const options = { closed, piece: leap };
        const expected = closed ? truth.closed / (2 * size) : truth.open;
        const pruned = tours(maskOf(rows), { ...options, fewestExits });
        expect([await countTours(maskOf(rows), { closed, piece: leap, memory: 100 }), pruned.length]).toEqual([
          BigInt(expected),
          expected,
        ]);
        expect(tours(maskOf(rows), { ...options, fewestExits, prune: false })).toEqual(pruned);
        const { estimate, standardError } = await estimateTours(maskOf(rows), { ...options, seed: 1, samples: 1000 });
        expect(Math.abs(estimate - expected)).toBeLessThanOrEqual(5 * standardError + 1e-9);
      }
    });
    await fc.assert(property, { seed: 4, numRuns, endOnFailure: true });
    expect(withTours).toBeGreaterThan(5);
  },
);

describe('count', () => {
  test.each([
    [3, 4, false, 16n],
    [3, 10, false, 6096n],
    [5, 5, false, 1728n],
    [3, 10, true, 16n],
    [3, 20, true, 1_448_416n],
    [5, 6, true, 8n],
    [8, 5, true, 44_202n],
    [6, 6, true, 9862n],
    [6, 7, true, 1_067_638n],
    [7, 7, true, 0n],
  ])('%d × %d, closed %s', async (width, height, closed, count) => {
    expect(await countTours(rectangle(width, height), { closed })).toBe(count);
  });

  test('is exact beyond doubles, and stops at its limits', () => {
    expect(json('count 3x40 --closed')).toEqual({ exact: true, count: '11010065269439104' });
    refuses(/more than 20 MB.*--estimate/, 'count 8x8 --closed --memory 20');
    refuses(/too wide.*--estimate/, 'count 30x30');
  });

  test('an estimate comes near on 8 × 8', () => {
    const { exact, estimate, standardError } = json('count 8x8 --closed --estimate --samples 100000 --seed 1');
    expect([exact, standardError < 0.05 * estimate]).toEqual([false, true]);
    expect(Math.abs(estimate - 13_267_364_410_532)).toBeLessThan(3 * standardError);
  });

  test.each([
    [true, 9862],
    [false, 6_637_920],
  ])('intervals on 6 × 6 cover the truth as often as they claim (closed %s)', async (closed, truth) => {
    const errors = [];
    for (let seed = 0; seed < 100; seed++) {
      const { estimate, standardError } = await estimateTours(rectangle(6, 6), { closed, seed, samples: 3000 });
      errors.push(Math.abs(estimate - truth) / standardError);
    }
    expect(errors.filter((error) => error < 1.96).length).toBeGreaterThanOrEqual(89);
    expect(Math.abs(errors.filter((error) => error < 1).length - 68)).toBeLessThanOrEqual(13);
  });
});
