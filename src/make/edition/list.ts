import { badInput, InputError, messageOf } from '../../support/errors.js';
import type { InputFile } from '../../support/input-file.js';
import { LIMITS } from '../../support/limits.js';
import { type Message, message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';
import {
  type Cells,
  isFormulaError,
  keyOf,
  NAME_KEYS,
  NAME_PARTS,
  QUANTITY_KEYS,
  slotsIn,
  UNCALCULATED,
} from './columns.js';
import { cancellationIn, hasOrderNumbers, itemIn, orderDetails, withoutFiller } from './orders.js';
import { type ListRow, type Locate, type PrintRequest, requestFor, setsOption, slotsOf, standInName } from './row.js';
import { readSheet } from './sheet.js';

/** Refuses a slot that would be blank on every print. */
function checkSlots(shared: PrintRequest, headings: readonly string[], rows: readonly Cells[]): void {
  const unfilled = slotsOf(shared).find(
    (slot) => keyOf(slot) !== 'name' && !rows.some((cells) => Object.hasOwn(cells, keyOf(slot)) && cells[keyOf(slot)]),
  );
  if (unfilled === undefined) return;
  const named = headings.filter(Boolean);
  const remedy = named.length > 0 ? 'Its headings are {headings}.' : 'Make it a CSV file with that heading.';
  const figures = { slot: `{${unfilled}}`, headings: named.join(', ') };
  throw badInput('missing', `No column of the [list] fills {slot}. ${remedy}`, figures);
}

/** Above this, unused columns are counted, and not named one by one. */
const MOST_NAMED = 3;

/** Whether a column has any effect on the prints. */
function isUsed(key: string, keys: readonly string[], shared: PrintRequest): boolean {
  const standIns = keys.includes('name') ? [] : [...NAME_KEYS, ...NAME_PARTS];
  const used = ['', 'file', 'name', 'variations', ...QUANTITY_KEYS, ...slotsOf(shared).map(keyOf), ...standIns];
  return used.includes(key) || setsOption(key, shared);
}

function checkFormulas(fields: readonly string[]): void {
  const failed = fields.find(isFormulaError);
  if (failed === UNCALCULATED)
    throw badInput('unreadable', 'It has a formula that was never calculated. Open the workbook, and save it again.');
  if (failed) throw badInput('bad-value', 'It shows the error {failed}. Mend its formula.', { failed });
}

/** A shop's export holds all that it sold, and not only the prints that are meant. */
function itemNotices(printsOf: ReadonlyMap<string, number>): Message[] {
  const items = [...printsOf].map(([item, prints]) => `${prints} for ${quoted(item)}`).join(', ');
  const template =
    'The [list] has {count} kinds of item, and each got prints: {items}. Delete the rows of any that needs none.';
  return printsOf.size > 1 ? [message('adjusted', template, { count: printsOf.size, items })] : [];
}

function unusedNotices(headings: readonly string[], shared: PrintRequest): Message[] {
  const keys = headings.map(keyOf);
  const unused = headings.filter((_, column) => !isUsed(keys[column], keys, shared));
  const one = 'The column {column} of the [list] is not used. To print it, write {slot} in the [caption].';
  const many =
    "{count} columns of the [list] are only copied to the edition's table. To print one, name it in the [caption], as in {slot}.";
  return unused.length > MOST_NAMED
    ? [message('left-out', many, { count: unused.length, slot: `{${unused[0]}}` })]
    : unused.map((heading) => message('left-out', one, { column: quoted(heading), slot: `{${heading}}` }));
}

function copiesOf(written = ''): number {
  if (written === '') return 1;
  if (/^\d+([.,]0{1,2})?$/.test(written)) return Number.parseInt(written, 10);
  throw badInput('bad-value', 'Its quantity must be a whole number, not {value}.', { value: quoted(written) });
}

/** A request for each print that a list asks for, and notices of what in it gives none. */
export async function readList(
  file: InputFile,
  shared: PrintRequest,
  portraits: boolean,
  locate: Locate,
): Promise<{ rows: ListRow[]; messages: Message[] }> {
  const printed = slotsIn(shared.options.caption, shared.options.text).map(keyOf);
  const sheet = await readSheet(file, slotsOf(shared).map(keyOf));
  const { headings } = sheet;
  const checkCount = (count: number, least = 1): void => {
    if (count >= least && count <= LIMITS.prints) return;
    const figures = { path: quoted(file.path), count, limit: LIMITS.prints };
    throw badInput(
      count === 0 ? 'missing' : 'over-limit',
      '{path} has {count row} to print, and a [list] takes from 1 to {limit}.',
      figures,
    );
  };
  checkCount(sheet.rows.length);
  const keyed = (keys: readonly string[], fields: readonly string[]): Cells =>
    Object.fromEntries(
      keys
        .map((key, column) => [key, fields[column] ?? ''])
        .filter(([key], column) => key || (column === 0 && fields[0])),
    );
  const keys = headings.map(keyOf);
  const table = sheet.rows.map(({ fields }) => keyed(keys, fields.map(withoutFiller)));
  const details = orderDetails(table);
  checkSlots(shared, headings, [...table, ...details]);
  const isOrderNumber = hasOrderNumbers(table);
  const quantity = QUANTITY_KEYS.find((key) => keys.includes(key) && !printed.includes(key));
  const messages = [...sheet.messages, ...unusedNotices(headings, shared)];
  if (isOrderNumber && !printed.includes('name'))
    messages.push(
      message(
        'adjusted',
        'The Name column holds order numbers, so it is not printed. To print it, write {slot} in the [caption].',
        { slot: '{Name}' },
      ),
    );

  const rows: ListRow[] = [];
  const printsOf = new Map<string, number>();
  sheet.rows.forEach(({ fields, row }, index) => {
    const cells = table[index];
    const entry =
      cells[''] || cells.name || cells.file || standInName({ ...details[index], ...cells }) || fields.find(Boolean);
    const place = { row, entry, ...(keys.some(Boolean) && { columns: keyed(headings, fields) }) };
    const ofOrder = Object.entries(details[index]).filter(([key]) => !cells[key]);
    const cancellation = cancellationIn({ ...cells, ...Object.fromEntries(ofOrder) });
    if (cancellation) {
      const figures = { row, entry: quoted(entry), cancellation };
      messages.push(
        message('left-out', 'Row {row}, {entry}, is marked as {cancellation}, and gets no print.', figures),
      );
      return;
    }
    let made: { copies: number; request: ListRow['request'] };
    try {
      if (fields.slice(keys.length).some(Boolean))
        throw badInput('ambiguous', 'It has more fields than there are columns. Put text with a comma in quotes.');
      checkFormulas(fields.filter((_, column) => isUsed(keys[column], keys, shared)));
      const settings = { portraits, locate, details: details[index], isOrderNumber };
      made = { copies: copiesOf(quantity && cells[quantity]), request: requestFor(cells, shared, settings) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      made = { copies: 1, request: messageOf(error) };
    }
    checkCount(rows.length + made.copies, 0);
    if (made.copies === 0)
      messages.push(
        message('left-out', 'Row {row}, {entry}, has a quantity of 0, and gets no print.', {
          row,
          entry: quoted(entry),
        }),
      );
    const item = itemIn(cells);
    if (item && 'options' in made.request) printsOf.set(item, (printsOf.get(item) ?? 0) + made.copies);
    rows.push(...Array(made.copies).fill({ ...place, request: made.request }));
  });
  checkCount(rows.length);
  return { rows, messages: [...messages, ...itemNotices(printsOf)] };
}
