import type { Rect } from '../render/scene.js';
import { rounded } from './lengths.js';
import { ACCENT, EDGE, FAINT, GREY, Sheet, SMALLEST_TYPE, START } from './page.js';
import type { KitPlan } from './plan.js';
import { FRAME, OVERLAP, startWords, type Tile } from './tiles.js';

const RULER = 100;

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
  const [left, top] = [tile.x + OVERLAP / 2, tile.y + OVERLAP / 2];
  const note = plan.singleSheet
    ? "The frame is the board's edge."
    : `Top left ring: ${rounded(left, 1)} mm from the board's left edge, ${rounded(top, 1)} mm from its top${Math.min(left, top) < 0 ? ' (minus: off the board)' : ''}.`;
  sheet.text(note, FRAME.left, sheet.height - EDGE + 3, { size: 2.4, color: GREY });

  const arm = Math.min(2.5, plan.pitch / 4);
  const size = Math.max(SMALLEST_TYPE, Math.min(2.6, plan.pitch / 4.6));
  const places = tile.nails.map((nail) => ({ ...nail, x: frame.x + nail.x - tile.x, y: frame.y + nail.y - tile.y }));
  const starts = places.filter((nail) => nail.starts.length > 0);
  if (starts.length > 0)
    sheet.dots(
      starts.flatMap(({ x, y }) => [x, y]),
      arm + 0.7,
      START,
      0.45,
    );
  sheet.segments(
    places.flatMap(({ x, y }) => [x - arm, y, x + arm, y, x, y - arm, x, y + arm]),
    0.2,
  );
  // Where names would run into each other, only every second or third column has them.
  const longest = places.reduce((most, { name }) => Math.max(most, name.length), 0);
  const every = Math.ceil((0.58 * size * longest + 0.5) / plan.pitch);
  for (const { name, x, y, column, row } of places)
    if ((column + row) % every === 0) sheet.text(name, x + 0.3 * size, y + 1.1 * size, { size, color: GREY });
  for (const nail of starts) {
    const isRight = nail.x > frame.x + frame.width - 22;
    const words = every > 1 ? `${nail.name}: ${startWords(nail, plan)}` : startWords(nail, plan);
    sheet.text(
      words,
      nail.x + (isRight ? -1 : 1) * (arm + 0.9),
      nail.y - Math.min(arm + 0.4, plan.pitch - 1.9 * size),
      {
        size: Math.min(size, 2.4),
        bold: true,
        color: START,
        align: isRight ? 'right' : 'left',
      },
    );
  }
  return sheet;
}
