import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { listTours, loadTour, readMask, rectangle, saveTour, solve } from '../../src/index.ts';
import { checked } from '../support/checker.js';
import { MAIN, ROOT, workspace } from '../support/command.js';
import { readPng } from '../support/readers.js';

const heartPng = readFileSync(`${ROOT}/masks/heart.png`);

test('the headline command finds, saves and draws a closed tour', async () => {
  const { run, json, read } = workspace();
  const { status, stdout, stderr } = run('heart.png --closed --attempts 1000');
  expect([status, stderr]).toEqual([0, expect.stringMatching(/Using the sample heart.png/)]);
  expect(stdout).toMatch(/Complete closed tour of heart: 626 nails/);
  const [seed, hash, picture] = ['seed', 'hash', 'picture'].map((label) => stdout.match(`${label} +(\\S+)`)[1]);
  expect(checked(json('show', hash.slice(0, 5)), { closed: true })).toBe(626);
  expect(readPng(read(picture)).width).toBeGreaterThan(1200);
  expect((await solve(await readMask('heart.png'), { closed: true, attempts: 1000, seed: Number(seed) })).hash).toBe(
    hash,
  );
});

test('a partial tour is a result, unless it must be complete', () => {
  const { run, json } = workspace();
  expect(json('3x3 --closed --no-picture')).toMatchObject({
    visited: 8,
    upperBound: 8,
    optimal: true,
    board: { cells: 9, rows: ['###', '###', '###'] },
  });
  const { status, stdout, stderr } = run('5x5 --closed --complete --no-picture --json');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/impossible: both sides are odd/)]);
  expect(json('show', JSON.parse(stdout).hash).visited).toBe(24);
  expect(run('2x9 --closed').status).toBe(1);
});

test('show prints the numbered grid, and help and version answer', () => {
  const { run, json } = workspace();
  const { hash } = json('3x3 --start a3 --order 12345678 --solver warnsdorff --no-picture');
  expect(run('show', hash).stdout).toBe('1 4 7\n6 ? 2\n3 8 5\n');
  expect(run('help all').stdout).toMatch(/tour-art heart.png --closed --attempts 1000[\s\S]*--tie-break/);
  expect(run('kit --help').stdout).toMatch(/--pitch/);
  expect(run('--version').stdout.trim()).toBe(JSON.parse(readFileSync(`${ROOT}/package.json`)).version);
});

describe('bad input gets one line and exit 2', () => {
  const { refuses, write, path } = workspace();
  const vast = Buffer.from(heartPng);
  for (const at of [16, 20]) vast.writeUInt32BE(60_000, at);
  vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
  write('vast.png', vast);
  write('cut.png', heartPng.subarray(0, 90));
  write('words.png', 'not a picture');
  write('blank.txt', '...\n...\n');
  write('style.json', '{"lineWidht": 2}');
  test.each([
    ['missing.png', /Cannot find "missing.png"/],
    ['cut.png', /cut short/],
    ['words.png', /not an image/],
    ['vast.png', /60,000 × 60,000.*limit/],
    ['blank.txt', /board is empty/],
    ['1x1', /cannot move/],
    ['2x2', /cannot move/],
    ['9000x9000', /limit/],
    ['8x8 --attempts abc', /--attempts must be a number/],
    ['8x8 --attempts 0', /--attempts/],
    ['8x8 --cell-size -5', /--cell-size/],
    ['8x8 --color reddish', /CSS colour/],
    ['8x8 --colour red', /Did you mean --color\?/],
    ['8x8 --order 1234', /each of the digits/],
    ['8x8 --piece queen', /--piece/],
    ['8x8 --seed', /needs a value/],
    ['8x8 --paper 24x36', /24x36in/],
    ['8x8 --closed=yes', /takes no value/],
    ['8x8 --store cut.png/tours', /Cannot write/],
    ['heart --start a1', /nearest cell/],
    ['8x8 -o tour.doc', /format/],
    ['8x8 --paper 2x2m -o big.webp', /limit for WebP/],
    ['8x8 --style style.json', /unknown key "lineWidht". Did you mean "lineWidth"/],
    ['rendr 9f2c', /Did you mean "tour-art render"/],
    ['render 9f2c', /No tour in "output"/],
  ])('%s', (line, pattern) => {
    refuses(pattern, line);
    expect(existsSync(path('output')) ? readdirSync(path('output')) : []).toEqual([]);
  });
});

describe('the store', () => {
  test('opens a file of format version 1', () => {
    const { solution } = loadTour(`${ROOT}/tests/fixtures/version-1.json`);
    expect(solution).toMatchObject({ hash: '0bf90e249543cea2', visited: 30, seed: 1, pattern: 'taut' });
  });

  test('refuses an ambiguous prefix', async () => {
    const { refuses, path } = workspace();
    const hashes = [];
    for (let seed = 0; seed < 17; seed++)
      hashes.push((await saveTour(await solve(rectangle(8, 8), { seed }), path('output'))).slice(-21, -20));
    refuses(
      /ambiguous/,
      'show',
      hashes.find((digit, i) => hashes.indexOf(digit) < i),
    );
  });

  test.each([
    ['a move', (saved) => Object.assign(saved.strings[0], { moves: saved.strings[0].moves.slice(1) })],
    ['the board', (saved) => saved.rows.push('#####')],
    ['the bound', (saved) => Object.assign(saved, { upperBound: 31 })],
    ['a type', (saved) => Object.assign(saved, { strings: [null] })],
  ])('notices an edit to %s', (_, edit) => {
    const { write } = workspace();
    const saved = JSON.parse(readFileSync(`${ROOT}/tests/fixtures/version-1.json`));
    expect(loadTour(write('same.json', JSON.stringify(saved))).solution.visited).toBe(30);
    edit(saved);
    expect(() => loadTour(write('edited.json', JSON.stringify(saved)))).toThrow(/edited or damaged/);
  });

  test('never writes a picture over its mask, under any name', () => {
    const { json, refuses, path, read } = workspace();
    copyFileSync(`${ROOT}/masks/heart.png`, path('mine.png'));
    symlinkSync('mine.png', path('link.png'));
    refuses(/own mask/, 'mine.png -o link.png');
    refuses(/own mask/, 'render -o mine.png', json('mine.png --no-picture').hash);
    expect(read('mine.png')).toEqual(heartPng);
  });

  test('survives runs at once, and a write that fails', async () => {
    const { start, cwd, path, read } = workspace();
    const results = await Promise.all([1, 1, 1, 2].map((seed) => start('heart -o same.png --seed', seed).ended));
    expect(results.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
    const before = read('same.png');
    const full = spawnSync(
      'sh',
      ['-c', 'ulimit -f 40; exec "$0" "$1" heart -o same.png --seed 1', process.execPath, MAIN],
      { cwd, encoding: 'utf8' },
    );
    expect([full.status, full.stderr]).toEqual([2, expect.stringMatching(/^tour-art: Cannot write "same.png".*\n$/)]);
    expect(read('same.png').equals(before)).toBe(true);
    expect(readdirSync(cwd).sort()).toEqual(['output', 'same.png']);
    expect(listTours(path('output'))).toMatchObject({ tours: [{}, {}], problems: [] });
  });
});

test('Ctrl-C and a time limit keep the best tour so far', async () => {
  const { start, json, path } = workspace();
  const endless = 'cat --closed --solver warnsdorff --attempts 1000000000 --no-picture';
  const { child, ended } = start(endless, '--json');
  // The store's folder is made just before the search begins.
  while (!existsSync(path('output'))) await setTimeout(20);
  await setTimeout(100);
  child.kill('SIGINT');
  const { status, stdout } = await ended;
  expect(status).toBe(130);
  expect(checked(json('show', JSON.parse(stdout).hash), { closed: true })).toBeGreaterThan(3);
  expect(checked(json(endless, '--time-limit', '100ms'), { closed: true })).toBeGreaterThan(3);
});
