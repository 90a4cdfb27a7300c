import { rmSync } from 'node:fs';
import DxfParser from 'dxf-parser';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { loadTour, rectangle, sceneOf, solve, toSvg, writePicture } from '../../src/index.ts';
import { weave } from '../../src/render/looks/weave.ts';
import { answerOf, crossingsOf, movesOf } from '../support/checker.js';
import { workspace } from '../support/command.js';
import { readPdf, readPng } from '../support/readers.js';

const { json, read, write, path, refuses } = workspace();
write(
  'flag.txt',
  ['..........', '.########.', '.########.', '.########.', '.#######..', '.#####....', '.####.....'].join('\n'),
);
const flag = json('flag.txt --closed --seed 1 --style string --no-picture');
const { solution } = loadTour(path(flag.files.tour));
const nails = flag.strings[0].path;

async function drawn(name, options, tour = solution) {
  await writePicture(tour, path(name), options);
  return read(name);
}

function expectNear(points, expected, tolerance) {
  expect(points).toHaveLength(expected.length);
  expect(Math.max(...points.map(([x, y], i) => Math.hypot(x - expected[i][0], y - expected[i][1])))).toBeLessThan(
    tolerance,
  );
}

test('the picture is cropped, with nails on visited cells only, in the colours asked', () => {
  json(
    'render --cell-size 40 --margin 10 --nail-size 10 --line-width 4 --color lime --nail-color hsl(240,100%,50%) --background transparent -o a.png',
    flag.hash,
  );
  const png = readPng(read('a.png'));
  const at = ([x, y]) => png.at(10 + 40 * (x - 0.5), 10 + 40 * (y - 0.5));
  expect([png.width, png.height, png.at(0, 0)[3]]).toEqual([340, 260, 0]);
  const blue = flag.board.rows.flatMap((row, y) =>
    [...row].flatMap((_, x) => (x > 0 && x < 9 && y > 0 && String(at([x, y])) === '0,0,255,255' ? [`${x},${y}`] : [])),
  );
  expect(blue.sort()).toEqual(nails.map(String).sort());
  expect(new Set(movesOf(flag).map(([[x, y], [u, v]]) => String(at([(x + u) / 2, (y + v) / 2]))))).toEqual(
    new Set(['0,255,0,255']),
  );
});

test('every format puts every nail in the same place on a page of exact size', async () => {
  json(
    'render --paper A5 --orientation landscape --cell-size 2cm --nail-size 4mm --nail-color blue --line-width 1mm -o p.png -o p.jpg -o p.webp -o p.tiff -o p.svg -o p.pdf -o p.dxf -o p.csv',
    flag.hash,
  );
  const expected = nails.map(([x, y]) => [105 + 20 * (x - 4.5), 74 + 20 * (y - 3.5)]);

  const svg = read('p.svg', 'utf8');
  expect(svg).toMatch(/width="210mm" height="148mm" viewBox="0 0 210 148"[\s\S]*stroke-width="1"/);
  expectNear(
    [...svg.matchAll(/cx="([\d.]+)" cy="([\d.]+)" r="2"/g)].map((match) => [+match[1], +match[2]]),
    expected,
    0.002,
  );

  const [page] = await readPdf(read('p.pdf'));
  expectNear([[page.width, page.height]], [[210, 148]], 0.001);
  expectNear(
    page.paths.find(({ curved }) => curved).lines.map((line) => [line[1][0], line[0][1]]),
    expected,
    0.002,
  );
  expect([page.hasImage, read('p.pdf', 'latin1').includes('sRGB')]).toEqual([false, true]);

  const { entities, header } = new DxfParser().parseSync(read('p.dxf', 'utf8'));
  expectNear(
    entities.filter(({ layer }) => layer === 'NAILS').map(({ center }) => [center.x, 148 - center.y]),
    expected,
    0.002,
  );
  expectNear(
    entities.at(-1).vertices.map(({ x, y }) => [x, 148 - y]),
    expected,
    0.002,
  );
  expect([header.$INSUNITS, entities.at(-1).shape]).toEqual([4, true]);
  expectNear(
    read('p.csv', 'utf8')
      .trim()
      .split('\r\n')
      .slice(1)
      .map((row) => row.split(',').slice(5, 7).map(Number)),
    expected,
    0.002,
  );

  for (const file of ['p.png', 'p.jpg', 'p.webp', 'p.tiff']) {
    const about = await sharp(read(file)).metadata();
    // A WebP has its resolution in Exif alone, here as the fraction 300000 / 1000.
    about.density ??= about.exif.includes(Buffer.from('e0930400e8030000', 'hex')) && 300;
    expect([file, about.width, about.height, about.density, about.hasProfile || read(file).includes('sRGB')]).toEqual([
      file,
      2480,
      1748,
      300,
      true,
    ]);
    const png = readPng(await sharp(read(file)).png({ compressionLevel: 0 }).toBuffer());
    const isBlue = ([red, , blue]) => red < 40 && blue > 215;
    expect(
      expected.filter(
        ([x, y]) => ![-1.7, 1.7].every((dx) => isBlue(png.at(((x + dx) * 300) / 25.4, (y * 300) / 25.4))),
      ),
    ).toEqual([]);
  }
  expect(read('p.png').readUInt32BE(read('p.png').indexOf('pHYs') + 4)).toBe(11_811);
});

test('a poster has ink in all four corners, and bands leave no seams', async () => {
  const tour = await solve(rectangle(20, 30), { closed: true, seed: 1 });
  const poster = sharp(
    await drawn('poster.png', { style: 'string', paper: '24x36in', margin: 0, nailColor: 'black' }, tour),
  );
  const { data, info } = await poster.extractChannel(0).raw().toBuffer({ resolveWithObject: true });
  expect([info.width, info.height]).toEqual([7200, 10_800]);
  expect([180, 10_620].flatMap((y) => [180, 7020].map((x) => data[y * 7200 + x]))).toEqual([0, 0, 0, 0]);

  const options = { cellSize: 100, color: '#b3122e88' };
  const [png, svg] = await Promise.all(
    ['wide.png', 'wide.svg'].map(async (file) =>
      sharp(await drawn(file, options, tour))
        .removeAlpha()
        .raw()
        .toBuffer(),
    ),
  );
  expect(png.length).toBe(svg.length);
  expect(png.filter((value, i) => Math.abs(value - svg[i]) > 70)).toHaveLength(0);
});

test('bleed and crop marks lie outside an exact trim box', async () => {
  const pdf = await drawn('bleed.pdf', { paper: '50x70cm', bleed: '3mm', cropMarks: true });
  const box = (name) =>
    pdf
      .toString('latin1')
      .match(`/${name} \\[(.*?)\\]`)[1]
      .split(' ')
      .map((points) => Math.round((points * 2540) / 72) / 100);
  expect([box('TrimBox'), box('BleedBox'), box('MediaBox')]).toEqual([
    [13, 13, 513, 713],
    [10, 10, 516, 716],
    [0, 0, 526, 726],
  ]);
  expect((await readPdf(pdf))[0].paths.at(-1).lines).toHaveLength(8);
});

test('an export carries its tour, unless told not to', () => {
  const own = workspace();
  const { hash } = own.json('paw --closed -o a.png -o a.svg -o a.pdf --cell-size 8');
  own.json('render --no-embed -o bare.png', hash);
  rmSync(own.path('output'), { recursive: true });
  expect(['a.png', 'a.svg', 'a.pdf'].map((file) => own.json('render -o again.svg', file).hash)).toEqual([
    hash,
    hash,
    hash,
  ]);
  own.refuses(/holds no tour/, 'render bare.png');
});

test("a user's text stays text", async () => {
  const caption = '</text><script>&"é♥';
  expect((await drawn('c.svg', { caption })).toString()).not.toContain('<script>');
  expect((await sharp(read('c.svg')).metadata()).format).toBe('svg');
  expect((await readPdf(await drawn('c.pdf', { caption })))[0].text).toBe(caption);
  expect(json('--no-picture --text', '../a').name).toBe('../a');
  expect(json('--cell-size 2 --text', '../a').files.pictures[0]).toMatch(/^output\/a-[0-9a-f]{8}\.png$/);
  refuses(/has no "猫"/, '8x8 --caption 猫');
});

test('a plotter file has one open or closed path a string, and nails on their own layer', async () => {
  const svg = (await drawn('plot.svg', { style: 'plotter', paper: '1x1m' })).toString();
  expect(svg).toContain('width="1000mm"');
  expect([...svg.matchAll(/groupmode="layer" inkscape:label="(.*?)"/g)].map((match) => match[1])).toEqual([
    '1 string',
    '2 nails',
  ]);
  expect(svg.match(/<path.*/g)).toEqual([expect.stringMatching(/fill="none".*Z"/)]);
  expect(svg).not.toMatch(/<rect|<text|fill="#/);
  expect(toSvg(sceneOf(solution, { style: 'plotter', closing: false }))).not.toContain('Z"');
});

describe('looks', () => {
  const stringColors = (tour, options) =>
    sceneOf(tour, { style: 'string', ...options }).layers[1].shapes.map(({ color }) => color);

  test('colour runs along the string, by string, or from the mask', async () => {
    const open = await solve(rectangle(8, 8), { seed: 1 });
    const gradient = stringColors(open, { gradient: 'rgb(255, 0, 0),blue' });
    expect([gradient[0], gradient.at(-1), new Set(gradient).size]).toEqual(['#ff0000', '#0000ff', 63]);
    const halves =
      '<svg xmlns="http://www.w3.org/2000/svg" width="15" height="6"><rect width="6" height="6" fill="teal"/><rect x="9" width="6" height="6" fill="orange"/></svg>';
    const two = loadTour(path(json('--cells native --no-picture', write('two.svg', halves)).files.tour)).solution;
    expect(stringColors(two, { color: 'mask' })).toEqual(['#008080', '#ffa500']);
    expect(stringColors(two, { palette: ['red', 'navy'] })).toEqual(['#ff0000', '#000080']);
  });

  test('a photograph darkens the picture where it is dark', async () => {
    write(
      'half.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><rect width="10" height="20"/></svg>',
    );
    const picture = await drawn(
      'portrait.png',
      { photo: path('half.svg'), style: 'ink', margin: 0 },
      await solve(rectangle(20, 20), { seed: 1 }),
    );
    const [left, right] = await sharp(picture).greyscale().resize(2, 1, { fit: 'fill' }).raw().toBuffer();
    expect(right - left).toBeGreaterThan(90);
  });

  test('a closed weave goes over and under in turn', async () => {
    const tour = await solve(rectangle(12, 12), { closed: true, seed: 1 });
    const bridges = weave(tour, 0);
    expect(bridges).toHaveLength(crossingsOf(answerOf(tour)));
    const balance = Array(144).fill(0);
    for (const { over, under } of bridges) [balance[over], balance[under]] = [balance[over] + 1, balance[under] - 1];
    // Going over and under in turn, the running difference takes just two values.
    expect(new Set(balance.map((_, move) => balance.slice(0, move).reduce((a, b) => a + b, 0))).size).toBe(2);
  });

  test.each(['ink', 'gold', 'wood', 'celtic', 'diagram'])('%s is the same picture as PNG and as SVG', async (style) => {
    const [png, svg] = await Promise.all(
      ['png', 'svg'].map(async (type) =>
        sharp(
          await sharp(await drawn(`look.${type}`, { style }))
            .png()
            .toBuffer(),
        )
          .resize(120)
          .removeAlpha()
          .raw()
          .toBuffer(),
      ),
    );
    expect(new Set(png).size).toBeGreaterThan(50);
    expect(png.reduce((sum, value, i) => sum + Math.abs(value - svg[i]), 0) / png.length).toBeLessThan(2);
  });

  test.each(['jpg', 'webp', 'tiff', 'gif'])(
    'a %s carries its artwork, however large, and stays a sound file',
    async (type) => {
      const tour = await solve(rectangle(...(type === 'jpg' ? [600, 600] : [30, 30])), { closed: true, seed: 1 });
      const bytes = await drawn(
        `carrier.${type}`,
        { cellSize: 0.5, nailSize: 0, style: 'ink', ...(type === 'gif' && { duration: 0.2 }) },
        tour,
      );
      expect(loadTour(path(`carrier.${type}`)).artwork).toMatchObject({ hash: tour.hash, look: { style: 'ink' } });
      expect((await sharp(bytes, { failOn: 'warning' }).raw().toBuffer()).length).toBeGreaterThan(0);
    },
  );

  test('a diagram numbers the moves, and flags override a style file', () => {
    write('look.json', '{"style": "diagram", "numbers": true, "gradient": ["red", "blue"], "background": "#123456"}');
    json('render --style look.json --color green -o d.svg', flag.hash);
    expect(read('d.svg', 'utf8')).toMatch(
      new RegExp(`fill="#123456"[\\s\\S]*stroke="#008000"[\\s\\S]*>${flag.visited}</text>`),
    );
    expect(read('d.svg', 'utf8')).not.toContain('#ff0000');
  });
});

test.each(['gif', 'webp'])('a %s winds the string in the time asked, and ends on the picture', async (type) => {
  const bytes = await drawn(`wind.${type}`, { duration: 2.5, cellSize: 30 });
  const { pages, delay } = await sharp(bytes, { animated: true }).metadata();
  expect([pages > 20, delay.reduce((a, b) => a + b)]).toEqual([true, 2500]);
  const still = await sharp(await drawn('still.png', { cellSize: 30 }))
    .raw()
    .toBuffer();
  const missing = async (page) =>
    (await sharp(bytes, { page }).removeAlpha().raw().toBuffer()).filter((value, i) => Math.abs(value - still[i]) > 70)
      .length;
  const [first, middle, last] = await Promise.all([0, pages >> 1, pages - 1].map(missing));
  expect([first > 1.5 * middle, middle > 1000, last < 30]).toEqual([true, true, true]);
});
