import { type MaskOptions, maskFromGrid } from '../../mask/mask.js';
import { crop } from '../../mask/resample.js';
import type { Artwork } from '../../model/artwork.js';
import { isCell, type Mask, type Point } from '../../model/board.js';
import { fetchMask, tourInFile } from './api.js';
import { adopt, findFix, searchOf, solveNow } from './solving.js';
import { attempt, type Shape, type Source, state, update } from './state.js';

const UNDO_STEPS = 50;
/** How far beyond the grid a stroke may extend it. */
export const BRUSH_REACH = 4;

/** Shows a shape, and keeps the start on its cell where the grid has moved. */
function show(shape: Shape): void {
  const { start } = state.search;
  const [dx, dy] = [0, 1].map((axis) => (state.shape?.origin[axis] ?? 0) - shape.origin[axis]);
  const moved: Point | undefined =
    Array.isArray(start) && shape.source === state.shape?.source ? [start[0] + dx, start[1] + dy] : undefined;
  update({ shape, search: { ...state.search, start: moved }, variations: [] });
}

export function beginChange(): void {
  if (state.shape) update({ undo: [...state.undo.slice(1 - UNDO_STEPS), state.shape], redo: [] });
}

export function travel(from: 'undo' | 'redo'): void {
  const to = from === 'undo' ? 'redo' : 'undo';
  const shape = state[from].at(-1);
  if (!shape || !state.shape) return;
  update({ [from]: state[from].slice(0, -1), [to]: [...state[to], state.shape] });
  show(shape);
  void solveNow();
}

function regridded(grid: Mask, options: MaskOptions): { mask: Mask; notices: string[] } {
  const { width, height, on, colors } = maskFromGrid(grid, options);
  return { mask: { width, height, on, colors, name: grid.name }, notices: [] };
}

let latestLoad = 0;

export function loadShape(source: Source, options: MaskOptions = {}): Promise<void> {
  return attempt(async () => {
    const load = ++latestLoad;
    const { mask, notices } = source.grid
      ? regridded(source.grid, options)
      : await fetchMask(source, { ...options, piece: state.search.piece });
    if (load !== latestLoad) return;
    beginChange();
    show({ source, options, mask, painted: false, origin: [0, 0] });
    update({ notices, inspection: undefined });
    await solveNow();
  });
}

export function openTour(solution: Artwork): void {
  const search = searchOf(solution);
  latestLoad++;
  beginChange();
  const source: Source = { kind: 'saved', name: solution.hash, grid: solution.board };
  show({ source, options: {}, mask: solution.board, painted: false, origin: [0, 0] });
  update({
    notices: [],
    inspection: undefined,
    ...((solution.medium || Object.keys(solution.look).length > 0) && { look: solution.look }),
  });
  adopt(solution, search, 'kept');
}

/** A picture that carries a tour opens as that tour; any other file is a mask. */
export function openFile(file: File): Promise<void> {
  return attempt(async () => {
    const bytes = await file.arrayBuffer();
    const solution = await tourInFile(bytes);
    if (solution) openTour(solution);
    else await loadShape({ kind: 'file', name: file.name, bytes });
  });
}

/** Sets one square, by its place before any painting moved the grid. The grid grows to hold it. */
export function paintSquare([across, down]: Point, on: boolean): void {
  const { shape } = state;
  if (!shape) return;
  const [x, y] = [across - shape.origin[0], down - shape.origin[1]];
  const { width, height } = shape.mask;
  if (isCell(shape.mask, x, y) === on || Math.max(-x, -y, x + 1 - width, y + 1 - height) > BRUSH_REACH) return;
  const [left, top] = [Math.min(0, x), Math.min(0, y)];
  const mask: Mask = crop(shape.mask, {
    left,
    top,
    width: Math.max(width, x + 1) - left,
    height: Math.max(height, y + 1) - top,
  });
  mask.on[(y - top) * mask.width + x - left] = Number(on);
  show({ ...shape, mask, painted: true, origin: [shape.origin[0] + left, shape.origin[1] + top] });
  void solveNow();
}

export function applyFix(): Promise<void> {
  return attempt(async () => {
    const { shape } = state;
    const fixed = await findFix();
    if (!fixed || !shape) return;
    beginChange();
    show({ ...shape, mask: fixed.mask, painted: true });
    update({ notices: [`Added ${fixed.added.length} and removed ${fixed.removed.length}.`] });
    await solveNow();
  });
}
