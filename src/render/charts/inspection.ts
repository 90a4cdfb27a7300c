import type { Inspection } from '../../analyse/inspect/inspect.js';
import { graphOf } from '../../graph/graph.js';
import { islandsOf } from '../../graph/structure.js';
import type { Color } from '../../support/color.js';
import { counted, grouped } from '../../support/words.js';
import { centresOf, type Layout, squaresOf } from '../layout.js';
import type { Scene, Shape } from '../scene.js';
import { chartOf } from './chart.js';

export interface Mark {
  readonly cells: readonly number[];
  readonly color: Color;
  readonly label: string;
  /** A dot sits on top of a square's colour, so that both show. */
  readonly dot?: boolean;
}

const ISLAND_TINTS = ['#4e79a7', '#59a14f', '#b07aa1', '#76b7b2', '#9c755f', '#edc948'];

export function marksOf(inspection: Inspection, closed: boolean): Mark[] {
  const { unvisited } = closed ? inspection.closed : inspection.open;
  const marks: Mark[] = [
    { cells: inspection.isolated, color: '#8d8d8d', label: 'Cut off' },
    { cells: inspection.deadEnds, color: '#e0453a', label: 'Dead ends' },
    { cells: inspection.necks, color: '#8a4fd0', label: 'Necks' },
    { cells: inspection.conflicts, color: '#f29b2c', label: 'Tight tips' },
    { cells: unvisited, color: '#22262b', label: `Left out by the best ${closed ? 'closed' : 'open'} tour`, dot: true },
  ];
  return marks.filter(({ cells }) => cells.length > 0);
}

export function inspectionScene(inspection: Inspection, closed: boolean): Scene {
  const { board, colors } = inspection;
  const graph = graphOf(board);
  const islands = islandsOf(graph).islands.filter((vertices) => vertices.length > 1);
  const marks = marksOf(inspection, closed);
  const shapes = (layout: Layout): Shape[] => [
    ...(islands.length > 1 ? islands : []).map((vertices, index): Shape => {
      const points = squaresOf(
        layout,
        vertices.map((v) => graph.cell[v]),
      );
      return { kind: 'polygons', corners: 4, points, color: `${ISLAND_TINTS[index % ISLAND_TINTS.length]}66` };
    }),
    ...marks.map(
      ({ cells, color, dot }): Shape =>
        dot
          ? { kind: 'dots', points: centresOf(layout, cells), radius: Math.max(4, 0.22 * layout.cell), color }
          : { kind: 'polygons', corners: 4, points: squaresOf(layout, cells, Math.max(1, 12 / layout.cell)), color },
    ),
  ];
  const keys = [
    { color: '#e0d8c4', label: `Colours: ${grouped(colors[0])} against ${grouped(colors[1])}` },
    ...(islands.length > 1
      ? [{ color: '#a9bbd0', label: `Tints: ${counted(islands.length, 'island')}, each with its own string` }]
      : []),
    ...marks.map(({ cells, color, label }) => ({ color, label: `${label}: ${grouped(cells.length)}` })),
  ];
  const { visited, upperBound } = closed ? inspection.closed : inspection.open;
  const title = `${closed ? 'Closed' : 'Open'} tour: ${grouped(visited)} of ${counted(board.cells, 'cell')}${visited === upperBound ? ', the longest possible' : ''}`;
  return chartOf(board, title, shapes, keys);
}
