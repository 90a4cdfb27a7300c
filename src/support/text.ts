import { LIMITS } from './limits.js';

/** What Windows-1252 has from 0x80 to 0x9F. Node 20's decoder takes that encoding for Latin-1, which has controls there. */
const WINDOWS_SIGNS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

export function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const text = decoder.decode(bytes);
  return decoder.encoding === 'windows-1252'
    ? text.replace(/[\x80-\x9f]/g, (mark) => WINDOWS_SIGNS[mark.charCodeAt(0) - 0x80])
    : text;
}

/** Decodes text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252. Binary data gives nothing. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const littleEndian = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] > 0 && bytes[1] === 0 && bytes[3] === 0);
  const bigEndian = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] > 0 && bytes[2] === 0);
  let text: string;
  try {
    text = decodeAs(littleEndian ? 'utf-16le' : bigEndian ? 'utf-16be' : 'utf-8', bytes);
  } catch {
    text = decodeAs('windows-1252', bytes);
  }
  // biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what marks binary data
  return /[\0-\x08\x0e-\x19]/.test(text) ? undefined : text.replaceAll('\x1a', '');
}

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
