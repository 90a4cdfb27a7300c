import { type Box, boundsOf, type Mask } from '../../model/board.js';

const SMALLEST_GRID = 5;
const LARGEST_GRID = 512;

/** How much of the shape's edge lies before each column, and before each row, counted from the box's corner. */
function edgeProfiles({ width, on }: Mask, box: Box): [Float64Array, Float64Array] {
  const columns = new Float64Array(box.width);
  const rows = new Float64Array(box.height);
  for (let y = 0; y < box.height; y++) {
    for (let x = 0, id = (box.top + y) * width + box.left; x < box.width; x++, id++) {
      if (x > 0 && on[id] !== on[id - 1]) columns[x]++;
      if (y > 0 && on[id] !== on[id - width]) rows[y]++;
    }
  }
  return [columns, rows];
}

/** Whether the edges keep to `count` equal bands, and use enough of their borders for that to be no accident. */
function fits(profile: Float64Array, count: number): boolean {
  const pitch = profile.length / count;
  // An uneven or blurred enlargement moves an edge by up to a pixel.
  const slack = pitch >= 8 ? 1 : pitch >= 4 && !Number.isInteger(pitch) ? 0.99 : 0;
  const used = new Set<number>();
  let total = 0;
  let astray = 0;
  profile.forEach((edge, at) => {
    total += edge;
    if (Math.abs(at - Math.round(at / pitch) * pitch) > slack) astray += edge;
    else if (edge > 0) used.add(Math.round(at / pitch));
  });
  return astray <= total / 100 && used.size >= (count - 1) / 3;
}

/** The grid of enlarged pixel art, over the whole picture: its box in pixels, and its size in cells. */
export function pixelGrid(shape: Mask): { box: Box; width: number; height: number } | undefined {
  const box = boundsOf(shape);
  const [columns, rows] = edgeProfiles(shape, box);
  const longer = Math.max(box.width, box.height);
  for (let count = 2; count <= Math.min(LARGEST_GRID, longer / 2); count++) {
    const pitch = longer / count;
    const [across, down] = [Math.round(box.width / pitch), Math.round(box.height / pitch)];
    const isSquare = Math.abs(across * pitch - box.width) < 1.5 && Math.abs(down * pitch - box.height) < 1.5;
    if (!isSquare || across * down === 0 || !fits(columns, across) || !fits(rows, down)) continue;
    // A plain cross or frame fits a grid too, but was not drawn on one.
    if (count < SMALLEST_GRID) return undefined;
    const [left, top] = [Math.round(box.left / pitch), Math.round(box.top / pitch)];
    const width = left + across + Math.round((shape.width - box.left - box.width) / pitch);
    const height = top + down + Math.round((shape.height - box.top - box.height) / pitch);
    const [stepX, stepY] = [box.width / across, box.height / down];
    const whole = {
      left: box.left - left * stepX,
      top: box.top - top * stepY,
      width: width * stepX,
      height: height * stepY,
    };
    return { box: whole, width, height };
  }
  return undefined;
}
