import { cellName, columnName } from '../model/cells.js';
import { nailsIn } from '../model/tour.js';
import type { Rect } from '../render/scene.js';
import { ACCENT, EDGE, FAINT, GREY, Sheet } from './page.js';
import { type KitPlan, placeOf } from './plan.js';
import { rounded } from './words.js';

export const OVERLAP = 10;
const RULER = 100;
/** Where a tile's frame lies on its page: there is room above and to the left for the rulers. */
const FRAME = { left: EDGE + 10, top: EDGE + 19, right: EDGE, bottom: EDGE + 4 };

export interface Nail {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

/** One page of the template: a rectangle of the board. */
export interface Tile extends Rect {
  readonly name: string;
  readonly nails: readonly Nail[];
}

export function nailsOf(plan: KitPlan): Nail[] {
  const { board } = plan.solution;
  return Array.from(nailsIn(plan.tour).sort(), (cell) => {
    const [x, y] = placeOf(plan, cell);
    return { name: cellName(board, cell), x, y };
  });
}

/** The tiles that have nails of their own. A nail in an overlap shows on both tiles, and belongs to the one it is deeper in. */
export function tilesOf(plan: KitPlan, nails: readonly Nail[]): Tile[] {
  if (plan.singleSheet) return [{ name: '', x: 0, y: 0, width: plan.boardWidth, height: plan.boardHeight, nails }];
  const width = plan.paper.width - FRAME.left - FRAME.right;
  const height = plan.paper.height - FRAME.top - FRAME.bottom;
  const [stepX, stepY] = [width - OVERLAP, height - OVERLAP];
  // The first mark lies a whole number of millimetres from the board's corner, and before the first nail.
  const origin = Math.floor(plan.margin - 3);
  const owners = new Set(
    nails.map(({ x, y }) => 1000 * Math.floor((y - origin) / stepY) + Math.floor((x - origin) / stepX)),
  );
  return [...owners]
    .sort((a, b) => a - b)
    .map((key) => {
      const [row, column] = [Math.floor(key / 1000), key % 1000];
      const [x, y] = [origin - OVERLAP / 2 + column * stepX, origin - OVERLAP / 2 + row * stepY];
      const shown = nails.filter((nail) => nail.x >= x && nail.x <= x + width && nail.y >= y && nail.y <= y + height);
      return { name: `${columnName(column).toUpperCase()}-${row + 1}`, x, y, width, height, nails: shown };
    });
}

function rulers(sheet: Sheet): void {
  const [x, y] = [FRAME.left - 4, FRAME.top - 4];
  const [across, down] = [
    [FRAME.left, y, FRAME.left + RULER, y],
    [x, FRAME.top, x, FRAME.top + RULER],
  ];
  for (let mm = 0; mm <= RULER; mm++) {
    const tick = mm % 10 === 0 ? 2.4 : mm % 5 === 0 ? 1.6 : 0.9;
    across.push(FRAME.left + mm, y, FRAME.left + mm, y - tick);
    down.push(x, FRAME.top + mm, x - tick, FRAME.top + mm);
  }
  sheet.segments(across, 0.12);
  sheet.segments(down, 0.12);
  sheet.text('100 mm', FRAME.left + RULER + 2, y, { size: 2.6, bold: true });
  sheet.text('100 mm', FRAME.left - 1, FRAME.top + RULER + 4, { size: 2.6, bold: true, align: 'right' });
}

/** Rings on the middle line of each overlap, where neighbouring tiles have theirs too. */
function registrationMarks(sheet: Sheet, frame: Rect): void {
  const along = (from: number, size: number): number[] => [
    from + OVERLAP / 2,
    from + size / 2,
    from + size - OVERLAP / 2,
  ];
  const marks = along(frame.y, frame.height).flatMap((y, row) =>
    along(frame.x, frame.width).flatMap((x, column) => (row === 1 && column === 1 ? [] : [[x, y]])),
  );
  sheet.dots(marks.flat(), 2.2, '#2a7ab8', 0.2);
  // Drawn as an ×, so that nobody hammers a nail into one.
  sheet.segments(
    marks.flatMap(([x, y]) => [x - 2.6, y - 2.6, x + 2.6, y + 2.6, x - 2.6, y + 2.6, x + 2.6, y - 2.6]),
    0.15,
    '#2a7ab8',
  );
}

export function tileSheet(plan: KitPlan, tile: Tile): Sheet {
  const whole = {
    width: Math.max(210, tile.width + FRAME.left + FRAME.right),
    height: Math.max(148, tile.height + FRAME.top + FRAME.bottom),
  };
  const sheet = new Sheet(plan.singleSheet ? whole : plan.paper);
  const frame = { x: FRAME.left, y: FRAME.top, width: tile.width, height: tile.height };
  sheet.heading(plan.singleSheet ? 'Template' : `Tile ${tile.name}`, 'Print at 100%, and measure both rulers');
  sheet.text('↑ TOP', sheet.width / 2, EDGE + 5, { size: 4.5, bold: true, align: 'center', color: ACCENT });
  rulers(sheet);
  sheet.frame(frame, 0.2, FAINT);
  if (!plan.singleSheet) registrationMarks(sheet, frame);
  const [left, top] = [tile.x + OVERLAP / 2, tile.y + OVERLAP / 2].map((mm) => rounded(mm, 1));
  const note = plan.singleSheet
    ? "The frame is the board's edge."
    : `Top left ring: ${left} mm from the board's left edge, ${top} mm from its top.`;
  sheet.text(note, FRAME.left, sheet.height - EDGE + 3, { size: 2.4, color: GREY });

  const arm = Math.min(2.5, plan.pitch / 4);
  const size = Math.min(2.6, plan.pitch / 4.6);
  const places = tile.nails.map(({ name, x, y }) => ({ name, x: frame.x + x - tile.x, y: frame.y + y - tile.y }));
  sheet.segments(
    places.flatMap(({ x, y }) => [x - arm, y, x + arm, y, x, y - arm, x, y + arm]),
    0.2,
  );
  for (const { name, x, y } of places) sheet.text(name, x + 0.3 * size, y + 1.1 * size, { size, color: GREY });
  return sheet;
}
