import type { Artwork } from '../../model/artwork.js';
import { drawingOf, sceneFrom } from '../compose.js';
import { layoutOf } from '../layout-of.js';
import { filled, movedBy, type Scene, type Shape, shapesOf } from '../scene.js';
import { ownStyleOf, type Style } from '../style.js';
import { captionOf } from '../type/caption.js';

const TILE_SIDE = 640;
const WIDEST_SHEET = 7000;

/** Artworks of one board and one look side by side, each over its hash. */
export function contactSheet(solutions: readonly Artwork[]): Scene {
  const { board } = solutions[0];
  const style: Style = {
    ...ownStyleOf(solutions[0]),
    paper: undefined,
    dpi: undefined,
    caption: captionOf({}),
    cropMarks: false,
    bleed: { amount: 0, unit: '' },
  };
  const usual = layoutOf(board, { ...style, cellSize: undefined });
  const rows = Math.max(
    1,
    Math.min(solutions.length, Math.floor(Math.sqrt((solutions.length * usual.width) / usual.height))),
  );
  const columns = Math.ceil(solutions.length / rows);
  const side = Math.min(
    Math.max(TILE_SIDE, 10 * Math.max(usual.shape.width, usual.shape.height)),
    WIDEST_SHEET / Math.max(rows, columns),
  );
  const tile = layoutOf(board, {
    ...style,
    cellSize: style.cellSize ?? { amount: (usual.cell * side) / Math.max(usual.width, usual.height), unit: 'px' },
  });
  const size = Math.max(11, Math.min(tile.width, 2 * tile.height) / 32);
  const [stepX, stepY] = [Math.max(tile.width, 22 * size) + size, tile.height + 3.4 * size];
  const [width, height] = [columns * stepX + size, Math.ceil(solutions.length / columns) * stepY + size];
  const tiles = solutions.flatMap((solution, index): Shape[] => {
    const [x, y] = [size + (index % columns) * stepX, size + Math.floor(index / columns) * stepY];
    const label = { kind: 'text', y: y + tile.height + 1.5 * size, size } as const;
    const recipe = [solution.pattern, `seed ${solution.seed}`].filter(Boolean).join(', ');
    return [
      ...shapesOf(sceneFrom(drawingOf(solution, style, tile))).map((shape) => movedBy(shape, x, y)),
      { ...label, text: solution.hash, x, color: '#22262b', bold: true },
      { ...label, text: recipe, x: x + stepX - size, color: '#6b665e', align: 'right' },
    ];
  });
  return {
    width,
    height,
    dpi: 96,
    physical: false,
    layers: [{ name: 'sheet', shapes: [filled({ x: 0, y: 0, width, height }, '#ffffff'), ...tiles] }],
  };
}
