// Whatever is asked, a result meets all of it. The checks here share no code with the product's validator.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, maskFromPixels, NoTourError, readMask, rectangle, solve } from '../../src/index.ts';
import {
  answerOf,
  cellsOf,
  checkedLayers,
  crossingsOf,
  isSymmetric,
  mapsOf,
  maskOf,
  movesOf,
} from '../support/checker.js';
import { breachOfRequest } from '../support/internals.js';

/** Whether every point of a move lies over a cell. Samples avoid the corners of squares, which a move may touch. */
const staysInside = (rows, [[x, y], [u, v]]) =>
  Array.from({ length: 97 }, (_, i) => (i + 0.37) / 97).every(
    (t) => rows[Math.round(y + t * (v - y))][Math.round(x + t * (u - x))] === '#',
  );

function expectMeets(tour, options) {
  const answer = { ...answerOf(tour), piece: options.piece ?? [1, 2] };
  const { rows } = answer.board;
  const layers = checkedLayers(answer);
  if (options.closed) expect(answer.strings.every(({ closed }) => closed)).toBe(true);
  if (options.uncrossed) expect(crossingsOf(answer)).toBe(0);
  if (options.inside) expect(movesOf(answer).filter((move) => !staysInside(rows, move))).toEqual([]);
  if (options.symmetry) expect(mapsOf(rows, options.symmetry).some((map) => isSymmetric(answer, map))).toBe(true);
  for (const strings of options.layers ? layers : [answer.strings]) {
    if (typeof options.strings === 'number') expect(strings.length).toBeLessThanOrEqual(options.strings);
    const hasEnds = ({ path }) =>
      String(path[0]) === String(options.start ?? path[0]) &&
      String(path.at(-1)) === String(options.end ?? path.at(-1));
    expect(strings.some(hasEnds)).toBe(true);
  }
}

/** Boards with every symmetry: a square, less some cells and perhaps a cross through its middle. */
const boards = fc
  .record({ side: fc.integer({ min: 5, max: 11 }), holes: fc.array(fc.nat(35), { maxLength: 3 }), gap: fc.nat(3) })
  .map(({ side, holes, gap }) =>
    Array.from({ length: side }, (_, y) =>
      Array.from({ length: side }, (_, x) => {
        const [near, far] = [Math.min(x, side - 1 - x), Math.min(y, side - 1 - y)].sort();
        return holes.includes(6 * near + far) || (gap === 3 && side > 8 && far >= (side >> 1) - 1) ? '.' : '#';
      }).join(''),
    ),
  )
  .filter((rows) => cellsOf(rows).length > 8);

const CHOICES = {
  piece: fc.constantFrom([1, 3], [2, 3], [1, 1], [0, 1]),
  closed: fc.constant(true),
  uncrossed: fc.constant(true),
  inside: fc.constant(true),
  symmetry: fc.constantFrom('mirror', 'half-turn', 'quarter-turn'),
  strings: fc.constantFrom(1, 2, 3, 'all'),
  start: fc.nat(),
  end: fc.nat(),
  pattern: fc.constantFrom('taut', 'rings'),
  layers: fc.constant('rays,taut'),
  colors: fc.constant(true),
};

const requests = fc
  .shuffledSubarray(Object.keys(CHOICES), { minLength: 3, maxLength: 4 })
  .chain((names) => fc.record(Object.fromEntries(names.map((name) => [name, CHOICES[name]]))));

/** The board with its rim in one thread and its middle in another. */
function inTwoColors(rows) {
  const mask = maskOf(rows);
  const isRim = (id) => [id % mask.width, Math.floor(id / mask.width)].some((at) => at < 3 || at >= mask.width - 3);
  const colors = Uint8Array.from({ length: 3 * mask.on.length }, (_, at) => (isRim(Math.floor(at / 3)) ? 40 : 200));
  return { ...mask, colors, reading: { threads: 2 } };
}

test('three or four options at once are all met, or the request is refused with a reason', async () => {
  let met = 0;
  await fc.assert(
    fc.asyncProperty(boards, requests, fc.nat(999), async (rows, { colors, ...drawn }, seed) => {
      const cells = cellsOf(rows);
      const [start, end] = [drawn.start, drawn.end].map((index) => cells[index % cells.length]);
      const options = { ...drawn, start, end, seed, effort: 0.004, jobs: 1 };
      const tour = await solve(colors ? inTwoColors(rows) : maskOf(rows), options).catch((error) => error);
      if (tour instanceof InputError || tour instanceof NoTourError)
        return void expect(tour.message).not.toMatch(/breaks its request/);
      expectMeets(tour, options);
      met++;
    }),
    { seed: Number(process.env.PROPERTY_SEED ?? 21), numRuns: Number(process.env.PROPERTY_RUNS ?? 700) },
  );
  expect(met).toBeGreaterThan(300);
});

test("two islands' strings do not cross at the centre of a half-turn", async () => {
  const options = { piece: [1, 3], uncrossed: true, symmetry: 'half-turn', seed: 1, effort: 0.05 };
  expectMeets(await solve(rectangle(8, 8), options), options);
});

test("a limit on strings keeps the start's string and its image before longer ones", async () => {
  const paw = await readMask('paw', { cells: 20 });
  const options = { symmetry: 'mirror', start: [6, 4], strings: 2, seed: 1 };
  const tour = await solve(paw, options);
  expectMeets(tour, options);
  expect(tour.strings).toHaveLength(2);
  await expect(solve(paw, { ...options, strings: 1 })).rejects.toThrow(/Raise `strings` to 2/);
});

test('a start on a patch of colour that holds no string is refused', async () => {
  const data = Uint8Array.from({ length: 4 * 64 }, (_, at) => (at % 4 === 3 ? 255 : 0));
  const mask = maskFromPixels({ width: 8, height: 8, data });
  const colors = mask.colors.slice().fill(200, 0, 3);
  await expect(solve({ ...mask, colors, reading: { threads: 2 } }, { start: [0, 0], seed: 1 })).rejects.toThrow(
    /No string was found through a8/,
  );
});

test.each([
  [{ closed: true }, /open/],
  [{ start: 'b1' }, /ends/],
  [{ end: 'a1' }, /ends/],
  [{ symmetry: 'half-turn' }, /symmetric/],
  [{ uncrossed: true }, /cross/],
  [{ strings: 1 }, /too many/],
])('the validator notices a tour that breaks %o', async (request, breach) => {
  const tour = await solve(rectangle(6, 6), { piece: 'camel', start: 'a1', seed: 1 });
  expect(breachOfRequest(tour)).toBeUndefined();
  expect(breachOfRequest({ ...tour, request })).toMatch(breach);
});

test('the validator notices a move that leaves the shape, a string over two parts, and a wrong piece', async () => {
  const tour = await solve(maskOf(['###.###', '###.###', '###.###', '###.###']), { seed: 1 });
  expect(breachOfRequest({ ...tour, board: { ...tour.board, inside: true } })).toMatch(/leaves/);
  expect(breachOfRequest({ ...tour, request: { strings: 'all' } })).toMatch(/two parts/);
  expect(breachOfRequest({ ...tour, board: { ...tour.board, piece: [1, 3] } })).toMatch(/camel/);
});
