import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readMask, readPixels } from '../../src/index.ts';
import { rowsOf } from '../support/checker.js';
import { workspace } from '../support/command.js';

const SHAPE = ['.########.', '##########', '####..####', '##########', '..######..'];
const squares = (gap, cell) => [...SHAPE.join('')].map((mark) => (mark === '#' ? cell : gap));
const { write } = workspace();
const read = async (content, options) => rowsOf(await readMask(write('picture.png', await content), options));
const bytes = (...parts) =>
  Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'latin1') : Buffer.from(part))));

/** A grey TIFF of one strip. Sample formats are 1 for unsigned, 2 for signed and 3 for floats. */
function tiff(samples, format, { bits = 8 * samples.BYTES_PER_ELEMENT, compression = 1 } = {}) {
  const tags = Object.entries({
    256: 10,
    257: 5,
    258: bits,
    259: compression,
    262: 1,
    273: 8,
    277: 1,
    278: 5,
    279: samples.byteLength,
    339: format,
  });
  const folder = Uint16Array.from([tags.length, ...tags.flatMap(([tag, value]) => [tag, 3, 1, 0, value, 0]), 0, 0]);
  return bytes('II*\0', Uint32Array.of(8 + samples.byteLength).buffer, samples.buffer, folder.buffer);
}

test.each([
  ['a plain PBM', `P1\n# mine\n10 5\n${squares(0, 1).join('')}`],
  [
    'a raw PBM',
    bytes(
      'P4 10 5\n',
      SHAPE.flatMap((row) =>
        row
          .padEnd(16, '.')
          .match(/.{8}/g)
          .map((eight) =>
            Number.parseInt(
              eight.replace(/./g, (mark) => +(mark === '#')),
              2,
            ),
          ),
      ),
    ),
  ],
  ['a plain PGM', `P2\r\n10 5\r\n15\r\n${squares(15, 2).join(' ')}`],
  ['a 16-bit PGM', bytes('P5 10 5 65535\n', squares([255, 255], [9, 0]).flat())],
  ['a PPM', bytes('P6 10 5 255\n', squares([255, 255, 255], [200, 0, 0]).flat())],
  ['a float TIFF', tiff(Float32Array.from(squares(1, 0)), 3)],
  ['a float TIFF of measurements', tiff(Float32Array.from(squares(0.02, -0.013)), 3)],
  ['a float TIFF with no number outside', tiff(Float32Array.from(squares(Number.NaN, 3.5)), 3)],
  ['a 32-bit TIFF', tiff(Uint32Array.from(squares(4e9, 70_000)), 1)],
  ['12 bits in a 16-bit TIFF', tiff(Uint16Array.from(squares(4000, 90)), 1)],
])('%s is read', async (_, content) => {
  expect(await read(content)).toEqual(SHAPE);
});

test.each([
  [
    '8 bits',
    () =>
      sharp(Buffer.from(squares(0, 1)), { raw: { width: 10, height: 5, channels: 1 } })
        .png()
        .toBuffer(),
  ],
  [
    '16 bits, several labels',
    () =>
      tiff(
        Uint16Array.from(squares(0, 1), (label, id) => label * (1 + (id % 9))),
        1,
      ),
  ],
  ['32 bits', () => tiff(Int32Array.from(squares(0, 1)), 2)],
])('labels in %s are white on black', async (_, content) => {
  expect(await read(content(), { invert: true })).toEqual(SHAPE);
});

test.each([
  ['a Photoshop document', bytes('8BPS\0\x01', Array(40).fill(0))],
  ['a Windows icon', bytes('\0\0\x01\0\x01\0', Array(40).fill(0))],
  ['a PDF', '%PDF-1.4\n'],
  ['a 12-bit TIFF', tiff(new Uint16Array(50), 1, { bits: 12 })],
  ['a TIFF with ZSTD compression', tiff(new Uint8Array(50), 1, { compression: 50_000 })],
  ['cut short', 'P5 10 5 255\nabc'],
])('what is %s is called so', async (kind, content) => {
  await expect(read(content)).rejects.toThrow(`is ${kind}`);
  await expect(readPixels(write('photo.jpg', content))).rejects.toThrow(`is ${kind}`);
});

describe('an SVG', () => {
  const outline = squares(0, 1)
    .map((on, id) => (on ? `M${id % 10} ${Math.floor(id / 10)}h1v1h-1z` : ''))
    .join('');
  const svg = (inner, root = '') =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 12 7" ${root}>${inner}</svg>`;
  const onPaper = (paper, ink) => `<rect x="-1" y="-1" width="12" height="7" ${paper}/><path ${ink} d="${outline}"/>`;
  const embedded = async (format, side) => {
    const grey = sharp(Buffer.from(squares(255, 0)), { raw: { width: 10, height: 5, channels: 1 } }).resize(
      side,
      side / 2,
      { kernel: 'nearest' },
    );
    const data = await grey.toFormat(format, { lossless: true, compressionLevel: 0 }).toBuffer();
    return svg(`<image width="10" height="5" href="data:image/${format};base64,${data.toString('base64')}"/>`);
  };

  test.each([
    [
      'in UTF-16',
      () => Buffer.from(`\uFEFF<?xml version="1.0" encoding="UTF-16"?>${svg(onPaper('fill="#fff"', ''))}`, 'utf16le'),
    ],
    [
      'in Latin-1',
      () => bytes(`<?xml version="1.0" encoding="ISO-8859-1"?><!-- é -->${svg(onPaper('fill="#fff"', ''))}`),
    ],
    [
      'with variables',
      () =>
        svg(
          `<style>:root{--a:#fff}@media (prefers-color-scheme:dark){:root{--a:#000}}.p{fill:var(--a)}</style>${onPaper('class="p"', 'fill="var(--none, navy)"')}`,
        ),
    ],
    [
      'with one variable in two scopes',
      () => svg(onPaper('style="--c:white;fill:var(--c)"', 'style="--c:red;fill:var(--c)"')),
    ],
    [
      'in oklch',
      () =>
        svg(
          onPaper('fill="oklch(100% 0 0)"', 'style="fill:color-mix(in srgb, oklch(0.4 0.1 var(--hue)), red)"'),
          'style="--hue:250"',
        ),
    ],
    ['with a WebP in it', () => embedded('webp', 400)],
    ['with a large picture in it', () => embedded('png', 2400)],
  ])('%s', async (_, content) => {
    expect(await read(content(), { cells: 10 })).toEqual(SHAPE);
  });

  test.each(['stroke-width="0.00001"', 'stroke-width="0.01" vector-effect="non-scaling-stroke"'])(
    'keeps an outline with %s',
    async (thin) => {
      const rows = await read(svg(`<g fill="none" stroke="red"><rect width="10" height="5" ${thin}/></g>`), {
        strokes: 'fill',
        cells: 20,
      });
      expect(rows.join('').replaceAll('.', '').length).toBeGreaterThan(190);
    },
  );

  test('says that a linked picture is not fetched', async () => {
    const link = '<image width="10" height="5" href="beside.png"/>';
    await expect(read(svg(link))).rejects.toThrow(/links to "beside.png", and a linked picture is not fetched/);
    expect((await readMask(write('both.svg', svg(`${link}<path d="${outline}"/>`)))).notices.join()).toMatch(
      /not fetched/,
    );
  });
});

test.each([
  ['an id over a later class', '#a { --c: black } .b { --c: white } rect { fill: var(--c) }'],
  ['a descendant selector that does not match', 'rect { --c: black; fill: var(--c) } g .b { --c: white }'],
  ['an important rule over an id', '.b { --c: black !important; fill: var(--c) } #a { --c: white }'],
  ['a plain colour of an id over a variable', '#a { fill: black } .b { fill: var(--none, white) }'],
])('CSS in an SVG keeps to the cascade: %s', async (_, sheet) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><style>${sheet}</style><rect id="a" class="b" x="2" y="2" width="5" height="5"/></svg>`;
  const { on } = await readMask(workspace().write('a.svg', svg), { cells: 5 });
  expect([on.length, on.includes(0)]).toEqual([25, false]);
});
