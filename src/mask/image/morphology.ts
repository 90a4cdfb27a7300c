import type { Box, Mask } from '../../model/board.js';
import { squareAt, type WrappingGrid } from '../../model/wrap.js';

export type Grid = Pick<Mask, 'width' | 'height'>;

export function maskWhere({ width, height }: Grid, isOn: (id: number) => boolean): Mask {
  const on = new Uint8Array(width * height);
  for (let id = 0; id < on.length; id++) if (isOn(id)) on[id] = 1;
  return { width, height, on };
}

/** For each square, the id of a nearest cell, or -1. Two sweeps hand on the neighbours' nearest, which is all but exact. */
export function nearestCells({ width, height, on }: Mask): { nearest: Int32Array; distance: Float32Array } {
  const nearest = new Int32Array(on.length).fill(-1);
  const distance = new Float32Array(on.length).fill(Infinity);
  const offer = (id: number, x: number, y: number, cell: number): void => {
    if (cell < 0 || cell === nearest[id]) return;
    const dx = (cell % width) - x;
    const dy = ((cell / width) | 0) - y;
    if (dx * dx + dy * dy >= distance[id]) return;
    distance[id] = dx * dx + dy * dy;
    nearest[id] = cell;
  };
  for (const step of [1, -1]) {
    for (let y = step > 0 ? 0 : height - 1; y >= 0 && y < height; y += step) {
      const hasRowBefore = y - step >= 0 && y - step < height;
      for (let x = 0, id = y * width; x < width; x++, id++) {
        if (on[id]) offer(id, x, y, id);
        if (x > 0) offer(id, x, y, nearest[id - 1]);
        if (hasRowBefore) offer(id, x, y, nearest[id - step * width]);
      }
      for (let x = width - 2, id = y * width + x; x >= 0; x--, id--) offer(id, x, y, nearest[id + 1]);
    }
  }
  for (let id = 0; id < on.length; id++) distance[id] = Math.sqrt(distance[id]);
  return { nearest, distance };
}

export function distancesTo(mask: Mask): Float32Array {
  return nearestCells(mask).distance;
}

/** How far each cell lies from the nearest square that is none. */
export function depthsIn(mask: Mask): Float32Array {
  return distancesTo(maskWhere(mask, (id) => !mask.on[id]));
}

/** The groups of cells that hang together, by corners too unless told otherwise. `joins` may part two neighbours. */
export function patchesOf(
  mask: Mask & WrappingGrid,
  { corners = true, joins }: { corners?: boolean; joins?: (id: number, other: number) => boolean } = {},
): Int32Array[] {
  const { width, on, wrap } = mask;
  const waiting = on.slice();
  const queue = new Int32Array(on.length);
  const patches: Int32Array[] = [];
  let end = 0;
  for (let first = 0; first < on.length; first++) {
    if (!waiting[first]) continue;
    const begin = end;
    waiting[first] = 0;
    queue[end++] = first;
    for (let at = begin; at < end; at++) {
      const id = queue[at];
      const x = id % width;
      for (let dx = x > 0 || wrap ? -1 : 0; dx <= (x < width - 1 || wrap ? 1 : 0); dx++) {
        const reach = corners || dx === 0 ? 1 : 0;
        for (let dy = -reach; dy <= reach; dy++) {
          const other = wrap ? squareAt(mask, x + dx, (id - x) / width + dy) : id + dx + dy * width;
          if (other < 0 || other >= on.length || !waiting[other] || (joins && !joins(id, other))) continue;
          waiting[other] = 0;
          queue[end++] = other;
        }
      }
    }
    patches.push(queue.subarray(begin, end));
  }
  return patches;
}

/** The box round some squares of a grid of a width, and the square at their median column and row. */
export function placingOf(width: number, ids: Int32Array): Box & { middle: number } {
  const [xs, ys] = [ids.map((id) => id % width).sort(), ids.map((id) => id / width).sort()];
  const last = ids.length - 1;
  const half = ids.length >> 1;
  return {
    left: xs[0],
    top: ys[0],
    width: xs[last] - xs[0] + 1,
    height: ys[last] - ys[0] + 1,
    middle: ys[half] * width + xs[half],
  };
}

/** Guo and Hall's test for each ring of eight neighbours, in each of the two halves of a round. */
const PEELS = [0, 1].map((half) =>
  new Uint8Array(256).map((_, ring) => {
    const [n, ne, e, se, s, sw, w, nw] = Array.from({ length: 8 }, (_bit, k) => (ring >> k) & 1);
    const runs = (~n & (ne | e)) + (~e & (se | s)) + (~s & (sw | w)) + (~w & (nw | n));
    const pairs = Math.min((nw | n) + (ne | e) + (se | s) + (sw | w), (n | ne) + (e | se) + (s | sw) + (w | nw));
    const isKept = half === 0 ? (s | sw | (1 - nw)) & w : (n | ne | (1 - se)) & e;
    return Number(runs === 1 && pairs >= 2 && pairs <= 3 && !isKept);
  }),
);

/**
 * Peels a shape so many times, but never parts it or shortens a line. What was thin is left as its centre line, and
 * a small spot as its centre. The grid's rim must be empty.
 */
export function thinned({ width, height, on: whole }: Mask, rounds: number): Mask {
  const on = whole.slice();
  let left: number[] = [];
  for (let id = width + 1; id < on.length - width - 1; id++) if (on[id]) left.push(id);
  for (let pass = 0; pass < 2 * rounds; pass++) {
    const peels = PEELS[pass & 1];
    const peeled = left.filter((id) => {
      const upper = on[id - width] | (on[id - width + 1] << 1) | (on[id + 1] << 2) | (on[id + width + 1] << 3);
      return peels[
        upper | (on[id + width] << 4) | (on[id + width - 1] << 5) | (on[id - 1] << 6) | (on[id - width - 1] << 7)
      ];
    });
    for (const id of peeled) on[id] = 0;
    if (peeled.length > 0) left = left.filter((id) => on[id]);
  }
  return { width, height, on };
}
