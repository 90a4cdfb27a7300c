import { copyFileSync, linkSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rectangle, solve, writePicture } from '../../src/index.ts';
import { ROOT, workspace } from '../support/command.js';

const { json, run, refuses, path, read, write, cwd } = workspace();
for (const name of ['m.png', 'p.png', 'g.png'])
  copyFileSync(`${ROOT}/masks/${{ m: 'moon', p: 'paw', g: 'cat' }[name[0]]}.png`, path(name));
copyFileSync(`${ROOT}/dist/assets/Inter-Regular.ttf`, path('font.svg'));
mkdirSync(path('deep/er'), { recursive: true });
write('deep/s.json', '{"photo": "../p.png"}');
write('style.csv', '{"style": "gold"}');
const { hash, files } = json('6x6 --seed 1 -o export.png -o export.pdf');
linkSync(path('g.png'), path('hard.png'));
for (const [link, target] of Object.entries({
  here: '.',
  er: 'deep/er',
  'ahead.png': 'f.png',
  'other.svg': 'a.png',
  'saved.png': files.tour,
}))
  symlinkSync(target, path(link));

test.each([
  'inspect m.png --fix f.png -o ./f.png',
  'inspect m.png --fix f.png -o here/f.png',
  'inspect m.png --fix f.png -o ahead.png',
  'inspect m.png --fix f.png -o new/../f.png',
  'inspect m.png --fix deep/f.png -o er/../f.png',
  'inspect --text A --font font.svg -o font.svg',
  'warnsdorff m.png -o here/m.png',
  'variations 8x8 --style deep/s.json -o p.png',
  'variations 8x8 --guide g.png -o hard.png',
  '8x8 --style style.csv -o style.csv',
  '8x8 -o a.png -o other.svg',
  '8x8 -o saved.png',
  'render export.png -o here/export.png',
  `render ${hash} --photo p.png -o deep/../p.png`,
  'kit export.pdf --width 30cm -o ./export.pdf',
])('%s is refused, and changes no file', (line) => {
  const contents = () =>
    readdirSync(cwd, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => [name, read(name, 'hex')]);
  const before = contents();
  refuses(/would be lost/, line);
  expect(contents()).toEqual(before);
});

test('one file named twice is written once, and a picture that is drawn again stays', () => {
  expect(run('6x6 -o twice.svg -o ./twice.svg')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/written once/),
  });
  const [picture] = json('6x6 --seed 1 --color blue --cell-size 8').files.pictures;
  const before = read(picture);
  expect(json('render --color red', picture).files.pictures).not.toEqual([picture]);
  expect(read(picture).equals(before)).toBe(true);
});

test('the library guards its inputs too', async () => {
  await expect(
    writePicture(await solve(rectangle(6, 6)), path('p.png'), { style: path('deep/s.json') }),
  ).rejects.toThrow(/would be lost/);
});
