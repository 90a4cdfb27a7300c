import { type Box, boundsOf, countCells, type Mask } from '../../model/board.js';
import type { Pixels } from '../../model/pixels.js';
import { checkGrid } from '../../support/limits.js';

/** Lays a grid over a box of the shape. A square is a cell where the shape covers at least half of it. */
export function resample(shape: Mask, box: Box, width: number, height: number, pixels?: Pixels): Mask {
  checkGrid(width, height);
  const on = new Uint8Array(width * height);
  const colors = pixels && new Uint8Array(3 * on.length);
  const [stepX, stepY] = [box.width / width, box.height / height];
  for (let id = 0; id < on.length; id++) {
    const left = box.left + (id % width) * stepX;
    const top = box.top + Math.floor(id / width) * stepY;
    let covered = 0;
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let y = Math.max(0, Math.floor(top)); y < top + stepY && y < shape.height; y++) {
      const tall = Math.min(y + 1, top + stepY) - Math.max(y, top);
      for (let x = Math.max(0, Math.floor(left)); x < left + stepX && x < shape.width; x++) {
        const at = y * shape.width + x;
        if (!shape.on[at]) continue;
        const area = tall * (Math.min(x + 1, left + stepX) - Math.max(x, left));
        covered += area;
        if (!pixels) continue;
        red += area * pixels.data[4 * at];
        green += area * pixels.data[4 * at + 1];
        blue += area * pixels.data[4 * at + 2];
      }
    }
    if (2 * covered < stepX * stepY - 1e-9) continue;
    on[id] = 1;
    if (!colors) continue;
    colors[3 * id] = red / covered + 0.5;
    colors[3 * id + 1] = green / covered + 0.5;
    colors[3 * id + 2] = blue / covered + 0.5;
  }
  return { width, height, on, colors };
}

/** A cell for each of a shape's pixels, in its colour. */
export function atOwnSize({ width, height, on }: Mask, { data }: Pixels): Mask {
  checkGrid(width, height);
  const colors = new Uint8Array(3 * on.length);
  for (let id = 0; id < on.length; id++) {
    if (!on[id]) continue;
    colors[3 * id] = data[4 * id];
    colors[3 * id + 1] = data[4 * id + 1];
    colors[3 * id + 2] = data[4 * id + 2];
  }
  return { width, height, on, colors };
}

/** The part of a mask within a box, which may reach beyond it. */
export function crop(mask: Mask, { left, top, width, height }: Box): Mask {
  const on = new Uint8Array(width * height);
  const colors = mask.colors && new Uint8Array(3 * on.length);
  const [from, to] = [Math.max(0, left), Math.min(mask.width, left + width)];
  for (let y = Math.max(0, top); y < Math.min(mask.height, top + height); y++) {
    const source = y * mask.width;
    const target = (y - top) * width + from - left;
    on.set(mask.on.subarray(source + from, source + to), target);
    if (mask.colors) colors?.set(mask.colors.subarray(3 * (source + from), 3 * (source + to)), 3 * target);
  }
  return { name: mask.name, source: mask.source, width, height, on, colors };
}

/** Crops to the shape and gives it `cells` cells along its longer side. */
export function scaled(shape: Mask, cells: number, pixels?: Pixels): Mask {
  const fit = (box: Box): { mask: Mask; kept: Box } => {
    const step = Math.max(box.width, box.height) / cells;
    const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side / step)));
    const mask = resample(shape, box, width, height, pixels);
    const used = boundsOf(mask);
    const [stepX, stepY] = [box.width / width, box.height / height];
    const [left, top] = [box.left + used.left * stepX, box.top + used.top * stepY];
    return { mask, kept: { left, top, width: used.width * stepX, height: used.height * stepY } };
  };
  let { mask, kept } = fit(boundsOf(shape));
  // Specks and hair-thin tips widen the box but give no cells; fit again to what survived.
  for (let tries = 0; tries < 4 && kept.width > 0; tries++) {
    const used = boundsOf(mask);
    if (Math.max(used.width, used.height) === cells) break;
    ({ mask, kept } = fit(kept));
  }
  return kept.width > 0 ? crop(mask, boundsOf(mask)) : mask;
}

/** Twice the area over the length of the outline: the width of a long stroke. */
export function strokeWidth(shape: Mask): number {
  const { width, on } = shape;
  let edges = 0;
  for (let id = 0; id < on.length; id++)
    if (on[id]) edges += Number(id % width === 0 || !on[id - 1]) + Number(!on[id - width]);
  return countCells(shape) / edges;
}

const PLEASANT_CELLS = 1000;
const LARGEST_PLEASANT = 160;
const STROKE_CELLS = 4.5;

/** A longer side that gives about a thousand cells, or more where strokes would be too thin to turn in. */
export function pleasantSize(whole: Mask): number {
  // A first reduction sheds the specks that would stretch the box.
  const shape = scaled(whole, Math.min(LARGEST_PLEASANT, Math.max(whole.width, whole.height)));
  if (countCells(shape) === 0) return LARGEST_PLEASANT;
  const box = boundsOf(shape);
  const longer = Math.max(box.width, box.height);
  const byArea = longer * Math.sqrt(PLEASANT_CELLS / countCells(shape));
  const byStroke = (longer * STROKE_CELLS) / strokeWidth(shape);
  const size = Math.round(Math.min(LARGEST_PLEASANT, Math.max(byArea, byStroke)));
  // An even width lets a tour be mirrored.
  return [size, size - 1, size - 2].find((tried) => Math.round((box.width * tried) / longer) % 2 === 0) ?? size;
}

/** The whole pixels of a box that lies within a picture. */
export function pixelsWithin({ width: stride, data: all }: Pixels, box: Box): Pixels {
  const [left, top] = [Math.ceil(box.left), Math.ceil(box.top)];
  const [width, height] = [Math.floor(box.left + box.width) - left, Math.floor(box.top + box.height) - top];
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    const from = 4 * ((top + y) * stride + left);
    data.set(all.subarray(from, from + 4 * width), 4 * y * width);
  }
  return { width, height, data };
}
