import { pointOf } from '../model/board.js';
import { cellName } from '../model/cells.js';
import { layerCount, movesIn } from '../model/tour.js';
import { MM_PER_INCH } from '../support/units.js';
import { placedContours, setCaption } from './caption.js';
import type { Drawing } from './compose.js';
import type { Coordinates } from './scene.js';

const millimetres = (value: number, dpi: number): number => Math.round((10_000 * value * MM_PER_INCH) / dpi) / 10_000;

/** DXF's numbered colours, but for the nails' red. */
const STRING_COLORS = [5, 3, 6, 4, 2, 7];

/** DXF R12 in millimetres, the form that every laser and CNC program reads. Its y axis points up. */
export function* dxfParts({ tour, layout, cords, nails, style }: Drawing): Generator<string> {
  const lettering = setCaption(layout, style, tour.id, true).flatMap(placedContours);
  const { dpi, height } = layout;
  const group = (...pairs: (string | number)[]): string => `${pairs.join('\n')}\n`;
  const at = (points: Coordinates, i: number): string =>
    group(10, millimetres(points[i], dpi), 20, millimetres(height - points[i + 1], dpi), 30, 0);
  yield group(0, 'SECTION', 2, 'HEADER', 9, '$ACADVER', 1, 'AC1009', 9, '$INSUNITS', 70, 4, 9, '$MEASUREMENT', 70, 1);
  yield group(
    9,
    '$EXTMIN',
    10,
    0,
    20,
    0,
    9,
    '$EXTMAX',
    10,
    millimetres(layout.width, dpi),
    20,
    millimetres(height, dpi),
    0,
    'ENDSEC',
  );
  const count = layerCount(tour);
  const layerName = (layer: number): string => (count > 1 ? `STRING_${layer + 1}` : 'STRING');
  const declared = (name: string, color: number): string =>
    group(0, 'LAYER', 2, name, 70, 0, 62, color, 6, 'CONTINUOUS');
  yield group(0, 'SECTION', 2, 'TABLES', 0, 'TABLE', 2, 'LAYER', 70, 1 + count + Math.sign(lettering.length)) +
    declared('NAILS', 1);
  if (lettering.length > 0) yield declared('CAPTION', 8);
  for (let layer = 0; layer < count; layer++)
    yield declared(layerName(layer), STRING_COLORS[layer % STRING_COLORS.length]);
  yield group(0, 'ENDTAB', 0, 'ENDSEC', 0, 'SECTION', 2, 'ENTITIES');
  // A look without nails still needs its holes, unless its strings are outlines to cut along.
  const holes = layout.nailSize === 0 && style.fill && cords.every(({ closed }) => closed) ? 0 : nails.length;
  const radius = millimetres((layout.nailSize || 0.2 * layout.cell) / 2, dpi);
  for (let i = 0; i < holes; i += 2) yield group(0, 'CIRCLE', 8, 'NAILS') + at(nails, i) + group(40, radius);
  const polyline = function* (layer: string, points: Coordinates, end: number, closed: boolean): Generator<string> {
    yield group(0, 'POLYLINE', 8, layer, 66, 1, 10, 0, 20, 0, 30, 0, 70, Number(closed));
    for (let i = 0; i < end; i += 2) yield group(0, 'VERTEX', 8, layer) + at(points, i);
    yield group(0, 'SEQEND', 8, layer);
  };
  for (const { points, closed, layer } of cords)
    yield* polyline(layerName(layer), points, points.length - 2 * Number(closed), closed);
  for (const points of lettering) yield* polyline('CAPTION', points, points.length, true);
  yield group(0, 'ENDSEC', 0, 'EOF');
}

/** A row for each nail in winding order, with the move that leaves it. */
export function* csvParts({ tour, layout, cords }: Drawing): Generator<string> {
  const { board } = tour;
  const isLayered = layerCount(tour) > 1;
  yield `string,step,cell,x,y,x_mm,y_mm,next,dx,dy${isLayered ? ',layer,color' : ''}\r\n`;
  for (const [index, string] of tour.strings.entries()) {
    const { cells } = string;
    const { points, layer, colorAt } = cords[index];
    const thread = isLayered ? [layer + 1, colorAt(0)] : [];
    for (let step = 0; step < cells.length; step++) {
      const [x, y] = pointOf(board, cells[step]);
      const next = cells[(step + 1) % cells.length];
      const [nextX, nextY] = pointOf(board, next);
      const move = step < movesIn(string) ? [cellName(board, next), nextX - x, nextY - y] : ['', '', ''];
      const place = [points[2 * step], points[2 * step + 1]].map((value) => millimetres(value, layout.dpi));
      yield `${[index + 1, step + 1, cellName(board, cells[step]), x, y, ...place, ...move, ...thread]}\r\n`;
    }
  }
}
