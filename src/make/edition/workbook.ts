// An .xlsx file is a ZIP archive of XML. Its cells hold numbers, and each cell's format says how the sheet shows one.

import type { Element } from 'domhandler';
import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import ssf from 'ssf';
import { badInput, InputError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { message } from '../../support/messages.js';

/** Unpacked, a sheet of the most rows that a list takes is far smaller. */
const LARGEST_PART = 60_000_000;
/** The format that each machine shows in its own way. */
const SHORT_DATE = 14;

const named = (name: string, within: Parameters<typeof DomUtils.findAll>[1]): Element[] =>
  DomUtils.findAll((tag) => tag.name === name || tag.name.endsWith(`:${name}`), within);

/** A cell's text, without the guides to pronunciation that it may have. */
const textIn = (cell: Element): string =>
  DomUtils.textContent(named('t', cell).filter(({ parent }) => (parent as Element).name !== 'rPh')).replaceAll(
    '_x000D_',
    '',
  );

function columnOf(reference: string): number {
  return [...reference.replace(/\d+/, '')].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0) - 1;
}

/** The rows of the first sheet that is not hidden, as it shows them. `others` names the sheets that are left. */
export function readWorkbook(
  bytes: Uint8Array,
  label: string,
): { records: string[][]; sheet: string; others: string[] } {
  const tooLarge = badInput('over-limit', '{label} is too large: a [list] takes up to {limit} rows. Split it.', {
    label,
    limit: LIMITS.prints,
  });
  const part = (path: string): Element[] => {
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      if (name === path && originalSize > LARGEST_PART) throw tooLarge;
      return name === path;
    };
    const xml = strFromU8(unzipSync(bytes, { filter })[path] ?? new Uint8Array());
    return parseDocument(xml, { xmlMode: true }).children as Element[];
  };
  try {
    const book = part('xl/workbook.xml');
    const [first, ...others] = named('sheet', book).filter(({ attribs }) => (attribs.state ?? 'visible') === 'visible');
    const [link] = named('Relationship', part('xl/_rels/workbook.xml.rels')).filter(
      ({ attribs }) => attribs.Id === first.attribs['r:id'],
    );
    const strings = named('si', part('xl/sharedStrings.xml')).map(textIn);
    const styles = part('xl/styles.xml');
    const codes = new Map(
      named('numFmt', named('numFmts', styles)).map(({ attribs }) => [attribs.numFmtId, attribs.formatCode]),
    );
    const formats = named('xf', named('cellXfs', styles)).map(
      ({ attribs: { numFmtId = '0' } }) => codes.get(numFmtId) ?? Number(numFmtId),
    );
    const date1904 = named('workbookPr', book).some(({ attribs }) => /1|true/.test(attribs.date1904));
    const shown = (cell: Element): string => {
      const { t: type = 'n', s: style = '0' } = cell.attribs;
      const value = DomUtils.textContent(named('v', cell));
      if (type === 'inlineStr') return textIn(cell);
      if (type === 's') return strings[Number(value)];
      if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
      if (type !== 'n' || value === '') return value;
      const format = formats[Number(style)] ?? 0;
      if (format !== SHORT_DATE) return ssf.format(format, Number(value), { date1904 });
      return new Date(ssf.format('yyyy-mm-dd', Number(value), { date1904 })).toLocaleDateString(undefined, {
        timeZone: 'UTC',
      });
    };
    const records: string[][] = [];
    for (const row of named('row', part(link.attribs.Target.replace(/^(\/xl\/)?/, 'xl/')))) {
      const fields: string[] = [];
      let column = -1;
      for (const cell of named('c', row)) {
        column = cell.attribs.r ? columnOf(cell.attribs.r) : column + 1;
        const text = shown(cell).trim();
        if (text) fields[column] = text;
      }
      if (fields.length > 0)
        records[Number(row.attribs.r ?? records.length + 1) - 1] = Array.from(fields, (field) => field ?? '');
    }
    return {
      records: Array.from(records, (fields) => fields ?? []),
      sheet: first.attribs.name,
      others: others.map(({ attribs }) => attribs.name),
    };
  } catch (error) {
    if (error === tooLarge) throw error;
    const template = '{label} is not an Excel workbook that can be read. Save it as .xlsx or as CSV.';
    throw new InputError(message('unreadable', template, { label }, 'list'), { cause: error });
  }
}
