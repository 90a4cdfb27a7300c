import { colorsOn, type Mask } from '../../model/board.js';
import { clamp } from '../../support/arithmetic.js';
import type { Message } from '../../support/messages.js';
import { threadsOnCells } from './color-mask.js';

/** Pixels along the longer side at which the cells' steps are smoothed. */
const SMOOTHING_SIDE = 400;

/** A mask of threads on other cells. Each pixel goes to the thread that has most of the four cells around it. */
export function threadsResized(mask: Mask, cells: number): { mask: Mask; messages: Message[] } {
  const own = colorsOn(mask);
  const threads = [...new Set(own)].filter((color) => color !== undefined);
  const labelAt = (x: number, y: number): number =>
    1 + threads.indexOf(own[clamp(y, 0, mask.height - 1) * mask.width + clamp(x, 0, mask.width - 1)] ?? '');
  const scale = Math.ceil(SMOOTHING_SIDE / Math.max(mask.width, mask.height));
  const [width, height] = [scale * mask.width, scale * mask.height];
  const shares = new Float64Array(threads.length + 1);
  const labels = new Uint8Array(width * height).map((_, id) => {
    const x = ((id % width) + 0.5) / scale - 0.5;
    const y = (Math.floor(id / width) + 0.5) / scale - 0.5;
    shares.fill(0);
    for (let v = Math.floor(y); v < y + 1; v++)
      for (let u = Math.floor(x); u < x + 1; u++)
        shares[labelAt(u, v)] += (1 - Math.abs(x - u)) * (1 - Math.abs(y - v));
    return shares.indexOf(Math.max(...shares));
  });
  return threadsOnCells({ width, height, labels }, threads, cells);
}
