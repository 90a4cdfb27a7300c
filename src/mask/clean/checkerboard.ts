// Clip art from the web often has the checkerboard that stands for transparency painted in. Its two greys are read from
// the border, and its lattice from the transitions between them. A pixel is background if it has its square's grey.
// White art matches on every other square, so such a pixel counts as art if a mismatch is nearer than a match.

import { countCells } from '../../model/board.js';
import type { Pixels } from '../../model/pixels.js';
import { sidesOf } from '../colour/regions.js';
import { depthsIn, distancesTo, maskWhere, patchesOf } from '../image/morphology.js';
import { type Lattice, latticeOf, peaksIn } from './lattice.js';

/** In levels of 255: how far a grey may be from neutral or from its tone, and how far apart the two tones may be. */
const TOLERANCE = 12;
const CONTRAST = { least: 9, most: 100 };
/** With fewer squares along its longer side, it may be a real chessboard. */
const LEAST_SQUARES = 13;

function greyAt({ data }: Pixels, id: number): number {
  const [red, green, blue] = [data[4 * id], data[4 * id + 1], data[4 * id + 2]];
  const isGrey = data[4 * id + 3] > 250 && Math.max(red, green, blue) - Math.min(red, green, blue) <= TOLERANCE;
  return isGrey ? green : Number.NaN;
}

function tonesAtBorder(pixels: Pixels): { dark: number; light: number } | undefined {
  const border = sidesOf(pixels).flat();
  const greys = border
    .map((id) => greyAt(pixels, id))
    .filter((grey) => grey >= 0)
    .sort((a, b) => a - b);
  const [dark, light] = [0.2, 0.8].map((share) => greys[Math.floor(share * greys.length)]);
  const isPair = light - dark >= CONTRAST.least && light - dark <= CONTRAST.most;
  return greys.length > 0.5 * border.length && isPair ? { dark, light } : undefined;
}

export function withoutCheckerboard(pixels: Pixels): Pixels | undefined {
  const tones = tonesAtBorder(pixels);
  if (!tones) return undefined;
  const { width, height } = pixels;
  const { dark, light } = tones;
  const slack = Math.min(TOLERANCE, (light - dark) / 2 + 2);
  // 1 for the light tone, -1 for the dark one, and 0 for any other colour.
  const sides = new Int8Array(width * height).map((_, id) => {
    const grey = greyAt(pixels, id);
    return grey >= dark - slack && grey <= light + slack ? (2 * grey > dark + light ? 1 : -1) : 0;
  });
  const [columns, rows] = [new Float64Array(width), new Float64Array(height)];
  sides.forEach((side, id) => {
    if (id % width > 0 && side * sides[id - 1] < 0) columns[id % width]++;
    if (side * sides[id - width] < 0) rows[Math.floor(id / width)]++;
  });
  const [across, down] = [columns, rows].map((profile) =>
    latticeOf(peaksIn(profile, 0.12 * profile.reduce((a, b) => Math.max(a, b)))),
  );
  if (!across || !down || Math.abs(across.pitch - down.pitch) > 1) return undefined;
  if (Math.max(width, height) < LEAST_SQUARES * across.pitch) return undefined;

  const squaresAlong = ({ first, pitch }: Lattice, length: number): Int8Array =>
    new Int8Array(length).map((_, at) => {
      const place = (at + 0.5 - first) / pitch;
      const isOnEdge = Math.abs(place - Math.round(place)) * pitch < Math.min(1.3, pitch / 5);
      return isOnEdge ? 0 : Math.floor(place) & 1 ? 1 : -1;
    });
  const [inColumn, inRow] = [squaresAlong(across, width), squaresAlong(down, height)];
  const matchAt = (id: number): number => sides[id] * inColumn[id % width] * inRow[Math.floor(id / width)];
  const balance = sides.reduce((sum, _, id) => sum + matchAt(id), 0);
  const atBorder = sidesOf(pixels)
    .flat()
    .map((id) => Math.sign(balance) * matchAt(id));
  const [right, wrong] = [1, -1].map((sign) => atBorder.filter((match) => match === sign).length);
  if (Math.abs(balance) < 0.04 * sides.length || wrong > 0.15 * right) return undefined;

  const art = maskWhere(pixels, (id) => sides[id] === 0);
  for (const side of [1, -1]) {
    // A thin mismatch is only antialiasing between squares, or along the art.
    const depths = depthsIn(maskWhere(pixels, (id) => sides[id] === side && matchAt(id) * balance < 0));
    const sure = maskWhere(pixels, (id) => depths[id] > Math.min(1.5, across.pitch / 5));
    if (countCells(sure) === 0) continue;
    const toArt = distancesTo(sure);
    const toGround = distancesTo(maskWhere(pixels, (id) => sides[id] === -side && matchAt(id) * balance > 0));
    for (let id = 0; id < sides.length; id++) if (sides[id] === side && toArt[id] < toGround[id]) art.on[id] = 1;
  }
  const parts = patchesOf(art).filter((part) => part.length > 20);
  if (parts.length === 0) return undefined;
  const data = new Uint8ClampedArray(pixels.data.length);
  for (const part of parts) for (const id of part) data.set(pixels.data.subarray(4 * id, 4 * id + 4), 4 * id);
  return { width, height, data };
}
