// The one reader of lists in free text. Each line gives its cells, as names, pairs or numbers, whatever words and
// signs stand between them.

import { namesColumns, sizeIn } from '../../mask/text/trimmings.js';
import type { Form } from '../../model/options/analysis.js';
import { badInput } from '../../support/errors.js';
import { linesOf } from '../../support/text.js';

/** A cell as it is written: `b3`, `2,1` or `17`. */
export type Written = string;

export interface Listed {
  readonly form: Exclude<Form, 'grid'>;
  readonly lines: readonly (readonly Written[])[];
}

const NAME = /(?<![\p{L}\d])(?!(?:no|nr|col|row)\d)[a-z]{1,3}[1-9]\d{0,3}(?![\p{L}\d])/giu;
const PAIRS = [
  /\bx"?\s*[=:]?\s*(?<x>-?\d+)[\s,;]+"?y"?\s*[=:]?\s*(?<y>-?\d+)/gi,
  /\b(?:row|r|y)"?\s*[=:]?\s*(?<y>-?\d+)[\s,;]*"?(?:column|col|c|x)"?\s*[=:]?\s*(?<x>-?\d+)/gi,
  /\b(?:column|col)"?\s*[=:]?\s*(?<x>-?\d+)[\s,;]+"?row"?\s*[=:]?\s*(?<y>-?\d+)/gi,
  /[([{<]\s*(?<x>-?\d+)(?:\.0*)?(?:\s*[,;|/]\s*|\s+)(?<y>-?\d+)(?:\.0*)?\s*[)\]}>]/g,
  /\[(?<x>\d+)\]\[(?<y>\d+)\]/g,
  /(?<![\d/-])(?<x>\d+)[/-](?<y>\d+)(?![\d/-])/g,
  /(?<![\d,]|\d, |\d\.)(?<x>\d+), ?(?<y>\d+)(?!\d|, ?\d|\.\d)/g,
];

function namesIn(line: string): Written[] {
  const spaced = line
    .replace(/(?<![A-Za-z])(N|S|Kt|♞|♘)x?(?=[a-z]+\d)/g, '')
    .replace(/(?<![\p{L}\d])([a-z]\d{1,2})x?([a-z]\d{1,2})(?![\p{L}\d])/giu, '$1 $2');
  return (spaced.match(NAME) ?? []).map((name) => name.toLowerCase());
}

const numbersIn = (line: string): string[] => line.replace(/(?<=\d)\.0*(?!\d)/g, '').match(/\d+/g) ?? [];
const total = (lines: readonly (readonly unknown[])[]): number => lines.reduce((sum, { length }) => sum + length, 0);

/** A title or a footer may name the board's size, or a cell that the list holds too. Nothing else is passed over. */
function withoutTitles(lines: readonly string[], cells: readonly Written[][]): Written[][] {
  const shapeOf = (y: number): string => lines[y].replace(NAME, '').replace(/[^\p{L}]/gu, '');
  const filled = cells.flatMap(({ length }, y) => (length > 0 ? [y] : []));
  const shapes = filled.map(shapeOf);
  const counts = new Map<Written, number>();
  for (const cell of cells.flat()) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const kept = [...cells];
  const isEdge = (at: number): boolean => at < 3 || at >= filled.length - 3 || filled[at - 1] < filled[at] - 1;
  filled.forEach((y, at) => {
    const isOwnKind = shapes[at] !== shapes[at - 1] && shapes[at] !== shapes[at + 1];
    if (filled.length < 2 || !isEdge(at) || !isOwnKind || cells[y].length > 2 || !/\p{L}{4}/u.test(lines[y])) return;
    if (/size|board|shape|dimension/i.test(lines[y]) || cells[y].every((cell) => (counts.get(cell) ?? 0) > 1))
      kept[y] = [];
  });
  return kept;
}

function pairsIn(lines: readonly string[], numbers: number): Written[][] | undefined {
  for (const pattern of PAIRS) {
    const pairs = lines.map((line) =>
      [...line.matchAll(pattern)].map(({ groups }) => `${Number(groups?.x)},${Number(groups?.y)}`),
    );
    // Where each begins with the number that the last ended on, they are moves between numbered cells.
    const all = pairs.flat().map((pair) => pair.split(','));
    if (all.length > 3 && all.every(([from], at) => at === 0 || from === all[at - 1][1])) continue;
    // Each pair may come with the number of its step.
    if (total(pairs) >= 2 && 3 * total(pairs) >= numbers - 8 && 4 * total(pairs) >= numbers)
      return withoutTitles(lines, pairs);
  }
  return undefined;
}

/** The numbers on each line that is no title, without a column that counts the steps. */
function numberRows(lines: readonly string[]): string[][] {
  const shapeOf = (line = ''): string => line.replace(/[^\p{L}]/gu, '');
  const rows = lines.map((line, y) => {
    const list = line.replace(/^[^:=]*\p{L}[^:=]*[:=]/u, '');
    if (!/\p{L}/u.test(list) && numbersIn(list).length > 4) return numbersIn(list);
    const isTitle =
      shapeOf(line) !== '' && shapeOf(line) !== shapeOf(lines[y - 1]) && shapeOf(line) !== shapeOf(lines[y + 1]);
    return isTitle || sizeIn(line)?.isPlain === false ? [] : numbersIn(line);
  });
  const filled = rows.filter(({ length }) => length > 0);
  const counts = filled.filter(
    (row, y) =>
      row.length > 1 && row.length <= 5 && (Number(row[0]) <= 1 || Number(row[0]) === Number(filled[y - 1]?.[0]) + 1),
  );
  const isCounted = filled.length > 3 && counts.length === filled.length && Number(filled[3][0]) >= 3;
  return isCounted ? rows.map((row) => row.slice(1)) : rows;
}

const paired = (row: readonly string[]): Written[] =>
  row.flatMap((x, i) => (i % 2 === 0 ? [`${Number(x)},${Number(row[i + 1])}`] : []));

/** The cells of a list in the form given, or else in the one that it looks like. Rows of bare numbers may yet be a grid. */
export function listIn(text: string, form?: Listed['form']): Listed | undefined {
  // JSON that is laid out a number to a line has its pairs joined again.
  const lines = linesOf(
    text
      .replace(/(?<=\bx: *\d+)\s*\n\s*(?=y:)/g, ' ')
      .replace(/([[{(])\s*\n([^[\]{}()]{1,80})(?=[\]})])/g, (all) =>
        numbersIn(all).length === 2 ? all.replace(/\s+/g, ' ') : all,
      ),
  );
  const numbers = total(lines.map((line) => (/^[0-9a-f]{16}$/.test(line) ? [] : numbersIn(line))));
  const pairs = form === undefined || form === 'pairs' ? pairsIn(lines, numbers) : undefined;
  if (pairs) return { form: 'pairs', lines: pairs };
  const names =
    form === undefined || form === 'names'
      ? withoutTitles(
          lines,
          lines.map((line) =>
            namesColumns(line) && /[a-z]\d+\W+[a-z]/i.test(line) && new Set(line.match(/[a-z]+/gi)).size === 1
              ? []
              : namesIn(line),
          ),
        )
      : [];
  if (total(names) >= 2 && (form || 5 * total(names) >= numbers)) return { form: 'names', lines: names };
  if (form === 'names') return undefined;

  const rows = numberRows(lines);
  const filled = rows.filter(({ length }) => length > 0);
  if (filled.length === 0) return undefined;
  const isChain =
    filled.length > 2 &&
    filled.every(
      (row, y) =>
        row.length === filled[0].length &&
        (y === 0 || String(row.slice(0, row.length / 2)) === String(filled[y - 1].slice(row.length / 2))),
    );
  const isPaired = filled.length > 1 && filled.every(({ length }) => length === (isChain ? 4 : 2));
  if (form === 'numbers' || (form === undefined && !isPaired))
    return { form: 'numbers', lines: rows.map((row) => row.map((number) => String(Number(number)))) };
  if (filled.every(({ length }) => length % 2 === 0)) return { form: 'pairs', lines: rows.map(paired) };
  if (total(rows) % 2 === 0) return { form: 'pairs', lines: [paired(rows.flat())] };
  throw badInput('unreadable', '{count number} do not make pairs. Mend the list, or give another [form].', {
    count: total(rows),
  });
}
