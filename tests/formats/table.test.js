import { fileTypeFromBuffer } from 'file-type';
import { expect, test } from 'vitest';
import { loadTour, rectangle, solve, writePicture } from '../../src/index.ts';
import { workspace } from '../support/command.js';
import { FORMATS } from '../support/internals.js';

const tour = await solve(rectangle(5, 6), { closed: true, seed: 1 });
const { path, read, run } = workspace();
const help = run('help all').stdout + run('edition --help').stdout;

// A video needs ffmpeg, and has tests of its own.
test.each(FORMATS.filter(({ animation }) => animation !== 'video'))(
  '$name is what the table says of it',
  async (format) => {
    for (const extension of format.extensions) {
      const file = path(`a.${extension}`);
      await writePicture(tour, file, { cellSize: 4 });
      const { mime = format.mediaType } = (await fileTypeFromBuffer(read(`a.${extension}`))) ?? {};
      expect(mime.replace('application/xml', 'image/svg+xml')).toBe(format.mediaType);
      if (format.carriesArtwork) expect(loadTour(file).artwork.hash).toBe(tour.hash);
      else expect(() => loadTour(file)).toThrow(/holds no tour/);
    }
    expect(help).toContain(`.${format.extensions[0]}`);
  },
);
