// Pictures that look like something to clean and are not, and logos whose form must survive.
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { letteringMask, makeArtwork, readMask } from '../../src/index.ts';
import { rowsOf } from '../support/checker.js';
import { ROOT, workspace } from '../support/command.js';
import { CHART, GRID_LINES, pictureOf } from '../support/photographs.js';

const { write } = workspace();
const times = (count, draw) => Array.from({ length: count }, (_, at) => draw(at)).join('');
const paper = (fill = '#fff') => `<path d="M0 0h999v999H0z" fill="${fill}"/>`;
const lines = (count, step, color, top = 0) =>
  times(
    count + 1,
    (at) =>
      `<path d="M${20 + at * step} ${top + 20}v${count * step}M20 ${top + 20 + at * step}h${count * step}" stroke="${color}" stroke-width="2"/>`,
  );
const squares = (count, step, top = 0, fills = ['#eed', '#753']) =>
  times(count ** 2, (at) => {
    const [x, y] = [at % count, Math.floor(at / count)];
    return `<path d="M${20 + x * step} ${top + 20 + y * step}h${step}v${step}h-${step}z" fill="${fills[(x + y) % 2]}"/>`;
  });
const maskOf = async (body, options, side = 400) =>
  readMask(write('a.png', await pictureOf(side, side, body)), options);
const [THREADS, STROKES] = [
  { threads: 'auto', cells: 40 },
  { strokes: 'thicken', cells: 90 },
];
const LIGHT = '<linearGradient id="l"><stop stop-opacity="0"/><stop offset="1" stop-opacity=".1"/></linearGradient>';

test.each([
  [
    'a roof over a grid',
    `${paper()}${squares(14, 20, 90)}${lines(14, 20, '#000', 90)}<path d="M20 105 160 5l140 100z" fill="#a22"/>`,
    {},
  ],
  ['a chessboard', paper() + squares(8, 45) + lines(8, 45, '#000'), THREADS],
  [
    'a grey chessboard',
    `<g transform="translate(-20 -20)">${squares(8, 50, 0, ['#fff', '#ccc'])}</g><circle cx="75" cy="75" r="20"/>`,
    THREADS,
  ],
  ['a ball with a grid on it', `${paper()}<circle cx="200" cy="200" r="180"/>${lines(15, 24, '#fff')}`, {}],
  [
    'a fence',
    `${paper() + times(9, (at) => `<path d="M10 ${40 + 40 * at}h380" stroke="#000" stroke-width="3"/>`)}<circle cx="200" cy="200" r="90" fill="none" stroke="#000" stroke-width="3"/>`,
    STROKES,
  ],
  [
    'grey planks under a funnel',
    `${paper('#eee9dd')}${times(8, (at) => `<path d="M20 ${230 + 14 * at}h360" stroke="#888" stroke-width="2"/>`)}<path d="M150 230V60h90v170" fill="none" stroke="#000" stroke-width="4"/>${LIGHT}${paper('url(#l)')}`,
    STROKES,
  ],
  [
    'a drawing on a pale disc',
    `${paper('#456')}<circle cx="200" cy="200" r="170" fill="#eee"/><path d="M130 250l70-130 70 130z" fill="none" stroke="#000" stroke-width="4"/>${LIGHT}${paper('url(#l)')}`,
    STROKES,
  ],
  [
    'a blurred logo',
    `${paper()}<filter id="b"><feGaussianBlur stdDeviation="9"/></filter><circle cx="200" cy="200" r="110" filter="url(#b)"/>`,
    {},
  ],
  [
    'a grey part beside a red one',
    `${paper()}<path d="M90 90h200v200H90z" fill="#999"/><path d="M70 70h200v200H70z" fill="#c22"/>`,
    {},
  ],
])('cleaning leaves alone %s', async (_, body, options) => {
  const [read, wanted] = [await maskOf(body, options), await maskOf(body, { ...options, clean: false })];
  expect(rowsOf(read)).toEqual(rowsOf(wanted));
  expect(read.notices).toEqual(wanted.notices);
});

test('a grey JPEG is not dithered, and the numbers beside a chart stay', async () => {
  const jpeg = await sharp(await pictureOf(400, 400, paper() + lines(9, 41, '#000')))
    .greyscale()
    .jpeg({ quality: 70 })
    .toBuffer();
  expect((await readMask(write('a.jpg', jpeg), THREADS)).notices.join()).not.toMatch(/dither/);
  const chart = await maskOf(
    `${paper()}<g transform="translate(9 9)">${CHART}${GRID_LINES}</g><path d="M262 100h14v30h-14z"/>`,
    { cells: 60 },
    290,
  );
  const plain = await maskOf(
    `${paper()}<g transform="translate(9 9)">${CHART}</g><path d="M262 100h14v30h-14z"/>`,
    { cells: 60 },
    290,
  );
  expect(chart.notices.join()).toMatch(/grid lines/);
  expect([chart.width, chart.height]).toEqual([plain.width, plain.height]);
});

test.each([
  ['two photographs', [20, 340], ''],
  ['a photograph over words', [200], '<path d="M40 450h220v30H40z"/>'],
])('a collage of %s is no screenshot', async (_, tops, words) => {
  const input = await sharp(`${ROOT}/photos/cat.jpg`).resize(300, 220).toBuffer();
  const collage = sharp(await pictureOf(300, 600, paper() + words)).composite(
    tops.map((top) => ({ input, left: 0, top })),
  );
  const portrait = write('collage.png', await collage.png().toBuffer());
  const { board } = await makeArtwork(undefined, { portrait, subject: 'none', cells: 40, effort: 0.02, jobs: 1 });
  expect([board.width, board.height]).toEqual([20, 40]);
});

test.each([paper(), ''])('a drop shadow is no part of the shape: %#', async (ground) => {
  const tree = (attributes) => `<path d="M190 40l110 220H220v70h-60v-70H80z" ${attributes}/>`;
  const shadow = `<filter id="b"><feGaussianBlur stdDeviation="5"/></filter>${tree('transform="translate(18 16)" opacity=".6" filter="url(#b)"')}`;
  const [read, wanted] = [
    await maskOf(ground + shadow + tree('fill="#174"'), { cells: 30 }),
    await maskOf(ground + tree('fill="#174"'), { cells: 30 }),
  ];
  expect([read.width, read.height]).toEqual([wanted.width, wanted.height]);
  expect(read.on.filter((on, id) => on !== wanted.on[id]).length).toBeLessThan(8);
});

const BOLT = 'M225 70 120 220h65l-20 110 115-160h-68z';

test.each([
  ['#e2571e', '#fff'],
  ['#f7df1e', '#111'],
  ['#123', '#3bf'],
])('a mark on a badge is cut out, as it is on white paper: %s, %s', async (badge, mark) => {
  const disc = `<circle cx="200" cy="200" r="190" fill="${badge}"/>`;
  const read = await maskOf(`${disc}<path d="${BOLT}" fill="${mark}"/>`, { cells: 40 });
  const wanted = await maskOf(`${paper()}<circle cx="200" cy="200" r="190"/><path d="${BOLT}" fill="#fff"/>`, {
    cells: 40,
  });
  expect(read.on.filter((on, id) => on !== wanted.on[id]).length).toBeLessThan(10);
});

test('white that makes the outline stays', async () => {
  const snowman = (fill) =>
    `<g fill="${fill}"><circle cx="200" cy="280" r="110"/><circle cx="200" cy="130" r="70"/></g><path d="M150 10h100v70H150z" fill="#c22"/>`;
  expect(rowsOf(await maskOf(snowman('#fff'), { cells: 30 }))).toEqual(
    rowsOf(await maskOf(snowman('#c22'), { cells: 30 })),
  );
});

test('small words get the cells that they need, and a string each', async () => {
  const letters = times(
    6,
    (at) => `<path d="M${50 + 52 * at} 320v50h30v-50" fill="none" stroke="#000" stroke-width="8"/>`,
  );
  const logo = write('logo.png', await pictureOf(400, 400, `${paper()}<circle cx="200" cy="150" r="130"/>${letters}`));
  const { board, strings } = await makeArtwork(logo, { closed: true, seed: 1, effort: 0.05 });
  expect([board.height > 110, board.inside, strings.length]).toEqual([true, true, 7]);
  expect((await readMask(logo, { cells: 40 })).notices.join()).toMatch(/small words/);
});

test("an engraver's font keeps every stroke, and its letters stay open", () => {
  const font = `${ROOT}/tests/fixtures/single-line.ttf`;
  const [c, t] = ['C', 'T'].map((letter) => rowsOf(letteringMask(letter, { font })));
  expect(c[c.length >> 1]).toMatch(/^\.*#{3,8}\.+$/);
  expect([t[1].replaceAll('.', '').length > 20, t.at(-3)]).toEqual([true, expect.stringMatching(/^\.+#{3,8}\.+$/)]);
});
