import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, pathsOf, rectangle, solve, verify, verifyAll } from '../../src/index.ts';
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
  ['decimals in a fence', `\`\`\`csv\n${joined(grid, ',').replace(/\d+/g, '$&.0')}\n\`\`\``],
  [
    'LaTeX',
    `\\begin{tabular}{|c|c|}\\hline\n${grid.map((row) => `${row.join(' & ')} \\\\ \\hline`).join('\n')}\n\\end{tabular}`,
  ],
  [
    'HTML',
    `<table>${grid.map((row) => `<tr>${row.map((step) => `<td>${step}</td>`).join('\n')}</tr>`).join('')}</table>`,
  ],
  ['named rows', grid.map((row, y) => `Row ${y + 1}: ${row.join(' ')}`).join('\n')],
  ['pairs from Prolog', `Path = [${path.map(([x, y]) => `${x + 1}/${y + 1}`)}]`],
  ['pairs in YAML', path.map(([x, y]) => `- x: ${x}\n  y: ${y}`).join('\n')],
  [
    'moves between numbered cells',
    numbers
      .slice(1)
      .map((number, i) => `${numbers[i]}-${number}`)
      .join('\n'),
  ],
  ['a tight box', grid.map((row) => `+--+--+--+--+--+--+\n|${joined([row], '|', 2)}|`).join('\n')],
  ['box drawing', `┌──┬──┐\n${grid.map((row) => `│${joined([row], '│', 2)}│`).join('\n├──┼──┤\n')}\n└──┴──┘`],
  [
    'a Markdown table',
    `| |a|b|c|d|e|f|\n|-|-|-|-|-|-|-|\n${grid.map((row, y) => `|${6 - y}|${row.join('|')}|`).join('\n')}`,
  ],
  ['numbered axes', `    0  1  2  3  4  5\n${grid.map((row, y) => `${y}| ${joined([row], ' ', 2)} |`).join('\n')}`],
  ['a size line', `6 6\n${joined(grid, ' ')}`],
  ['a matrix in C', `int board[6][6] = {\n${grid.map((row) => `  { ${row.join(', ')} }, /* row */`).join('\n')}\n};`],
  [
    'a matrix from numpy',
    `array([${grid.map((row) => `[${joined([row], ', ', 2)}]`).join(',\n       ')}], dtype=int32)`,
  ],
  [
    'a matrix from R',
    `     [,1] [,2] [,3] [,4] [,5] [,6]\n${grid.map((row, y) => `[${y + 1},] ${joined([row], ' ', 4)}`).join('\n')}`,
  ],
  ['squares in brackets', grid.map((row) => `[${joined([row], '][', 2)}]`).join('\n')],
  [
    'moves from and to',
    names
      .slice(1)
      .map((name, i) => `${i + 1}. ${names[i]} -> ${name}`)
      .join('\n'),
  ],
  [
    'moves as engines write them',
    names
      .slice(1)
      .map((name, i) => names[i] + name)
      .join(' '),
  ],
  [
    'pairs from and to',
    path
      .slice(1)
      .map((cell, i) => `${path[i].join(' ')} ${cell.join(' ')}`)
      .join('\n'),
  ],
  [
    'worded names',
    `A tour from ${names[0]}\n${names.map((name, i) => `Turn no.${i + 1}: Knight to ${name.toUpperCase()}`).join('\n')}\nDone in 12 ms`,
  ],
  ['worded pairs', `Board size: (6, 6)\n${path.map(([x, y], i) => `Move ${i}: row ${y}, col ${x}`).join('\n')}`],
  ['wrapped pairs', `tour = [${path.map(([x, y], i) => `sq(${x}, ${y})${i % 7 === 6 ? '\n' : ''}`).join(', ')}]`],
  ['counted pairs', path.map(([x, y], i) => `${i + 1}\t${x}\t${y}`).join('\n')],
  [
    'a table out of order',
    `Results\nnote,y,step,x\n${path
      .map(([x, y], i) => `"left, then ""up""",${y},${i},${x}`)
      .reverse()
      .join('\n')}\n`,
  ],
  ['a table of names', `Move;Square;Time\n${names.map((name, i) => `${i + 1};${name};0,${i}`).join('\r\n')}`],
  ['JSON objects', JSON.stringify({ moves: path.map(([col, row]) => ({ row, col })) }, null, 1)],
  ['laid-out JSON', JSON.stringify(path, null, 2)],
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

test('a move that starts elsewhere is the wrong step', () => {
  expect(verify('a1-b3 b3-c5 c5-d7 e7-f5 f5-g3', { board: rectangle(8, 8) })).toMatchObject({ valid: false, step: 5 });
});

test.each(['--form grid', '--form names', '--form pairs', '--json', '--save --form names'])(
  'reads what enumerate prints with %s',
  (flags) => {
    const all = verifyAll(workspace().run(`enumerate 3x7 --limit 3 ${flags}`).stdout);
    expect(all.map(({ valid, solution }) => [valid, solution?.visited])).toEqual(Array(3).fill([true, 21]));
    expect(new Set(all.map(({ solution }) => solution.hash)).size).toBe(3);
  },
);

test('of several tours, the wrong one is named', () => {
  const { run, write } = workspace();
  const wrong = joined(grid, ' ').replace(/\b(20|30)\b/g, (number) => 50 - number);
  const { status, stdout } = run('verify', write('two.txt', `Solution 1\n${joined(grid, ' ')}\nSolution 2\n${wrong}`));
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^1\. A complete.*^2\. Not a tour\. Step 20.*1 of 2 are tours/ms),
  ]);
});

test.each([
  'paw --cells 24 --closed',
  '8x8 --piece camel',
  '8x8 --closed --layers rays,rings --effort 0.02 --outline',
  'toucan --cells 24 --threads 3 --effort 0.02',
])('reads all that it prints for %s', (line) => {
  const { run, json, read } = workspace();
  const made = json(`${line} --seed 1 -o a.csv`);
  const piece = String(made.piece);
  const sizes = (results) =>
    results.flatMap(({ solution, fault }) => fault ?? solution.strings.map(({ cells }) => cells.length));
  for (const [text, options] of [
    [JSON.stringify(made)],
    [read('a.csv', 'utf8')],
    [run(`show ${made.id}`).stdout, { piece }],
  ])
    expect(sizes(verifyAll(text, options))).toEqual(made.strings.map((string) => string.path.length));
  expect(verify(JSON.stringify(made)).solution.hash).toBe(made.hash);
});

test('any text gives a verdict or an InputError', () => {
  const scraps = fc.constantFrom(
    ...'0123,;|+-.?[]{}() "\t',
    '\n',
    '\n',
    '12',
    '-1',
    'a1',
    'b3',
    '(1,2)',
    'x,y\n',
    'string,step,cell,next,dx\n',
    '"path":',
    '"strings":',
    'null',
    'Move ',
  );
  fc.assert(
    fc.property(
      fc.array(scraps, { maxLength: 40, size: 'max' }),
      fc.constantFrom(undefined, undefined, 'grid', 'names', 'pairs', 'numbers'),
      (parts, form) => {
        try {
          expect(verify(parts.join(''), { form }).valid).toBeTypeOf('boolean');
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      },
    ),
    { seed: 1, numRuns: 4000 },
  );
});

test('00 stands for 100 only where it follows 99, and a game starts on the square in its FEN tag', async () => {
  const steps = (await solve(rectangle(10, 10), { seed: 1 })).strings[0].cells;
  const gridFrom = (first) =>
    Array.from({ length: 10 }, (_, y) =>
      Array.from({ length: 10 }, (_mark, x) => String((steps.indexOf(10 * y + x) + first) % 100).padStart(2, '0')).join(
        ' ',
      ),
    ).join('\n');
  for (const first of [0, 1]) expect([...verify(gridFrom(first)).solution.strings[0].cells]).toEqual([...steps]);

  const game = (moves) => `[Event "A b2 c3"]\n[FEN "7k/8/8/8/8/8/8/1N5K w - - 0 1"]\n\n${moves} *`;
  for (const moves of [
    '1. Nc3 -- 2. Nb5 -- 3. Na3',
    '1. Nc3 Kg8 {not a4} 2. Nb5 Kh8 3. Na3+',
    '1. Nb1-c3 2. Nc3-b5 3. Nb5-a3',
  ])
    expect([...verify(game(moves), { board: rectangle(8, 8) }).solution.strings[0].cells]).toEqual([57, 42, 25, 40]);
});
