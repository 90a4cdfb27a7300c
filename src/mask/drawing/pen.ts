// The pen's strokes alone, in a photograph or a scan of a drawing.

import { boundsOf, countCells, type Mask } from '../../model/board.js';
import type { Pixels } from '../../model/pixels.js';
import { medianOf } from '../../support/arithmetic.js';
import { apart, chromaOf, colorSampleOf, type Shade } from '../colour/palette.js';
import { wholeOf } from '../image/boxes.js';
import { depthsIn, maskWhere, patchesOf } from '../image/morphology.js';
import { type Plane, planeOf, smoothed } from '../image/plane.js';
import { channelsOf } from '../photo/photograph.js';
import { lightOnPaper, sheetIn } from './paper.js';
import { inkOfRules } from './rules.js';

/** The least ink that is told from paper, and the share of the strongest ink that counts as a stroke. */
const FAINTEST = 0.04;
const STROKE = 0.38;
const LARGEST_SCRAP = 400;
/** The least shares of the picture that a sheet takes, and of the sheet that is bare. */
const LEAST_SHEET = 0.15;
const LEAST_BARE = 0.75;

/** The ink that bare paper seems to have, and the level above which ink is a stroke. */
export function levelsOf(ink: Float32Array): { grain: number; stroke: number } {
  const sorted = ink.toSorted();
  const grain = sorted[sorted.length >> 2];
  const strongest = sorted[sorted.length - 1 - Math.min(100, sorted.length >> 4)];
  return { grain, stroke: grain + Math.max(FAINTEST, STROKE * (strongest - grain)) };
}

export interface PenStrokes {
  readonly marks: Mask;
  /** What else was found, in words. */
  readonly others: readonly string[];
  /** The share of the sheet that is bare paper. */
  readonly bare: number;
}

/** A camera's noise and uneven light spread bare paper over many levels. A program gives it just one. */
function isRendered({ values }: Plane): boolean {
  const histogram = new Int32Array(256);
  for (const light of values) histogram[Math.round(255 * light)]++;
  return Math.max(...histogram.subarray(128)) > 0.3 * values.length;
}

function warmthOf(pixels: Pixels, grid: Plane): Plane {
  const [red, green, blue] = channelsOf(pixels, wholeOf(pixels), grid.width, grid.height, 1).colors.map(
    (plane) => smoothed(plane, 3).values,
  );
  return planeOf(grid, (id) => (red[id] - blue[id]) / (Math.max(red[id], green[id], blue[id]) + 0.02));
}

/**
 * Gives nothing unless the picture is recognised as strokes on a mostly bare sheet. `darkest` and `mean` are its
 * lightness on a grid.
 */
export function penStrokes(pixels: Pixels, { darkest, mean }: { darkest: Plane; mean: Plane }): PenStrokes | undefined {
  const isPhotographed = !isRendered(mean);
  const white = isPhotographed ? 1 : medianOf(mean.values);
  const paper = isPhotographed ? lightOnPaper(mean) : planeOf(mean, () => white);
  const { sheet, isRecognised } = isPhotographed ? sheetIn(paper, warmthOf(pixels, mean)) : { isRecognised: true };
  if (!isRecognised || (sheet && countCells(sheet) < LEAST_SHEET * mean.values.length)) return undefined;
  const isOnSheet = (id: number): boolean => !sheet || sheet.on[id] === 1;
  const inkOf = ({ values }: Plane): Plane =>
    planeOf(mean, (id) => (isOnSheet(id) ? 1 - values[id] / Math.max(0.02, paper.values[id]) : 0));
  const onSheet = (values: Float32Array): Float32Array => values.filter((_, id) => isOnSheet(id));
  const [ink, soft] = [inkOf(darkest), inkOf(mean)];
  const rules = inkOfRules(soft, levelsOf(onSheet(soft.values)).grain + 0.045, sheet ? boundsOf(sheet) : wholeOf(mean));
  const isRule = (id: number): boolean => rules !== undefined && rules[id] > 0 && soft.values[id] <= rules[id];
  const { grain, stroke } = levelsOf(ink.values.filter((_, id) => isOnSheet(id) && !isRule(id)));
  const lights = onSheet(paper.values).sort();
  const isShaded = lights[Math.floor(0.03 * lights.length)] < 0.75 * lights[Math.floor(0.9 * lights.length)];
  const marks = maskWhere(mean, (id) => ink.values[id] > stroke && !isRule(id));
  // A rule that is too short to be found, as in a corner, leaves scraps that are no darker than the others.
  const ruleInk = rules ? medianOf(rules.filter(Boolean)) : 0;
  for (const patch of patchesOf(marks))
    if (patch.length < LARGEST_SCRAP && patch.every((id) => soft.values[id] < ruleInk))
      for (const id of patch) marks.on[id] = 0;
  const depths = sheet && depthsIn(sheet);
  const atEdge = maskWhere(marks, (id) => marks.on[id] === 1 && depths !== undefined && depths[id] < 12);
  // Strokes keep off a sheet's edge, as branches against a sky do not.
  if (countCells(atEdge) >= 0.08 * countCells(marks)) return undefined;
  const isBare = (value: number, id: number): boolean => isRule(id) || value < Math.min(0.12, grain + 0.06);
  const bare = ink.values.filter((value, id) => isOnSheet(id) && isBare(value, id)).length / lights.length;
  const others = [sheet && 'what lies round the sheet', isShaded && 'a shadow', rules && 'the ruled lines'];
  return bare > LEAST_BARE ? { marks, others: others.flatMap((other) => other || []), bare } : undefined;
}

/** A quick test for a large pale, even and colourless area, without which there is no sheet to find. */
export function mayShowPaper(pixels: Pixels): boolean {
  const { width, on, shades } = colorSampleOf(pixels, 64);
  const isPaper = (shade: Shade, id: number): boolean =>
    on[id] === 1 && shade[0] > 0.4 && chromaOf(shade) < 0.07 && apart(shade, shades[id + width + 1] ?? shade) < 0.04;
  return shades.filter(isPaper).length > LEAST_SHEET * shades.length;
}
