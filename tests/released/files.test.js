import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadTour, parseTour, sceneOf, stringifyTour } from '../../src/index.ts';
import { RELEASED, workspace } from '../support/command.js';

const shown = JSON.parse(readFileSync(`${RELEASED}/shown.json`));
const colorsOf = (solution) => sceneOf(solution, { color: 'mask' }).layers[1].shapes.map(({ color }) => color);

test('a store opens whole, and reading it changes none of its files', () => {
  const { json, path, read } = workspace();
  cpSync(`${RELEASED}/store`, path('output'), { recursive: true });
  expect(
    json('list')
      .map(({ hash }) => hash)
      .sort(),
  ).toEqual(shown.map(({ hash }) => hash).sort());
  for (const tour of shown) expect(json('render --style ink -o again.svg', tour.hash.slice(0, 6))).toMatchObject(tour);
  for (const file of readdirSync(`${RELEASED}/store`))
    expect(read(`output/${file}`, 'utf8')).toBe(readFileSync(`${RELEASED}/store/${file}`, 'utf8'));
});

test.each(['png', 'svg', 'pdf'])('an exported %s opens whole', (type) => {
  const file = `${RELEASED}/exports/two.${type}`;
  expect(workspace().json('show', file)).toMatchObject(shown[0]);
  expect(colorsOf(loadTour(file).solution)).toEqual(['#008080', '#ffa500']);
});

test.each(shown)('$name loses nothing when it is written again', ({ hash }) => {
  const { solution } = loadTour(hash, `${RELEASED}/store`);
  expect(parseTour(stringifyTour(solution))).toEqual(solution);
});
