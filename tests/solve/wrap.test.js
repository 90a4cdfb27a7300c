import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import {
  makeArtwork,
  measure,
  parseTour,
  pathsOf,
  solve,
  stringifyTour,
  verify,
  writePicture,
} from '../../src/index.ts';
import { maskOf } from '../support/checker.js';
import { workspace } from '../support/command.js';
import { eachCrossing, Random } from '../support/internals.js';

const { json, path, read, refuses, run } = workspace();
const KNIGHT = [
  [1, 2],
  [2, 1],
].flatMap(([a, b]) => [
  [a, b],
  [a, -b],
  [-a, b],
  [-a, -b],
]);

/** Each cell's neighbours on a board that wraps, worked out apart from the product. */
function neighboursOn(rows, wrap) {
  const [width, height] = [rows[0].length, rows.length];
  const cells = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [[x, y]] : [])));
  const reached = ([x, y]) =>
    KNIGHT.map(([dx, dy]) => [(x + dx + width) % width, wrap === 'both' ? (y + dy + height) % height : y + dy]);
  return new Map(
    cells.map((cell) => [
      String(cell),
      reached(cell)
        .filter(([x, y]) => rows[y]?.[x] === '#')
        .map(String),
    ]),
  );
}

function expectLegal(strings, rows, wrap) {
  const next = neighboursOn(rows, wrap);
  for (const { closed, path: cells } of strings) {
    const names = cells.map(String);
    expect(new Set(names).size).toBe(names.length);
    expect(
      names
        .slice(0, closed ? undefined : -1)
        .filter((name, at) => !next.get(name).includes(names[(at + 1) % names.length])),
    ).toEqual([]);
  }
}

function longestOn(rows, wrap, closed) {
  const next = neighboursOn(rows, wrap);
  let best = 0;
  const extend = (walked) => {
    const last = walked.at(-1);
    if (walked.length >= (closed ? 3 : 2) && (!closed || next.get(last).includes(walked[0])))
      best = Math.max(best, walked.length);
    for (const cell of next.get(last)) if (!walked.includes(cell)) extend([...walked, cell]);
  };
  for (const cell of next.keys()) extend([cell]);
  return best;
}

test('on tiny cylinders and tori, of odd sides too, the bound holds and the tour is the longest', async () => {
  const random = new Random(7);
  let missed = 0;
  for (let trial = 0; trial < 24; trial++) {
    const [width, height, wrap, closed] = [
      random.pick([3, 5, 6, 7]),
      random.pick([5, 6]),
      random.pick(['across', 'both']),
      trial % 2 === 0,
    ];
    const on = new Set(random.shuffle([...Array(width * height).keys()]).slice(0, 12));
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => (on.has(y * width + x) ? '#' : '.')).join(''),
    );
    const longest = longestOn(rows, wrap, closed);
    const tour = await solve(maskOf(rows), { wrap, closed, strings: 1, seed: trial, attempts: 20 }).catch(
      (error) => error,
    );
    if (tour instanceof Error) {
      expect(longest, `${rows} ${tour.message}`).toBe(0);
      continue;
    }
    expectLegal(pathsOf(tour), rows, wrap);
    expect(tour.upperBound, String(rows)).toBeGreaterThanOrEqual(longest);
    missed += Number(tour.visited < longest);
  }
  expect(missed).toBe(0);
});

test.each([
  ['5x5', 'both'],
  ['3x5', 'across'],
  ['9x12', 'across'],
  ['31x31', 'both'],
  ['12x12', 'both'],
])('%s with --wrap %s has a complete closed tour through its seams', async (board, wrap) => {
  const tour = await makeArtwork(board, { closed: true, wrap, seed: 1, strings: 1 });
  const { width, height } = tour.board;
  const [{ path: cells }] = pathsOf(tour);
  expectLegal(pathsOf(tour), Array(height).fill('#'.repeat(width)), wrap);
  const throughSeam = cells.filter(([x], at) => Math.abs(x - cells.at(at - 1)[0]) > 2).length;
  expect([tour.visited, width < 9 || throughSeam > height / 2]).toEqual([width * height, true]);
  expect(verify(cells.map(String).join(' '), { wrap, base: 0 }).valid).toBe(true);
  expect(verify(cells.map(String).join(' '), { base: 0 }).valid).toBe(false);
});

test('a pattern sees the crossings at a seam, and ends are kept', async () => {
  const plain = await makeArtwork('10x10', { wrap: 'both', closed: true, seed: 1 });
  const chevron = await makeArtwork('10x10', { wrap: 'both', closed: true, seed: 1, pattern: 'chevron', effort: 0.3 });
  let passings = 0;
  eachCrossing(plain, () => passings++);
  expect(measure(plain).crossings).toBe(passings / 2);
  expect(measure(chevron).crossings).toBeLessThan(measure(plain).crossings / 3);
  const [{ path: cells }] = pathsOf(await makeArtwork('7x7', { wrap: 'both', start: '0,0', end: '0,1', seed: 1 }));
  expect([cells[0], cells.at(-1), cells.length]).toEqual([[0, 0], [0, 1], 49]);
});

test('an artwork that wraps is saved, and opens again', async () => {
  const [wrapped, flat] = await Promise.all(
    ['both', undefined].map((wrap) => makeArtwork('7x6', { wrap, closed: true, seed: 1 })),
  );
  expect([wrapped, flat].map((each) => JSON.parse(stringifyTour(each)).version)).toEqual([4, 4]);
  expect(parseTour(stringifyTour(wrapped))).toMatchObject({ id: wrapped.id, board: { wrap: 'both' } });
  expect(() => parseTour(stringifyTour(wrapped).replace('"both"', '"across"'))).toThrow(/damaged/);
});

describe('joined tiles equal one larger drawing', () => {
  test.each([
    ['8x7', 'both', { style: 'wood' }],
    ['7x7', 'both', { style: 'celtic' }],
    ['8x6', 'across', { gradient: 'red,blue', gradientAngle: 70, background: 'transparent' }],
    ['6x8', 'both', { layers: 'rings,rays', effort: 0.02, overprint: true }],
  ])('%s, wrapping %s, with %o', async (board, wrap, options) => {
    const artwork = await makeArtwork(board, { wrap, closed: true, seed: 1, ...options });
    const pixelsOf = async (file, paper, repeat) => {
      await writePicture(artwork, path(file), { paper, repeat });
      return sharp(path(file)).flatten({ background: 'white' }).raw().toBuffer({ resolveWithObject: true });
    };
    const [tile, large] = [await pixelsOf('tile.png', '225x270px'), await pixelsOf('large.png', '675x540px', '3x2')];
    expect([tile.info.width, tile.info.height, large.info.width]).toEqual([225, 270, 675]);
    let unlike = 0;
    for (let at = 0; at < large.data.length; at++) {
      const [x, y] = [Math.floor(at / 3) % 675, Math.floor(at / 3 / 675)];
      unlike += Number(Math.abs(large.data[at] - tile.data[3 * ((y % 270) * 225 + (x % 225)) + (at % 3)]) > 48);
    }
    expect(unlike / large.data.length).toBeLessThan(1e-4);
    const edge = Array.from({ length: 270 }, (_, y) => tile.data[3 * 225 * y + 1]);
    expect(new Set(edge).size).toBeGreaterThan(5);
  });
});

test('threads go through a seam as one patch, and what cannot is refused with its reason', async () => {
  const stripes =
    '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"><path d="M0 0h200v100H0z" fill="red"/><path d="M50 0h100v100H50z" fill="blue"/></svg>';
  await sharp(Buffer.from(stripes)).png().toFile(path('stripes.png'));
  const { board, strings, id } = json(
    'stripes.png --threads auto --cells 24 --closed --wrap across --effort 0.05 --no-picture',
  );
  expect([board.wrap, strings.length]).toEqual(['across', 2]);
  expectLegal(strings, board.rows, 'across');
  refuses(/two moves of a knight coincide on a board of 4 × 8/, '4x8 --wrap across');
  refuses(/--uncrossed.*cannot --wrap/, '8x8 --wrap both --uncrossed');
  refuses(/--symmetry needs a centre/, '8x8 --wrap both --symmetry mirror');
  refuses(/--outline would draw the seams/, '8x8 --wrap both --outline');
  refuses(/flat board/, `kit ${id} --width 60cm`);
  expect(run(`render ${id} --caption Hi -o a.csv -o a.svg`).stderr).toMatch(
    /--caption has no effect: a tile has no margin/,
  );
  const [header, ...lines] = read('a.csv', 'utf8').trim().split(/\r?\n/);
  const steps = lines.map((line) => Math.abs(Number(line.split(',')[header.split(',').indexOf('dx')])));
  expect(Math.max(...steps)).toBe(2);
});

test('small boards with an odd side agree with brute force, loops of three moves included', async () => {
  const random = new Random(7, 0);
  const lengths = new Set();
  for (let trial = 0; trial < 300; trial++) {
    const [width, height, wrap] = [5 + random.below(4), 5 + 2 * random.below(2), trial % 3 ? 'both' : 'across'];
    const cells = new Set(Array.from({ length: 6 + random.below(9) }, () => random.below(width * height)));
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_mark, x) => (cells.has(y * width + x) ? '#' : '.')).join(''),
    );
    const best = { open: longestOn(rows, wrap, false), closed: longestOn(rows, wrap, true) };
    if (best.open === 0) continue;
    for (const kind of ['open', 'closed']) {
      const tour = await solve(maskOf(rows), { wrap, closed: kind === 'closed', strings: 1, seed: trial }).catch(
        (error) => error,
      );
      if (best[kind] === 0) expect(tour.code, rows.join('/')).toBe('impossible');
      else expect([tour.visited, parseTour(stringifyTour(tour)).optimal], rows.join('/')).toEqual([best[kind], true]);
    }
    lengths.add(best.closed);
  }
  expect([...lengths]).toEqual(expect.arrayContaining([0, 3, 4, 5]));
});
