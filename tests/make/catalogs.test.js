import { expect, test } from 'vitest';
import { makeArtwork, planKit } from '../../src/index.ts';
import { catalogIn } from '../../src/make/read/catalog.ts';
import { fileOfBytes } from '../../src/support/input-file.ts';

const read = (text) => catalogIn(fileOfBytes('threads.txt', new TextEncoder().encode(text)));

test.each([
  'Number,Name,Red,Green,Blue,Hex\n110,Deep Soot,24,24,30,18181E\n641,Poppy,220,45,50,DC2D32',
  '\ufeffOur threads\r\nFloss#;Description;R;G;B;Row\r\n110;Deep Soot;24;24;30;row 1\r\n641;Poppy;220;45;50;row 2\r\n\r\n',
  'colour name\thex\tcode\nDeep Soot\t#18181e\t110\nPoppy\t#dc2d32\t641',
  'SKU,Color,RGB\n110,Deep Soot,"24, 24, 30"\n641,Poppy,"rgb(220,45,50)"',
  '110,Deep Soot,24,24,30\n641,Poppy,220,45,50',
  'Deep Soot,110,#18181E\nPoppy,641,#DC2D32',
  'GIMP Palette\nName: Ink/Stitch: Ours\n# RGB\n24\t24\t30\t     Deep Soot   110\t40wt\t12.5\n220\t45\t50\tPoppy 641\tpolyester',
])('a list of threads is read as shops write it: %#', (text) => {
  expect(read(text)).toEqual({ '#18181e': 'Deep Soot 110', '#dc2d32': 'Poppy 641' });
});

test('a row without a colour is named', () => {
  expect(() => read('Name,Hex\nSoot,18181E\nPoppy,')).toThrow(/line 3/);
  expect(() => read('Name,Price\nSoot,2')).toThrow(/lists no colours/);
});

test('a colour with nothing near it is kept, and named', async () => {
  const catalog = { '#cc506c': 'Berry 105', '#e8e228': 'Lemon 101' };
  const black = await makeArtwork('6x6', { color: 'black', catalog });
  expect([black.threads[0].color, black.notices.join()]).toEqual([
    '#000000',
    expect.stringMatching(/nothing near black/),
  ]);
  expect(planKit(black, { pitch: '20mm', catalog }).warnings.join()).toMatch(/nothing near black/);
  expect((await makeArtwork('6x6', { color: 'crimson', catalog })).threads[0].color).toBe('#cc506c');
});
