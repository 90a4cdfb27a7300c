import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { following, measure, readMask, rectangle, reshape, solve } from '../../src/index.ts';
import { answerOf, boards, checked, crossingsOf, maskOf, movesOf, turnsOf } from '../support/checker.js';
import { workspace } from '../support/command.js';

const heart = await solve(await readMask('heart'), { closed: true, seed: 1, pattern: 'none' });
const straightNails = ({ strings }) => strings.flatMap(turnsOf).filter((turn) => turn === 0).length;
const moveNames = (moves) => moves.map((move) => String(move.map(String).sort())).sort();

/** The mean squared cosine between the moves and a field: one half by chance. */
function alignment(answer, field) {
  const cosines = movesOf(answer).map(([[x, y], [u, v]]) => {
    const [dx, dy] = field((x + u) / 2, (y + v) / 2);
    return ((u - x) * dx + (v - y) * dy) ** 2 / (5 * (dx * dx + dy * dy) || 1);
  });
  return cosines.reduce((a, b) => a + b) / cosines.length;
}

test.each([
  ['chevron', crossingsOf, 0, 215],
  ['stars', crossingsOf, 1220, Infinity],
  ['lattice', straightNails, 415, Infinity],
  ['taut', straightNails, 0, 0],
  ['rings', (answer) => alignment(answer, (x, y) => [12 - y, x - 10]), 0.78, 1],
  ['rays', (answer) => alignment(answer, (x, y) => [x - 10, y - 12]), 0.75, 1],
  [
    'spiral',
    (answer) => alignment(answer, (x, y) => [0.45 * (x - 10) - (y - 12), 0.45 * (y - 12) + (x - 10)]),
    0.78,
    1,
  ],
])('%s reaches its look, and is measured rightly', async (pattern, figure, least, most) => {
  const solution = await reshape(heart, { pattern, center: [10, 12] });
  const answer = answerOf(solution);
  expect(checked(answer, { closed: true })).toBe(heart.visited);
  expect(figure(answer)).toBeGreaterThanOrEqual(least);
  expect(figure(answer)).toBeLessThanOrEqual(most);
  expect(measure(solution)).toMatchObject({ crossings: crossingsOf(answer), straightNails: straightNails(answer) });
});

test('contour, a picture and a pattern of our own each set the direction', async () => {
  const upright = (answer) => alignment(answer, () => [0, 1]);
  const stripes = {
    width: 60,
    height: 60,
    data: new Uint8Array(14_400).map((_, i) => (i % 4 === 3 || (i >> 2) % 20 < 10 ? 255 : 0)),
  };
  const options = { closed: true, seed: 1, effort: 0.3 };
  expect(upright(answerOf(await solve(rectangle(10, 50), { ...options, pattern: 'contour' })))).toBeGreaterThan(0.66);
  expect(
    upright(answerOf(await solve(rectangle(24, 24), { ...options, pattern: 'picture', guide: stripes }))),
  ).toBeGreaterThan(0.7);
  expect(
    upright(answerOf(await solve(rectangle(24, 24), { ...options, pattern: () => following(() => [1, 0]) }))),
  ).toBeLessThan(0.3);
});

test('a pattern keeps the cells, the strings and their starts, for any leaper', async () => {
  const leaps = fc.constantFrom([1, 2], [1, 3], [2, 3], [0, 1]);
  const property = fc.asyncProperty(
    boards(10, 14, 170),
    leaps,
    fc.boolean(),
    fc.constantFrom('chevron', 'spiky', 'rings'),
    async (rows, leap, closed, pattern) => {
      const plain = await solve(maskOf(rows), { piece: leap, closed, seed: 1, attempts: 1, effort: 0.005 });
      const reshaped = await reshape(plain, { pattern, effort: 0.03 });
      const [before, after] = [answerOf(plain), answerOf(reshaped)];
      checked(after, { closed, leap });
      const outline = ({ strings }) => strings.map(({ path }) => [path[0], path.map(String).sort()]);
      expect(outline(after)).toEqual(outline(before));
      expect(measure(reshaped).crossings).toBe(crossingsOf(after));
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 40, endOnFailure: true });
});

describe('symmetry', () => {
  test.each([
    ['heart', { symmetry: 'mirror', closed: true }, 626],
    ['heart', { symmetry: 'mirror', closed: true, pattern: 'chevron', start: 'p20' }, 626],
    ['20x20', { symmetry: 'half-turn', closed: true, pattern: 'stars' }, 400],
    ['8x8', { symmetry: 'mirror', closed: true }, 62, /4k \+ 2/],
    ['6x7', { symmetry: 'mirror' }, 42, /is closed/],
    ['6x7', { symmetry: 'half-turn', pattern: 'taut' }, 42],
    ['7x7', { symmetry: 'half-turn', pattern: 'rings' }, 49],
    ['9x8', { symmetry: 'mirror', axis: 'vertical', closed: true }, 66, /even number of cells across/],
    ['paw', { symmetry: 'mirror', closed: true, pattern: 'rays' }, 1078],
  ])('%s with %o', async (board, options, visited, notice) => {
    const solution = await solve(await readMask(board), { seed: 1, effort: 0.2, ...options });
    const answer = answerOf(solution);
    const { width, height } = solution.board;
    const image = ([x, y]) => [width - 1 - x, options.symmetry === 'mirror' ? y : height - 1 - y];
    expect(checked(answer, options)).toBe(visited);
    expect(moveNames(movesOf(answer).map((move) => move.map(image)))).toEqual(moveNames(movesOf(answer)));
    if (notice) expect(solution.notices.join()).toMatch(notice);
  });

  test('the bound allows for a loop through two cells of the axis', async () => {
    // Brute force finds a symmetric loop of 10 cells here.
    expect((await solve(maskOf(['.###.', '.###.', '#####']), { symmetry: 'mirror', seed: 1 })).upperBound).toBe(10);
  });

  test('a nearly symmetric mask is made so, and a lopsided one is refused', async () => {
    const chipped = await readMask('heart');
    chipped.on[10 * 30 + 8] = 0;
    const solution = await solve(chipped, { symmetry: 'mirror', closed: true, seed: 1 });
    expect([solution.visited, solution.notices[0]]).toEqual([626, expect.stringMatching(/1 cell added/)]);
    await expect(solve(await readMask('knight'), { symmetry: 'mirror' })).rejects.toThrow(/no mirror symmetry/);
  });
});

test('a saved tour takes a pattern under a new hash, the one that solving with it gives', () => {
  const { json } = workspace();
  const plain = json('12x12 --closed --seed 4 --no-picture');
  const taut = json('render --pattern taut --no-picture', plain.hash);
  expect([taut.straightNails, taut.hash === plain.hash]).toEqual([0, false]);
  expect(json('12x12 --closed --seed 4 --pattern taut --no-picture').hash).toBe(taut.hash);
  expect(json('list')).toHaveLength(2);
});

test('variations are saved and labelled, whatever the number of threads', () => {
  const { json, read } = workspace();
  const hashes = (jobs) =>
    json(
      'variations 10x10 --closed --seed 7 --count 5 --pattern none,spiky --effort 0.1 -o sheet.svg --jobs',
      jobs,
    ).variations.map(({ hash }) => hash);
  const alone = hashes(1);
  expect(hashes(3)).toEqual(alone);
  expect(
    json('list')
      .map(({ hash }) => hash)
      .sort(),
  ).toEqual(alone.toSorted());
  expect(alone.filter((hash) => read('sheet.svg', 'utf8').includes(`>${hash}<`))).toEqual(alone);
  expect(json('10x10 --closed --seed 8 --pattern spiky --effort 0.1 --no-picture').hash).toBe(alone[3]);
});

test('two patterns at once both show, and the kit advises such a pair', async () => {
  const both = answerOf(await reshape(heart, { pattern: 'rings,taut', center: [10, 12] }));
  expect(straightNails(both)).toBeLessThanOrEqual(3);
  expect(alignment(both, (x, y) => [12 - y, x - 10])).toBeGreaterThan(0.68);
  expect((await reshape(heart, { pattern: 'rings+taut', center: [10, 12] })).id).toBe(both.id);
  const { json, run } = workspace();
  const { hash } = json('14x14 --closed --seed 1 --pattern rings --center c3 --effort 0.3 --no-picture');
  const [, advice] = /tour-art (render .*)/.exec(run(`kit ${hash} --width 60cm -o a.html`).stderr);
  expect(json(`${advice} --no-picture`).request).toMatchObject({ pattern: 'rings+taut', center: 'c3' });
});

test('a part that one leap reaches is told of, and can have its own string', async () => {
  const mask = maskOf([
    ...Array(4).fill('######.....'),
    '#######....',
    '......#....',
    '...........',
    ...Array(4).fill('.......####'),
  ]);
  const joined = await solve(mask, { closed: true, seed: 1 });
  expect(joined.strings).toHaveLength(1);
  expect(joined.notices.join()).toMatch(/1 part of the shape \(16 cells/);
  const apart = answerOf(await solve(mask, { closed: true, seed: 1, strings: 'all' }));
  checked(apart, { closed: true });
  expect(apart.strings.map(({ path }) => [...new Set(path.map(([x]) => x > 6))])).toEqual([[false], [true]]);
});

test('a mirrored string may lie along the axis', async () => {
  const tour = await solve(rectangle(1, 9), { piece: '0,2', symmetry: 'mirror', seed: 1 });
  expect([checked(answerOf(tour), { leap: [0, 2] }), tour.upperBound]).toEqual([9, 9]);
});
