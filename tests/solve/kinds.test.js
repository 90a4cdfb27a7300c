// Ends, symmetry and uncrossed strings, alone and together, against brute force.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMask, solve } from '../../src/index.ts';
import { KnownError } from '../../src/support/errors.ts';
import {
  answerOf,
  cellsOf,
  checked,
  crossingsOf,
  isMove,
  isSymmetric,
  longestFor,
  mapsOf,
  maskOf,
  rowsOf,
} from '../support/checker.js';

/** A rectangle without some cells and their images, of at most 17 cells, on which the piece can go everywhere. */
function boardFor({ width, height: other, symmetry, holes, leap }) {
  const height = symmetry === 'quarter-turn' ? width : other;
  const on = new Uint8Array(width * height).fill(1);
  const [map = (cell) => cell] = symmetry ? mapsOf(rowsOf({ width, height, on }), symmetry) : [];
  const most = leap[0] === 0 ? 12 : 17;
  for (const [index, hole] of holes.entries()) {
    if (index > holes[0] % 3 && on.reduce((sum, cell) => sum + cell) <= most) break;
    for (let turn = 0, cell = [hole % width, Math.floor(hole / width) % height]; turn < 4; turn++, cell = map(cell))
      on[cell[1] * width + cell[0]] = 0;
  }
  const rows = rowsOf({ width, height, on });
  const cells = cellsOf(rows);
  const reached = new Set(cells.slice(0, 1));
  for (const cell of reached) for (const next of cells) if (isMove(cell, next, leap)) reached.add(next);
  return cells.length > 3 && cells.length <= most && reached.size === cells.length ? rows : undefined;
}

const maybe = (arbitrary) => fc.oneof(fc.constant(undefined), arbitrary);
const requests = (fixed) =>
  fc
    .record({
      width: fc.integer({ min: 3, max: 6 }),
      height: fc.integer({ min: 3, max: 6 }),
      holes: fc.array(fc.noBias(fc.nat(9999)), { minLength: 30, maxLength: 30 }),
      leap: fc.constantFrom([1, 2], [1, 2], [1, 2], [0, 1]),
      closed: fc.boolean(),
      start: maybe(fc.nat()),
      end: maybe(maybe(fc.nat())),
      seed: fc.nat(999),
      ...fixed,
    })
    .map((drawn) => ({ ...drawn, rows: boardFor(drawn) }))
    .filter(({ rows }) => rows !== undefined);

const symmetry = fc.constantFrom('mirror', 'mirror', 'half-turn', 'half-turn', 'quarter-turn');

test.each([
  ['ends', { end: fc.nat(), pattern: maybe(fc.constant('rings')) }],
  ['symmetry', { symmetry, pattern: maybe(fc.constant('rings')) }],
  ['a given axis', { symmetry: fc.constant('mirror'), axis: fc.constant('vertical') }],
  ['uncrossed', { uncrossed: fc.constant(true) }],
  ['uncrossed with symmetry', { uncrossed: fc.constant(true), symmetry }],
])('%s: the tour is the longest that there is, and is proved so', async (_, fixed) => {
  const property = fc.asyncProperty(requests(fixed), async ({ rows, leap, holes, width, height, ...drawn }) => {
    const cells = cellsOf(rows);
    const [start, end] = [drawn.start, drawn.end].map((index) => cells[index % cells.length]);
    const request = { ...drawn, start, end };
    fc.pre(!start || !end || (start !== end && !(request.closed && request.symmetry)));
    const most = longestFor(rows, { ...request, leap });
    const effort = request.pattern ? 0.01 : 1;

    const tour = await solve(maskOf(rows), { ...request, piece: leap, effort }).catch((error) => error);
    if (tour instanceof Error) return void expect([tour instanceof KnownError, most], tour.stack).toEqual([true, 0]);
    const answer = answerOf(tour);
    checked(answer, { closed: request.closed, leap });
    if (request.uncrossed) expect(crossingsOf(answer)).toBe(0);
    if (request.symmetry) expect(mapsOf(rows, request.symmetry).some((map) => isSymmetric(answer, map))).toBe(true);
    const [{ path }] = answer.strings;
    expect([start && path[0], end && path.at(-1)]).toEqual([start, end]);
    // Moves that cross their own image may part a board into islands. Each then has a string, and they keep clear of each other.
    if (answer.strings.length === 1) expect(tour.visited).toBe(most);
    if (request.uncrossed && request.symmetry) expect(tour.upperBound).toBeGreaterThanOrEqual(most);
    else expect(tour.upperBound).toBe(most);
  });
  await fc.assert(property, { numRuns: 80, seed: 14, endOnFailure: true });
});

test.each([
  ['6x6', { symmetry: 'quarter-turn' }, 36],
  ['10x10', { symmetry: 'quarter-turn', pattern: 'rings', effort: 0.1 }, 100],
  ['8x8', { symmetry: 'quarter-turn' }, 60, /8k \+ 4 cells/],
  ['12x12', { symmetry: 'quarter-turn', piece: [1, 3], pattern: 'stars', effort: 0.2 }],
  ['3x10', { symmetry: 'mirror' }, 30, /horizontal axis/],
  ['5x6', { symmetry: 'mirror', pattern: 'taut', effort: 0.1 }, 30],
  ['6x4', { symmetry: 'half-turn' }, 20],
  ['21x21', { symmetry: 'mirror', axis: 'horizontal' }, 422],
])('%s with %o is symmetric, and as long as can be', async (name, options, visited, notice) => {
  const tour = await solve(await readMask(name), { closed: true, seed: 1, ...options });
  const answer = answerOf(tour);
  checked(answer, { closed: true, leap: options.piece });
  expect(mapsOf(answer.board.rows, options.symmetry).some((map) => isSymmetric(answer, map))).toBe(true);
  if (visited) expect([tour.visited, tour.optimal]).toEqual([visited, true]);
  if (notice) expect(tour.notices.join()).toMatch(notice);
});

test('two ends get a complete tour, or are told that colour rules it out', async () => {
  const board = await readMask('30x30');
  const [even, odd] = await Promise.all(['b1', 'c1'].map((end) => solve(board, { start: 'a1', end, seed: 1 })));
  expect([even.visited, odd.visited, odd.optimal]).toEqual([900, 899, true]);
  expect([even.notices, odd.notices]).toEqual([[], [expect.stringMatching(/Colour rules out.*a1 and c1/)]]);
});

test('separate strings are the same on one core and on two', async () => {
  const rows = Array(120).fill(`${'#'.repeat(350)}...${'#'.repeat(340)}`);
  const [one, two] = await Promise.all(
    [1, 2].map((jobs) => solve(maskOf(rows), { closed: true, seed: 1, attempts: 1, jobs })),
  );
  expect([two.strings.length, two.hash]).toEqual([2, one.hash]);
});

test.each([
  [{ start: 'a1', end: 'a1' }, /same cell/],
  [{ start: 'a1', end: 'h3', closed: true }, /h3 is no move from a1/],
  [{ start: 'a1', end: 'b1', piece: 'camel' }, /No series of moves/],
  [{ start: 'a1', end: 'b1', symmetry: 'half-turn' }, /No open string/],
  [{ axis: 'vertical' }, /that of a mirror/],
  [{ uncrossed: true, layers: 'rays,rings' }, /cross each other/],
  [{ uncrossed: true, pattern: 'stars' }, /arrange crossings/],
  [{ uncrossed: true, solver: 'warnsdorff' }, /repair solver/],
])('%o is refused', async (options, why) => {
  await expect(solve(await readMask('8x8'), options)).rejects.toThrow(why);
});
