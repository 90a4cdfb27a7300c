import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { MAIN, workspace } from '../support/command.js';

const hasFfmpeg = spawnSync('ffprobe', ['-version']).status === 0;
if (!hasFfmpeg && process.env.REQUIRE_FFMPEG) throw new Error('ffmpeg is required, and none is on the PATH.');
const { json, read, path } = workspace();
const meanDifference = (one, other) => one.reduce((sum, value, i) => sum + Math.abs(value - other[i]), 0) / one.length;

test.skipIf(!hasFfmpeg).each([
  ['', 1080, 1080],
  ['--orientation portrait', 1080, 1920],
  ['--paper A3 --orientation landscape', 1920, 1358],
  ['--cell-size 9 --margin 0.5 --background none', 56, 56],
])('an MP4 with "%s" is %i × %i', (flags, width, height) => {
  json(`6x6 --closed --seed 1 --duration 0.4 -o a.mp4 ${flags}`);
  const { streams } = JSON.parse(
    execFileSync('ffprobe', ['-v', 'error', '-show_streams', '-of', 'json', path('a.mp4')]),
  );
  expect(streams).toMatchObject([{ width, height, pix_fmt: 'yuv420p', nb_frames: '12' }]);
  expect(read('a.mp4').indexOf('moov')).toBeLessThan(read('a.mp4').indexOf('mdat'));
});

test.skipIf(!hasFfmpeg)('a video starts bare and ends on the picture, in its colours', async () => {
  json('6x6 --closed --seed 1 --duration 1 --paper 240x240px --background navy --color gold -o b.mp4 -o b.png');
  const video = execFileSync(
    'ffmpeg',
    ['-v', 'error', '-i', path('b.mp4'), '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-'],
    { maxBuffer: 1e8 },
  );
  const still = await sharp(read('b.png')).removeAlpha().raw().toBuffer();
  expect(meanDifference(video.subarray(-still.length), still)).toBeLessThan(6);
  expect(meanDifference(video.subarray(0, still.length), still)).toBeGreaterThan(20);
});

test('a GIF on a large paper is scaled for a screen', async () => {
  json('4x4 --seed 1 --paper A3 --duration 0.2 -o large.gif');
  expect(await sharp(read('large.gif')).metadata()).toMatchObject({ width: 1358, height: 1920 });
});

test('without ffmpeg it says so before any work', () => {
  const { cwd } = workspace();
  const { status, stderr } = spawnSync(process.execPath, [MAIN, '6x6', '-o', 'a.mp4'], {
    cwd,
    env: { PATH: cwd },
    encoding: 'utf8',
  });
  expect([status, stderr, readdirSync(cwd)]).toEqual([
    2,
    expect.stringMatching(/^tour-art: An MP4 needs ffmpeg.*none on the PATH.*\n$/),
    [],
  ]);
});

test.each(['#00000000', '#ffffff80', '#ffffff'])(
  'a translucent string on %s ends as in the still picture',
  async (background) => {
    json(
      `6x6 --closed --seed 1 --style string --duration 1 --cell-size 20 --color #ff000060 --line-width 6 --background ${background} -o c.webp -o c.gif -o c.png`,
    );
    const onWhite = async (image) => image.flatten({ background: 'white' }).raw().toBuffer();
    const still = await onWhite(sharp(read('c.png')));
    for (const file of ['c.webp', 'c.gif']) {
      const { pages } = await sharp(read(file)).metadata();
      expect(meanDifference(await onWhite(sharp(read(file), { page: pages - 1 })), still), file).toBeLessThan(0.6);
    }
  },
);
