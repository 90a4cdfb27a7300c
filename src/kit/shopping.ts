import { MM_PER_INCH } from '../support/units.js';
import { counted, grouped } from '../support/words.js';
import { lengthWords, rounded } from './lengths.js';
import type { KitPlan } from './plan.js';

/** Rounded up, as it is for buying. */
export function threadWords({ inches }: KitPlan, mm: number): string {
  return `${rounded(Math.ceil(mm / 100) / 10, 1)} m${inches ? ` (${grouped(Math.ceil(mm / 914.4))} yd)` : ''}`;
}

/** What must stand above the board, in millimetres: where layers share a nail, each lies on those under it. */
export function standingHeight({ tour, thread }: KitPlan): number {
  const passes = new Uint8Array(tour.board.on.length);
  for (const { cells } of tour.strings) for (const id of cells) passes[id]++;
  return Math.max(12, Math.ceil(3 * thread * passes.reduce((most, count) => Math.max(most, count)) + 6));
}

/** The next usual length of nail that goes 10 mm into the board. */
function nailLength(plan: KitPlan): number {
  return Math.max(25, 5 * Math.ceil((standingHeight(plan) + 10) / 5));
}

export function shoppingList(plan: KitPlan): [item: string, what: string, swatch?: string][] {
  const { nails, strings, inches } = plan;
  // Rounding up keeps the margin whole.
  const size = [plan.boardWidth, plan.boardHeight].map((mm) => Math.ceil(mm - 1e-6));
  const inInches = inches ? ` (${size.map((mm) => rounded(mm / MM_PER_INCH, 1)).join(' × ')} in)` : '';
  // The sum of what each string is rounded up to, so that the cover adds up.
  const thread = strings.reduce((sum, { need }) => sum + 100 * Math.ceil(need.total / 100), 0);
  const hours = Math.max(1, Math.round(plan.hours));
  return [
    ['Board', `${size.map((mm) => grouped(mm)).join(' × ')} mm${inInches} of plywood, 12 mm or thicker`],
    [
      'Nails',
      `${grouped(nails)}, so buy ${grouped(10 * Math.ceil((1.05 * nails) / 10))}: shank ${lengthWords(plan, plan.shank, 2)}, head ${lengthWords(plan, plan.head, 2)}, about ${nailLength(plan)} mm long`,
    ],
    [
      'Thread',
      `${threadWords(plan, thread)}, ${lengthWords(plan, plan.thread, 2)} thick${strings.length > 1 ? `, for ${grouped(strings.length)} strings` : ''}`,
    ],
    ...(plan.namesColors ? plan.colors : []).map(({ color, name, total }): [string, string, string] => [
      'Colour',
      `${threadWords(plan, total)} of ${name} (${color})`,
      color,
    ]),
    ['Pitch', `${lengthWords(plan, plan.pitch, 2)} from nail to nail`],
    ['Time', `about ${counted(hours, 'hour')}`],
  ];
}

export function shoppingRows(plan: KitPlan): [item: string, what: string][] {
  return shoppingList(plan).map(([item, what]) => [item, what]);
}
