import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readMask, solve, writePicture } from '../../src/index.ts';
import { RELEASED, ROOT, workspace } from '../support/command.js';

const { path } = workspace();
const tour = await solve(await readMask('heart', { cells: 12 }), { closed: true, seed: 1 });
const pixelsOf = (file) => sharp(file).ensureAlpha().raw().toBuffer({ resolveWithObject: true });

test.each(Object.entries(JSON.parse(readFileSync(`${RELEASED}/looks.json`))))(
  '%s looks the same',
  async (name, look) => {
    await writePicture(tour, path('now.png'), { ...look, photo: look.photo && `${ROOT}/masks/${look.photo}.png` });
    const [now, then] = await Promise.all(
      [readFileSync(path('now.png')), `${RELEASED}/looks/${name}.png`].map(pixelsOf),
    );
    expect(now.info).toEqual(then.info);
    // Platforms smooth edges a little differently.
    const differences = now.data.map((value, i) => Math.abs(value - then.data[i]));
    expect(differences.reduce((sum, value) => sum + value, 0) / differences.length).toBeLessThan(0.5);
    expect(differences.filter((value) => value > 64).length / differences.length).toBeLessThan(0.001);
  },
);
