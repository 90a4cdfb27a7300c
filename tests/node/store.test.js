import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  listTours,
  loadTour,
  parseTour,
  rectangle,
  restyle,
  saveArtwork,
  sceneOf,
  solve,
  stringifyTour,
} from '../../src/index.ts';
import { RELEASED, ROOT, workspace } from '../support/command.js';

const square = (color) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="6" height="6"><rect width="6" height="6" fill="${color}"/></svg>`;
const idsIn = (listed) => listed.flatMap(({ artworks }) => artworks.map(({ id }) => id));

describe('an artwork', () => {
  const first = workspace();
  copyFileSync(`${ROOT}/masks/star.png`, first.path('face.png'));
  first.write('look.json', '{"style": "gold", "photo": "face.png", "paper": "A6", "dpi": 60}');
  const made = first.json(
    '12x12 --closed --seed 1 --style look.json --crop-marks -o a.png -o a.svg -o a.pdf --caption',
    'For Zoë',
  );
  const plain = first.json('12x12 --closed --seed 1 -o plain.png');

  test('is drawn again by its id, in another folder and without its photograph', () => {
    const { json, read, path } = workspace();
    cpSync(first.path('output'), path('kept'), { recursive: true });
    expect(json('render --store kept -o a.png -o a.svg -o a.pdf', made.id.slice(0, 7))).toMatchObject({
      id: made.id,
      hash: made.hash,
    });
    for (const file of ['a.png', 'a.svg', 'a.pdf']) expect(read(file).equals(first.read(file)), file).toBe(true);
    expect(json('render --store kept --color red --no-crop-marks --no-picture', made.id).look).toEqual({
      ...made.look,
      color: '#ff0000',
      cropMarks: undefined,
    });
  });

  test.each(['a.png', 'a.svg', 'a.pdf'])('travels in %s, which is drawn as it was, and not saved again', (file) => {
    const { run, json, read } = workspace();
    expect(json('render -o a.png', first.path(file)).id).toBe(made.id);
    expect(read('a.png').equals(first.read('a.png'))).toBe(true);
    expect(run('render --style saved -o b.png', first.path(file)).stderr).toBe('');
    expect([read('b.png').equals(read('a.png')), json('list')]).toEqual([true, []]);
  });

  test('is one of its tour, of which a hash opens the latest', () => {
    expect([plain.hash, plain.files.tour]).toEqual([made.hash, `output/${made.hash}.json`]);
    expect(idsIn(first.json('list'))).toEqual([made.id, plain.id]);
    expect(first.run('list').stdout).toMatch(
      new RegExp(`${made.hash}.*\\n  ${made.id}.*gold.*\\n  ${plain.id}.*default look`),
    );
    expect(first.run('render --no-picture --json', made.hash)).toMatchObject({
      stderr: '',
      stdout: expect.stringContaining(plain.id),
    });
    expect(first.json('kit --width 30cm -o k.html', made.id).id).toBe(made.id);
    expect(first.json('verify', plain.id).id).toBe(plain.id);
    first.refuses(/own photograph/, 'render -o face.png', made.id);
  });

  test('has the same id from the library, however its look is spelled', async () => {
    const tour = await solve(rectangle(12, 12), { closed: true, seed: 1, solver: 'repair' });
    const [one, other] = await Promise.all(
      [
        { color: 'red', closing: true, paper: 'a4' },
        { paper: 'A4', color: '#F00' },
      ].map((look) => restyle(tour, look)),
    );
    expect([tour.id, one.id]).toEqual([plain.id, other.id]);
    expect(one.id).not.toBe(tour.id);
  });
});

test('artworks are named, renamed and removed', () => {
  const { json, run, refuses, path } = workspace();
  const gold = json('8x8 --seed 1 --style gold --cell-size 4 --name', 'For <Ada>');
  const ink = json('8x8 --seed 1 --style ink --no-picture');
  expect([gold.name, gold.files.pictures[0]]).toEqual([
    'For <Ada>',
    `output/For-Ada-${gold.hash.slice(0, 8)}-gold.png`,
  ]);
  expect(json('show', 'For <Ada>').id).toBe(gold.id);
  expect(run('8x8 --seed 1 --style gold --cell-size 4 --name Bob').stderr).toMatch(/keeps that --name/);
  expect(json('rename', ink.id, 'Blue')).toMatchObject({ id: ink.id, name: 'Blue' });
  expect(json('list')[0].artworks.map(({ name }) => name)).toEqual(['For <Ada>', 'Blue']);
  refuses(/has 2 artworks.*--all/, 'remove', gold.hash);
  refuses(/No artwork.*called/, 'remove', 'Nobody');
  expect(json('remove', gold.id).removed).toEqual([gold.id]);
  expect(json('show', gold.files.tour)).toMatchObject({ id: ink.id, name: 'Blue' });
  json('render --color red --no-picture', gold.hash);
  expect(json('remove --all', gold.hash).removed).toHaveLength(2);
  expect(readdirSync(path('output')).map((file) => file.slice(-4))).toEqual(['.png']);
});

describe('saving loses nothing', () => {
  test('of the same tour from two masks', () => {
    const { json, write, path } = workspace();
    const [red, blue] = ['red', 'blue'].map((name) =>
      json('--cells native --seed 1 --no-picture', write(`${name}.svg`, square(name))),
    );
    const colorOf = ({ id }) =>
      sceneOf(loadTour(id, path('output')).solution, { style: 'string', color: 'mask' }).layers[1].shapes[0].color;
    expect([blue.hash, colorOf(red), colorOf(blue), json('show', red.hash).name]).toEqual([
      red.hash,
      '#ff0000',
      '#0000ff',
      'blue',
    ]);
  });

  test.each([false, true])('of a seed and a proof, when the tour is pasted too (first: %s)', (pastedFirst) => {
    const { json, run, write, path } = workspace();
    const line = '5x5 --closed --seed 4 --no-picture';
    const { hash } = json(line);
    write('grid.txt', run('show', hash).stdout);
    if (pastedFirst) rmSync(path('output'), { recursive: true });
    expect(json('verify grid.txt --save').hash).toBe(hash);
    if (pastedFirst) json(line);
    expect(json('show', hash)).toMatchObject({ seed: 4, optimal: true, name: '5x5' });
  });

  test('of a version 1 file, a damaged one, or one from a later release', async () => {
    const { path, write, read } = workspace();
    cpSync(`${RELEASED}/store`, path('output'), { recursive: true });
    const { hash, artworks } = listTours(path('output')).tours[0];
    const name = `output/${hash}.json`;
    const [old, { solution }] = [read(name, 'utf8'), loadTour(artworks[0].id, path('output'))];
    const gold = await restyle(solution, { style: 'gold' });
    for (const artwork of [solution, gold]) await saveArtwork(artwork, path('output'));
    expect(read(name, 'utf8')).toBe(old);

    write(name, old.replace('"version": 1', '"version": 99'));
    expect((await saveArtwork(solution, path('output'))).file).toContain(solution.id);
    expect(read(name, 'utf8')).toContain('"version": 99');

    write(name, old.slice(0, 90));
    const { artwork } = await saveArtwork(await restyle(solution, { style: 'ink' }), path('output'));
    expect(readFileSync(JSON.parse(artwork.messages[0].figures.aside), 'utf8')).toBe(old.slice(0, 90));
    expect(listTours(path('output'), hash)).toMatchObject({ tours: [{ artworks: [{}, {}, {}] }], problems: [] });
  });

  test('when many looks of one tour are saved at once', async () => {
    const { start, json } = workspace();
    const runs = ['red', 'green', 'blue', 'red', 'gold'].map(
      (color) => start('6x6 --seed 1 --no-picture --json --color', color).ended,
    );
    const ids = (await Promise.all(runs)).map(({ stdout }) => JSON.parse(stdout).id);
    expect(idsIn(json('list')).sort()).toEqual([...new Set(ids)].sort());
  });
});

test.each([
  ['the look', (saved) => Object.assign(saved.look, { caption: 'Other' })],
  ['the request', (saved) => Object.assign(saved.request, { closed: true })],
  ['the id', (saved) => Object.assign(saved, { id: '0'.repeat(16) })],
  ['a layer', (saved) => Object.assign(saved.strings[0], { layer: 1 })],
  ['the depth', (saved) => Object.assign(saved, { look: JSON.parse(`${'{"a":'.repeat(50)}1${'}'.repeat(50)}`) })],
])('an edit to %s of a saved artwork is noticed', async (_, edit) => {
  const saved = JSON.parse(stringifyTour(await restyle(await solve(rectangle(5, 5)), { caption: 'Mine' })));
  expect([saved.version, parseTour(JSON.stringify(saved)).look]).toEqual([4, { caption: 'Mine' }]);
  edit(saved);
  expect(() => parseTour(JSON.stringify(saved))).toThrow(/edited or damaged/);
});
