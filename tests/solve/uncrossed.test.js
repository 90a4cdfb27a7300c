import DxfParser from 'dxf-parser';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { cutOf, readMask, reshape, solve, solveSteps, traitsOf, verify } from '../../src/index.ts';
import {
  answerOf,
  cellsOf,
  checked,
  checkedLayers,
  crossingsOf,
  isSymmetric,
  mapsOf,
  maskOf,
} from '../support/checker.js';
import { workspace } from '../support/command.js';
import { Random } from '../support/internals.js';

// The records are OEIS A003192 and A157416, in cells. The benchmark has the larger boards.
test.each([
  [5, false, 11, true],
  [6, true, 12, true],
  [7, true, 24, false],
  [7, false, 25, false],
  [8, true, 32, false],
])(
  'side %i, closed %s: it matches the record, and claims only what was proved',
  async (side, closed, visited, optimal) => {
    const tour = await solve(await readMask(`${side}x${side}`), { uncrossed: true, closed, seed: 1 });
    expect([tour.visited, tour.optimal, crossingsOf(answerOf(tour))]).toEqual([visited, optimal, 0]);
  },
);

test.each([
  ['star', {}, { closed: false, start: 'y20', end: 'y30', inside: true }],
  ['paw', {}, { symmetry: 'mirror', pattern: 'taut' }],
  ['21x21', {}, { symmetry: 'mirror', start: 'c3' }],
  ['21x21', {}, { symmetry: 'half-turn', closed: false }],
  ['20x20', {}, { symmetry: 'quarter-turn', pattern: 'rings' }],
  ['20x20', {}, { piece: [1, 3], symmetry: 'mirror' }],
  ['20x20', {}, { piece: [2, 3], start: 'a1', end: 'c4' }],
  ['16x16', {}, { piece: [2, 4], closed: false }],
  ['toucan', { threads: 'auto', cells: 40 }, {}],
])('%s with %o and %o crosses nowhere', async (name, reading, options) => {
  const tour = await solve(await readMask(name, reading), {
    uncrossed: true,
    closed: true,
    seed: 1,
    effort: 0.03,
    ...options,
  });
  const answer = { ...answerOf(tour), piece: options.piece };
  checkedLayers(answer);
  expect(crossingsOf(answer)).toBe(0);
  expect(tour.visited).toBeGreaterThan((options.piece ? 0.1 : 0.4) * tour.board.cells);
  if (options.symmetry)
    expect(mapsOf(answer.board.rows, options.symmetry).some((map) => isSymmetric(answer, map))).toBe(true);
  await expect(reshape(tour, { pattern: 'rings' })).rejects.toThrow(/would make this string cross/);
});

test('laying strips anew brings a board of 12 × 12 to its record', async () => {
  const tour = await solve(await readMask('12x12'), { uncrossed: true, closed: true, seed: 1, effort: 0.5 });
  expect([checked(answerOf(tour), { closed: true }), crossingsOf(answerOf(tour))]).toEqual([86, 0]);
});

test('on rough boards, a string keeps its ends and crosses nowhere', async () => {
  const random = new Random(3);
  for (let trial = 0; trial < 30; trial++) {
    const [width, height] = [0, 1].map(() => 9 + random.below(14));
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => (Math.max(x, y) < 6 || random.below(12) > 0 ? '#' : '.')).join(''),
    );
    const closed = trial % 2 === 0;
    const ends = [{}, { start: [2, 2] }, { start: [2, 2], end: [3, 4] }][trial % 3];
    const answer = answerOf(
      await solve(maskOf(rows), { uncrossed: true, closed, seed: trial, effort: 0.01, strings: 1, ...ends }),
    );
    const [{ path }] = answer.strings;
    checked(answer, { closed });
    expect({ crossings: crossingsOf(answer), start: path[0], end: path.at(-1) }).toMatchObject({
      crossings: 0,
      ...ends,
    });
  }
});

test('searches that take turns give what each gives alone', async () => {
  const board = await readMask('16x16');
  const requests = [{ uncrossed: true }, { pattern: 'chevron' }].flatMap((kind) =>
    [1, 2].map((seed) => ({ ...kind, closed: true, seed, effort: 0.1 })),
  );
  const searches = requests.map((request) => solveSteps(board, request));
  const hashes = [];
  while (hashes.filter(Boolean).length < searches.length)
    for (const [index, search] of searches.entries()) hashes[index] ??= search.next().value.hash;
  for (const [index, request] of requests.entries()) expect((await solve(board, request)).hash).toBe(hashes[index]);
});

test("a linocut reaches into the cat's tail, and is one outline for a cutter", async () => {
  const { json, read } = workspace();
  const tour = json('cat --style linocut --seed 1 --effort 0.3 --cell-size 5mm --dpi 50 -o a.svg -o a.dxf -o a.png');
  const [{ path, closed }] = tour.strings;
  const far = cellsOf(tour.board.rows).filter(([x, y]) => path.every(([u, v]) => Math.hypot(x - u, y - v) > 3));
  expect([tour.strings.length, closed, crossingsOf(tour), far, tour.optimal]).toEqual([1, true, 0, [], false]);
  expect(read('a.svg', 'utf8').match(/<(path|circle|rect)\b.*/g)).toEqual([expect.stringMatching(/fill="#.*Z"\/>$/)]);
  const { entities } = new DxfParser().parseSync(read('a.dxf', 'utf8'));
  expect(entities.map(({ type, shape, vertices }) => [type, shape, vertices.length])).toEqual([
    ['POLYLINE', true, path.length],
  ]);
  // A knight's move passes the nearest nails at 1 / √5 of the pitch.
  expect(tour.cut).toMatchObject({ outlines: 1, narrowest: 2.24 });
  const area = Math.abs(path.reduce((sum, [x, y], i) => sum + x * path.at(i - 1)[1] - y * path.at(i - 1)[0], 0)) / 2;
  const green = await sharp(read('a.png')).extractChannel(1).raw().toBuffer();
  // The line adds a little to the polygon's area.
  expect(green.filter((value) => value < 128).length / (area * (250 / 25.4) ** 2)).toSatisfy(
    (share) => share > 1 && share < 1.25,
  );
});

test('a pupil is not painted out by its eye, in a print or in the last frame of its winding', async () => {
  const { json, path } = workspace();
  json(
    'toucan --threads auto --cells 70 --style linocut --seed 1 --effort 0.05 --cell-size 4 --duration 0.5 -o a.png -o a.webp',
  );
  const { pages } = await sharp(path('a.webp')).metadata();
  const [print, frame] = await Promise.all(
    [sharp(path('a.png')), sharp(path('a.webp'), { page: pages - 1 })].map((image) =>
      image.removeAlpha().raw().toBuffer(),
    ),
  );
  expect(frame.filter((value, at) => Math.abs(value - print[at]) > 100).length).toBe(0);
});

test('the narrowest part of a lone rhombus is its height, and it has no gap', () => {
  const { solution } = verify('(0,0) (2,1) (3,3) (1,2)');
  const cut = cutOf({ ...solution, look: { fill: 'red', cellSize: '100mm' } });
  expect([cut.narrowest, cut.narrowestGap]).toEqual([134.16, undefined]);
});

test("verify tells a tour's symmetry, its crossings and its magic", async () => {
  // Beverley's tour of 1848.
  const beverley = `1 30 47 52 5 28 43 54\n48 51 2 29 44 53 6 27\n31 46 49 4 25 8 55 42\n50 3 32 45 56 41 26 7
33 62 15 20 9 24 39 58\n16 19 34 61 40 57 10 23\n63 14 17 36 21 12 59 38\n18 35 64 13 60 37 22 11`;
  const { json, write } = workspace();
  expect(json('verify', write('b.txt', beverley))).toMatchObject({
    symmetry: [],
    crossings: crossingsOf(answerOf(verify(beverley).solution)),
    magic: { rows: true, columns: true, diagonals: false },
  });
  const turned = await solve(await readMask('6x6'), { closed: true, symmetry: 'quarter-turn', seed: 1 });
  expect(traitsOf(turned)).toMatchObject({ symmetry: ['half-turn', 'quarter-turn'], magic: { rows: false } });
  expect(traitsOf(verify('(0,0) (2,1) (3,3) (1,2)').solution).axes).toEqual(['diagonal', 'antidiagonal']);
});
