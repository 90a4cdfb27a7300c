import { type Mask, type Point, pointOf } from '../../model/board.js';
import type { StyleOptions } from '../../model/look.js';
import { marksOf } from '../../render/charts/inspection.js';
import { type Drawing, drawingOf } from '../../render/compose.js';
import type { Drawable } from '../../render/cords.js';
import { centresOf, squaresOf } from '../../render/layout.js';
import { filled, type Rect, type Shape } from '../../render/scene.js';
import { styleOf } from '../../render/style.js';
import { BRUSH_REACH } from './shaping.js';
import type { State } from './state.js';

/** What the stage shows. Its shapes are in scene units, of which `cell` make a cell; `corner` is the grid's corner. */
export interface Subject {
  readonly cell: number;
  readonly corner: Point;
  readonly page: Rect;
  readonly below: readonly Shape[];
  readonly above: readonly Shape[];
  readonly moves: number;
  readonly wind: Drawing['wind'];
}

const MOST_NUMBERED = 1500;

export function drawn(tour: Drawable, look: StyleOptions, origin: Point = [0, 0]): Subject {
  const { layout, below, above, moves, wind } = drawingOf(tour, styleOf(look, tour.medium));
  const { cell, art, shape } = layout;
  let whole: Shape[] | undefined;
  return {
    cell,
    corner: [art.x - (shape.left + origin[0]) * cell, art.y - (shape.top + origin[1]) * cell],
    page: { x: 0, y: 0, width: layout.width, height: layout.height },
    below: below.shapes,
    above: above.flatMap((layer) => layer.shapes),
    moves,
    wind: (from, to) => {
      if (from > 0 || to < moves) return wind(from, to);
      whole ??= wind(from, to);
      return whole;
    },
  };
}

/** The mask on its grid, with the tour and what limits it. */
function workbench({ solution, inspection, search }: State, mask: Mask, origin: Point): Subject {
  const cell = 20;
  const { width, height } = mask;
  const grid = { left: 0, top: 0, width, height };
  const art = { x: origin[0] * cell, y: origin[1] * cell, width: width * cell, height: height * cell };
  const layout = { art, shape: grid, cell, gridWidth: width };
  const room = BRUSH_REACH * cell;
  const page = { x: art.x - room, y: art.y - room, width: art.width + 2 * room, height: art.height + 2 * room };
  const lines: number[] = [];
  for (let x = page.x; x <= page.x + page.width; x += cell) lines.push(x, page.y, x, page.y + page.height);
  for (let y = page.y; y <= page.y + page.height; y += cell) lines.push(page.x, y, page.x + page.width, y);
  const squares: number[][] = [[], []];
  mask.on.forEach((on, id) => {
    if (on) squares[(pointOf(mask, id)[0] + pointOf(mask, id)[1] + origin[0] + origin[1]) & 1].push(id);
  });
  const fits = (other?: Mask): boolean => other?.width === width && other.height === height;
  const marks = inspection && fits(inspection.board) ? marksOf(inspection, search.closed ?? false) : [];
  const strings = solution && fits(solution.board) ? solution.strings : [];
  const isDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const [paper, rule, light, dark, thread] = isDark
    ? ['#1c1b1e', '#2d2b30', '#77726a', '#676259', '#ffb3bd']
    : ['#fbfaf8', '#ebe8e2', '#e3dbc8', '#d3c9b0', '#b3122e'];
  const below: Shape[] = [
    filled(page, paper),
    { kind: 'segments', points: lines, width: 0.6, color: rule },
    ...squares.map(
      (ids, colour): Shape => ({
        kind: 'polygons',
        corners: 4,
        points: squaresOf(layout, ids),
        color: colour ? dark : light,
      }),
    ),
    ...marks
      .filter(({ dot }) => !dot)
      .map(({ cells, color }): Shape => ({ kind: 'polygons', corners: 4, points: squaresOf(layout, cells), color })),
    ...strings.map(
      ({ cells, closed }): Shape => ({
        kind: 'line',
        points: centresOf(layout, cells),
        closed,
        width: 1.1,
        color: thread,
      }),
    ),
    ...marks
      .filter(({ dot }) => dot)
      .map(({ cells, color }): Shape => ({ kind: 'dots', points: centresOf(layout, cells), radius: 5, color })),
  ];
  return { cell, corner: [0, 0], page, below, above: [], moves: 0, wind: () => [] };
}

export function subjectOf(state: State): Subject | undefined {
  const { shape, solution, searching, tab, look } = state;
  if (!shape) return undefined;
  if (searching)
    return drawn(
      searching.tour,
      { style: 'diagram', numbers: searching.tour.board.cells <= MOST_NUMBERED },
      shape.origin,
    );
  return tab === 'Shape' || !solution
    ? workbench(state, shape.mask, shape.origin)
    : drawn(solution, look, shape.origin);
}
