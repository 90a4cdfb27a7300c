/** The records of a CSV text. A quoted field may hold the separator, line breaks, and quotes written twice. */
export function recordsIn(text: string, separator: string): string[][] {
  const records: string[][] = [];
  let fields: string[] = [];
  for (let at = 0; at <= text.length; at++) {
    let field = '';
    // Excel writes ="007" to keep a number as text.
    const opening = /^ {0,8}=?"/.exec(text.slice(at, at + 10))?.[0].length ?? 0;
    let closing = opening > 0 ? text.indexOf('"', at + opening) : -1;
    while (closing >= 0 && text[closing + 1] === '"') closing = text.indexOf('"', closing + 2);
    const after = closing < 0 ? undefined : /^ {0,8}(.|$)/s.exec(text.slice(closing + 1, closing + 10))?.[1];
    if (after !== undefined && ['', separator, '\n', '\r'].includes(after)) {
      field = text.slice(at + opening, closing).replaceAll('""', '"');
      at = closing + 1;
    }
    const from = at;
    while (at < text.length && text[at] !== separator && text[at] !== '\n' && text[at] !== '\r') at++;
    fields.push((field + text.slice(from, at)).trim());
    if (text[at] === separator) continue;
    records.push(fields);
    fields = [];
    if (text[at] === '\r' && text[at + 1] === '\n') at++;
  }
  return records;
}

/** A line of a CSV file. Text that a spreadsheet would run as a formula is marked as text. */
export function csvLine(fields: readonly (string | number)[]): string {
  const written = fields.map((field) => {
    const text = typeof field === 'string' && /^[=+\-@\t\r]/.test(field) ? `'${field}` : String(field);
    return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${written.join(',')}\r\n`;
}
