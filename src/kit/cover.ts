import { nailsIn } from '../model/tour.js';
import { grain } from '../render/looks/grain.js';
import { alphaOf } from '../support/color.js';
import { type Voice, worded } from '../support/messages.js';
import { counted, grouped } from '../support/words.js';
import { rounded } from './lengths.js';
import { ACCENT, EDGE, FAINT, fitted, GREY, Sheet, WASH } from './page.js';
import { type KitPlan, placeOf, SPARE } from './plan.js';
import { shoppingList, threadWords } from './shopping.js';

const LEFT = EDGE + 4;
const ROW = 5;

const NAIL_COLOR = '#8d8f94';

/** The piece as it will be: its threads and its nails' heads at their real sizes, on a board of the look's colour. */
function picture(sheet: Sheet, plan: KitPlan, top: number, height: number): void {
  const { tour, strings, style, thread, head } = plan;
  const board = fitted(plan.boardWidth, plan.boardHeight, { x: LEFT, y: top, width: sheet.width - 2 * LEFT, height });
  const at = (cell: number): number[] =>
    placeOf(plan, cell).map((mm, axis) => [board.x, board.y][axis] + mm * board.scale);
  const ground = alphaOf(style.background) === 1 ? style.background : WASH;
  sheet.fill(board, ground);
  if (style.name === 'wood') sheet.shapes.push(...grain(board, ground));
  sheet.frame(board);
  for (const { steps, color } of strings)
    sheet.shapes.push({
      kind: 'line',
      points: steps.flatMap(({ cell }) => at(cell)),
      width: thread * board.scale,
      color,
    });
  sheet.dots([...nailsIn(tour)].flatMap(at), (head / 2) * board.scale, NAIL_COLOR);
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
export function coverSheets(plan: KitPlan, title: string, voice: Voice): Sheet[] {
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
    (width * plan.boardHeight) / plan.boardWidth,
  );
  picture(sheet, plan, 39, pictureHeight);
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
