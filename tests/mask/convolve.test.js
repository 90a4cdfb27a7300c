import { expect, test } from 'vitest';
import { convolved, Random } from '../support/internals.js';

test.each([
  [1, 1, [4], 8],
  [7, 5, [8, 4], 16],
  [33, 8, [4, 12], 8],
])('the quick convolution of %d × %d squares equals the plain sum', (width, height, channels, outs) => {
  const random = new Random(width);
  const noise = (length) => new Float32Array(length).map(() => random.fraction() - 0.5);
  const parts = channels.map((count) => noise(width * height * count));
  const ins = channels.reduce((sum, count) => sum + count);
  const [filter, bias] = [noise(9 * ins * outs), noise(outs)];
  const channelsAt = (x, y) =>
    x < 0 || y < 0 || x >= width || y >= height
      ? Array(ins).fill(0)
      : channels.flatMap((count, part) => [...parts[part].slice((y * width + x) * count).slice(0, count)]);
  const result = convolved({ width, height }, parts, filter, bias);
  expect(result).toHaveLength(width * height * outs);
  result.forEach((value, at) => {
    const [square, out] = [Math.floor(at / outs), at % outs];
    const [x, y] = [square % width, Math.floor(square / width)];
    const near = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].flatMap((dx) => channelsAt(x + dx, y + dy)));
    const sum = near.reduce((total, each, index) => total + each * filter[index * outs + out], bias[out]);
    expect(value).toBeCloseTo(Math.max(0, sum), 4);
  });
});
