import { type Box, pointOf } from '../model/board.js';
import { columnName } from '../model/cells.js';
import type { Rect } from '../render/scene.js';
import { colorName } from '../support/color-names.js';
import { grouped } from '../support/words.js';
import { ACCENT, EDGE, FAINT, fitted, GREY, INK, Sheet, WASH } from './page.js';
import { type KitPlan, TAIL } from './plan.js';
import { moveWords, STEPS_PER_CHECKPOINT, type Step } from './steps.js';

const COLUMNS = 3;
const ROWS = Math.ceil((STEPS_PER_CHECKPOINT + 1) / COLUMNS / 5) * 5;
const ROW_HEIGHT = 4.25;
const LABELS = { start: 'tie on', left: 'left', right: 'right', loop: 'loop', end: 'tie off' } as const;

/** A stretch of one string between two checkpoints. `from` is the step that came before it. */
interface Stretch {
  readonly string: number;
  readonly from: number;
  readonly to: number;
}

function boxAround(plan: KitPlan, steps: readonly Step[]): Box {
  const points = steps.map(({ cell }) => pointOf(plan.solution.board, cell));
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const [start, size] = axis === 0 ? [plan.box.left, plan.box.width] : [plan.box.top, plan.box.height];
    const values = points.map((point) => point[axis]);
    const first = Math.max(start, Math.min(...values) - 2);
    return [first, Math.min(start + size - 1, Math.max(...values) + 2) - first + 1];
  });
  return { left, top, width, height };
}

/** What the board should look like at the end of the page, around the nails that the page winds. */
function checkpointPicture(sheet: Sheet, plan: KitPlan, { string, from, to }: Stretch, area: Rect): void {
  const { board } = plan.solution;
  const steps = plan.strings[string].steps.slice(from, to + 1);
  const box = boxAround(plan, steps);
  const view = fitted(
    box.width,
    box.height,
    { x: area.x + 6, y: area.y, width: area.width - 48, height: area.height - 4 },
    8,
  );
  const isShown = (cell: number): boolean => {
    const [x, y] = pointOf(board, cell);
    return x >= box.left && y >= box.top && x < box.left + box.width && y < box.top + box.height;
  };
  const at = (cell: number): [number, number] => {
    const [x, y] = pointOf(board, cell);
    return [view.x + (x - box.left + 0.5) * view.scale, view.y + (y - box.top + 0.5) * view.scale];
  };
  const [wound, nails]: number[][] = [[], []];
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
  const every = Math.ceil(2.9 / view.scale);
  const label = { size: 1.9, color: GREY };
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
  locator(sheet, plan, box, { x: area.x + area.width - 36, y: area.y + 5, width: 36, height: 36 });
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
      const [left, right, top] = [x + first * scale, x + end * scale, y + (row - whole.top) * scale];
      points.push(left, top, right, top, right, top + scale, left, top + scale);
      first = cells.indexOf(1, end);
    }
  }
  sheet.shapes.push({ kind: 'polygons', corners: 4, points, color: '#dcd9d2' });
  sheet.frame(rectOf(part), 0.25, ACCENT);
  sheet.text('↑ TOP', area.x + area.width / 2, y - 2, { size: 3, bold: true, align: 'center', color: ACCENT });
}

function arrowOf([dx, dy]: Step['move'], x: number, y: number): number[] {
  const [u, v] = [(1.6 * dx) / Math.hypot(dx, dy), (1.6 * dy) / Math.hypot(dx, dy)];
  const [tipX, tipY] = [x + u, y + v];
  return [
    x - u,
    y - v,
    tipX,
    tipY,
    ...[1, -1].flatMap((side) => [tipX, tipY, tipX - 0.6 * u + 0.36 * side * v, tipY - 0.6 * v - 0.36 * side * u]),
  ];
}

function stepTable(sheet: Sheet, steps: readonly Step[], top: number): void {
  const width = (sheet.width - 2 * EDGE + 4) / COLUMNS;
  const arrows: number[] = [];
  const isFirst = steps[0].number === 0;
  steps.forEach(({ number, move, name, action }, index) => {
    const [column, row] = [Math.floor(index / ROWS), index % ROWS];
    const [x, y] = [EDGE + column * width, top + 5.5 + row * ROW_HEIGHT];
    if (row === 0) {
      const head = { size: 2.4, color: GREY };
      sheet.text('Step', x + 8, top, { ...head, align: 'right' });
      sheet.text('Move', x + 15, top, head);
      sheet.text('To', x + 38.5, top, head);
      sheet.text('Nail on', x + 49, top, head);
      sheet.segments([x, top + 1.4, x + width - 4, top + 1.4], 0.2, FAINT);
    }
    // Bands of five, by step number, help the eye find its line again.
    if (Math.floor((index - Number(isFirst)) / 5) % 2 !== 0)
      sheet.fill({ x, y: y - 3.1, width: width - 4, height: ROW_HEIGHT }, WASH);
    sheet.text(String(number), x + 8, y, { size: 2.7, color: GREY, align: 'right' });
    sheet.text(number === 0 ? 'start' : moveWords(move), x + 15, y, { size: 2.95 });
    sheet.text(name, x + 38.5, y, { size: 2.95, bold: true });
    const isSide = action === 'left' || action === 'right';
    sheet.text(LABELS[action], x + 49, y, { size: 2.95, bold: !isSide, color: isSide ? INK : ACCENT });
    if (number > 0) arrows.push(...arrowOf(move, x + 11.6, y - 1));
  });
  sheet.segments(arrows, 0.25);
}

function stretchSheet(plan: KitPlan, stretch: Stretch): Sheet {
  const { string, from, to } = stretch;
  const { steps, color } = plan.strings[string];
  const sheet = new Sheet(plan.paper);
  const width = sheet.width - 2 * EDGE;
  const tableTop = sheet.height - EDGE - 15 - ROWS * ROW_HEIGHT;
  sheet.heading(
    `String ${string + 1} of ${plan.strings.length}${plan.colors.length > 1 ? `, ${colorName(color)}` : ''}`,
    `Steps ${grouped(from === 0 ? 0 : from + 1)} to ${grouped(to)} of ${grouped(steps.length - 1)}`,
  );
  if (plan.colors.length > 1) sheet.swatch(EDGE - 4.5, EDGE + 4.2, color);
  checkpointPicture(sheet, plan, stretch, { x: EDGE, y: EDGE + 10, width, height: tableTop - EDGE - 26 });
  sheet.paragraph(
    `Red is this page's thread, from the ring at ${steps[from].name} to the dot at ${steps[to].name}. Grey was wound before.`,
    EDGE + width - 36,
    EDGE + 57,
    36,
    { size: 2.6, color: GREY },
  );
  sheet.paragraph(
    'Moves are counted in nails, with the top of the board up. Then keep the nail on the given side of the way the thread is going: "right" goes clockwise round it, "left" anticlockwise. "Loop" goes once right round it and straight on.',
    EDGE,
    tableTop - 10.5,
    width,
    { size: 2.6, color: GREY },
  );
  stepTable(sheet, steps.slice(from === 0 ? 0 : from + 1, to + 1), tableTop);
  const closing = steps[to].checkpoint
    ? `Checkpoint at ${steps[to].name}: compare with the picture, then secure the thread with a half hitch.`
    : `Tie off at ${steps[to].name} with a double knot and a drop of glue. Trim the ${TAIL / 10} cm tails.`;
  sheet.text(closing, EDGE, sheet.height - EDGE - 4.5, { bold: true, color: ACCENT });
  return sheet;
}

/** A page for each stretch between checkpoints, string by string. */
export function* windingSheets(plan: KitPlan): Generator<Sheet> {
  for (const [string, { steps }] of plan.strings.entries()) {
    for (let from = 0; from < steps.length - 1; from += STEPS_PER_CHECKPOINT) {
      yield stretchSheet(plan, { string, from, to: Math.min(steps.length - 1, from + STEPS_PER_CHECKPOINT) });
    }
  }
}
