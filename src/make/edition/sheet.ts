// A list's file as headings and rows: plain lines, CSV or an Excel workbook.

import { recordsIn } from '../../support/csv.js';
import { decodeText } from '../../support/decode-text.js';
import { badInput } from '../../support/errors.js';
import type { InputFile } from '../../support/input-file.js';
import { LIMITS } from '../../support/limits.js';
import { type Message, message } from '../../support/messages.js';
import { hasTooManyLines, linesOf } from '../../support/text.js';
import { quoted } from '../../support/words.js';
import { isOptionKey, keyOf, NAME_KEYS, NAME_PARTS, QUANTITY_KEYS } from './columns.js';

export interface Sheet {
  /** As they are written. A list without columns has the one heading ''. */
  readonly headings: readonly string[];
  /** The rows that hold something, each with its number in the file. */
  readonly rows: readonly { readonly row: number; readonly fields: readonly string[] }[];
  readonly messages: readonly Message[];
}

/** Titles may stand above the headings, in so many rows. */
const MOST_TITLES = 10;

const filledIn = (fields: readonly string[]): number => fields.filter(Boolean).length;

/** The place of the headings among the first records, or -1. Only a table may have titles above them. */
function headingsAmong(records: readonly string[][], slots: readonly string[], isTable: boolean): number {
  const first = records.findIndex(filledIn);
  const top = records.slice(0, first + (isTable ? MOST_TITLES : 1));
  const isNameOrFile = (field: string): boolean => /^(name|file|file ?name)s?$/i.test(field);
  const isPlain = (field: string): boolean =>
    isNameOrFile(field) || [...NAME_KEYS, ...NAME_PARTS, ...slots].includes(keyOf(field));
  const isKnown = (field: string): boolean =>
    isPlain(field) || isOptionKey(keyOf(field)) || ['file', 'variations', ...QUANTITY_KEYS].includes(keyOf(field));
  const wide = top.findIndex((fields) => filledIn(fields) > 1);
  if (wide >= 0) {
    const plain = top.findIndex((fields) => filledIn(fields) > 1 && fields.some(isPlain));
    if (plain >= 0 || top[wide].some(isKnown)) return plain >= 0 ? plain : wide;
  }
  // In one column, a word such as "Board" or "Guest" further down is an entry like any other.
  return top.findIndex((fields, at) =>
    fields.some((field) =>
      at === first
        ? isTable
          ? isKnown(field)
          : isPlain(field) || keyOf(field) === 'file'
        : isNameOrFile(field) ||
          (isPlain(field) && (slots.includes(keyOf(field)) || filledIn(top[at - 1] ?? []) === 0)),
    ),
  );
}

function recordsOfText(text: string, slots: readonly string[], isTable: boolean): string[][] {
  const lines = linesOf(text);
  const first = Math.max(
    0,
    lines.findIndex((line) => line.trim() !== ''),
  );
  const separatorIn = (line: string): string | undefined =>
    ['\t', ';', ','].find((mark) => line.replace(/"[^"]*"/g, '').includes(mark));
  const top = lines.slice(0, first + MOST_TITLES).map((line) =>
    line
      .replaceAll('"', '')
      .split(separatorIn(line) ?? ',')
      .map((field) => field.trim()),
  );
  const heading = headingsAmong(top, slots, isTable);
  // Without headings, a plain list has one entry a line, commas and all.
  if (heading < 0 && !isTable) return lines.map((line) => [line.trim()]);
  const from = heading < 0 ? first : heading;
  const titles = lines.slice(0, from).map((line) => [line.replace(/^["\s,;]+|["\s,;]+$/g, '')]);
  return [...titles, ...recordsIn(lines.slice(from).join('\n'), separatorIn(lines[from]) ?? ',')];
}

async function recordsOf(
  { path, bytes }: InputFile,
  slots: readonly string[],
): Promise<{ records: string[][]; isTable: boolean; messages: readonly Message[] }> {
  const label = quoted(path);
  if (/\.xls[xm]$/i.test(path))
    return { ...(await (await import('./workbook.js')).readWorkbook(bytes, label)), isTable: true };
  const { text, messages = [] } = decodeText(bytes, label) ?? {};
  if (text === undefined)
    throw badInput('unreadable', '{label} is not a list. Save it as text, CSV or .xlsx.', { label }, 'list');
  // Titles and quoted line breaks add lines, so the exact count comes later.
  if (hasTooManyLines(text, 10 * LIMITS.prints))
    throw badInput('over-limit', '{label} has too many rows: a [list] takes up to {limit}. Split it.', {
      label,
      limit: LIMITS.prints,
    });
  const isTable = /\.[ct]sv$/i.test(path);
  return { records: recordsOfText(text, slots, isTable), isTable, messages };
}

/** `slots` are the keys that the caption asks for, by which a row of headings can be known. */
export async function readSheet(file: InputFile, slots: readonly string[]): Promise<Sheet> {
  const label = quoted(file.path);
  const { records, isTable, messages } = await recordsOf(file, slots);
  const at = headingsAmong(records, slots, isTable);
  const all = records.map((fields, index) => ({ fields, row: index + 1 })).filter(({ fields }) => filledIn(fields) > 0);
  const rows = all.filter(({ row }) => row > at + 1);
  if (at < 0) {
    if (rows.every(({ fields }) => filledIn(fields.slice(1)) === 0)) return { headings: [''], rows, messages };
    const template =
      '{label} has several columns, and no first row that names them. Add one, such as name,caption, or name a heading in the [caption], in braces.';
    throw badInput('ambiguous', template, { label }, 'list');
  }
  const headings = records[at];
  const twice = headings.find(
    (heading, column) => heading && headings.slice(0, column).map(keyOf).includes(keyOf(heading)),
  );
  if (twice)
    throw badInput(
      'ambiguous',
      '{label} has two columns that are named like {heading}. Rename one.',
      { label, heading: quoted(twice) },
      'list',
    );
  const told = all
    .filter(({ row }) => row <= at)
    .map(({ row, fields }) =>
      message('adjusted', 'Took row {row}, {text}, for a title above the headings. To print it, move it below them.', {
        row,
        text: quoted(fields.find(Boolean)),
      }),
    );
  const [only] = headings.filter(Boolean);
  if (filledIn(headings) === 1 && !/^(name|file)s?$/i.test(only) && !slots.includes(keyOf(only)))
    told.push(
      message('adjusted', 'Took {text} for the heading of the [list]. To print it, put a row "Name" above it.', {
        text: quoted(only),
      }),
    );
  return { headings, rows, messages: [...messages, ...told] };
}
