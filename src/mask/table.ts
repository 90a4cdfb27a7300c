/** Decodes text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252. Binary data gives nothing. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const littleEndian = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] > 0 && bytes[1] === 0 && bytes[3] === 0);
  const bigEndian = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] > 0 && bytes[2] === 0);
  let text: string;
  try {
    text = new TextDecoder(littleEndian ? 'utf-16le' : bigEndian ? 'utf-16be' : 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder('windows-1252').decode(bytes);
  }
  // biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what marks binary data
  return /[\0-\x08\x0e-\x19]/.test(text) ? undefined : text.replaceAll('\x1a', '');
}

/** The lines of a text, with odd spaces made plain and without a spreadsheet's `sep=` line. */
export function linesOf(text: string): string[] {
  return text
    .replace(/\uFEFF|\u200B|\uFE0F/g, '')
    .replace(/[\u00A0\u2007\u202F\u3000]/g, ' ')
    .replace(/^"?sep=.+[\r\n]+/i, '')
    .split(/\r*\n|\r/);
}

/** The separator that most lines hold, if there is one. */
export function separatorIn(lines: readonly string[]): string | undefined {
  const filled = lines.filter((line) => line.trim() !== '');
  return ['\t', ';', '|', ','].find((mark) => {
    const holding = filled.filter((line) => (mark === '\t' ? /\S\t+\S|^\t+\S/.test(line) : line.includes(mark)));
    return holding.length > filled.length / 2;
  });
}

/** A line's fields, trimmed and unquoted. */
export function fieldsOf(line: string, separator: string): string[] {
  return line.split(separator).map((field) =>
    field
      .trim()
      .replace(/^=?"(.*)"$|^'(.*)$/, '$1$2')
      .trim(),
  );
}

/** A whole number however a spreadsheet writes it, such as 1.0, 1,00 or 1E+00; otherwise NaN. */
export function wholeNumberIn(field: string): number {
  const plain = field.normalize('NFKC').replace(',', '.');
  return /^\+?\d+(\.\d*)?(e[+-]?\d+)?$/i.test(plain) && Number.isInteger(Number(plain)) ? Number(plain) : Number.NaN;
}

/** Where every square of a table is written out, its empty rows and trailing fields are only padding. */
export function withoutPadding(rows: readonly string[][]): readonly string[][] {
  const filled = rows.filter((row) => row.some(Boolean)).map((row) => row.slice(0, row.findLastIndex(Boolean) + 1));
  const body = filled.filter((row) => row.length > 1);
  const isWrittenOut = body.every((row) => row.length === body[0].length && row.every(Boolean));
  return isWrittenOut ? filled : rows;
}

/** The rows from the first that passes a test to the last; titles and footers lie outside them. */
export function bodyOf<T>(rows: readonly T[], test: (row: T) => boolean): T[] {
  return rows.slice(Math.max(0, rows.findIndex(test)), rows.findLastIndex(test) + 1);
}
