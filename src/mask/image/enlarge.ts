import { boundsOf, countCells, type Mask } from '../../model/board.js';
import { checkGrid } from '../../support/limits.js';
import { planeOf, sample, smoothed } from './plane.js';
import { crop, scaled } from './resample.js';

/** A small mask with `cells` along its longer side. Its steps are smoothed away, and a rectangle stays one. */
export function enlarged(mask: Mask, cells: number): Mask {
  const box = boundsOf(mask);
  const scale = cells / Math.max(box.width, box.height);
  if (scale <= 1 || countCells(mask) === box.width * box.height) return scaled(mask, cells);
  const padded = crop(mask, { left: box.left - 2, top: box.top - 2, width: box.width + 4, height: box.height + 4 });
  const soft = smoothed(
    planeOf(padded, (id) => padded.on[id]),
    0.8,
    0,
  );
  const [width, height] = [box.width, box.height].map((side) => Math.round(side * scale));
  checkGrid(width, height);
  const within = (square: number): number => (square + 0.5) / scale + 1.5;
  // A little under a half, so that a stroke of one cell survives the smoothing.
  const on = new Uint8Array(width * height).map((_, id) =>
    Number(sample(soft, within(id % width), within(Math.floor(id / width))) > 0.45),
  );
  return { width, height, on };
}
