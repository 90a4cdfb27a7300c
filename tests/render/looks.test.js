import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { readMask, rectangle, sceneOf, solve } from '../../src/index.ts';
import { weave } from '../../src/render/looks/weave.ts';
import { MAIN, workspace } from '../support/command.js';

const heart = await solve(await readMask('heart'), { closed: true, seed: 1, symmetry: 'mirror' });
const board = await solve(rectangle(8, 8), { closed: true, seed: 1 });
const shapesIn = (scene, layer) => scene.layers.find(({ name }) => name === layer).shapes;
const pairsOf = (points) => Array.from({ length: points.length / 2 }, (_, i) => [points[2 * i], points[2 * i + 1]]);
const movesOf = (scene) =>
  shapesIn(scene, 'string').flatMap(({ points, color, closed }) => {
    const corners = pairsOf(closed ? [...points, points[0], points[1]] : points);
    return corners.slice(1).map((to, i) => ({
      from: corners[i],
      to,
      color,
      x: (to[0] + corners[i][0]) / 2,
      y: (to[1] + corners[i][1]) / 2,
    }));
  });

function distanceTo([x, y], { from: [ax, ay], to: [bx, by] }) {
  const share = Math.max(
    0,
    Math.min(1, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)),
  );
  return Math.hypot(x - ax - share * (bx - ax), y - ay - share * (by - ay));
}

test('gold is as symmetric as its tour', () => {
  const scene = sceneOf(heart, { style: 'gold' });
  const colors = new Map(movesOf(scene).map(({ x, y, color }) => [`${x},${y}`, color]));
  expect(new Set(colors.values()).size).toBeGreaterThan(50);
  expect(movesOf(scene).filter(({ x, y, color }) => colors.get(`${scene.width - x},${y}`) !== color)).toEqual([]);
});

test.each([
  [{ gradientShape: 'linear' }, ({ y }) => y],
  [{ gradientAngle: 270 }, ({ x }) => -x],
  [{ gradientShape: 'radial', margin: 0, cellSize: 10 }, ({ x, y }) => Math.hypot(x - 40, y - 40)],
])('a gradient with %o goes by place, from its first colour to its last', (options, placeOf) => {
  const moves = movesOf(sceneOf(board, { style: 'string', gradient: 'black,white', ...options })).sort(
    (a, b) => placeOf(a) - placeOf(b),
  );
  const colors = moves.map(({ color }) => color);
  expect([colors[0], colors.at(-1), colors]).toEqual(['#000000', '#ffffff', colors.toSorted()]);
});

test('in wood the thread goes round each nail, and through none', () => {
  const scene = sceneOf(board, { style: 'wood', cellSize: 100, margin: 0 });
  const threads = shapesIn(scene, 'string').filter(({ kind, width }) => kind === 'line' && width === 12.5);
  const spans = threads.flatMap(({ points }) =>
    pairsOf(points)
      .slice(1)
      .map((to, i) => ({ from: pairsOf(points)[i], to })),
  );
  const gaps = Array.from({ length: 64 }, (_, id) =>
    Math.min(...spans.map((span) => distanceTo([50 + 100 * (id % 8), 50 + 100 * (id >> 3)], span))),
  );
  // Half a shank and half the thread.
  expect([Math.min(...gaps) > 11.5, Math.max(...gaps) < 12.5]).toEqual([true, true]);
});

test('where three ribbons meet on a spot, one lies on top', async () => {
  const tour = await solve(rectangle(12, 12), { closed: true, seed: 1, pattern: 'stars' });
  const cyclesAt = (wide) => {
    const bridges = weave(tour, wide);
    const isOver = new Set(bridges.map(({ over, under }) => `${over},${under}`));
    return bridges.filter((one) =>
      bridges.some((two) => two.over === one.under && isOver.has(`${two.under},${one.over}`)),
    ).length;
  };
  expect([cyclesAt(0) > 50, cyclesAt(2)]).toEqual([true, 0]);
});

test.each(['diagram', 'figure'])('in %s the numbers stand clear of the path', (style) => {
  const scene = sceneOf(board, { style, numbers: true, cellSize: 100 });
  const labels = shapesIn(scene, 'nails').filter(({ kind }) => kind === 'text');
  const gaps = labels.map(({ x, y, size }) =>
    Math.min(...movesOf(scene).map((move) => distanceTo([x, y - 0.36 * size], move))),
  );
  expect([labels.length, Math.min(...gaps) > 12]).toEqual([64, true]);
  expect(shapesIn(scene, 'nails').filter(({ radius }) => radius > 15)).toEqual([]);
});

test('a figure has only black and white', () => {
  const { layers } = sceneOf(board, { style: 'figure', numbers: true, caption: 'A tour' });
  expect(new Set(layers.flatMap(({ shapes }) => shapes.map(({ color }) => color)))).toEqual(
    new Set(['#000000', '#ffffff']),
  );
});

test('a plain run loads no type, edition or video', () => {
  const { cwd, write } = workspace();
  const spy = write('spy.cjs', "process.on('exit', () => console.log(Object.keys(require.cache).join()))");
  const { stdout: output } = spawnSync(
    process.execPath,
    ['-r', spy, MAIN, 'heart.png', '--closed', '--attempts', '1000'],
    { cwd, encoding: 'utf8' },
  );
  expect(output).toMatch(/command\.js/);
  expect(output).not.toMatch(/fontkit|bidi|command-(captions|lettering|edition|video|kit|server)/);
});
