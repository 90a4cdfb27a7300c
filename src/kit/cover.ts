import { nailsIn } from '../model/tour.js';
import { centresOf } from '../render/layout.js';
import type { Raster } from '../render/scene.js';
import { type DrawingContext, polylinesOf, withOutline } from '../render/strings/polylines.js';
import { type Voice, worded } from '../support/messages.js';
import { MM_PER_INCH } from '../support/units.js';
import { counted, grouped } from '../support/words.js';
import { rounded } from './lengths.js';
import { ACCENT, EDGE, FAINT, fitted, GREY, Sheet } from './page.js';
import { type KitPlan, SPARE } from './plan.js';
import { shoppingList, threadWords } from './shopping.js';

const LEFT = EDGE + 4;
const ROW = 5;

/** The piece as it will be, with its thread and its nails at their real sizes. Its page is the board. */
export function coverDrawing(plan: KitPlan): DrawingContext {
  const { solution, pitch, box, left, top, boardWidth, boardHeight, thread, head } = plan;
  const style = { ...plan.style, closing: true, usesThread: { ...plan.style.usesThread, width: false } };
  const page = { x: 0, y: 0, width: boardWidth, height: boardHeight };
  const art = { x: left - pitch / 2, y: top - pitch / 2, width: box.width * pitch, height: box.height * pitch };
  const layout = {
    ...{ ...page, dpi: MM_PER_INCH, physical: true, trim: page, bleed: page, captionSize: 0, captionBaseline: 0 },
    ...{ shape: box, art, gridWidth: solution.board.width, cell: pitch, lineWidth: thread, nailSize: head },
  };
  const tour = withOutline(solution, style);
  // The kit winds each string in one colour, and its outline is no thicker than the rest.
  const polylines = polylinesOf(tour, style, layout).map((polyline, index) => ({
    ...polyline,
    width: thread,
    colorAt: () => plan.strings[index].color,
  }));
  return { tour, style, layout, polylines, nails: centresOf(layout, nailsIn(tour)) };
}

function threadRow(sheet: Sheet, cells: readonly string[], y: number, isHead = false): void {
  const step = (sheet.width - 2 * LEFT - 52) / (cells.length - 2);
  cells.forEach((text, column) => {
    const isLast = column === cells.length - 1;
    const x = column === 0 ? LEFT : isLast ? sheet.width - LEFT : LEFT + 18 + column * step;
    sheet.text(text, x, y, {
      size: 2.9,
      align: column === 0 ? 'left' : 'right',
      bold: isLast,
      ...(isHead && { color: GREY }),
    });
  });
  if (isHead) sheet.segments([LEFT, y + 1.5, sheet.width - LEFT, y + 1.5], 0.2, FAINT);
}

/** The cover, and more pages where the strings are too many for it. */
export function coverSheets(plan: KitPlan, title: string, voice: Voice, raster: Raster): Sheet[] {
  const { strings } = plan;

  const warnings = plan.messages.map((warning) => worded(warning, voice));
  let sheet = new Sheet(plan.paper);
  const sheets = [sheet];
  const width = sheet.width - 2 * LEFT;
  sheet.text(title, LEFT, 25, { size: Math.min(9, width / (0.7 * title.length)), bold: true });
  sheet.text(`A maker's kit: ${counted(plan.nails, 'nail')} and ${counted(strings.length, 'string')}`, LEFT, 32.5, {
    size: 3.8,
    color: GREY,
  });
  const pictureHeight = Math.min(
    Math.max(
      50,
      sheet.height -
        140 -
        15 * warnings.length -
        (plan.namesColors ? 6 * plan.colors.length : 0) -
        ROW * Math.min(plan.colors.length > 1 ? 1 : 6, strings.length),
    ),
    (width * raster.height) / raster.width,
  );
  sheet.photograph = {
    raster,
    rect: fitted(raster.width, raster.height, { x: LEFT, y: 39, width, height: pictureHeight }),
  };
  let y = 39 + pictureHeight + 11;
  for (const warning of warnings) y = sheet.paragraph(warning, LEFT, y, width, { color: ACCENT, size: 3 }) + 2;
  sheet.text('Shopping list', LEFT, y + 2, { size: 4.6, bold: true });
  y += 9.5;

  for (const [item, what, swatch] of [
    ...shoppingList(plan),
    ['Tools', 'hammer, pliers, tape, scissors, a tape measure, and glue for the knots'],
  ]) {
    if (swatch) sheet.swatch(LEFT + 15, y, swatch);
    else sheet.text(item, LEFT, y, { bold: true });
    y = sheet.paragraph(what, LEFT + 20, y, width - 20) + 1.3;
  }
  const head = [
    'Thread, in metres',
    'Moves',
    'Spans',
    'Bends',
    'Loops',
    'Tails',
    `${rounded(100 * SPARE)}% spare`,
    'To buy',
  ];
  y += 5;
  threadRow(sheet, head, y, true);
  strings.forEach(({ steps, need, color }, index) => {
    y += ROW + 0.5;
    if (y > sheet.height - EDGE - 5) {
      sheet = new Sheet(plan.paper);
      sheets.push(sheet);
      threadRow(sheet, head, 25, true);
      y = 25 + ROW + 0.5;
    }
    if (plan.colors.length > 1) sheet.swatch(LEFT - 4, y, color);
    const parts = [need.spans, need.bends, need.loops, need.tails, need.spare].map((mm) => (mm / 1000).toFixed(2));
    threadRow(
      sheet,
      [
        `String ${index + 1}, from ${steps[0].name}`,
        grouped(steps.length - 1),
        ...parts,
        threadWords(plan, need.total),
      ],
      y,
    );
  });
  return sheets;
}
