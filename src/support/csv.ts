import { CsvError, parse } from '#csv-parse';
import { badInput } from './errors.js';

/** The records of a CSV text, with each field trimmed. Excel's `="007"` is the text 007. */
export function recordsIn(text: string, delimiter: string): string[][] {
  try {
    const records: string[][] = parse(text, { delimiter, ltrim: true, relax_quotes: true, relax_column_count: true });
    return (records.length > 0 ? records : [['']]).map((fields) =>
      fields.map((field) => field.trim().replace(/^="(.*)"$/, '$1')),
    );
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw badInput('unreadable', 'A quotation mark opens a field and never closes it. Close it, or write it twice.');
  }
}

/** A line of a CSV file. Text that a spreadsheet would run as a formula is marked as text. */
export function csvLine(fields: readonly (string | number)[]): string {
  const written = fields.map((field) => {
    const text = typeof field === 'string' && /^[=+\-@\t\r]/.test(field) ? `'${field}` : String(field);
    return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${written.join(',')}\r\n`;
}
