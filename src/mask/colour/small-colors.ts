// In a JPEG, a small patch such as an eye is too noisy to be flat, and so has no vote. It is found here as a solid patch
// that is neither one of the picture's colours nor a blend of two.

import { clamp } from '../../support/arithmetic.js';
import { depthsIn, maskWhere, patchesOf } from '../image/morphology.js';
import { apart, type ColorSample, gathered, type Shade, type Swatch, swatchOf } from './palette.js';

const UNLIKE = 0.09;
/** As a share of the picture. */
const LEAST_AREA = 0.0001;

function distanceToBlend(shade: Shade, one: Shade, other: Shade): number {
  const span = apart(one, other);
  const along =
    span > 0
      ? clamp(
          shade.reduce((sum, value, axis) => sum + (value - one[axis]) * (other[axis] - one[axis]), 0) / (span * span),
        )
      : 0;
  const [light, blue, red] = one.map((value, axis) => value + along * (other[axis] - value));
  return apart(shade, [light, blue, red]);
}

export function smallColorsIn(study: ColorSample, swatches: readonly Swatch[]): Swatch[] {
  const { shades, on } = study;
  const palette = swatches.map(({ shade }) => shade);
  const isStrange = (shade: Shade): boolean =>
    palette.every((one) => apart(one, shade) > UNLIKE) &&
    palette.every((one, at) => palette.slice(at + 1).every((other) => distanceToBlend(shade, one, other) > UNLIKE));
  const open = on.slice();
  for (const { areas } of swatches) for (const area of areas) for (const id of area) open[id] = 0;
  const strange = maskWhere(study, (id) => open[id] === 1 && isStrange(shades[id]));
  const depths = depthsIn(strange);
  const cores = patchesOf(maskWhere(study, (id) => depths[id] > 1.5))
    .filter(({ length }) => length >= Math.max(4, LEAST_AREA * on.length))
    .map((core) => swatchOf(shades, core))
    .filter(({ spread }) => spread < 0.05 * 0.05);
  return cores.length > 0 ? gathered(cores) : [];
}
