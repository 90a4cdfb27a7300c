import type { Box, Mask } from '../../model/board.js';
import { depthsIn, distancesTo, maskWhere, patchesOf, placingOf, thinned } from '../image/morphology.js';
import { apart, isPaperLike, type Shade } from './palette.js';
import { patchesIn, type Regions, regionOf } from './regions.js';

// Finds the spots and thin lines of a picture in colours, on a grid of `fine` squares to a cell's side.

/** In cells: half the width that a line is given, and the radius that a spot is given. */
export const LINE_RADIUS = 1.45;
export const SPOT_RADIUS = 1.95;
/** In cells: a line thinner than the first, or a spot of less area than the second, is too fine to matter. */
const FINEST_LINE = 0.25;
const FINEST_SPOT = 0.5;
/** In cells: the longest spot, and the longest that is made round. */
const LONGEST_SPOT = 5;
const ROUND_SPOT = 4;
/** In cells: a patch with less area has no room for an enlarged spot within it. */
const SMALL_HOST = 30;
/** More spots of one colour than this are a texture, of which only as many are enlarged as leave room between them. */
const CROWD = 6;
const CROWD_SPACING = 6.5;
/** How much a line, and a spot, must differ from what lies round it to be worth enlarging. */
const TELLING = { line: 0.13, spot: 0.08 };

export interface Detail {
  readonly label: number;
  readonly isSpot: boolean;
  /** The squares along its middle. */
  readonly centres: Int32Array;
  /** The squares of its whole patch. */
  readonly size: number;
}

/** What is worth enlarging, and the count of what stands out but cannot be. */
export interface Details {
  readonly details: Detail[];
  readonly lost: number;
}

/** One colour of the picture. */
interface DetailSource {
  readonly regions: Regions;
  readonly palette: readonly Shade[];
  readonly fine: number;
  /** The size of each square's patch. */
  readonly sizeAt: Int32Array;
  readonly label: number;
  readonly region: Mask;
  readonly centre: Mask;
}

function standsOut(
  { regions: { width, labels }, palette, label }: DetailSource,
  area: Int32Array,
  reach: number,
  by: number,
): boolean {
  const around = Array.from(area)
    .flatMap((id) => [-reach, reach, -reach * width, reach * width].map((step) => labels[id + step] ?? 0))
    .filter((other) => other !== label);
  return (
    2 * around.filter((other) => !other || apart(palette[other - 1], palette[label - 1]) > by).length > around.length
  );
}

const longerOf = ({ width, height }: Box): number => Math.max(width, height);

function spacedOut(spots: readonly Detail[], width: number, spacing: number): Detail[] {
  const kept: Detail[] = [];
  const isNear = ([one]: Int32Array, [other]: Int32Array): boolean => {
    const [dx, dy] = [(one % width) - (other % width), Math.floor(one / width) - Math.floor(other / width)];
    return dx * dx + dy * dy < spacing * spacing;
  };
  for (const spot of spots) if (!kept.some(({ centres }) => isNear(centres, spot.centres))) kept.push(spot);
  return kept;
}

function spotsAmong(subject: DetailSource, patches: readonly Int32Array[]): Details {
  const {
    regions: { width, labels },
    palette,
    fine,
    sizeAt,
    label,
    centre,
  } = subject;
  // The fringe of a blend round a spot is hardly more than its own centre line.
  const isFringe = (patch: Int32Array): boolean => patch.length < 2 * patch.filter((id) => centre.on[id]).length;
  const seen = patches.filter(
    (patch) => patch.length > 0.1 * fine * fine + 2 && !isFringe(patch) && standsOut(subject, patch, 2, TELLING.spot),
  );
  // Enlarged, the glint in an eye would put the eye out, and a gap between dark lines would wipe out the lines.
  const wouldErase = (patch: Int32Array): boolean => {
    const host = patch[0] - 2 * width;
    if (!labels[host] || palette[labels[host] - 1][0] > palette[label - 1][0]) return false;
    const beyond = [patch[0] - 2 * fine * width, patch[patch.length - 1] + 2 * fine * width];
    const isGap =
      beyond.every((id) => labels[id] !== labels[host]) ||
      (labels[patch[patch.length - 1] + 2 * width] !== labels[host] && isPaperLike(palette[label - 1]));
    const isCrowded = seen.length > CROWD && sizeAt[host] > 3 * seen.reduce((sum, { length }) => sum + length, 0);
    return sizeAt[host] < SMALL_HOST * fine * fine || (!isCrowded && isGap);
  };
  const middleOf = (patch: Int32Array): Int32Array => {
    const box = placingOf(width, patch);
    return longerOf(box) <= ROUND_SPOT * fine ? Int32Array.of(box.middle) : patch.filter((id) => centre.on[id] === 1);
  };
  const spots = seen
    .filter((patch) => patch.length >= FINEST_SPOT * fine * fine && !wouldErase(patch))
    .map((patch) => ({ label, isSpot: true, centres: middleOf(patch), size: patch.length }));
  const details = spots.length > CROWD ? spacedOut(spots, width, CROWD_SPACING * fine) : spots;
  return { details, lost: seen.length - details.length };
}

/** The tip of a broad area is no line: it is short, or it tapers. */
function linesIn(subject: DetailSource, isSpot: Uint8Array): Details {
  const { region, centre, fine, label, sizeAt } = subject;
  const depth = depthsIn(region);
  const broad = LINE_RADIUS * fine + 0.5;
  const fromBroad = distancesTo(maskWhere(region, (id) => depth[id] >= broad));
  const meanDepth = (part: Int32Array): number => part.reduce((sum, id) => sum + depth[id], 0) / part.length;
  const isTip = (centres: Int32Array): boolean => {
    const outwards = centres.toSorted((a, b) => fromBroad[a] - fromBroad[b] || 0);
    const third = Math.ceil(centres.length / 3);
    const tapers = meanDepth(outwards.subarray(0, third)) > 1.7 * meanDepth(outwards.subarray(-third));
    return fromBroad[outwards[0]] < 2 * fine && (tapers || fromBroad[outwards[outwards.length - 1]] <= 4 * fine);
  };
  const seen = patchesOf(maskWhere(region, (id) => centre.on[id] === 1 && !isSpot[id] && depth[id] < broad))
    .filter((centres) => centres.length > fine && !isTip(centres))
    .map((centres) => ({ centres, half: meanDepth(centres) }))
    .filter(({ centres, half }) => standsOut(subject, centres, Math.ceil(half + 1.5), TELLING.line));
  const details = seen
    .filter(({ half }) => 2 * half - 1 >= FINEST_LINE * fine)
    .map(({ centres, half }) => ({
      label,
      isSpot: false,
      centres: centres.filter((id) => depth[id] > 0.7 * half),
      size: sizeAt[centres[0]],
    }));
  return { details, lost: seen.length - details.length };
}

export function detailsIn(regions: Regions, palette: readonly Shade[], fine: number): Details {
  const { labels } = regions;
  const patches = patchesIn(regions);
  const sizeAt = new Int32Array(labels.length);
  for (const patch of patches) for (const id of patch) sizeAt[id] = patch.length;
  const found = palette.flatMap((_, index) => {
    const label = index + 1;
    const region = regionOf(regions, label);
    const centre = thinned(region, Math.ceil(SPOT_RADIUS * fine) + 1);
    const subject = { regions, palette, fine, sizeAt, label, region, centre };
    const spots = patches.filter(
      (patch) =>
        labels[patch[0]] === label &&
        patch.length < 16 * fine * fine &&
        longerOf(placingOf(regions.width, patch)) <= LONGEST_SPOT * fine,
    );
    const isSpot = new Uint8Array(labels.length);
    for (const patch of spots) for (const id of patch) isSpot[id] = 1;
    return [spotsAmong(subject, spots), linesIn(subject, isSpot)];
  });
  return { details: found.flatMap(({ details }) => details), lost: found.reduce((sum, { lost }) => sum + lost, 0) };
}
