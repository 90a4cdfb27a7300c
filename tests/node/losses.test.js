// No command loses a user's work, or runs on without end.
import { spawn, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { listTours, makeArtwork, maskFromText, rectangle, restyle, saveArtwork, solve } from '../../src/index.ts';
import { rowsOf } from '../support/checker.js';
import { ROOT, workspace } from '../support/command.js';

describe('names', () => {
  test('a whole name wins over the start of an id, and a word that could be either removes nothing', () => {
    const { json, refuses } = workspace();
    const wedding = json('6x6 --closed --seed 215 --name Wedding --no-picture');
    // The start of that id, up to its first letter.
    const [word] = /^.\d*[a-f]/.exec(wedding.id);
    const name = word.toUpperCase();
    const ed = json(`8x8 --seed 1 --name ${name} --no-picture`);
    expect([json('show', name).id, json('show', word).id, json('list', name)[0].hash]).toEqual([ed.id, ed.id, ed.hash]);
    for (const line of [`remove ${word}`, `rename ${word} Other`])
      refuses(new RegExp(`ambiguous.*${ed.id} "${name}", ${wedding.id} "Wedding"`), line);
    expect(json('remove', name).removed).toEqual([ed.id]);
    expect(json('list').map(({ hash }) => hash)).toEqual([wedding.hash]);
  });

  test('a name is found in any letter case and either form of its accents, and a shared one is told', () => {
    const { json, run, refuses } = workspace();
    const first = json('5x5 --seed 1 --no-picture --name', 'Zoë');
    const second = json('5x6 --seed 1 --no-picture');
    for (const typed of ['ZOË', 'Zoë'.normalize('NFD'), 'zoë'.normalize('NFD')])
      expect(json('show', typed).id).toBe(first.id);
    expect(run(`rename ${second.id}`, 'Zoë').stderr).toMatch(`${first.id} is also called "Zoë"`);
    expect(run('6x6 --no-picture --name zoë').stderr).toMatch(/is also called/);
    refuses(/ambiguous: it fits 2 artworks/, 'remove', 'Zoë');
  });
});

describe('a default file name', () => {
  test('never replaces a different picture, and the same picture again adds no file', () => {
    const { json, run, read } = workspace();
    const [red] = json('6x6 --seed 1 --color red').files.pictures;
    const before = read(red);
    expect(run('6x6 --seed 1 --color blue').stderr).toMatch(/was kept/);
    const others = ['--color blue', '--caption Hi', '--color red'].map(
      (flag) => json(`6x6 --seed 1 ${flag}`).files.pictures[0],
    );
    expect(others).toEqual([red.replace('.png', '-2.png'), red.replace('.png', '-3.png'), red]);
    expect(read(red)).toEqual(before);
  });

  test('keeps the kits for two boards, and the charts of two sizes', () => {
    const { json, path } = workspace();
    const { id } = json('6x6 --closed --seed 1 --no-picture');
    const kits = ['30x30cm', '60x60cm'].map((board) => json(`kit ${id} --board ${board}`).files);
    const charts = [12, 14].map((cells) => json(`inspect star --cells ${cells}`).files.pictures[0]);
    const files = [...kits.flatMap(Object.values), ...charts];
    expect(new Set(files.filter((file) => existsSync(path(file)))).size).toBe(6);
  });
});

test('no picture replaces the guide that an artwork was made from', () => {
  const { json, refuses, path } = workspace();
  copyFileSync(`${ROOT}/masks/star.png`, path('guide.png'));
  const { id, hash } = json('8x8 --guide guide.png --effort 0.02 --no-picture');
  for (const words of [id, hash]) refuses(/own guide/, `render ${words} -o guide.png`);
  copyFileSync(`${ROOT}/masks/moon.png`, path('other.png'));
  expect(json(`render ${id} -o other.png`).files.pictures).toEqual(['other.png']);
});

test('the list stays whole while another run removes artworks', async () => {
  const { path, start, write } = workspace();
  const tour = await solve(rectangle(5, 5), { seed: 1 });
  const ids = [];
  for (let margin = 0; margin < 120; margin++)
    ids.push((await saveArtwork(await restyle(tour, { margin }), path('output'))).artwork.id);
  const remover = write(
    'remove.mjs',
    `import { removeArtwork } from ${JSON.stringify(`${ROOT}/dist/index.js`)};
     for (const id of ${JSON.stringify(ids.slice(0, -1))}) removeArtwork(id, ${JSON.stringify(path('output'))});`,
  );
  spawn(process.execPath, [remover]);
  for (const deadline = Date.now() + 60_000; readdirSync(path('output')).length > 1 && Date.now() < deadline; ) {
    const { tours, problems } = listTours(path('output'));
    expect([tours.length, problems]).toEqual([1, []]);
  }
  expect(JSON.parse((await start('list --json').ended).stdout)[0].artworks).toHaveLength(1);
});

describe('sizing for nails', () => {
  test('gives up on a shape that no size makes symmetric', () => {
    workspace().refuses(/no mirror symmetry/, 'toucan --nails 150 --symmetry mirror');
  });

  test('tries no more sizes once it is stopped, and says so', async () => {
    const artwork = await makeArtwork('heart', { nails: 400, seed: 1, signal: AbortSignal.abort() });
    expect(artwork.visited).toBeLessThanOrEqual(400);
    expect(artwork.notices.join()).toMatch(/Sizing was stopped early/);
  });
});

test('millions of rows are refused by their count', () => {
  const { write, refuses } = workspace();
  refuses(/limit of 100,000 rows/, write('grid.csv', '1,0,1\n'.repeat(6e6)));
  refuses(/too many rows/, 'edition heart --list', write('names.csv', 'Ann\n'.repeat(5e6)));
});

test.each([
  ['"1","1","0"\n"1","1","1"\n"0","1","1"\n"0","1","1"\n', '##. ### .## .##'],
  ['"1" "1" "0"\r\n"1" "1" "1"\r\n"0" "1" "1"\r\n', '##. ### .##'],
  ["'1','1','0'\n'1','1','1'\n'0','1','1'\n", '##. ### .##'],
  ['"##."\n"###"\n".##"\n".##"\n', '##. ### .## .##'],
  ['0 0 0\n0 1 0\n0 0 0\n', '### ### ###'],
  ['1,0,0\n0,0,0\n0,0,0\n', '### ### ###'],
])('the grid %j is read as %s', (text, rows) => {
  expect(rowsOf(maskFromText(text)).join(' ')).toBe(rows);
});

test('a lone 1 among zeros is offered as the start', () => {
  expect(maskFromText('0 0 0\n0 0 1\n0 0 0').notices[0]).toMatch(/add `start: '2,1'`/);
});

test.each([
  ['0', false],
  ['false', false],
  ['1', true],
])('TOUR_ART_DEBUG=%s shows details: %s', (value, shows) => {
  const { stderr } = spawnSync(process.execPath, [`${ROOT}/dist/cli/main.js`, 'no-such.png'], {
    env: { TOUR_ART_DEBUG: value },
    encoding: 'utf8',
  });
  expect(/\n\s+at /.test(stderr)).toBe(shows);
});
