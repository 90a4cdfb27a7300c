import { expect, test } from 'vitest';
import { pathsOf, readMask, rectangle, solve } from '../../src/index.ts';
import { answerOf, cellsOf, checked, isMove } from '../support/checker.js';
import { workspace } from '../support/command.js';

const board = rectangle(8, 8);
const cells = cellsOf(Array(8).fill('########'));
const walk = (options, mask = board) => solve(mask, { solver: 'warnsdorff', attempts: 1, seed: 1, ...options });

/** Expects each step to go to a cell with the fewest exits, and among those to one of the least rank. */
function expectRuleObeyed(path, rank = () => 0) {
  const free = (cell, step) =>
    cells.filter((other) => isMove(cell, other) && !path.slice(0, step).some((used) => String(used) === String(other)));
  for (let step = 1; step < path.length; step++) {
    const options = free(path[step - 1], step);
    const fewest = Math.min(...options.map((cell) => free(cell, step).length));
    const ties = options.filter((cell) => free(cell, step).length === fewest);
    const ranks = ties.map((cell) => rank(cell, (other) => free(other, step)));
    expect(ties.filter((_, i) => ranks[i] === Math.min(...ranks))).toContainEqual(path[step]);
  }
  expect(free(path.at(-1), path.length)).toEqual([]);
}

test('ties by 34567812 give the well-known tour from the corner', async () => {
  const [{ path }] = pathsOf(await walk({ start: [0, 0], order: '34567812' }));
  const row = (y) =>
    Array.from({ length: 8 }, (_, x) => 1 + path.findIndex((cell) => String(cell) === `${x},${y}`)).join(' ');
  expect([row(0), row(7)]).toEqual(['1 16 27 22 3 18 47 56', '32 37 12 39 42 51 10 7']);
});

test('ties to the lowest cell fail from exactly three starts', async () => {
  const lengths = await Promise.all(
    cells.map(async (start) => [String(start), (await walk({ start, order: '23148576' })).visited]),
  );
  expect(Object.fromEntries(lengths.filter(([, length]) => length < 64))).toEqual({ '0,3': 60, '3,3': 62, '1,6': 56 });
});

test.each([
  ['random', () => 0],
  ['roth', ([x, y]) => -((x - 3.5) ** 2 + (y - 3.5) ** 2)],
  ['pohl', (cell, free) => Math.min(9, ...free(cell).map((next) => free(next).length))],
])('%s ties obey their rule', async (tieBreak, rank) => {
  for (let seed = 0; seed < 6; seed++) expectRuleObeyed(pathsOf(await walk({ tieBreak, seed }))[0].path, rank);
});

test('a closed answer is the longest loop inside the walk', async () => {
  const cat = await readMask('cat');
  for (let seed = 0; seed < 3; seed++) {
    const [{ path }] = pathsOf(await walk({ seed }, cat));
    const loops = path.map((cell, i) => path.findLastIndex((other) => isMove(cell, other)) - i + 1);
    expect(checked(answerOf(await walk({ seed, closed: true }, cat)), { closed: true })).toBe(Math.max(...loops));
  }
});

test('the study reports each start, and finds a dead end from every one', () => {
  const { json, read } = workspace();
  const { starts, mean } = json('warnsdorff 8x8 --order 23148576 --attempts 200 --seed 1 -o heat.svg');
  expect(starts.filter(({ order }) => order === 0).map(({ start }) => String(start))).toEqual(['0,3', '3,3', '1,6']);
  expect(mean.random).toBeGreaterThan(0.96);
  expect(mean.random).toBeLessThan(0.995);
  expect(read('heat.svg', 'utf8')).toContain('Ties by roth');

  const deadEnds = json('warnsdorff 8x8 --dead-end --seed 1 --no-picture').starts;
  expect(deadEnds.filter(({ visited }) => visited < 64)).toHaveLength(64);
  expectRuleObeyed(json('render --no-picture', deadEnds[27].hash).strings[0].path);
});
