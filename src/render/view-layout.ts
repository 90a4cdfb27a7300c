import { countCells, type Mask } from '../model/board.js';
import type { WrappingGrid } from '../model/wrap.js';
import { badInput } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import type { Layout } from './layout.js';
import { buildLayout, type Scaled } from './machines/scale.js';
import { dpiOf, pageLayout, paperSize } from './page-layout.js';
import type { Page } from './scene.js';
import type { Style } from './style.js';

const USUAL = { width: 1600, height: 1200 };

/** The page of a view. A sheet of paper gets as many dots as the limit allows, unless they are asked for. */
export function viewPage(board: Mask & WrappingGrid, style: Style): Page {
  if (board.wrap || style.repeat)
    throw badInput('contradiction', 'A tile is not built on a board, so it has no [view]. Leave that out.');
  if (countCells(board) > LIMITS.kitNails) {
    const template = 'A [view] shows a piece of up to {limit} nails, which can be built. Lower [cells].';
    throw badInput('over-limit', template, { limit: LIMITS.kitNails });
  }
  const { paper } = style;
  const [width, height] = paper ? paperSize(paper, style, USUAL) : [USUAL.width, USUAL.height];
  const room = Math.min(1, Math.sqrt(LIMITS.viewPixels / (width * height)));
  if (room < 1 && (paper?.unit !== 'mm' || style.dpi !== undefined)) {
    const template = 'A [view] has at most {limit} pixels. Use a smaller [paper] or [dpi].';
    throw badInput('over-limit', template, { limit: LIMITS.viewPixels });
  }
  const pixels = (side: number): number => Math.max(1, Math.floor(side * room + 1e-6));
  return { width: pixels(width), height: pixels(height), dpi: dpiOf(style) * room, physical: paper?.unit === 'mm' };
}

/** A layout whose page is the wooden board: the one that the piece was sized for, or else one with a usual margin. */
export function boardLayout(artwork: Scaled, style: Style): Layout {
  const bare = { ...style, caption: { ...style.caption, lines: [] }, cropMarks: false };
  if (artwork.board.reading?.board !== undefined) return buildLayout(artwork, bare);
  // Sizes in pixels or millimetres mean what they do in the flat picture.
  const { cell } = pageLayout(artwork.board, bare);
  const cellSize = { amount: cell, unit: 'px' } as const;
  return pageLayout(artwork.board, { ...bare, paper: undefined, cellSize, dpi: dpiOf(style) });
}
