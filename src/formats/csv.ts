import { pointOf } from '../model/board.js';
import { cellName } from '../model/cells.js';
import { layerCount, movesIn } from '../model/tour.js';
import { stepBetween } from '../model/wrap.js';
import type { Drawing } from '../render/compose.js';
import { centresOf } from '../render/layout.js';
import { MM_PER_INCH } from '../support/units.js';

export const millimetresOf = (value: number, dpi: number): number =>
  Math.round((10_000 * value * MM_PER_INCH) / dpi) / 10_000;

/** A row for each nail in winding order, with the move that leaves it. */
export function* csvParts({ tour, layout, polylines }: Drawing): Generator<string> {
  const { board } = tour;
  const isLayered = layerCount(tour) > 1;
  yield `string,step,cell,x,y,x_mm,y_mm,next,dx,dy${isLayered ? ',layer,color' : ''}\r\n`;
  for (const [index, string] of tour.strings.entries()) {
    const { cells } = string;
    const { layer, colorAt } = polylines[index];
    const points = centresOf(layout, cells);
    const thread = isLayered ? [layer + 1, colorAt(0)] : [];
    for (let step = 0; step < cells.length; step++) {
      const [x, y] = pointOf(board, cells[step]);
      const next = cells[(step + 1) % cells.length];
      const move =
        step < movesIn(string) ? [cellName(board, next), ...stepBetween(board, cells[step], next)] : ['', '', ''];
      const place = [points[2 * step], points[2 * step + 1]].map((value) => millimetresOf(value, layout.dpi));
      yield `${[index + 1, step + 1, cellName(board, cells[step]), x, y, ...place, ...move, ...thread]}\r\n`;
    }
  }
}
