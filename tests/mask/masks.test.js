import { readdirSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { letteringMask, readMask, solve } from '../../src/index.ts';
import { maskOf, rowsOf } from '../support/checker.js';
import { ROOT, workspace } from '../support/command.js';

const SHAPE = [
  '............',
  '.####.......',
  '.#####...##.',
  '..#########.',
  '..########..',
  '...##.####..',
  '..###..###..',
  '.####...###.',
  '............',
];
const CROPPED = SHAPE.slice(1, -1).map((row) => row.slice(1, -1));
const [BLACK, WHITE, CLEAR] = [
  [0, 0, 0, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];
const { write, path } = workspace();

function picture(ink, paper, colorAt = () => ink) {
  const { width, height, on } = maskOf(SHAPE);
  return sharp(Buffer.from([...on].flatMap((square, id) => (square ? colorAt(id) : paper))), {
    raw: { width, height, channels: 4 },
  });
}

const read = async (name, content, options) => rowsOf(await readMask(write(name, await content), options));

function bmp() {
  const header = Buffer.alloc(54);
  header.write('BM');
  for (const [at, value] of [
    [2, 54 + 36 * 9],
    [10, 54],
    [14, 40],
    [18, 12],
    [22, 9],
    [26, 0x180001],
  ])
    header.writeUInt32LE(value, at);
  return Buffer.concat([
    header,
    Buffer.from([...SHAPE.toReversed().join('')].flatMap((mark) => Array(3).fill(mark === '#' ? 0 : 255))),
  ]);
}

describe('the shape a person sees is the board', () => {
  test.each([
    ['black on white', BLACK, WHITE],
    ['yellow on white', [255, 255, 0, 255], WHITE],
    ['pale pink on white', [255, 225, 232, 255], WHITE],
    ['white on transparent', WHITE, CLEAR],
    ['half-clear blue on transparent', [0, 0, 255, 100], CLEAR],
    ['ink on off-white paper', [40, 40, 90, 255], [222, 214, 196, 255]],
  ])('%s', async (_, ink, paper) => {
    expect(await read('shape.png', picture(ink, paper).png().toBuffer())).toEqual(SHAPE);
  });

  test('a pale part beside a dark one', async () => {
    expect(
      await read(
        'two.png',
        picture(BLACK, WHITE, (id) => (id % 12 < 6 ? BLACK : [255, 220, 190, 255]))
          .png()
          .toBuffer(),
      ),
    ).toEqual(SHAPE);
  });

  test.each([['gif'], ['tiff', { compression: 'lzw' }], ['webp', { lossless: true }]])(
    'as %s, whatever its name',
    async (format, options) => {
      expect(await read('named.png', picture(BLACK, WHITE).toFormat(format, options).toBuffer())).toEqual(SHAPE);
    },
  );

  test('as BMP, unless cut short', async () => {
    expect(await read('shape.bmp', bmp())).toEqual(SHAPE);
    await expect(read('cut.bmp', bmp().subarray(0, 200))).rejects.toThrow(/cut short/);
  });

  test('a rotated phone photo', async () => {
    const large = await picture(BLACK, WHITE).resize(600, 450, { kernel: 'nearest' }).png().toBuffer();
    const photo = sharp(large).rotate(270).withMetadata({ orientation: 6 }).jpeg({ quality: 70 }).toBuffer();
    expect(await read('photo.jpg', photo, { cells: 10 })).toEqual(CROPPED);
  });

  test.each([0.001, 1, 2000])('an SVG in units of %d', async (unit) => {
    const squares = [...maskOf(SHAPE).on]
      .map((on, id) => (on ? `M${id % 12} ${Math.floor(id / 12)}h1v1h-1z` : ''))
      .join('');
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${12 * unit} ${9 * unit}"><path transform="scale(${unit})" d="${squares}"/></svg>`;
    expect(await read('shape.svg', svg, { cells: 10 })).toEqual(CROPPED);
  });

  test('white on black hints at invert, which mends it', async () => {
    const file = write('night.png', await picture(WHITE, BLACK).png().toBuffer());
    expect((await readMask(file)).notices.join()).toMatch(/add `invert`/);
    expect(rowsOf(await readMask(file, { invert: true }))).toEqual(SHAPE);
  });

  test('a threshold overrides the choice', async () => {
    const grey = await picture([150, 150, 150, 255], WHITE).png().toBuffer();
    expect(await read('grey.png', grey, { threshold: 200 })).toEqual(SHAPE);
    expect((await read('grey.png', grey, { threshold: 100 })).join('')).not.toContain('#');
  });
});

describe('sizes', () => {
  test.each([240, 500])('pixel art enlarged to %d comes back to its grid', async (width) => {
    expect(
      await read(
        'art.png',
        picture(BLACK, WHITE)
          .resize(width, 0.75 * width, { kernel: 'nearest' })
          .png()
          .toBuffer(),
      ),
    ).toEqual(SHAPE);
  });

  test('a large picture is cropped and reduced, despite a speck', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="700"><ellipse cx="300" cy="300" rx="200" ry="100"/><rect x="880" y="690" width="2" height="2"/></svg>';
    write('oval.png', await sharp(Buffer.from(svg)).png().toBuffer());
    const reduced = await readMask(path('oval.png'));
    expect(reduced.notices.join()).toMatch(/Reduced 900 × 700/);
    expect(reduced.on.filter(Boolean).length).toBeGreaterThan(700);
    expect(reduced.on.filter(Boolean).length).toBeLessThan(1400);
    expect(await readMask(path('oval.png'), { cells: 40 })).toMatchObject({ width: 40, height: 20 });
    expect(await readMask(path('oval.png'), { cells: 'native' })).toMatchObject({ width: 900, height: 700 });
  });
});

describe('text grids', () => {
  const table = (separator, marks = ['0', '1']) =>
    SHAPE.map((row) => [...row].map((mark) => marks[+(mark === '#')]).join(separator)).join('\r\n');
  test.each([
    ['plain', SHAPE.join('\n')],
    ['with a byte order mark', `\uFEFF${SHAPE.join('\r\n')}\r\n\r\n`],
    ['UTF-16', Buffer.from(`\uFEFF${SHAPE.join('\r\n')}`, 'utf16le')],
    ['under a title', `My first shape\n\n${SHAPE.join('\n')}`],
    ['in emoji', table('', ['⬜', '⬛'])],
    ['CSV', table(',')],
    ['with semicolons and quotes', `sep=;\n${table(';', ['"0"', '"1"'])}`],
    ['with spaces', table(' ')],
    ['with an empty row and trailing commas', table(',').replaceAll('\r\n', ',\n').replace('\n', '\n,,,\n \n')],
    ['in exponents', table(',', ['0E+00', '1E+00'])],
    ['in words', table('\t', ['FALSE', 'TRUE'])],
  ])('%s', async (_, text) => {
    expect(await read('grid.txt', text)).toEqual(SHAPE);
  });

  test('a stray mark is named, and prose is refused', async () => {
    await expect(read('stray.csv', '1,1,1,1\n1,7,1,1\n1,0,1,1')).rejects.toThrow(/"7" in row 2, column 2/);
    await expect(read('letter.txt', 'Dear all,\nthis is no mask.')).rejects.toThrow(/neither an image nor a grid/);
  });
});

test('every sample gets a proved tour of nearly all its cells', async () => {
  expect(await readMask('heart.png')).toMatchObject({ width: 30, height: 30 });
  for (const file of readdirSync(`${ROOT}/masks`)) {
    const { visited, board, optimal, strings } = await solve(await readMask(file), { closed: true, seed: 1 });
    expect([file, optimal, visited > 0.98 * board.cells, strings.length]).toEqual([
      file,
      true,
      true,
      file === 'paw.png' ? 5 : 1,
    ]);
  }
});

describe('lettering', () => {
  test.each([
    ['I ♥ U', 3],
    ['AVTo\\nLTw', 7],
    ['ñç', 2],
  ])('%s has a string for each letter', async (text, letters) => {
    const { strings, visited, board } = await solve(letteringMask(text), { closed: true, seed: 1 });
    expect(strings.filter(({ cells }) => cells.length > 100)).toHaveLength(letters);
    expect(visited / board.cells).toBeGreaterThan(0.97);
  });

  test('a hairline font is thickened', async () => {
    const font = `${ROOT}/node_modules/@expo-google-fonts/inter/100Thin/Inter_100Thin.ttf`;
    const { strings, visited, board } = await solve(letteringMask('So', { font }), { closed: true, seed: 1 });
    expect([strings.length, visited > 0.97 * board.cells]).toEqual([2, true]);
  });

  test('accents may come composed or not, and missing characters are named', () => {
    expect(letteringMask('e\u0301').on).toEqual(letteringMask('é').on);
    expect(() => letteringMask('a猫')).toThrow(/"猫" \(U\+732B\)/);
  });
});
