import { LIMITS } from './limits.js';

/** The lines of a text, with odd spaces made plain, and without a terminal's colours, Markdown's fences or a spreadsheet's `sep=` line. */
export function linesOf(text: string): string[] {
  return (
    text
      // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour begins with the escape character
      .replace(/\uFEFF|\u200B|\uFE0F|\x1b\[[\d;]{0,20}m/g, '')
      .replace(/[\u00A0\u2007\u202F\u3000]/g, ' ')
      .replace(/^```\w*[ \t]*(\r?\n|$)/gm, '')
      .replace(/^"?sep=.+[\r\n]+/i, '')
      .split(/\r{0,2}\n|\r/)
  );
}

/** Whether a pattern occurs more than so many times. It stops counting there, and keeps nothing in memory. */
export function occursMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  const finder = new RegExp(pattern, 'g');
  let count = 0;
  while (count <= limit && finder.test(text)) count++;
  return count > limit;
}

/** Whether a text has more lines than a spreadsheet can, or more than `filled` that hold more than separators. */
export function hasTooManyLines(text: string, filled: number): boolean {
  return occursMoreThan(filled, /[^\s,;|"][^\r\n]*/, text) || occursMoreThan(LIMITS.textLines, /\r{0,2}\n|\r/, text);
}

/** The items of a list in an option. PowerShell hands `a,b` over as `a b`. What stands in brackets is one item. */
export function itemsOf(list: unknown): string[] {
  const items = String(list)
    .trim()
    .split(/\s*,\s*(?![^(]*\))|(?<![+:\s])\s+(?![\s+:(]|[^(]*\))/);
  return items.map((item) => item.trim());
}

/** JSON nests no deeper than this in any file of ours, and what reads it on would run out of stack far beyond. */
const DEEPEST = 64;

/** Throws a `SyntaxError` for bad JSON, and for JSON that nests too deep. */
export function parseJson(text: string): unknown {
  for (let at = 0, depth = 0, isQuoted = false; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += Number(mark === '\\');
    else if (mark === ']' || mark === '}') depth--;
    else if ((mark === '[' || mark === '{') && ++depth > DEEPEST)
      throw new SyntaxError(`it nests more than ${DEEPEST} deep`);
  }
  return JSON.parse(text.replace(/^\uFEFF/, ''));
}
