import type { Plane } from '../../mask/image/plane.js';
import { boundsOf, type Mask, type Point } from '../../model/board.js';
import { darknessAt, type Pixels } from '../../model/pixels.js';

function gridOf(width: number, height: number, valueAt: (x: number, y: number) => number): Plane {
  const values = new Float32Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) values[y * width + x] = valueAt(x, y);
  return { width, height, values };
}

function read({ width, height, values }: Plane, x: number, y: number): number {
  return values[Math.min(height - 1, Math.max(0, y)) * width + Math.min(width - 1, Math.max(0, x))];
}

function blurredAlong(from: Plane, dx: number, dy: number): Plane {
  const { width, height } = from;
  const values = new Float32Array(width * height);
  for (let y = 0, id = 0; y < height; y++) {
    for (let x = 0; x < width; x++, id++)
      values[id] = (read(from, x - dx, y - dy) + 2 * from.values[id] + read(from, x + dx, y + dy)) / 4;
  }
  return { width, height, values };
}

const blurred = (grid: Plane): Plane => blurredAlong(blurredAlong(grid, 0, 1), 1, 0);

/**
 * The direction of a grid's level lines, from the structure tensor, in which opposite gradients agree, so that a thin
 * line gives one direction. Areas with less than `calm` times the mean gradient are hatched evenly.
 */
function levelLines(grid: Plane, calm: number): (x: number, y: number) => Point {
  const tensor = (part: (across: number, down: number) => number): Plane => {
    const slopes = gridOf(grid.width, grid.height, (x, y) =>
      part(read(grid, x + 1, y) - read(grid, x - 1, y), read(grid, x, y + 1) - read(grid, x, y - 1)),
    );
    const near = blurred(slopes);
    const far = blurred(blurred(near));
    for (let id = 0; id < far.values.length; id++) far.values[id] += near.values[id];
    return far;
  };
  const difference = tensor((a, d) => a * a - d * d);
  const product = tensor((a, d) => 2 * a * d);
  let total = 0;
  for (let id = 0; id < grid.values.length; id++)
    total = total + Math.abs(difference.values[id]) + Math.abs(product.values[id]);
  const hatch = 4 * calm * (total / grid.values.length);
  const between = (part: Plane, x: number, y: number): number => {
    const left = Math.floor(x);
    const right = Math.ceil(x);
    const top = Math.floor(y);
    const bottom = Math.ceil(y);
    return read(part, left, top) + read(part, right, top) + read(part, left, bottom) + read(part, right, bottom);
  };
  return (x, y) => {
    const cos = between(difference, x, y) - 0.6 * hatch;
    const sin = between(product, x, y) + 0.8 * hatch;
    const strength = Math.sqrt(cos * cos + sin * sin);
    if (strength < 1e-9) return [0, 0];
    // Half the tensor's angle is the slope's; the level line is at right angles to it.
    return [
      -Math.sign(sin || 1) * Math.sqrt(Math.max(0, 1 - cos / strength) / 2),
      Math.sqrt(Math.max(0, 1 + cos / strength) / 2),
    ];
  };
}

const CHAMFER = [
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
  [-2, -1],
  [-1, -2],
  [1, -2],
  [2, -1],
].map(([dx, dy]) => ({ dx, dy, length: Math.sqrt(dx * dx + dy * dy) }));

/** Runs parallel to the nearest outline. */
export function outlineField(
  width: number,
  height: number,
  isInside: (x: number, y: number) => boolean,
): (x: number, y: number) => Point {
  const depth = gridOf(width + 2, height + 2, (x, y) => (isInside(x - 1, y - 1) ? Infinity : 0));
  const { values } = depth;
  for (const sign of [1, -1]) {
    for (let step = 0; step < values.length; step++) {
      const id = sign > 0 ? step : values.length - 1 - step;
      const x = id % depth.width;
      const y = (id - x) / depth.width;
      for (const { dx, dy, length } of CHAMFER)
        values[id] = Math.min(values[id], read(depth, x + sign * dx, y + sign * dy) + length);
    }
  }
  const field = levelLines(depth, 0);
  return (x, y) => field(x + 1, y + 1);
}

/** Runs along the edges of a picture that covers the shape. */
export function edgeField(mask: Mask, { width, height, data }: Pixels): (x: number, y: number) => Point {
  const box = boundsOf(mask);
  const scale = Math.min(width / box.width, height / box.height);
  const tones = gridOf(width, height, (x, y) => darknessAt(data, 4 * (y * width + x)));
  const cells = gridOf(box.width, box.height, (x, y) => {
    const [left, top] = [width / 2 + (x - box.width / 2) * scale, height / 2 + (y - box.height / 2) * scale];
    let sum = 0;
    let count = 0;
    for (let row = Math.floor(top); row < top + scale; row++) {
      for (let column = Math.floor(left); column < left + scale; column++, count++) sum += read(tones, column, row);
    }
    return sum / count;
  });
  const field = levelLines(cells, 0.15);
  return (x, y) => field(x - box.left, y - box.top);
}
