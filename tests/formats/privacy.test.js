// An export holds nothing of the user's that it does not show, and still reopens under its id.
import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { loadTour, saveArtwork } from '../../src/index.ts';
import { RELEASED, ROOT, workspace } from '../support/command.js';

const CAT = `${ROOT}/photos/cat.jpg`;
const carriedBy = (bytes) =>
  JSON.parse(inflateSync(Buffer.from(/tour-art\+zlib:([^;]*);/.exec(bytes.toString('latin1'))[1], 'base64')));
const pixelsOf = (bytes) => sharp(bytes).raw().toBuffer();

/** All the text of a file: as it stands, in the artwork that it carries, and on a PDF's pages and in its title. */
async function textIn(bytes) {
  const texts = [bytes.toString('latin1')];
  if (texts[0].includes('tour-art+zlib:')) texts.push(JSON.stringify(carriedBy(bytes)));
  if (!texts[0].startsWith('%PDF')) return texts.join();
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  for (let page = 1; page <= pdf.numPages; page++)
    texts.push(...(await (await pdf.getPage(page)).getTextContent()).items.map(({ str }) => str));
  return [...texts, (await pdf.getMetadata()).info.Title].join();
}

test.each([
  ['--portrait Secret.jpg --subject none --cells 30 --effort 0.05'],
  ['heart --portrait Secret.jpg --subject none --cells 30 --effort 0.05'],
  ['Secret.jpg --cells 24'],
])("a file's name is in no export, which reopens under its id: %s", async (line) => {
  const { json, read, path } = workspace();
  copyFileSync(CAT, path('Secret.jpg'));
  const files = ['a.png', 'a.svg', 'a.pdf', 'a.gcode', 'a.dxf'];
  const { id } = json(line, ...files.flatMap((file) => ['-o', file]));
  json('render --no-embed -o bare.pdf', id);
  const kit = json('kit --pitch 15mm', id).files;
  for (const file of [...files, 'bare.pdf', kit.kit, kit.player])
    expect(await textIn(read(file))).not.toMatch(/Secret/);
  expect(carriedBy(read('a.png')).colors).toBeUndefined();
  expect(json('show a.png').name).toMatch(/Secret/);
  for (const file of ['a.png', 'a.svg', 'a.pdf', kit.kit]) expect(json('show --store elsewhere', file).id).toBe(id);
});

test("a title is shown, and a buyer's name only names the file", async () => {
  const { json, read, write } = workspace();
  const { id } = json('6x6 --name Sunrise -o a.pdf');
  expect(await textIn(read('a.pdf'))).toMatch(/Sunrise/);
  expect(read(json('kit --pitch 20mm', id).files.player, 'utf8')).toMatch(/Sunrise/);

  write('orders.csv', 'Billing Name,Notes\nOdile Marsh,With love\n');
  const [print] = json(
    'edition 6x6 --list orders.csv --caption {Notes} --format pdf,gcode --name',
    '{Billing Name}',
  ).prints;
  json('render -o later.pdf', print.id);
  expect(print.files[0]).toMatch(/Odile-Marsh/);
  for (const file of [...print.files, 'later.pdf']) expect(await textIn(read(file))).not.toMatch(/Odile/);
  json('rename', print.id, 'Dusk');
  json('render -o titled.pdf', print.id);
  expect(await textIn(read('titled.pdf'))).toMatch(/Dusk/);
});

test.each(['heart --cells 16', 'star --cells 20 --outline --no-closing', '8x8 --wrap both --paper A6 --dpi 50'])(
  'of a photograph only the widths are carried, and they draw the same picture: %s',
  async (board) => {
    const { json, read, path, run } = workspace();
    const { id, visited } = json(`${board} --closed --seed 1 -o a.png --photo`, CAT);
    const { look, rows } = carriedBy(read('a.png'));
    expect(Object.keys(look.photo).sort()).toEqual(['hash', 'moves', 'nails', 'range', 'source']);
    expect(Buffer.from(look.photo.nails, 'base64').length).toBe(rows.join('').replaceAll('.', '').length);
    expect(Buffer.from(look.photo.moves, 'base64').length).toBeLessThan(10 * visited);
    rmSync(path('output'), { recursive: true });
    expect(json('render a.png -o b.png').id).toBe(id);
    const [first, again] = await Promise.all([pixelsOf(read('a.png')), pixelsOf(read('b.png'))]);
    expect(first.filter((value, at) => Math.abs(value - again[at]) > 40).length / first.length).toBeLessThan(0.002);
    expect(run('render a.png --pattern taut -o c.png').status).toBe(0);
  },
);

test('what lies outside the shape changes nothing that is carried', async () => {
  const { json, read, write } = workspace();
  const marked = (tone) =>
    sharp(CAT)
      .resize(64, 64)
      .composite([{ input: { create: { width: 6, height: 6, channels: 3, background: tone } }, gravity: 'southwest' }])
      .png()
      .toBuffer();
  const carried = [];
  for (const tone of ['#666', '#888']) {
    json('heart --cells 16 --seed 1 -o a.png --photo', write('photo.png', await marked(tone)));
    carried.push({ ...carriedBy(read('a.png')).look.photo, source: undefined });
  }
  expect(carried[0]).toEqual(carried[1]);
});

test('a kit carries no caption and no widths, and the store gets them back from a fuller copy', async () => {
  const { json, read, path } = workspace();
  const { id } = json('heart --cells 16 --caption Secret -o a.png --photo', CAT);
  json('kit --pitch 20mm -o kit.pdf', id);
  expect(carriedBy(read('kit.pdf')).look).toBeUndefined();
  const store = path('other');
  for (const file of ['kit.pdf', 'a.png', 'kit.pdf'])
    await saveArtwork(loadTour(path(file), path('none')).artwork, store);
  expect(readdirSync(store)).toHaveLength(1);
  expect(loadTour(id, store).artwork.look).toMatchObject({ caption: 'Secret', photo: { moves: expect.any(String) } });
});

test('a picture of format version 3 is drawn the same, and a new export of it leaks nothing', async () => {
  const { json, read } = workspace();
  const old = `${RELEASED}/exports/photo-3.png`;
  const { id, look } = json('show', old);
  expect([look.photo.width > 0, json('show', old).name]).toEqual([true, 'Secret']);
  json('render -o a.png --store first', old);
  expect(json('render a.png -o b.png --store second').id).toBe(id);
  expect(await textIn(read('a.png'))).not.toMatch(/Secret|tones/);
  for (const file of ['a.png', 'b.png']) {
    const [then, now] = await Promise.all([pixelsOf(old), pixelsOf(read(file))]);
    expect(then.filter((value, at) => Math.abs(value - now[at]) > 40).length / then.length).toBeLessThan(0.0005);
  }
});
