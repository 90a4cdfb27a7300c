import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError, maskFromText } from '../../src/index.ts';
import { decodeText } from '../../src/support/decode-text.ts';
import { rowsOf } from '../support/checker.js';

const SHAPE = ['.#####.', '#######', '###.###', '#######', '#######', '..###..'];
const marked = (rows, [gap, cell]) => rows.map((row) => [...row].map((mark) => (mark === '#' ? cell : gap)));
const lined = (rows, marks, between) =>
  marked(rows, marks)
    .map((row) => row.join(between))
    .join('\n');
const ruled = (rows, marks, [corner, dash, bar]) =>
  [
    ...marked(rows, marks).flatMap((row) => [
      corner + `${dash.repeat(3)}${corner}`.repeat(row.length),
      `${bar} ${row.join(` ${bar} `)} ${bar}`,
    ]),
    corner + dash.repeat(4 * rows[0].length),
  ].join('\n');

const WRITERS = {
  'dots and hashes': (rows) => rows.join('\r\n'),
  'spaced squares': (rows) => lined(rows, '□■', ' '),
  'spaced marks with blanks': (rows) => lined(rows, ' #', ' '),
  'widely spaced marks': (rows) => lined(rows, ' X', '  '),
  'a size line': (rows) => `${rows[0].length} ${rows.length}\n${rows.join('\n')}`,
  'a size with an x': (rows) => `10x10\n\n${lined(rows, '.X', '')}`,
  'ruled boxes': (rows) => ruled(rows, ' #', '+-|'),
  'box drawing': (rows) => ruled(rows, '·●', '┼─│'),
  'two size lines': (rows) => `${rows[0].length}\n${rows.length}\n${rows.join('\n')}`,
  'rows in quotes': (rows) => rows.map((row) => `"${row}"`).join('\n'),
  Markdown: (rows) =>
    `|a|b|c|\n|-|-|-|\n${marked(rows, ' x')
      .map((row) => `|${row.join('|')}|`)
      .join('\n')}`,
  'a frame': (rows) => rows.map((row) => `|${row}|`).join('\n'),
  JSON: (rows) => JSON.stringify(marked(rows, [0, 1])),
  'laid-out JSON': (rows) => JSON.stringify({ width: 7, cells: marked(rows, [false, true]) }, null, 2),
  'JSON rows': (rows) => JSON.stringify({ rows }),
  C: (rows) =>
    `int mask[${rows.length}][7] = {\n${marked(rows, '01')
      .map((row) => `  {${row}}, // row`)
      .join('\n')}\n};`,
  numpy: (rows) =>
    `[${marked(rows, ['0.', '1.'])
      .map((row) => `[${row.join(' ')}]`)
      .join('\n ')}]`,
  MATLAB: (rows) => `M = [${lined(rows, '01', ' ').replaceAll('\n', '; ')}];`,
  'zeros for cells': (rows) => lined(rows, '.0', ' '),
  "a solver's board": (rows) => lined(rows, ['-1', '0'], ','),
  'ranks and files': (rows) =>
    `${rows.map((row, y) => `${rows.length - y} ${lined([row], '.#', ' ')}`).join('\n')}\n  ${[...'abcdefghi'.slice(0, rows[0].length)].join(' ')}`,
  'a data frame': (rows) =>
    `,${[...rows[0]].map((_, x) => x)}\n${marked(rows, '01')
      .map((row, y) => `${y},${row}`)
      .join('\n')}`,
  'grey levels': (rows) => lined(rows, [0, 255], ';'),
  'decimal commas in quotes': (rows) => lined(rows, ['"0,0"', '"1,0"'], ','),
};

test.each(Object.entries(WRITERS))('any shape reads the same as %s', (_, written) => {
  const shapes = fc.array(fc.array(fc.constantFrom('#', '#', '.'), { minLength: 4, maxLength: 4 }), {
    minLength: 2,
    maxLength: 6,
  });
  expect(rowsOf(maskFromText(written(SHAPE)))).toEqual(SHAPE);
  fc.assert(
    fc.property(shapes, (middle) => {
      const rows = ['.####.', ...middle.map((row) => `#${row.join('')}#`), '###.##'];
      expect(rowsOf(maskFromText(written(rows)))).toEqual(rows);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('of two marks the corners tell the gap, and that is said; otherwise it asks', () => {
  const mask = maskFromText(lined(SHAPE, 'X■', ''));
  expect([rowsOf(mask), mask.notices]).toEqual([SHAPE, [expect.stringMatching(/"■" for a cell and "X" for none/)]]);
  expect(() => maskFromText('XXoo\nXXoo\nXXoo')).toThrow(/either could be the cell/);
});

test('dashes and pluses are squares where there is no table', () => {
  expect(rowsOf(maskFromText('-+++-\n-----\n+++++'))).toEqual(['.###.', '.....', '#####']);
});

test('a grid that is too large is refused by its size', () => {
  expect(() => maskFromText(`${'#'.repeat(6000)}\n${'#\n'.repeat(6000)}`)).toThrow(/6,000 × 6,001 is over the limit/);
});

test.each([
  ['Windows-1252', '\x80 \x93Ren\xe9e\x94 \x97 Chlo\xe8', '€ “Renée” — Chloè'],
  ['Windows-1251', '\xc0\xed\xed\xe0\n\xc8\xe2\xe0\xed', 'Анна\nИван'],
])('text in %s is read, with a notice of the guess', (encoding, bytes, text) => {
  expect(decodeText(Buffer.from(bytes, 'latin1'))).toMatchObject({ text, messages: [{ figures: { encoding } }] });
});

test.each(['utf8', 'utf16le'])('text in %s needs no notice, with a byte-order mark or without', (encoding) => {
  for (const [text, mark] of [
    ['Zoë, Anna and Bob', '\ufeff'],
    ['Zoë, Anna and Bob', ''],
    ['#.#\n###\n', ''],
  ])
    expect(decodeText(Buffer.from(mark + text, encoding))).toEqual({ text, messages: [] });
});

test('any text gives a mask or an InputError', () => {
  const scraps = fc.constantFrom(
    ...'#.01X■|+-,;\t []{}()"\'x7é─',
    '\n',
    '\n',
    '\n',
    '10x10',
    '//',
    '-1',
    'a b c',
    '💥',
    '\ud83d',
  );
  fc.assert(
    fc.property(fc.array(scraps, { maxLength: 60, size: 'max' }), (parts) => {
      try {
        const { width, height, on } = maskFromText(parts.join(''));
        expect([on.length, on.every((square) => square <= 1)]).toEqual([width * height, true]);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a bad field in the first row is named, and the row is not taken for a title', () => {
  expect(() => maskFromText('#REF!,1,1,0\n1,1,1,1\n1,1,0,1')).toThrow(/"#REF!" in row 1, column 1/);
});
