import type { Mask } from '../../model/board.js';
import { brightness, darknessAt, type Pixels } from '../../model/pixels.js';

/** Ink below this is white to the eye. */
const FAINT = 14;
/** Paper is never darker than this, unless something darker lies on it. */
const OFF_WHITE = 44;

/** How far a colour is from white, in darkness and in colourfulness, so that yellow counts as ink. */
function inkOf(red: number, green: number, blue: number): number {
  return 255 - ((Math.min(red, green, blue) + brightness(red, green, blue)) >> 1);
}

interface Band {
  readonly count: number;
  readonly mean: number;
  readonly spread: number;
}

function bandOf(histogram: Float64Array, from: number, to: number): Band {
  let count = 0;
  let sum = 0;
  let squares = 0;
  for (let level = from; level < to; level++) {
    count += histogram[level];
    sum += histogram[level] * level;
    squares += histogram[level] * level * level;
  }
  const mean = sum / count;
  return { count, mean, spread: Math.sqrt(Math.max(0, squares / count - mean * mean)) };
}

/** Otsu's method on the levels below `end`: the cut that leaves the two bands most unlike. */
function split(histogram: Float64Array, end: number): { cut: number; paper: Band; ink: Band } | undefined {
  let best: ReturnType<typeof split>;
  let highest = 0;
  for (let cut = 1; cut < end; cut++) {
    if (histogram[cut - 1] === 0) continue;
    const paper = bandOf(histogram, 0, cut);
    const ink = bandOf(histogram, cut, end);
    const score = paper.count * ink.count * (ink.mean - paper.mean) ** 2;
    if (score > highest) [highest, best] = [score, { cut: Math.ceil((paper.mean + ink.mean) / 2), paper, ink }];
  }
  return best && best.ink.mean - best.paper.mean >= FAINT ? best : undefined;
}

/** The least ink that counts as shape, and how much ink the paper has. */
function inkLevel(histogram: Float64Array): { cut: number; paper: number } {
  let chosen = split(histogram, 256);
  const { mean } = bandOf(histogram, 0, 256);
  if (!chosen) return { cut: mean > OFF_WHITE ? 0 : 256, paper: mean };
  // A flat pale colour beside a dark one is shape too; shadows and soft edges are not flat.
  for (let paler = split(histogram, chosen.cut); paler; paler = split(histogram, paler.cut)) {
    const isFlat = paler.ink.mean - paler.paper.mean > 6 * (paler.ink.spread + paler.paper.spread);
    if (!isFlat || paler.paper.mean > OFF_WHITE || paler.ink.count < chosen.ink.count / 8) break;
    chosen = paler;
  }
  return { cut: chosen.cut, paper: chosen.paper.mean };
}

/** The pixels of the shape that a person sees; with a threshold, those darker than it on white. */
export function shapeIn({ width, height, data }: Pixels, threshold?: number): Mask & { opaque: boolean } {
  const on = new Uint8Array(width * height);
  let leastAlpha = 255;
  let mostAlpha = 0;
  for (let at = 3; at < data.length; at += 4) {
    if (data[at] < leastAlpha) leastAlpha = data[at];
    if (data[at] > mostAlpha) mostAlpha = data[at];
  }
  const solid = Math.max(8, mostAlpha / 2);
  const opaque = leastAlpha >= solid;
  if (threshold !== undefined) {
    for (let id = 0, at = 0; id < on.length; id++, at += 4) {
      on[id] = Number(255 - darknessAt(data, at) < threshold);
    }
    return { width, height, on, opaque };
  }
  const histogram = new Float64Array(256);
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] >= solid) histogram[inkOf(data[at], data[at + 1], data[at + 2])]++;
  }
  let { cut, paper } = inkLevel(histogram);
  if (!opaque) {
    // Transparency is the paper. White is left out as well, unless it is all there is.
    const inked = bandOf(histogram, cut, 256).count;
    if (paper > 1.5 * FAINT || inked < bandOf(histogram, 0, 256).count / 50) cut = 0;
  }
  for (let id = 0, at = 0; id < on.length; id++, at += 4) {
    if (data[at + 3] >= solid && inkOf(data[at], data[at + 1], data[at + 2]) >= cut) on[id] = 1;
  }
  return { width, height, on, opaque };
}
