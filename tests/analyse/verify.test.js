import { expect, test } from 'vitest';
import { pathsOf, rectangle, solve, verify } from '../../src/index.ts';
import { maskOf } from '../support/checker.js';
import { workspace } from '../support/command.js';

const square = await solve(rectangle(6, 6), { closed: true, seed: 1 });
const [{ path }] = pathsOf(square);

function gridOf(tour, from = 1, gap = '.') {
  const places = pathsOf(tour)[0].path.map(String);
  return Array.from({ length: tour.board.height }, (_, y) =>
    Array.from({ length: tour.board.width }, (_, x) =>
      places.includes(`${x},${y}`) ? String(from + places.indexOf(`${x},${y}`)) : gap,
    ),
  );
}
const joined = (grid, separator, pad = 0) =>
  grid.map((row) => row.map((mark) => mark.padStart(pad)).join(separator)).join('\n');
const names = path.map(([x, y]) => `${'abcdef'[x]}${6 - y}`);
const numbers = path.map(([x, y]) => 6 * y + x);
const grid = gridOf(square);

test.each([
  ['a grid with spaces', joined(grid, ' ')],
  ['an aligned grid from 0', joined(gridOf(square, 0), ' ', 2)],
  ['tabs under a title', `My tour of 1759\n\n${joined(grid, '\t')}\n`],
  ['commas', joined(grid, ', ')],
  ['a spreadsheet with an empty row', joined(grid, ',').replace('\n', '\n,,,,,\n')],
  ['semicolons', `${joined(grid, ';').replaceAll('\n', ';\r\n')};`],
  ['a ruled table', grid.map((row) => `+----+----+\n| ${row.join(' | ')} |`).join('\n')],
  ['nested lists', JSON.stringify(grid.map((row) => row.map(Number)))],
  [
    'a diagram with ranks and files',
    `${grid.map((row, y) => `${6 - y} ${joined([row], ' ', 2)}`).join('\n')}\n   a  b  c  d  e  f`,
  ],
  ['chess names', names.join(' ')],
  ['numbered moves that return home', [...names, names[0]].map((name, i) => `${i + 1}. N${name}`).join(' ')],
  ['names with dashes', names.join('-').toUpperCase()],
  ['pairs', path.map((cell) => `(${cell.join(', ')})`).join(' -> ')],
  ['pairs from 1, a line each', path.map(([x, y]) => `${x + 1} ${y + 1}`).join('\n')],
  ['a line of JSON', JSON.stringify({ path, tests: 5, moves: 4 })],
  ['cell numbers', numbers.join(' ')],
  ['cell numbers from 1, wrapped', numbers.map((number, i) => `${number + 1}${i % 6 === 5 ? '\n' : ', '}`).join('')],
  ['cell numbers up the columns', path.map(([x, y]) => 6 * x + 5 - y).join(), { numbering: 'columns' }],
])('reads %s', (_, text, options) => {
  expect(verify(text, options)).toMatchObject({ valid: true, solution: { hash: square.hash } });
});

test('reads gaps as a shaped board', async () => {
  const shaped = await solve(
    maskOf(['..####..', '########', '########', '###..###', '########', '########', '..####..']),
    { closed: true, seed: 1 },
  );
  for (const text of [
    joined(gridOf(shaped), ' '),
    joined(gridOf(shaped, 1, ''), ' ', 2),
    joined(gridOf(shaped, 1, ''), ','),
    joined(gridOf(shaped, 1, ''), '\t'),
  ]) {
    expect(verify(text).solution).toMatchObject({ hash: shaped.hash, optimal: true });
  }
});

test('names the first wrong step', () => {
  const swapped = joined(grid, ' ').replace(/\b(20|30)\b/g, (number) => 50 - number);
  expect(verify(swapped)).toMatchObject({
    valid: false,
    step: 20,
    fault: expect.stringMatching(/not a knight's move/),
  });
  expect(verify(joined(grid, ' ').replace(/\b20\b/, '99'))).toMatchObject({
    step: 20,
    fault: expect.stringMatching(/missing/),
  });
  expect(verify('a1 b3 c1 b3')).toMatchObject({ step: 4, fault: expect.stringMatching(/second time/) });
  expect(verify('0 11 58 15 8', { board: rectangle(9, 9) })).toMatchObject({ valid: false, step: 3 });
});

test('the command reports, asks where it must, and saves', () => {
  const { run, json, write, refuses, read } = workspace();
  expect(run('verify --board 8x8', write('part.txt', 'a1 b3 c5'))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/partial open tour: 3 of 64/),
  });
  expect(run('verify', write('wrong.txt', 'a1 b3 c4'))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Step 3 is wrong/),
  });
  refuses(/--board/, 'verify', write('list.txt', '0 11 58 15 8'));
  refuses(/--base/, 'verify --board 9x9', write('base.txt', '1 12 5'));
  const { hash, files } = json('verify --save', write('grid.txt', joined(grid, ' ')));
  expect(json('render -o old.svg', hash).hash).toBe(square.hash);
  expect(json('verify old.svg')).toMatchObject({ valid: true, closed: true, complete: true });
  expect(run('verify', write('edited.json', read(files.tour, 'utf8').replace('######', '#####.'))).status).toBe(1);
});
