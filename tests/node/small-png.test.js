import sharp from 'sharp';
import { expect, test } from 'vitest';
import { smallPng } from '../../src/node/images/small-png.ts';
import { Random } from '../support/internals.js';

const random = new Random(1);
const noise = sharp(
  new Uint8Array(4 * 13 * 7).map(() => random.below(256)),
  { raw: { width: 13, height: 7, channels: 4 } },
);

test.each([
  ['RGBA', (image) => image.png()],
  ['RGB', (image) => image.removeAlpha().png()],
  ['grey with alpha', (image) => image.toColourspace('b-w').png()],
  ['a palette with alpha', (image) => image.png({ palette: true })],
  ['four colours', (image) => image.png({ colours: 4 })],
])('a small PNG in %s reads as sharp reads it', async (_, encode) => {
  const bytes = await encode(noise.clone()).toBuffer();
  expect((await smallPng(bytes)).data).toEqual(await sharp(bytes).toColourspace('srgb').ensureAlpha().raw().toBuffer());
});

test('one that is turned, profiled, deep or cut short is left to sharp', async () => {
  const others = [
    noise.clone().withMetadata({ orientation: 6 }),
    noise.clone().withIccProfile('p3'),
    noise.clone().toColourspace('rgb16'),
  ];
  const files = await Promise.all(others.map((image) => image.png().toBuffer()));
  files.push((await noise.png().toBuffer()).subarray(0, 200));
  expect(await Promise.all(files.map((bytes) => smallPng(bytes)))).toEqual(Array(4).fill(undefined));
});
