// Ends, symmetry and uncrossed strings, alone and together, against brute force.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../src/index.ts';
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

const RUNS = Number(process.env.RUNS ?? 250);

/** A rectangle without some cells and their images, of at most 18 cells, on which the piece can go everywhere. */
function boardFor({ width, height: other, symmetry, holes, leap }) {
  const height = symmetry === 'quarter-turn' ? width : other;
  const on = new Uint8Array(width * height).fill(1);
  const [map = (cell) => cell] = symmetry ? mapsOf(rowsOf({ width, height, on }), symmetry) : [];
  const most = leap[0] === 0 ? 12 : 18;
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
    if (process.env.RUNS) globalThis.last = JSON.stringify([rows, leap, request]);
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
  await fc.assert(property, { numRuns: RUNS, seed: 14, endOnFailure: true }).catch((e) => {
    throw new Error(`${globalThis.last} ${e.cause?.message}`);
  });
});
