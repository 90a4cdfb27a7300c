import { type Box, pointOf } from '../model/board.js';
import { columnName } from '../model/cells.js';
import type { Rect } from '../render/scene.js';
import { ACCENT, fitted, GREY, INK, type Sheet, SMALLEST_TYPE, WASH } from './page.js';
import type { KitPlan } from './plan.js';
import type { Step } from './steps.js';

/** A stretch of one string between two checkpoints. `from` is the step that came before it. */
export interface Stretch {
  readonly string: number;
  readonly from: number;
  readonly to: number;
}

function boxAround(plan: KitPlan, steps: readonly Step[]): Box {
  const points = steps.map(({ cell }) => pointOf(plan.solution.board, cell));
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const [start, size] = axis === 0 ? [plan.box.left, plan.box.width] : [plan.box.top, plan.box.height];
    const values = points.map((point) => point[axis]);
    const first = Math.max(start, Math.min(...values) - 1);
    return [first, Math.min(start + size - 1, Math.max(...values) + 1) - first + 1];
  });
  return { left, top, width, height };
}

/** Beside the picture: the names of its rows on the left, and the whole shape on the right. */
const NAMES_WIDTH = 6;
const ASIDE_WIDTH = 31;
const LARGEST_PITCH = 12;

function viewOf(box: Box, area: Rect, hasAside: boolean): ReturnType<typeof fitted> {
  const room = {
    x: area.x + NAMES_WIDTH,
    y: area.y,
    width: area.width - NAMES_WIDTH - (hasAside ? ASIDE_WIDTH + 3 : 0),
    height: area.height - 4,
  };
  return fitted(box.width, box.height, room, LARGEST_PITCH);
}

/** The millimetres from nail to nail that a stretch's picture would have in an area. */
export function picturePitch(plan: KitPlan, { string, from, to }: Stretch, area: Rect, hasAside = true): number {
  return viewOf(boxAround(plan, plan.strings[string].steps.slice(from, to + 1)), area, hasAside).scale;
}

/** What the board should look like at the end of the page, around the nails that the page winds. */
export function checkpointPicture(
  sheet: Sheet,
  plan: KitPlan,
  { string, from, to }: Stretch,
  area: Rect,
  hasAside = true,
): void {
  const { board } = plan.solution;
  const steps = plan.strings[string].steps.slice(from, to + 1);
  const box = boxAround(plan, steps);
  const view = viewOf(box, area, hasAside);
  const isShown = (cell: number): boolean => {
    const [x, y] = pointOf(board, cell);
    return x >= box.left && y >= box.top && x < box.left + box.width && y < box.top + box.height;
  };
  const at = (cell: number): [number, number] => {
    const [x, y] = pointOf(board, cell);
    return [view.x + (x - box.left + 0.5) * view.scale, view.y + (y - box.top + 0.5) * view.scale];
  };
  const wound: number[] = [];
  const nails: number[] = [];
  plan.strings.forEach(({ steps: all }, index) => {
    for (const { cell, number } of all) {
      if (!isShown(cell)) continue;
      nails.push(...at(cell));
      const isWound = number > 0 && (index < string || (index === string && number <= from));
      if (isWound && isShown(all[number - 1].cell)) wound.push(...at(all[number - 1].cell), ...at(cell));
    }
  });
  sheet.fill(view, WASH);
  sheet.segments(wound, Math.min(0.25, 0.08 * view.scale), '#b4b2ad');
  // Round-ended strokes of no length: a tenth of the bytes of circles, for dots this small.
  sheet.segments(
    nails.flatMap((value, i) => (i % 2 === 0 ? [value, nails[i + 1], value + 0.01, nails[i + 1]] : [])),
    Math.min(0.8, 0.24 * view.scale),
    GREY,
  );
  sheet.shapes.push({
    kind: 'line',
    points: steps.flatMap(({ cell }) => at(cell)),
    width: Math.min(0.45, 0.15 * view.scale),
    color: ACCENT,
  });
  sheet.dots(at(steps[0].cell), 1.2, INK, 0.35);
  sheet.dots(at(steps[steps.length - 1].cell), 0.85, INK);
  for (const { cell, number } of steps.slice(1, -1).filter((step) => step.number % 10 === 0)) {
    const [x, y] = at(cell);
    const width = 1.4 * String(number).length + 0.5;
    sheet.fill({ x: x + 0.6, y: y - 2.9, width, height: 2.4 }, '#ffffffe0');
    sheet.text(String(number), x + 0.85, y - 0.9, { size: SMALLEST_TYPE, bold: true });
    sheet.dots([x, y], 0.5, INK);
  }
  const every = Math.ceil((1.3 * columnName(box.left + box.width - 1).length + 1.2) / view.scale);
  const label = { size: SMALLEST_TYPE, color: GREY };
  for (let x = 0; x < box.width; x += every)
    sheet.text(columnName(box.left + x), view.x + (x + 0.5) * view.scale, view.y + view.height + 2.7, {
      ...label,
      align: 'center',
    });
  for (let y = 0; y < box.height; y += every)
    sheet.text(String(board.height - box.top - y), view.x - 1, view.y + (y + 0.5) * view.scale + 0.7, {
      ...label,
      align: 'right',
    });
  if (!hasAside) return;
  const aside = area.x + area.width - ASIDE_WIDTH;
  locator(sheet, plan, box, { x: aside, y: area.y + 5, width: ASIDE_WIDTH, height: ASIDE_WIDTH });
  sheet.paragraph(
    `Red is steps ${from + 1} to ${to}, from the ring at ${steps[0].name} to the dot at ${steps[steps.length - 1].name}, with every tenth numbered. Grey was wound before.`,
    aside,
    area.y + ASIDE_WIDTH + 11,
    ASIDE_WIDTH,
    { size: 2.6, color: GREY },
  );
}

/** The whole shape in small, with a frame around the part shown large. */
function locator(sheet: Sheet, { solution: { board }, box: whole }: KitPlan, part: Box, area: Rect): void {
  const { x, y, scale } = fitted(whole.width, whole.height, area);
  const rectOf = ({ left, top, width, height }: Box): Rect => ({
    x: x + (left - whole.left) * scale,
    y: y + (top - whole.top) * scale,
    width: width * scale,
    height: height * scale,
  });
  const points: number[] = [];
  for (let row = whole.top; row < whole.top + whole.height; row++) {
    const cells = board.on.subarray(row * board.width + whole.left, row * board.width + whole.left + whole.width);
    for (let first = cells.indexOf(1); first >= 0; ) {
      const end = cells.includes(0, first) ? cells.indexOf(0, first) : cells.length;
      const left = x + first * scale;
      const right = x + end * scale;
      const top = y + (row - whole.top) * scale;
      points.push(left, top, right, top, right, top + scale, left, top + scale);
      first = cells.indexOf(1, end);
    }
  }
  sheet.shapes.push({ kind: 'polygons', corners: 4, points, color: '#dcd9d2' });
  sheet.frame(rectOf(part), 0.25, ACCENT);
  sheet.text('↑ TOP', area.x + area.width / 2, y - 2, { size: 3, bold: true, align: 'center', color: ACCENT });
}
