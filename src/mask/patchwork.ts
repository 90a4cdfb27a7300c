// Lays a picture's colours on cells so that a knight can tour each patch: it needs about three cells to turn in.

import { type Box, boundsOf } from '../model/board.js';
import { movesOf } from '../model/leaper.js';
import { badInput } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { depthsIn, distancesTo, type Grid, maskWhere, patchesOf, thinned } from './morphology.js';
import { apart, type Shade } from './palette.js';
import { type Regions, regionOf, shapeOf } from './regions.js';

/** In cells: half the width that a line is given, and the radius that a spot is given. */
const [LINE_RADIUS, SPOT_RADIUS] = [1.45, 1.95];
/** In cells: a line thinner than the first, or a spot of less area than the second, is too fine to matter. */
const [FINEST_LINE, FINEST_SPOT] = [0.25, 0.5];
/** In cells: a patch with less area has no room for an enlarged spot within it. */
const SMALL_HOST = 30;
/** A detail must differ from what lies round it by this much to be worth enlarging. */
const TELLING = 0.13;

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

interface Detail {
  readonly label: number;
  readonly centres: Int32Array;
  readonly radius: number;
  /** The squares of its whole patch. */
  readonly size: number;
}

/** The centre lines of a colour's spots and thin lines. The tip of a broad area is neither. */
function detailsOf(
  regions: Regions,
  sizeAt: Int32Array,
  label: number,
  palette: readonly Shade[],
  fine: number,
): { details: Detail[]; lost: number } {
  const { width, labels } = regions;
  const region = regionOf(regions, label);
  const depth = depthsIn(region);
  const radius = LINE_RADIUS * fine;
  const centre = thinned(region, Math.ceil(SPOT_RADIUS * fine) + 1);
  const fromBroad = distancesTo(maskWhere(region, (id) => depth[id] >= radius + 0.5));
  const standsOut = (area: Int32Array, reach: number): boolean => {
    const around = Array.from(area, (id) =>
      [-reach, reach, -reach * width, reach * width].map((step) => labels[id + step] ?? 0),
    )
      .flat()
      .filter((other) => other !== label);
    return (
      2 * around.filter((other) => !other || apart(palette[other - 1], palette[label - 1]) > TELLING).length >
      around.length
    );
  };
  const details: Detail[] = [];
  const spots = new Uint8Array(labels.length);
  let lost = 0;
  for (const patch of patchesOf(region)) {
    const centres = patch.filter((id) => centre.on[id] === 1);
    const isSpot = centres.length <= 2.5 * fine && patch.length < 13 * fine * fine;
    if (!isSpot) continue;
    for (const id of patch) spots[id] = 1;
    if (!standsOut(patch, 2)) continue;
    // Enlarged, the glint in an eye would put the eye out.
    const host = patch[0] - 2 * width;
    const isGlint =
      labels[host] > 0 &&
      sizeAt[host] < SMALL_HOST * fine * fine &&
      sizeAt[host] > patch.length &&
      palette[labels[host] - 1][0] < palette[label - 1][0];
    if (patch.length >= FINEST_SPOT * fine * fine && !isGlint)
      details.push({
        label,
        centres,
        radius: centres.length > fine ? 1.1 * LINE_RADIUS : SPOT_RADIUS,
        size: patch.length,
      });
    else lost += Number(patch.length > 0.1 * fine * fine + 2);
  }
  const thin = maskWhere(region, (id) => centre.on[id] === 1 && !spots[id] && depth[id] < radius + 0.5);
  for (const centres of patchesOf(thin)) {
    const meanDepth = (part: Int32Array): number => part.reduce((sum, id) => sum + depth[id], 0) / part.length;
    const meanOfLine = meanDepth(centres);
    const breadth = 2 * meanOfLine - 1;
    const outwards = centres.toSorted((a, b) => fromBroad[a] - fromBroad[b] || 0);
    const third = Math.ceil(centres.length / 3);
    const tapers =
      fromBroad[outwards[0]] < fine &&
      meanDepth(outwards.subarray(0, third)) > 1.7 * meanDepth(outwards.subarray(-third));
    if (
      tapers ||
      fromBroad[outwards[outwards.length - 1]] <= 4 * fine ||
      !standsOut(centres, Math.ceil(breadth / 2) + 2)
    )
      continue;
    if (breadth >= FINEST_LINE * fine)
      details.push({
        label,
        centres: centres.filter((id) => depth[id] > 0.7 * meanOfLine),
        radius: LINE_RADIUS,
        size: sizeAt[centres[0]],
      });
    else lost++;
  }
  return { details, lost };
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

/** Paints the details at their least size. A spot lies on top; where two lines meet, the nearer one has the cell. */
function paintDetails(cells: Regions, details: readonly Detail[], stride: number, fine: number): void {
  const { width, height, labels } = cells;
  const claims = new Float32Array(labels.length).fill(Infinity);
  for (const { label, centres, radius, size } of details) {
    const isRound = radius === SPOT_RADIUS;
    const headStart = radius > LINE_RADIUS ? 2 : 1 / (1 + size / (400 * fine * fine));
    for (const id of isRound ? [centres[centres.length >> 1]] : centres) {
      // A round spot sits on a corner of four cells, where twelve cells hold a loop through them all.
      const [cx, cy] = [
        [id % stride, width],
        [Math.floor(id / stride), height],
      ].map(([at, length]) => {
        const place = Math.max(radius, Math.min(length - radius, (at - 0.5) / fine));
        return isRound ? Math.round(place) : place;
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

const LEAPS = movesOf([1, 2]);
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy] as const));
const HANDING_ROUNDS = 12;
/** A patch of fewer cells holds no loop worth the name. */
const SMALLEST_PATCH = 8;

/** Hands each cell from which its own thread has not two moves, and each crumb, to a neighbour that has. */
export function handOverSlivers(cells: Regions): void {
  const { width, height, labels } = cells;
  for (let round = 0, changed = true; changed && round < HANDING_ROUNDS; round++) {
    changed = false;
    const patches = patchesOf(shapeOf(cells), { joins: (id, other) => labels[id] === labels[other] });
    const patchAt = new Int32Array(labels.length).fill(-1);
    patches.forEach((patch, index) => {
      for (const id of patch) patchAt[id] = index;
    });
    const patchesAt = (id: number, steps: readonly (readonly number[])[]): number[] =>
      steps.map(([dx, dy]) => {
        const [x, y] = [(id % width) + dx, Math.floor(id / width) + dy];
        return x >= 0 && x < width && y >= 0 && y < height ? patchAt[y * width + x] : -1;
      });
    const labelOf = patches.map((patch) => labels[patch[0]]);
    for (let id = 0; id < labels.length; id++) {
      if (!labels[id]) continue;
      const reached = patchesAt(id, LEAPS);
      const movesIn = (patch: number): number =>
        patch < 0 || patches[patch].length < SMALLEST_PATCH ? 0 : reached.filter((other) => other === patch).length;
      if (movesIn(patchAt[id]) >= 2) continue;
      const best = patchesAt(id, AROUND).reduce((most, patch) => (movesIn(patch) > movesIn(most) ? patch : most));
      if (movesIn(best) < 2) continue;
      [labels[id], patchAt[id], changed] = [labelOf[best], best, true];
    }
  }
}

/** Squares to a cell's side, at which details are measured, and the most that a side may have in all. */
const [FINE, FINEST_SIDE] = [6, 900];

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
  const sizeAt = new Int32Array(close.labels.length);
  for (const patch of patchesOf(shapeOf(close), { joins: (id, other) => close.labels[id] === close.labels[other] }))
    for (const id of patch) sizeAt[id] = patch.length;
  const found = palette.map((_, index) => detailsOf(close, sizeAt, index + 1, palette, fine));
  const details = found.flatMap((each) => each.details);
  paintDetails(result, details, close.width, fine);
  handOverSlivers(result);
  return { ...result, grown: details.length, lost: found.reduce((sum, { lost }) => sum + lost, 0) };
}
