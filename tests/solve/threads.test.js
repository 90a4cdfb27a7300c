import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import * as core from '../../src/core.ts';
import { readMask, solve } from '../../src/index.ts';
import { difference } from '../../src/support/color.ts';
import { answerOf, checkedLayers, movesOf } from '../support/checker.js';
import { ROOT, workspace } from '../support/command.js';

import { drawn, PAPER, pixelsOf } from '../support/drawings.js';

const TOUCAN = `${ROOT}/masks/toucan.svg`;
const ITS_COLORS = ['#1c1d24', '#8a5528', '#2f9e4f', '#fff6df', '#ff9d1c', '#e02f2f', '#2ba7e0'];
const QUICK = '--closed --seed 1 --effort 0.05';

const colorAt = ({ width, on, colors }, x, y) =>
  on[y * width + x]
    ? `#${Buffer.from(colors.subarray(3 * (y * width + x)).subarray(0, 3)).toString('hex')}`
    : undefined;
const colorsOf = (mask) =>
  [...new Set(Array.from(mask.on, (_, id) => colorAt(mask, id % mask.width, Math.floor(id / mask.width))))].filter(
    Boolean,
  );

function expectColors(found, wanted) {
  expect(found).toHaveLength(wanted.length);
  for (const color of wanted)
    expect(Math.min(...found.map((other) => difference(color, other))), color).toBeLessThan(0.06);
}

describe('the colours of a picture', () => {
  test.each([
    ['as it is', (image) => image.png()],
    ['in a rough JPEG', (image) => image.flatten({ background: 'white' }).jpeg({ quality: 50 })],
    ['with soft edges', (image) => image.blur(2.5).png()],
    ['at a small size', (image) => image.resize(150).png()],
  ])('are found %s', async (_, saved) => {
    expectColors(colorsOf(core.maskFromPixels(await pixelsOf(saved(sharp(TOUCAN))), { threads: 'auto' })), ITS_COLORS);
  });

  test('count a gentle gradient as one, unless more are asked for', async () => {
    const sun = await drawn(
      '<radialGradient id="g"><stop stop-color="#ffe95a"/><stop offset="1" stop-color="#f5a400"/></radialGradient><circle cx="300" cy="300" r="280" fill="url(#g)"/>',
    );
    expect(colorsOf(core.maskFromPixels(sun, { threads: 'auto' }))).toHaveLength(1);
    expect(colorsOf(core.maskFromPixels(sun, { threads: 2 }))).toHaveLength(2);
  });

  test('include white inside the picture and in a flag, but not the paper round it', async () => {
    const read = async (body) => core.maskFromPixels(await drawn(PAPER + body), { threads: 'auto', cells: 40 });
    const ring = await read('<circle cx="300" cy="300" r="200" fill="white" stroke="red" stroke-width="90"/>');
    expect([colorAt(ring, 0, 0), colorAt(ring, 20, 2), colorAt(ring, 20, 20)]).toEqual([
      undefined,
      '#ff0000',
      '#ffffff',
    ]);
    const flag = await read('<path d="M200 0v600M0 300h600" stroke="navy" stroke-width="130"/>');
    expect([colorAt(flag, 0, 0), colorAt(flag, 39, 20)]).toEqual(['#ffffff', '#000080']);
  });

  test("go to the nearest of one's own threads, with a notice for a thread without use", async () => {
    const mask = await readMask(TOUCAN, { threads: 'black,white,orange,magenta' });
    expect(colorsOf(mask).sort()).toEqual(['#000000', '#ffa500', '#ffffff']);
    expect(mask.notices.join()).toMatch(/no use for .*#ff00ff/);
  });

  test.each([
    [
      'black on a yellow disc',
      `${PAPER}<circle cx="300" cy="300" r="280" fill="#fff06a"/><circle cx="300" cy="300" r="240"/>`,
      0.76,
    ],
    [
      'white beside red',
      '<rect x="100" y="100" width="200" height="400" fill="white"/><rect x="300" y="100" width="200" height="400" fill="red"/>',
      0.99,
    ],
  ])('are all kept without the option: %s', async (_, body, share) => {
    const { on, width, height, notices, colors } = core.maskFromPixels(await drawn(body), { cells: 40 });
    expect([width, height]).toEqual([40, 40]);
    expect(on.filter(Boolean).length / on.length).toBeGreaterThan(share);
    expect(colors[3 * (20 * width) + 1]).toBeGreaterThan(200);
    expect(notices.join()).toMatch(/threads/);
  });
});

describe('a thread for each colour', () => {
  test('covers the picture, each string on its own colour, on a ground where all show', async () => {
    const mask = await readMask(TOUCAN, { threads: 'auto', cells: 56 });
    const artwork = await solve(mask, { closed: true, seed: 1, effort: 0.05 });
    const layers = checkedLayers(answerOf(artwork));
    expectColors(
      artwork.threads.map(({ color }) => color),
      ITS_COLORS,
    );
    for (const [layer, strings] of layers.entries())
      expect([...new Set(strings.flatMap(({ path }) => path.map(([x, y]) => colorAt(mask, x, y))))]).toEqual([
        artwork.threads[layer].color,
      ]);
    expect(artwork.visited / artwork.board.cells).toBeGreaterThan(0.96);
    expect(Math.min(...ITS_COLORS.map((color) => difference(color, artwork.medium.background)))).toBeGreaterThan(0.12);
    const alone = await core.solve(mask, { closed: true, seed: 1, effort: 0.05 });
    expect(alone.id).toBe(artwork.id);
    expect(workspace().json(`toucan.svg --threads auto --cells 56 ${QUICK} --jobs 3 --no-picture`).id).toBe(artwork.id);
  });

  test('gives a small eye a loop and a thin mouth a string, and may be mirrored', async () => {
    const face = await drawn(
      '<circle cx="300" cy="300" r="290" fill="gold"/><circle cx="200" cy="220" r="9"/><circle cx="400" cy="220" r="9"/><path d="M170 400q130 110 260 0" fill="none" stroke="red" stroke-width="8"/>',
    );
    const artwork = await core.solve(core.maskFromPixels(face, { threads: 'auto', cells: 48 }), {
      closed: true,
      seed: 1,
      effort: 0.05,
      symmetry: 'mirror',
    });
    const layers = checkedLayers(answerOf(artwork));
    expect(artwork.threads.map(({ color }, layer) => [color, layers[layer].length])).toEqual([
      ['#ffd700', 1],
      ['#ff0000', 1],
      ['#000000', 2],
    ]);
    const keysOf = (flip) =>
      movesOf(answerOf(artwork))
        .map((move) => String(move.map(([x, y]) => [flip ? 47 - x : x, y]).sort()))
        .sort();
    expect(keysOf(true)).toEqual(keysOf(false));
  });

  test('thins out a crowd of spots, so that the colour between them stays', async () => {
    const dots = Array.from(
      { length: 144 },
      (_, i) => `<circle cx="${25 + 50 * (i % 12)}" cy="${25 + 50 * Math.floor(i / 12)}" r="9" fill="gold"/>`,
    );
    const mask = core.maskFromPixels(await drawn(`<rect width="600" height="600" fill="navy"/>${dots.join('')}`), {
      threads: 'auto',
      cells: 48,
    });
    const navy = mask.on.filter((_, id) => mask.colors[3 * id] === 0).length / mask.on.length;
    expect(navy).toBeGreaterThan(0.7);
    expect(navy).toBeLessThan(0.95);
    expect(mask.notices.join()).toMatch(/left out: \d+ details/);
  });

  test('is refused in one line where it cannot be', () => {
    const { refuses } = workspace();
    refuses(/1 to 12/, 'toucan.svg --threads 13');
    refuses(/"redd"/, 'toucan.svg --threads redd,blue');
    refuses(/--layers/, 'toucan.svg --threads auto --layers rays');
    refuses(/no mirror symmetry/, 'toucan.svg --threads auto --symmetry mirror');
    refuses(/--cells/, 'toucan.svg --threads auto --cells 3000');
  });
});
