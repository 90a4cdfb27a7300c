import { readFileSync } from 'node:fs';
import DxfParser from 'dxf-parser';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import * as core from '../../src/core.ts';
import { boards, maskOf, movesOf } from '../support/checker.js';
import { workspace } from '../support/command.js';

const QUICK = '--closed --seed 1 --effort 0.05';

describe('the outline', () => {
  const withAllNails = (rows) => {
    const board = core.makeBoard(maskOf(rows));
    return {
      board,
      strings: [{ closed: false, cells: Int32Array.from(board.on.keys()).filter((id) => board.on[id]) }],
    };
  };

  test('runs round a frame and its hole by their corners', () => {
    const rows = ['#######', '#######', '##...##', '##...##', '#######', '#######'];
    const loops = core.outlineOf(withAllNails(rows)).map((loop) =>
      Array.from(loop, (id) => `${id % 7},${Math.floor(id / 7)}`)
        .sort()
        .join(' '),
    );
    expect(loops).toEqual(['0,0 0,5 6,0 6,5', '1,2 1,3 2,1 2,4 4,1 4,4 5,2 5,3']);
  });

  test('uses only nails that the tour has, and never stands still', async () => {
    await fc.assert(
      fc.asyncProperty(boards(6, 12, 130), async (rows) => {
        const tour = await core.solve(maskOf(rows), { seed: 1, attempts: 1, solver: 'warnsdorff' });
        const nails = new Set(tour.strings.flatMap(({ cells }) => [...cells]));
        for (const loop of core.outlineOf(tour))
          expect([...loop].filter((id, i) => !nails.has(id) || id === loop.at(i - 1))).toEqual([]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

test('threads and the outline reach the plotter, the laser, the table, the animation and the kit', async () => {
  const { json, run, read, path } = workspace();
  const made = json(
    `toucan.svg --threads 3 --cells 30 --outline ${QUICK} -o a.png -o a.dxf -o a.csv -o a.gif --duration 1`,
  );
  expect(made.outline[0]).toMatchObject({ closed: true });
  expect(run('render a.png --style plotter -o a.svg').status).toBe(0);
  expect(
    read('a.svg', 'utf8')
      .match(/inkscape:label="[^"]*"/g)
      .map((label) => label.slice(16, -1)),
  ).toEqual([expect.stringMatching(/^1 /), expect.stringMatching(/^2 /), expect.stringMatching(/^3 /), '4 outline']);
  const { entities } = new DxfParser().parseSync(read('a.dxf', 'utf8'));
  expect([...new Set(entities.map(({ layer }) => layer))]).toEqual([
    'NAILS',
    'STRING_1',
    'STRING_2',
    'STRING_3',
    'STRING_4',
  ]);
  expect(read('a.csv', 'utf8').trim().split('\n').at(-1)).toMatch(new RegExp(`,4,${made.outline[0].color}$`));
  expect((await sharp(path('a.gif'), { animated: true }).metadata()).pages).toBeGreaterThan(5);
  expect(run('verify a.png').stdout).toMatch(/3 layers/);

  const kit = json(`kit ${made.hash} --pitch 20mm -o kit.html`);
  expect(kit.nails).toBe(made.visited);
  expect(kit.colors.map(({ color }) => color)).toEqual([
    ...new Set([...made.strings, ...made.outline].map(({ color }) => color)),
  ]);
  const around = movesOf({ strings: made.outline.slice(-1) }).reduce(
    (sum, [[x, y], [u, v]]) => sum + 20 * Math.hypot(u - x, v - y),
    0,
  );
  expect(kit.thread.at(-1).spans).toBeCloseTo(around, 6);
  expect(readFileSync(path('kit.html'), 'utf8')).toContain(`"name":"${kit.colors.at(-1).name}"`);
});
