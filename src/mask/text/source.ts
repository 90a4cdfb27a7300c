// A grid in JSON or in a program is its innermost lists, whatever stands round them.

import { linesOf } from '../../support/text.js';

const COMMENT = /\/\*[^*]{0,500}\*\/|\/\/.*|(?<=[\]}),] *)[#%] .*/g;
const INNERMOST = /[[{(]([^[\]{}()]*)[\]})]/g;
const STRING = /"([^"\n]*)"|'([^'\n]*)'/g;

const itemsIn = (list: string): string[] => {
  const items = list.trim().replace(/,$/, '');
  return items.split(items.includes(',') ? ',' : /\s+/).map((item) => item.trim());
};

/** A list that is not of squares, such as a function's arguments or an object's fields. */
const isCode = (list: string): boolean =>
  /[:=]/.test(list) || /\p{L}{2}/u.test(list.replace(/true|false|none|null|nil|nan/gi, ''));

/** A table in HTML or LaTeX as one with commas. */
function withoutMarkup(text: string): string {
  if (/<t[dh][\s>]/i.test(text.slice(0, 10_000)))
    return text
      .replace(/\s+|&nbsp;/g, ' ')
      .replace(/<\/t[dh]> ?(?=<t[dh])/gi, ',')
      .replace(/<\/tr>/gi, '\n')
      .replace(/<[^<>]*>/g, '');
  if (!text.includes('\\\\') || !text.includes('&')) return text;
  return text
    .replace(/\\(begin|end)(\{[^{}]*\})+|\\hline|\n/g, '')
    .replaceAll('\\\\', '\n')
    .replaceAll('&', ',');
}

/** The lines of a text, with a matrix in brackets as plain rows. An empty line parts two matrices. */
export function plainLines(given: string): string[] {
  const text = withoutMarkup(given);
  // Each row in quotes, as in a program's list of strings.
  if (/^("[^",;\t\n]+",?\r?(\n|$)){3,}$/.test(text.slice(0, 5000).replace(/\n[^\n]*$/, '')))
    return linesOf(text).map((line) => line.replace(/^"|",?$/g, ''));
  if (!/[[{]|^\s*\(|\(\s*\(|\(.*;.*\)/m.test(text.slice(0, 10_000))) return linesOf(text);
  const lines = linesOf(text);
  // R and numpy print their own names for rows and columns.
  const code = lines
    .join('\n')
    .replace(COMMENT, '')
    .replace(/\[\d+,\]|\[,\d+\]/g, '');
  const lists = [...code.matchAll(INNERMOST)].filter(
    ([, list]) => list.trim() !== '' && !isCode(list.replace(STRING, '')),
  );

  for (const [, list] of lists) {
    const strings = [...list.matchAll(STRING)].map(([, double, single]) => double ?? single);
    if (strings.length > 1 && strings.every((row) => row.length > 1) && strings.some((row) => row.length > 2))
      return strings;
  }
  const rows = lists.filter(([, list]) => !isCode(list)).map((match) => ({ match, items: itemsIn(match[1]) }));
  const width = rows.reduce((most, { items }) => Math.max(most, items.length), 0);
  // Each square in brackets of its own is a ruled table.
  if (width === 1 && rows.length > 3) return lines.map((line) => line.replace(/\] *\[|[[\]]/g, '|'));
  const full = rows.filter(({ items }) => items.length > (width > 2 ? 2 : 1));
  if (full.length === 0) return code === lines.join('\n') || !/\[\d+,\]/.test(text) ? lines : code.split('\n');
  if (full.length === 1) {
    const inner = full[0].match[1].split(/;[ \t]*\n?|\n/).map((row) => row.replace(/,\s*$/, ''));
    return inner.length > 1 ? inner.filter((row) => row.trim() !== '') : lines;
  }
  return full.flatMap(({ match, items }, index) => {
    const before =
      index > 0 ? code.slice(full[index - 1].match.index + full[index - 1].match[0].length, match.index) : '';
    return [...(/[\]})]/.test(before) ? [''] : []), items.map((item) => item.replace(/^'(.*)'$/, '"$1"')).join(',')];
  });
}
