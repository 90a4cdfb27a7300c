// The first visible sheet of an .xlsx file, with each cell as the sheet shows it.

import { convertBinary, type Workbook } from '@borgar/xlsx-convert';
import { DecodeUTF8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { format, isDateFormat } from 'numfmt';
import { concat } from '../../support/bytes.js';
import { badInput, InputError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { type Message, message } from '../../support/messages.js';
import { listed, quoted } from '../../support/words.js';
import { UNCALCULATED } from './columns.js';

/** Unpacked and without empty rows, a workbook of the most rows that a list takes is smaller. */
const LARGEST_WORKBOOK = 60_000_000;
const SLICE = 8192;
/** The format that each machine shows in its own way. */
const SHORT_DATE = /^(mm-dd-yy|m\/d\/yy(yy)?)$/;
const DAYS_FROM_1900_TO_1904 = 1462;

const EMPTY_ROW = /<row\b[^>]*\/>|<row\b[^>]*>(?:\s*<c\b[^>]*(?:\/>|><\/c>))*\s*<\/row>/g;

/**
 * Rows as the reader takes them. It builds a tree of each sheet, and one that was formatted to its end has a million
 * empty rows. It also misses LibreOffice's mark of a hidden row, and needs an address on each row's first cell.
 */
function normalized(xml: string, last: { row: number }): string {
  const addressed = (_: string, attributes: string, cell = ''): string => {
    last.row = Number(/ r="(\d+)"/.exec(attributes)?.[1] ?? last.row + 1);
    return `<row${attributes.replace('hidden="true"', 'hidden="1"')}>${cell && `${cell} r="A${last.row}"`}`;
  };
  return xml.replace(EMPTY_ROW, '').replace(/<row\b([^>]*)>(\s*<c\b(?![^>]* r=))?/g, addressed);
}

/** The archive with its sheets normalized as they are unpacked, and without its pictures. */
function repacked(bytes: Uint8Array, tooLarge: InputError): Uint8Array {
  const parts: Record<string, Uint8Array[]> = {};
  let size = 0;
  const archive = new Unzip((entry) => {
    const kept: Uint8Array[] = [];
    parts[entry.name] = kept;
    const keep = (chunk: Uint8Array): void => {
      size += chunk.length;
      kept.push(chunk);
    };
    let rest = '';
    const last = { row: 0 };
    const sheet = new DecodeUTF8((text, isLast) => {
      const xml = rest + text;
      const end = isLast || !xml.includes('<row') ? xml.length : xml.lastIndexOf('<row');
      rest = xml.slice(end);
      keep(strToU8(normalized(xml.slice(0, end), last)));
    });
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      if (size + rest.length > LARGEST_WORKBOOK) throw tooLarge;
      if (/worksheets\/[^/]*\.xml$/.test(entry.name)) sheet.push(chunk, isLast);
      else if (!/\/media\//.test(entry.name)) keep(chunk);
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE)
    archive.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, chunks]) => [name, concat(...chunks)])), {
    level: 0,
  });
}

type Cell = Workbook['sheets'][number]['cells'][string];

function shown({ v: value, f: formula, s: style = 0 }: Cell, book: Workbook): string {
  if (value === undefined || value === null) return formula === undefined ? '' : UNCALCULATED;
  if (typeof value === 'string') return value.replaceAll('\r', '').trim();
  const code = book.styles?.[style]?.numberFormat ?? 'General';
  const is1904 = book.calculationProperties?.epoch === 1904 && isDateFormat(code);
  const serial = is1904 ? Number(value) + DAYS_FROM_1900_TO_1904 : value;
  if (!SHORT_DATE.test(code))
    return format(code, serial, { nbsp: false, throws: false, invalid: String(value) }).trim();
  return new Date(format('yyyy-mm-dd', serial)).toLocaleDateString(undefined, { timeZone: 'UTC' });
}

export async function readWorkbook(
  bytes: Uint8Array,
  label: string,
): Promise<{ records: string[][]; messages: Message[] }> {
  const tooLarge = badInput('over-limit', '{label} is too large: a [list] takes up to {limit} rows. Split it.', {
    label,
    limit: LIMITS.prints,
  });
  let book: Workbook;
  try {
    book = await convertBinary(repacked(bytes, tooLarge).buffer as ArrayBuffer, 'list.xlsx', {
      cellFormulas: true,
    });
  } catch (error) {
    if (error === tooLarge) throw error;
    const template = '{label} is not an Excel workbook that can be read. Save it as .xlsx or as CSV.';
    throw new InputError(message('unreadable', template, { label }, 'list'), { cause: error });
  }
  const [sheet, ...others] = book.sheets.filter(({ hidden }) => !hidden);
  const hiddenSpans = sheet?.rows?.filter(({ size }) => size === 0) ?? [];
  const hidden = new Set<number>();
  const records: string[][] = [];
  for (const [address, cell] of Object.entries(sheet?.cells ?? {})) {
    const text = shown(cell, book);
    if (!text) continue;
    const row = Number(address.replace(/\D+/, ''));
    const column = [...address.replace(/\d+/, '')].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    if (hiddenSpans.some(({ start, end }) => row >= start && row <= end)) hidden.add(row);
    else {
      records[row - 1] ??= [];
      records[row - 1][column - 1] = text;
    }
  }
  const messages = [
    others.length > 0 &&
      message(
        'left-out',
        'Only the sheet {sheet} of the [list] was read, and not {others}. To use another, move it to the front.',
        {
          sheet: quoted(sheet.name),
          others: listed(others.map(({ name }) => quoted(name))),
        },
      ),
    hidden.size > 0 &&
      message('left-out', 'Left out {count row} of the [list] that the sheet hides or filters out, from row {first}.', {
        count: hidden.size,
        first: [...hidden][0],
      }),
  ].filter((each) => each !== false);
  return { records: Array.from(records, (fields = []) => Array.from(fields, (field = '') => field)), messages };
}
