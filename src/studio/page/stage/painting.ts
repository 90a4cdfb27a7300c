import type { Fix } from '../../../analyse/inspect/fix.js';
import { nearestCells } from '../../../mask/image/morphology.js';
import { crop } from '../../../mask/image/resample.js';
import { type Artwork, withStrings } from '../../../model/artwork.js';
import { boundsOf, countCells, isCell, type Mask, makeBoard, type Point } from '../../../model/board.js';
import { motionsOf, withImagesOf } from '../../../model/geometry/symmetry.js';
import { visitedBy } from '../../../model/tour.js';
import { colorsOn, isMulticolored } from '../../../solve/threads/plan.js';
import type { Color } from '../../../support/color.js';
import { FIX_JOB } from '../making/jobs.js';
import { makeTour } from '../making/making.js';
import { runJob } from '../making/workers.js';
import { type Draft, isSavedPortrait, maskOf, onGrid, originOf, tourOf, withTour } from '../state/draft.js';
import { commit } from '../state/editing.js';
import { currentDraft } from '../state/state.js';

/** How far beyond the grid a stroke may extend it. */
export const BRUSH_REACH = 4;

/** The cells that are shown and painted on. A symmetry may have changed a few. */
export function boardIn(draft: Draft): Mask | undefined {
  return draft.portrait || isSavedPortrait(draft) ? undefined : (tourOf(draft)?.board ?? maskOf(draft));
}

/** The draft on other cells, whose grid begins so far from the old one's corner. A start that is no cell is let go. */
function withCells(draft: Draft, grid: Mask, [left, top]: Point = [0, 0]): Draft {
  const [start, end] = [draft.search.start, draft.search.end].map((cell): Point | undefined =>
    cell && isCell(grid, cell[0] - left, cell[1] - top) ? [cell[0] - left, cell[1] - top] : undefined,
  );
  const [x, y] = originOf(draft);
  return onGrid({ ...draft, search: { ...draft.search, start, end } }, grid, [x + left, y + top]);
}

/** Of how a board was read, only its threads still hold once its cells are changed by hand. */
function plainGrid({ width, height, on, colors, name, reading }: Mask): Mask {
  return {
    width,
    height,
    on,
    colors,
    name,
    ...(reading?.threads !== undefined && { reading: { threads: reading.threads } }),
  };
}

/** Sets squares, by their places before any painting moved the grid, and under a symmetry their images. The grid grows to hold them. */
export function paintSquares(squares: readonly Point[], on: boolean): void {
  const draft = currentDraft();
  const board = boardIn(draft);
  if (!board) return;
  const { width, height } = board;
  const { symmetry, axis } = draft.search;
  const [motion] = symmetry ? motionsOf(board, symmetry, axis) : [];
  const [originX, originY] = originOf(draft);
  const changed = squares
    .map(([x, y]): Point => [x - originX, y - originY])
    .filter(([x, y]) => Math.max(-x, -y, x + 1 - width, y + 1 - height) <= BRUSH_REACH)
    .flatMap((square) => withImagesOf(square, motion))
    .filter((square) => isCell(board, ...square) !== on);
  if (changed.length === 0) return;

  const [left, top] = [0, 1].map((axisIndex) => Math.min(0, ...changed.map((square) => square[axisIndex])));
  const [right, bottom] = [width, height].map((side, axisIndex) =>
    Math.max(side, ...changed.map((square) => square[axisIndex] + 1)),
  );
  const grid = plainGrid({
    ...crop(board, { left, top, width: right - left, height: bottom - top }),
    reading: board.reading,
  });
  // A new cell takes the colour of the nearest old one.
  const nearest = on && grid.colors && grid.on.includes(1) ? nearestCells(grid).nearest : undefined;
  for (const id of changed.map(([x, y]) => (y - top) * grid.width + x - left)) {
    grid.on[id] = Number(on);
    if (nearest) grid.colors?.copyWithin(3 * id, 3 * nearest[id], 3 * nearest[id] + 3);
  }
  commit(withCells(draft, grid, [left, top]), 'stroke');
}

/** Gives the cells of one thread to another, so that strings can run through both. */
export function mergeThreads(from: Color, into: Color): void {
  const draft = currentDraft();
  const board = tourOf(draft)?.board;
  if (!board?.colors) return;
  const colors = board.colors.slice();
  const own = colorsOn(board);
  const channels = [1, 3, 5].map((at) => Number.parseInt(into.slice(at, at + 2), 16));
  for (const [id, color] of own.entries()) if (color === from) colors.set(channels, 3 * id);
  commit(withCells(draft, plainGrid({ ...board, colors })));
}

/** How far the corner of a mended grid lies from that of the old one. */
function shiftOf(board: Mask, { mask, added, removed }: Fix): Point {
  const old = mask.on.slice();
  for (const id of added) old[id] = 0;
  for (const id of removed) old[id] = 1;
  const [before, after] = [boundsOf(board), boundsOf({ ...mask, on: old })];
  return [before.left - after.left, before.top - after.top];
}

/**
 * The draft with cells changed so that its own kind of tour is complete. Mending the mask knows nothing of a
 * symmetry or a start, so its result is tried. Where that fails, the cells that the present tour leaves out go.
 */
export async function mended(
  draft: Draft,
  tour: Artwork,
  signal: AbortSignal,
): Promise<{ draft: Draft; added: number; removed: number }> {
  const { board } = tour;
  const fixed = isMulticolored(board)
    ? undefined
    : await runJob(FIX_JOB, { mask: board, search: draft.search }, { cancel: signal }).catch(() => undefined);
  if (fixed) {
    const tried = withCells(draft, plainGrid({ ...fixed.mask, name: board.name }), shiftOf(board, fixed));
    const found = await makeTour(tried, { cancel: signal }).catch(() => undefined);
    const keepsEnds = !tried.search.start === !draft.search.start && !tried.search.end === !draft.search.end;
    if (found && keepsEnds && found.visited === found.board.cells && found.visited === countCells(fixed.mask))
      return { draft: withTour(tried, found), added: fixed.added.length, removed: fixed.removed.length };
  }
  const grid = plainGrid({ ...board, ...visitedBy(tour) });
  const complete = withStrings(
    { ...tour, board: makeBoard(grid, board), upperBound: tour.visited, messages: [] },
    tour.strings,
  );
  return { draft: withTour(withCells(draft, grid), complete), added: 0, removed: board.cells - tour.visited };
}
