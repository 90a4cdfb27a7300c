import type { Mask } from '../../model/board.js';
import type { Pixels } from '../../model/pixels.js';
import { maskWhere } from '../image/morphology.js';
import { looksLikePhotograph } from '../photo/photograph.js';
import {
  apart,
  chromaOf,
  colorSampleOf,
  FLAT,
  isPaperLike,
  nearestOf,
  type Swatch,
  shadeOf,
  swatchesIn,
} from './palette.js';
import { sidesOf } from './regions.js';

const STUDY_SIDE = 128;
const SAMPLES = 4000;
/** A shade with less chroma is a grey. */
const HUE = 0.07;
/** A colour with less of the picture does not make it one of several colours. */
const NOTABLE = 0.003;

function hasHue({ data }: Pixels): boolean {
  const stride = 4 * (1 + 2 * Math.floor(data.length / 8 / SAMPLES));
  for (let at = 0; at < data.length; at += stride) {
    if (data[at + 3] > 127 && chromaOf(shadeOf(data[at] / 255, data[at + 1] / 255, data[at + 2] / 255)) > HUE)
      return true;
  }
  return false;
}

/** Whether a picture's many tones are a photograph's, and not those of smooth gradients and soft edges between flat areas. */
export function isPhotograph(pixels: Pixels): boolean {
  if (Math.max(pixels.width, pixels.height) < 100 || !looksLikePhotograph(pixels)) return false;
  const { width, on, shades } = colorSampleOf(pixels, STUDY_SIDE);
  let flat = 0;
  let textured = 0;
  for (let id = 1; id < on.length - width; id++) {
    const step = Math.max(apart(shades[id], shades[id - 1]), apart(shades[id], shades[id + width]));
    if (on[id] && !isPaperLike(shades[id]))
      [flat, textured] = [flat + Number(step < FLAT), textured + Number(step >= FLAT && step < 0.1)];
  }
  return textured > 0.45 * flat;
}

/**
 * For a picture in several colours: its shape, with any colour that one level of darkness has lost.
 * In an opaque picture, white, a pale grey that reaches the border and a pale colour along most of it stay the paper.
 */
export function inSeveralColors(pixels: Pixels, seen: Mask & { opaque: boolean }): Mask | undefined {
  if (!hasHue(pixels)) return undefined;
  const study = colorSampleOf(pixels, STUDY_SIDE);
  const swatches = swatchesIn(study);
  const border = new Set(sidesOf(study).flat());
  const shareOf = ({ areas }: Swatch, holds: (id: number) => boolean): number =>
    areas.reduce((sum, area) => sum + area.filter(holds).length, 0);
  const isSeen = (id: number): boolean => {
    const [x, y] = [((id % study.width) + 0.5) / study.width, (Math.floor(id / study.width) + 0.5) / study.height];
    return seen.on[Math.floor(y * seen.height) * seen.width + Math.floor(x * seen.width)] === 1;
  };
  const isOff = (swatch: Swatch): boolean => 2 * shareOf(swatch, isSeen) < swatch.weight;
  const isPaper = (swatch: Swatch): boolean =>
    seen.opaque &&
    isOff(swatch) &&
    (isPaperLike(swatch.shade) ||
      shareOf(swatch, (id) => border.has(id)) > (chromaOf(swatch.shade) > HUE ? border.size / 2 : 0));
  const inks = swatches.filter((swatch) => !isPaper(swatch));
  const total = inks.reduce((sum, { weight }) => sum + weight, 0);
  const notable = inks.filter(({ weight }) => weight > NOTABLE * total);
  if (notable.length < 2 || !notable.some(({ shade }) => chromaOf(shade) > HUE)) return undefined;
  if (!notable.some(isOff)) return seen;
  const { data } = pixels;
  const palette = swatches.map(({ shade }) => shade);
  const isInk = swatches.map((swatch) => inks.includes(swatch));
  const inkAt = (at: number): boolean =>
    data[at + 3] > 127 && isInk[nearestOf(palette, shadeOf(data[at] / 255, data[at + 1] / 255, data[at + 2] / 255))];
  return maskWhere(seen, (id) => seen.on[id] === 1 || inkAt(4 * id));
}
