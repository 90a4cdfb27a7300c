// What the headings of a list mean.

import { camelCase } from '../../support/names.js';
import { PER_PRINT } from './options.js';

/** Other names for the columns of a row's file and its name. */
const ALIASES: Readonly<Record<string, string>> = {
  files: 'file',
  filename: 'file',
  fileName: 'file',
  path: 'file',
  image: 'file',
  picture: 'file',
  mask: 'file',
  board: 'file',
  shape: 'file',
  names: 'name',
  colour: 'color',
};

/** A heading as it is compared: without regard to case, spaces or other names for it. */
export function keyOf(heading: string): string {
  const key = camelCase(
    heading
      .trim()
      .replace(/^--/, '')
      .replace(/[\s_]+/g, '-')
      .replace(/^[A-Z]+|(?<=-)[A-Z]+/g, (upper) => upper.toLowerCase()),
  );
  return Object.hasOwn(ALIASES, key) ? ALIASES[key] : key;
}

const SLOT = /\{([^{}]+)\}/g;

/** The headings that some texts ask for in braces, as they are written. */
export function slotsIn(...texts: (string | undefined)[]): string[] {
  return [...texts.join(' ').matchAll(SLOT)].map(([, heading]) => heading);
}

export function withSlotsFilled(text: string | undefined, cells: Cells): string | undefined {
  return text?.replace(SLOT, (slot, heading: string) =>
    Object.hasOwn(cells, keyOf(heading)) ? cells[keyOf(heading)] : slot,
  );
}

/** A row's fields by the keys of their columns. A list without columns has its entry under ''. */
export type Cells = Readonly<Record<string, string>>;

/** Headings that stand in for `name`, the best first. */
export const NAME_KEYS = [
  'personalization',
  'personalisation',
  'guest',
  'guests',
  'guestName',
  'guestNames',
  'fullName',
  'recipient',
  'attendee',
  'attendees',
];
export const NAME_PARTS = ['firstName', 'lastName', 'surname'];
export const QUANTITY_KEYS = ['quantity', 'qty', 'copies', 'lineitemQuantity'];

export function isOptionKey(key: string): boolean {
  return Object.hasOwn(PER_PRINT, key);
}

/** Stands for a workbook's formula that has no saved result. */
export const UNCALCULATED = '#UNCALCULATED!';

/** What a spreadsheet shows for a failed formula, in the commoner languages: #N/A, #REF!, #NAME?, #WERT!, Err:502. */
export function isFormulaError(field: string): boolean {
  return /^(#(N\/[ABD]|NV|[¡¿]?(NAME|NOMBRE|NOM|NOME|NAAM|VALUE|VALEUR|VALOR|VALORE|WERT|WAARDE|REF|RIF|BEZUG|DIV\/0|NUM|ZAHL|NULL|SPILL|CALC|FIELD|ERROR|UNKNOWN|UNCALCULATED)[!?])|Err:\d{3})$/.test(
    field,
  );
}
