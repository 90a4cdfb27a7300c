import { existsSync, readdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { loadTour, writePicture } from '../../src/index.ts';
import { RELEASED, ROOT, workspace } from '../support/command.js';

const { path, json } = workspace();
const tour = loadTour(`${RELEASED}/looks/tour.json`).artwork;
const pixelsOf = (file) => sharp(file).ensureAlpha().raw().toBuffer({ resolveWithObject: true });

const LOOKS = Object.entries(JSON.parse(readFileSync(`${RELEASED}/looks.json`)));
const THIN = { lineWidth: '0.095cell', nailSize: '0.25cell', nailColor: '#2b2522' };
/** Presets that were redrawn, with the flags that give the released picture. The rest of them keep only their size. */
const AS_RELEASED = {
  string: THIN,
  gradient: THIN,
  gold: { gradient: '#cf9a35,#f9e29a,#dcab48,#fcecb5', lineWidth: '0.11cell', nailSize: '0.2cell' },
};
const REDRAWN = ['wood', 'celtic', 'numbers', 'print'];

test.each(LOOKS.filter(([name]) => REDRAWN.includes(name)))('%s keeps its size', async (name, look) => {
  await writePicture(tour, path('now.png'), look);
  expect((await pixelsOf(readFileSync(path('now.png')))).info).toEqual(
    (await pixelsOf(`${RELEASED}/looks/${name}.png`)).info,
  );
});

test.each(LOOKS.filter(([name]) => !REDRAWN.includes(name)))('%s looks the same', async (name, look) => {
  await writePicture(tour, path('now.png'), {
    ...look,
    ...AS_RELEASED[name],
    photo: look.photo && `${ROOT}/masks/${look.photo}.png`,
  });
  await expectAlike(readFileSync(path('now.png')), `${RELEASED}/looks/${name}.png`);
});

test.each(readdirSync(`${RELEASED}/pictures-3`))('%s is drawn again as it was, under its id', async (name) => {
  const file = `${RELEASED}/pictures-3/${name}`;
  const { id } = loadTour(file).artwork;
  expect([json('render -o again.png', file).id, json('show again.png').id]).toEqual([id, id]);
  await expectAlike(readFileSync(path('again.png')), file);
  expect(existsSync(path('output'))).toBe(false);
});

async function expectAlike(...files) {
  const [now, then] = await Promise.all(files.map(pixelsOf));
  expect(now.info).toEqual(then.info);
  // Platforms smooth edges a little differently.
  const differences = now.data.map((value, i) => Math.abs(value - then.data[i]));
  expect(differences.reduce((sum, value) => sum + value, 0) / differences.length).toBeLessThan(0.5);
  expect(differences.filter((value) => value > 64).length / differences.length).toBeLessThan(0.001);
}
