// Lays a picture's colours on cells so that a knight can tour each patch: it needs about three cells to turn in.

import { type Box, boundsOf } from '../../model/board.js';
import { badInput } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import type { Grid } from '../image/morphology.js';
import { type Detail, detailsIn, LINE_RADIUS, SPOT_RADIUS } from './details.js';
import type { Shade } from './palette.js';
import { type Regions, shapeOf } from './regions.js';
import { handOverSlivers } from './slivers.js';

/** The regions on a grid of `fine` squares to a cell's side, with an empty rim of one square. */
function enlarged({ width, labels }: Regions, box: Box, grid: Grid, fine: number): Regions {
  const [across, down] = [grid.width * fine, grid.height * fine];
  const inner = new Uint8Array((across + 2) * (down + 2));
  for (let y = 0; y < down; y++) {
    const row = width * Math.floor(box.top + ((y + 0.5) * box.height) / down);
    for (let x = 0; x < across; x++)
      inner[(y + 1) * (across + 2) + x + 1] = labels[row + Math.floor(box.left + ((x + 0.5) * box.width) / across)];
  }
  return { width: across + 2, height: down + 2, labels: inner };
}

function commonest(votes: Uint8Array | Uint32Array): number {
  return votes.indexOf(Math.max(...votes));
}

/** Each cell takes its commonest colour, and none where the picture covers less than half of it. */
function voted({ width, labels }: Regions, grid: Grid, fine: number, colors: number): Uint8Array {
  const votes = new Uint32Array(colors + 1);
  return new Uint8Array(grid.width * grid.height).map((_, id) => {
    const first = (1 + Math.floor(id / grid.width) * fine) * width + 1 + (id % grid.width) * fine;
    votes.fill(0);
    for (let y = 0; y < fine; y++) for (let x = 0; x < fine; x++) votes[labels[first + y * width + x]]++;
    return 2 * votes[0] > fine * fine ? 0 : commonest(votes.fill(0, 0, 1));
  });
}

/** Paints the details at their least size. A spot lies on top, the darker over the lighter; where two lines meet, the nearer one has the cell. */
function paintDetails(
  cells: Regions,
  details: readonly Detail[],
  palette: readonly Shade[],
  stride: number,
  fine: number,
): void {
  const { width, height, labels } = cells;
  const claims = new Float32Array(labels.length).fill(Infinity);
  for (const { label, centres, isSpot, size } of details) {
    const radius = isSpot ? SPOT_RADIUS : LINE_RADIUS;
    const headStart = isSpot ? 2 + 30 * (1 - palette[label - 1][0]) : 1 / (1 + size / (400 * fine * fine));
    for (const id of centres) {
      // A spot sits on a corner of four cells, where twelve cells hold a loop through them all.
      const [cx, cy] = [
        [id % stride, width],
        [Math.floor(id / stride), height],
      ].map(([at, length]) => {
        const place = Math.max(radius, Math.min(length - radius, (at - 0.5) / fine));
        return isSpot ? Math.round(place) : place;
      });
      for (let y = Math.max(0, Math.floor(cy - radius)); y < Math.min(height, cy + radius); y++) {
        for (let x = Math.max(0, Math.floor(cx - radius)); x < Math.min(width, cx + radius); x++) {
          const distance = Math.sqrt((x + 0.5 - cx) * (x + 0.5 - cx) + (y + 0.5 - cy) * (y + 0.5 - cy));
          if (distance > radius || distance - headStart >= claims[y * width + x]) continue;
          claims[y * width + x] = distance - headStart;
          labels[y * width + x] = label;
        }
      }
    }
  }
}

/** Squares to a cell's side, at which details are measured, and the most that a side may have in all. */
const FINE = 6;
const FINEST_SIDE = 900;

/** The regions on `cells` cells along their longer side, with the count of details that were enlarged, and too fine to be. */
export function patchwork(
  regions: Regions,
  palette: readonly Shade[],
  cells: number,
): Regions & { grown: number; lost: number } {
  const box = boundsOf(shapeOf(regions));
  const [width, height] = [box.width, box.height].map((side) =>
    Math.max(1, Math.round((cells * side) / Math.max(box.width, box.height))),
  );
  if (width * height > LIMITS.threadSquares)
    throw badInput(
      'over-limit',
      'A grid of {width} × {height} is over the limit of {limit} squares for [threads]. Lower [cells].',
      { width, height, limit: LIMITS.threadSquares },
    );
  const fine = Math.max(1, Math.min(FINE, Math.floor(FINEST_SIDE / cells)));
  const close = enlarged(regions, box, { width, height }, fine);
  const result = { width, height, labels: voted(close, { width, height }, fine, palette.length) };
  const { details, lost } = detailsIn(close, palette, fine);
  paintDetails(result, details, palette, close.width, fine);
  handOverSlivers(result);
  return { ...result, grown: details.length, lost };
}
