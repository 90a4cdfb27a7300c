// The template comes off before winding, and the nails' names with it. Strips along the board's edges keep them.

import { columnName } from '../model/cells.js';
import { rounded } from './lengths.js';
import { EDGE, GREY, Sheet, SMALLEST_TYPE } from './page.js';
import type { KitPlan } from './plan.js';

const STRIP = 13;
const GAP = 3;
/** The paper beyond a strip's first and last tick. */
const END = 6;
const TOP = EDGE + 34;

interface Strip {
  readonly isColumns: boolean;
  readonly labels: readonly string[];
  /** From the board's left or top edge to its first tick. */
  readonly offset: number;
}

/** A strip's last tick is the next one's first, so that they can be laid over each other. */
function stripsOf(labels: readonly string[], first: number, pitch: number, room: number, isColumns: boolean): Strip[] {
  const gaps = Math.floor((room - 2 * END) / pitch);
  const count = gaps > 0 ? Math.max(1, Math.ceil((labels.length - 1) / gaps)) : labels.length;
  return Array.from({ length: count }, (_, strip) => {
    const from = strip * Math.max(1, gaps);
    return { isColumns, labels: labels.slice(from, from + gaps + 1), offset: first + from * pitch };
  });
}

function drawStrip(sheet: Sheet, plan: KitPlan, { isColumns, labels, offset }: Strip, place: number): void {
  const { pitch } = plan;
  const length = 2 * END + (labels.length - 1) * pitch;
  const [x, y] = isColumns ? [EDGE, TOP + place * (STRIP + GAP)] : [EDGE + place * (STRIP + GAP), TOP];
  sheet.frame({ x, y, width: isColumns ? length : STRIP, height: isColumns ? STRIP : length }, 0.2, GREY);
  const longest = Math.max(...labels.map(({ length: letters }) => letters));
  const size = Math.min(5.5, isColumns ? (0.9 * pitch) / (0.62 * longest) : 0.8 * pitch, 9 / (0.62 * longest));
  labels.forEach((label, index) => {
    const along = END + index * pitch;
    sheet.segments(
      isColumns ? [x + along, y + STRIP - 3, x + along, y + STRIP] : [x + STRIP - 3, y + along, x + STRIP, y + along],
      0.3,
    );
    if (isColumns) sheet.text(label, x + along, y + STRIP - 4.5, { size, bold: true, align: 'center' });
    else sheet.text(label, x + STRIP - 3.6, y + along + 0.36 * size, { size, bold: true, align: 'right' });
  });
  const note = { size: SMALLEST_TYPE, color: GREY };
  if (isColumns) sheet.text(`${labels[0]}: ${rounded(offset)} mm`, x + 1, y + 2.6, note);
  else sheet.text(`${rounded(offset)} mm`, x + 0.8, y + 2.6, note);
}

export function* stripSheets(plan: KitPlan): Generator<Sheet> {
  const { paper, box, pitch, solution } = plan;
  const [across, down] = [paper.width - 2 * EDGE, paper.height - TOP - EDGE];
  const columns = Array.from({ length: box.width }, (_, x) => columnName(box.left + x));
  const rows = Array.from({ length: box.height }, (_, y) => String(solution.board.height - box.top - y));
  for (const [strips, room, title, edge] of [
    [
      stripsOf(columns, plan.left, pitch, across, true),
      down,
      'Column strips',
      'top edge, with each tick above its column',
    ],
    [stripsOf(rows, plan.top, pitch, down, false), across, 'Row strips', 'left edge, with each tick beside its row'],
  ] as const) {
    const perSheet = Math.floor((room + GAP) / (STRIP + GAP));
    for (let first = 0; first < strips.length; first += perSheet) {
      const sheet = new Sheet(paper);
      sheet.heading(title, 'Print at 100%');
      const words = `Cut these out, and tape them along the board's ${edge} of nails. Lay each strip's first tick on the last of the strip before. The small figure is that tick's distance from the board's corner. They name the nails once the template is off.`;
      sheet.paragraph(words, EDGE, EDGE + 14, across);
      for (const [place, strip] of strips.slice(first, first + perSheet).entries())
        drawStrip(sheet, plan, strip, place);
      yield sheet;
    }
  }
}
