import { rectangle } from '../mask/mask.js';
import { countCells, type Mask } from '../model/board.js';
import type { WrappingGrid } from '../model/wrap.js';
import { badInput } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import type { Measured } from '../support/units.js';
import type { Layout } from './layout.js';
import { boxesAround, dpiOf, inUnits, isPhysical, pageLayout, paperSize } from './page-layout.js';
import type { Style } from './style.js';
import { captionOf } from './type/caption.js';

const NOTHING: Measured = { amount: 0, unit: '' };

/**
 * A tile is a whole number of pixels, so that its copies join exactly. One tile, or any number on a paper in pixels,
 * is stretched to that paper. On real paper the tiles keep their shape, and go on to the bleed.
 */
export function tiledLayout(mask: Mask & WrappingGrid, style: Style): Layout {
  const { paper, cellSize, repeat: [across, down] = [1, 1] } = style;
  checkSeamless(mask, style);
  if (across * down * countCells(mask) > LIMITS.cells)
    throw badInput('over-limit', 'That [repeat] draws over {limit} nails. Use fewer tiles.', { limit: LIMITS.cells });
  const alone = {
    ...style,
    paper: undefined,
    dpi: dpiOf(style),
    caption: captionOf({}),
    bleed: NOTHING,
    cropMarks: false,
  };
  const one = mask.wrap
    ? pageLayout(rectangle(mask.width, mask.height), { ...alone, margin: NOTHING })
    : pageLayout(mask, alone);
  const page = paper && paperSize(paper, style, { width: across * one.width, height: down * one.height });
  const fitting = page ? [page[0] / across / one.width, page[1] / down / one.height] : [1, 1];
  const isStretched = page && mask.wrap && (paper.unit === 'px' || across * down === 1) && !cellSize;
  const scales = isStretched ? fitting : Array(2).fill(cellSize ? 1 : Math.min(...fitting));
  const [tileWidth, tileHeight] = [one.width, one.height].map((side, axis) =>
    isStretched && paper.unit === 'px' ? side * scales[axis] : Math.max(1, Math.round(side * scales[axis])),
  );
  const [width, height] = page && !isStretched ? page : [across * tileWidth, down * tileHeight];
  const [wider, taller] = [tileWidth / one.width, tileHeight / one.height];
  const cell = one.cell * wider;
  const sizeOf = (length: Measured): number => inUnits(length, one.dpi, cell * Math.sqrt(taller / wider));
  const { inset, ...boxes } = boxesAround(width, height, sizeOf(style.bleed), style);
  // Tiles that are cut by the paper's edge are cut alike on both sides.
  const [left, top] = [width - across * tileWidth, height - down * tileHeight].map((spare) => inset + spare / 2);
  return {
    ...one,
    ...boxes,
    physical: isPhysical(style),
    art: {
      x: left + one.art.x * wider,
      y: top + one.art.y * taller,
      width: one.art.width * wider,
      height: one.art.height * taller,
    },
    cell,
    rowHeight: one.cell * taller,
    lineWidth: sizeOf(style.lineWidth),
    nailSize: sizeOf(style.nailSize),
    tiling: {
      width: tileWidth,
      height: tileHeight,
      view: boxes.bleed,
      rows: mask.wrap === 'across' ? down : undefined,
    },
  };
}

/** Refuses a look that needs the edge of a shape, which a tile's seams cut. */
export function checkSeamless({ wrap }: WrappingGrid, { fill, outline }: Style): void {
  if (wrap && fill)
    throw badInput(
      'contradiction',
      'A string that goes round a board with [wrap] has no inside to [fill]. Use another look.',
      {},
      'fill',
    );
  if (wrap && outline)
    throw badInput('contradiction', 'An [outline] would draw the seams of a board with [wrap]. Leave it out.');
}
