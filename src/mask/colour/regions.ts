import type { Mask } from '../../model/board.js';
import { type Grid, maskWhere, patchesOf } from '../image/morphology.js';
import { apart, type ColorSample, isPaperLike, nearestOf, type Shade, type Swatch } from './palette.js';

/** A grid in colours: 0 is none, and any other label is one more than its colour's place. */
export interface Regions extends Grid {
  readonly labels: Uint8Array;
}

export function regionOf(regions: Regions, label: number): Mask {
  return maskWhere(regions, (id) => regions.labels[id] === label);
}

export function shapeOf(regions: Regions): Mask {
  return maskWhere(regions, (id) => regions.labels[id] > 0);
}

/** The patches of each colour. */
export function patchesIn(regions: Regions): Int32Array[] {
  const { labels } = regions;
  return patchesOf(shapeOf(regions), { joins: (id, other) => labels[id] === labels[other] });
}

export function sidesOf({ width, height }: Grid): number[][] {
  const run = (length: number, first: number, step: number): number[] =>
    Array.from({ length }, (_, i) => first + i * step);
  return [run(width, 0, 1), run(width, (height - 1) * width, 1), run(height, 0, width), run(height, width - 1, width)];
}

/** The steps in which colours spread from their flat areas, each as far as the pixels are that near to them. */
const TOLERANCES = [0.04, 0.08, 0.14, 0.22, 0.35, 0.5];

/** Gives each pixel a colour. One on an edge gets a colour that lies beside it, never a third that its blend resembles. */
export function regionsOf(study: ColorSample, swatches: readonly Swatch[]): Regions {
  const { width, height, on, shades } = study;
  const palette = swatches.map(({ shade }) => shade);
  const labels = new Uint8Array(on.length);
  swatches.forEach(({ areas }, index) => {
    for (const area of areas) for (const id of area) labels[id] = index + 1;
  });
  const beside = (id: number): number[] =>
    [id % width > 0 ? id - 1 : -1, id % width < width - 1 ? id + 1 : -1, id - width, id + width].filter(
      (other) => on[other],
    );
  let open = Array.from(on.keys()).filter((id) => on[id] && !labels[id]);
  for (const id of open) {
    const nearest = nearestOf(palette, shades[id]);
    if (apart(palette[nearest], shades[id]) < 0.15 && isLine(study, id)) labels[id] = nearest + 1;
  }
  for (const tolerance of TOLERANCES) {
    for (let front = open; front.length > 0; ) {
      const taken = front.flatMap((id) => {
        const near = labels[id]
          ? []
          : beside(id)
              .map((other) => labels[other])
              .filter(Boolean);
        const label =
          near[
            nearestOf(
              near.map((each) => palette[each - 1]),
              shades[id],
            )
          ];
        return label && apart(palette[label - 1], shades[id]) <= tolerance ? [{ id, label }] : [];
      });
      for (const { id, label } of taken) labels[id] = label;
      front = [...new Set(taken.flatMap(({ id }) => beside(id)))].filter((id) => !labels[id]);
    }
    open = open.filter((id) => !labels[id]);
  }
  for (const id of open) labels[id] = 1 + nearestOf(palette, shades[id]);
  return { width, height, labels };
}

/** Whether a pixel stands out most from both sides, as a line too thin to be flat does. A blend lies between its sides. */
function isLine({ width, shades }: ColorSample, id: number): boolean {
  return [2, 2 * width].some((step) => {
    const before = shades[id - step];
    const here = shades[id];
    const after = shades[id + step];
    if (!before || !after) return false;
    const [one, other] = [apart(before, here), apart(here, after)];
    const isCrest = (): boolean =>
      [-width, 0, width].every((row) =>
        [-1, 0, 1].every((dx) => apart(before, shades[id + row + dx] ?? here) < one + 0.03),
      );
    return Math.min(one, other) > 0.2 && one + other > 1.4 * apart(before, after) && isCrest();
  });
}

/** A part that takes this share of two opposite sides runs on beyond the picture; a shape that was cropped close takes less. */
const SPANNING = 0.11;

/** The label of the white that lies round an opaque picture, or 0. White that a design runs through, as in a flag, is none. */
export function paperIn(regions: Regions, palette: readonly Shade[]): number {
  const { labels } = regions;
  if (labels.includes(0)) return 0;
  const sides = sidesOf(regions);
  const spans = (patch: Int32Array): boolean => {
    const cells = new Set(patch);
    const [top, bottom, left, right] = sides.map(
      (side) => side.filter((id) => cells.has(id)).length > SPANNING * side.length,
    );
    return (top && bottom) || (left && right);
  };
  const isPaper = (label: number): boolean => {
    const shares = sides.map((side) => side.filter((id) => labels[id] === label).length / side.length);
    const mean = shares.reduce((sum, share) => sum + share) / 4;
    const corners = sides
      .slice(0, 2)
      .flatMap((side) => [side[0], side[side.length - 1]])
      .filter((id) => labels[id] === label).length;
    const area = labels.reduce((sum, other) => sum + Number(other === label), 0) / labels.length;
    const isCrossed = area > 0.25 && patchesOf(maskWhere(regions, (id) => labels[id] !== label)).some(spans);
    return !isCrossed && (corners === 4 || (corners >= 2 && mean > 0.55));
  };
  return 1 + palette.findIndex((shade, index) => isPaperLike(shade) && isPaper(index + 1));
}

/** Clears the paper where it reaches the border. What the picture encloses of it stays a colour. */
export function withoutPaper(regions: Regions, paper: number): Regions {
  const labels = regions.labels.slice();
  const border = new Set(sidesOf(regions).flat());
  for (const patch of paper > 0 ? patchesOf(regionOf(regions, paper), { corners: false }) : [])
    if (patch.some((id) => border.has(id))) for (const id of patch) labels[id] = 0;
  return { ...regions, labels };
}
