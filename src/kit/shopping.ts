import { MM_PER_INCH } from '../support/units.js';
import { counted, grouped } from '../support/words.js';
import { lengthWords, rounded } from './lengths.js';
import type { KitPlan } from './plan.js';

/** Rounded up, as it is for buying. */
export function threadWords({ inches }: KitPlan, mm: number): string {
  return `${rounded(Math.ceil(mm / 100) / 10, 1)} m${inches ? ` (${grouped(Math.ceil(mm / 914.4))} yd)` : ''}`;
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
    [
      'Board',
      `${size.map((mm) => grouped(mm)).join(' × ')} mm${inInches} of plywood, ${plan.boardThickness} mm or thicker`,
    ],
    [
      'Nails',
      `${grouped(nails)}, so buy ${grouped(10 * Math.ceil((1.05 * nails) / 10))}: shank ${lengthWords(plan, plan.shank, 2)}, head ${lengthWords(plan, plan.head, 2)}, ${plan.nailLength} mm long, driven ${plan.nailDepth} mm deep`,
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
