import { copyFileSync, rmSync } from 'node:fs';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { letteringMask, rectangle, sceneOf, solve, toSvg } from '../../src/index.ts';
import { patchesOf } from '../../src/mask/image/morphology.ts';
import { ROOT, workspace } from '../support/command.js';
import { readPdf } from '../support/readers.js';

const fontOf = (name, file) => `${ROOT}/node_modules/@expo-google-fonts/${name}/400Regular/${file}_400Regular.ttf`;
const [HEBREW, ARABIC, HINDI, SCRIPT] = [
  fontOf('noto-sans-hebrew', 'NotoSansHebrew'),
  fontOf('noto-naskh-arabic', 'NotoNaskhArabic'),
  fontOf('hind', 'Hind'),
  fontOf('great-vibes', 'GreatVibes'),
];
const square = await solve(rectangle(6, 6), { closed: true, seed: 1 });
const marksOf = (options, tour = square) => sceneOf(tour, options).layers.find(({ name }) => name === 'marks').shapes;
const tourOf = (text, options) => solve(letteringMask(text, options), { closed: true, seed: 1 });

/** The ink of a drawing, stretched over a grid of 96 × 24. */
function inkOf(draw) {
  const canvas = createCanvas(1600, 400);
  draw(canvas.getContext('2d'));
  const { data } = canvas.getContext('2d').getImageData(0, 0, 1600, 400);
  const ids = Array.from({ length: 1600 * 400 }, (_, id) => id).filter((id) => data[4 * id + 3] > 127);
  const [[left, right], [top, bottom]] = [(id) => id % 1600, (id) => Math.floor(id / 1600)].map((axis) =>
    ids.map(axis).reduce(([low, high], value) => [Math.min(low, value), Math.max(high, value)], [Infinity, 0]),
  );
  const ink = new Float64Array(96 * 24);
  for (const id of ids)
    ink[
      Math.floor((24 * (Math.floor(id / 1600) - top)) / (bottom - top + 1)) * 96 +
        Math.floor((96 * ((id % 1600) - left)) / (right - left + 1))
    ] += 1 / ids.length;
  return ink;
}

test.each([
  ['שלום (עולם) 2026', HEBREW],
  ['مرحبا بالعالم', ARABIC],
  ['می\u200cخواهم', ARABIC],
  ['किताब क्षत्रिय', HINDI],
  ['Emma & James', SCRIPT],
])('the caption %s is set as the canvas, which has a shaper of its own, sets it', (caption, font) => {
  const [{ points, lengths }] = marksOf({
    caption,
    captionFont: font,
    captionSize: 100,
    paper: '1600x400px',
    margin: 0,
  });
  const ours = inkOf((brush) => {
    let at = 0;
    brush.translate(0, -100);
    for (const length of lengths)
      for (let i = 0; i < length; i += 2, at += 2) brush[i === 0 ? 'moveTo' : 'lineTo'](points[at], points[at + 1]);
    brush.fill();
  });
  GlobalFonts.registerFromPath(font, `test ${font.length}`);
  const theirs = inkOf((brush) => {
    Object.assign(brush, {
      font: `100px "test ${font.length}"`,
      textAlign: 'center',
      direction: [HEBREW, ARABIC].includes(font) ? 'rtl' : 'ltr',
    });
    brush.fillText(caption, 800, 250);
  });
  expect(ours.reduce((sum, value, i) => sum + Math.min(value, theirs[i]), 0)).toBeGreaterThan(0.85);
});

describe('lettering', () => {
  test.each([
    ['سلم', ARABIC, 1],
    ['कमल', HINDI, 1],
    ['manner', SCRIPT, 1],
    ['שלם', HEBREW, 3],
    ['ש ♥', HEBREW, 2],
  ])('%s has a string for each part that hangs together', async (text, font, parts) => {
    const { strings, visited, board } = await tourOf(text, { font });
    expect([strings.length, visited > 0.97 * board.cells]).toEqual([parts, true]);
  });

  test.each([36, 40, 44, 48, 52, 60])('the dot of an i stays apart at %i cells', (cells) => {
    expect(patchesOf(letteringMask('Mia', { cells }))).toHaveLength(4);
  });

  test.each([
    ['=Mé\\nW', undefined, ['#ff0000', '#ff0000', '#00ff00', '#0000ff', '#0000ff', '#000000']],
    ['שלם', HEBREW, ['#0000ff', '#00ff00', '#ff0000']],
  ])('a palette colours %s in reading order', async (text, font, expected) => {
    const tour = await tourOf(text, { font });
    const { layers, height } = sceneOf(tour, { style: 'string', palette: 'red,lime,blue,black' });
    const row = ({ points }) => Number(text.includes('\\') && points[1] > height / 2);
    const lines = layers[1].shapes.toSorted((a, b) => row(a) - row(b) || a.points[0] - b.points[0]);
    expect(lines.map(({ color }) => color)).toEqual(expected);
  });

  test('a grid that is too coarse for a script says which would do', () => {
    expect(letteringMask('क्षत्रिय', { font: HINDI, cells: 24 }).notices.join()).toMatch(/has room at \d{2,}/);
  });
});

describe('captions', () => {
  const { json, read, path, refuses, run } = workspace();

  test('later lines are smaller, and take the size and the colour asked', () => {
    const [name, date] = marksOf({
      caption: 'Ada\\n10 December',
      captionSize: '12pt',
      captionColor: 'teal',
      paper: 'A5',
      dpi: 72,
    });
    expect([name.text, name.size, name.color, date.text]).toEqual([
      'Ada',
      expect.closeTo(12),
      '#008080',
      '10 December',
    ]);
    expect([date.size < name.size, date.y > name.y]).toEqual([true, true]);
  });

  test('on one paper a caption stands at one place, whatever the shape and with or without a date', async () => {
    const tours = [square, await solve(rectangle(20, 5)), await solve(rectangle(5, 20))];
    const places = tours.flatMap((tour) =>
      ['Ada', 'Ada\n1815'].map((caption) =>
        marksOf({ caption, paper: 'A4', orientation: 'portrait' }, tour)[0].y.toFixed(3),
      ),
    );
    expect(new Set(places).size).toBe(1);
  });

  test('a plotter and a cutter get strokes', () => {
    json('6x6 --closed --seed 1 --style plotter --caption io -o a.svg -o a.dxf');
    const marks = read('a.svg', 'utf8').split('id="marks"')[1];
    expect([marks.match(/<path fill="none" stroke=/g).length, /<text/.test(marks)]).toEqual([3, false]);
    expect(read('a.dxf', 'utf8').match(/CAPTION\n100\nAcDb2dPolyline/g)).toHaveLength(4);
  });

  test('a caption in outlines can be searched in a PDF', async () => {
    json('6x6 --caption-font script -o s.pdf --caption', 'Zoë & Al\\n1 May');
    expect((await readPdf(read('s.pdf')))[0].text).toBe('Zoë & Al 1 May');
  });

  test('an artwork keeps its own font, and says when a new caption needs the file', async () => {
    copyFileSync(HEBREW, path('mine.ttf'));
    const { id } = json('6x6 --closed --seed 1 --caption-font mine.ttf -o one.svg -o one.pdf --caption', 'שלום ♥ <b>');
    refuses(/an input of this run|Cannot tell a format/, '6x6 --caption-font mine.ttf --caption a -o mine.ttf');
    rmSync(path('mine.ttf'));
    json(`render ${id} -o two.svg`);
    expect(read('two.svg', 'utf8')).toBe(read('one.svg', 'utf8'));
    expect(read('one.svg', 'utf8')).not.toContain('<b>');
    expect((await readPdf(read('one.pdf')))[0].paths.at(-1).lines.length).toBeGreaterThan(6);
    refuses(/Give its file again as --caption-font/, `render ${id} --caption other`);
  });

  test('limits and missing letters are named, and a line that is too wide is told of', () => {
    refuses(/limit of 2,000 characters/, '6x6 --caption', 'a'.repeat(2001));
    refuses(/limit of 12 lines/, '6x6 --caption', 'a\\n'.repeat(13));
    refuses(/has no "猫".*--caption-font/, '6x6 --caption-font script --caption 猫');
    expect(run('6x6 --caption Wonderful --caption-size 900 -o a.svg').stderr).toMatch(/set smaller/);
    expect(toSvg(sceneOf(square, { caption: 'A ♥', captionFont: 'serif' }))).toContain('aria-label="A ♥"');
  });
});
