import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { makeArtwork, planKit, sceneOf, writePicture } from '../../src/index.ts';
import { drawingOf, styleFor } from '../../src/render/compose.ts';
import { pieceOf } from '../../src/render/view/piece.ts';
import { showing } from '../../src/support/color.ts';
import { workspace } from '../support/command.js';

const heart = await makeArtwork('heart', { closed: true, seed: 12 });
const pixelsOf = (bytes) => sharp(bytes).removeAlpha().raw().toBuffer({ resolveWithObject: true });
const shareOf = ({ data }, test) => {
  let count = 0;
  for (let at = 0; at < data.length; at += 3) count += Number(test(data[at], data[at + 1], data[at + 2]));
  return (3 * count) / data.length;
};
const isRed = (red, green) => red > 1.8 * green;

describe('nails and thread', () => {
  test('are the default where a nail can be seen, and the flat line elsewhere', async () => {
    const large = await makeArtwork('200x20', { seed: 1 });
    expect([heart.medium.style, large.medium.style]).toEqual(['nails', 'string']);
    expect(sceneOf(heart, { style: 'string' }).layers[1].shapes).toHaveLength(1);
    expect(sceneOf(heart, { fill: 'gold' }).layers[1].shapes).toHaveLength(1);
  });

  test.each([
    { style: 'wood', background: 'white' },
    { color: 'white' },
    { background: 'black' },
    { background: '#cb1a33' },
  ])('show with %j', (look) => {
    const { background, coloring } = styleFor(heart, look);
    expect(showing(coloring.colors[0], background)).toBeGreaterThan(0.2);
  });

  test('give way to white letters on wood', async () => {
    const { threads } = await makeArtwork('heart', {
      text: 'A',
      textColor: 'white',
      style: 'wood',
      seed: 1,
      effort: 0.1,
    });
    expect(showing(threads[0].color, threads[1].color)).toBeGreaterThan(0.2);
  });

  test('are at the size that the kit gives them, on a board', async () => {
    const piece = await makeArtwork('heart', { closed: true, seed: 1, board: '40x40cm', threadSize: '2mm' });
    const { pitch, thread, head } = planKit(piece);
    for (const style of [undefined, 'wood', 'string']) {
      const { layout } = drawingOf(piece, styleFor(piece, { style }));
      expect(layout.lineWidth / layout.cell).toBeCloseTo(thread / pitch, 2);
      expect(layout.nailSize / layout.cell).toBeCloseTo(head / pitch, 2);
    }
  });

  test('look the same in a PNG and an SVG, and a cutter gets lines alone', async () => {
    const { json, read } = workspace();
    json('8x8 --closed --seed 1 --cell-size 90 -o a.png -o a.svg');
    const [png, svg] = await Promise.all(['a.png', 'a.svg'].map((file) => pixelsOf(read(file))));
    expect(png.data.filter((value, at) => Math.abs(value - svg.data[at]) > 40).length / png.data.length).toBeLessThan(
      0.01,
    );
    json('8x8 --closed --uncrossed --seed 1 --style nails --fill gold -o cut.svg');
    expect(/id="string".*?<\/g>/s.exec(String(read('cut.svg')))[0].match(/<path/g)).toHaveLength(1);
  });
});

describe('a view', () => {
  test('has each later stretch over the earlier ones that it crosses', () => {
    const spans = pieceOf(drawingOf(heart, styleFor(heart, {}))).stretches.map(({ points }) =>
      points.slice(1).map((point, at) => [points[at], point]),
    );
    const gaps = spans.flatMap((later, index) =>
      later.flatMap(([a, b]) =>
        spans
          .slice(0, Math.max(0, index - 1))
          .flat()
          .flatMap(([c, d]) => {
            const area = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
            const s = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / area;
            const t = ((c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])) / area;
            const meet = s >= -1e-9 && s <= 1 + 1e-9 && t >= 0 && t <= 1;
            return meet ? [a[2] + s * (b[2] - a[2]) - c[2] - t * (d[2] - c[2])] : [];
          }),
      ),
    );
    expect(gaps.length).toBeGreaterThan(500);
    expect(gaps.filter((gap) => gap > 0).length / gaps.length).toBeGreaterThan(0.95);
  });

  test('shows the whole board or a detail, carries its artwork, and is the same each time', async () => {
    const { json, read } = workspace();
    const made = json('heart --closed --seed 12 --view angled --paper 400x300px -o a.png -o a.jpg -o a.pdf');
    expect(['a.png', 'a.jpg', 'a.pdf'].map((file) => json('show --store none', file).id)).toEqual(
      Array(3).fill(made.id),
    );
    json('render a.jpg -o again.png');
    expect(read('again.png').equals(read('a.png'))).toBe(true);
    json('render a.png --view close -o close.png');
    const [angled, close] = await Promise.all(['a.png', 'close.png'].map((file) => pixelsOf(read(file))));
    const isTable = (red, _, blue) => blue > red + 10;
    expect([angled.info.width, angled.info.height, shareOf(close, isTable) < 0.01]).toEqual([400, 300, true]);
    expect(shareOf(angled, isTable)).toBeGreaterThan(0.3);
    expect(shareOf(close, isRed)).toBeGreaterThan(2 * shareOf(angled, isRed));
    expect(shareOf(angled, isRed)).toBeGreaterThan(0.03);
    expect(json('render a.png --view flat --no-picture').look).toEqual({ paper: made.look.paper });
  });

  test('tells its progress, and writes nothing when it is stopped', async () => {
    const { path, read } = workspace();
    const stopper = new AbortController();
    const onProgress = ({ done }) => done > 0 && stopper.abort();
    const writing = writePicture(heart, path('a.png'), { view: 'close', signal: stopper.signal, onProgress });
    await expect(writing).rejects.toThrow(/stopped before it was finished/);
    expect(() => read('a.png')).toThrow(/ENOENT/);
  });

  test('is refused before any work where it cannot be had', () => {
    const { refuses } = workspace();
    refuses(/SVG does not suit/, 'heart --view close -o a.svg');
    refuses(/tile is not built/, '24x24 --wrap both --view close');
    refuses(/up to 50,000 nails/, '300x300 --view angled');
    refuses(/at most 12,000,000 pixels/, 'heart --view angled --paper 9000x9000px');
  });
});
