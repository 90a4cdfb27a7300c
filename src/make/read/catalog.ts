// A shop's threads or pens, from a GIMP palette or a table.

import type { Catalog } from '../../model/look/catalog.js';
import { type Color, hexOf } from '../../support/color.js';
import { recordsIn } from '../../support/csv.js';
import { decodeText } from '../../support/decode-text.js';
import { badInput } from '../../support/errors.js';
import type { InputFile } from '../../support/input-file.js';
import { LIMITS } from '../../support/limits.js';
import type { Figures } from '../../support/messages.js';
import { linesOf } from '../../support/text.js';
import { quoted } from '../../support/words.js';

interface Entry {
  readonly line: number;
  readonly color?: Color;
  readonly name: string;
}

function colorOfLevels(levels: readonly (string | undefined)[]): Color | undefined {
  const [red, green, blue] = levels.map((level) => (/^\d{1,3}$/.test(level ?? '') ? Number(level) : Number.NaN));
  return [red, green, blue].every((level) => level <= 255) ? hexOf(red, green, blue) : undefined;
}

/** A colour in one field: six hex digits, or three levels. */
function colorOfField(field = ''): Color | undefined {
  const digits = /^(?:#|0x)?([0-9a-f]{6})$/i.exec(field)?.[1];
  const levels = field.match(/\d+/g) ?? [];
  return digits ? `#${digits.toLowerCase()}` : levels.length === 3 ? colorOfLevels(levels) : undefined;
}

/** Ink/Stitch sets a name and a number apart by tabs or runs of spaces. Any further column is neither. */
function nameInPalette(rest: string): string {
  const [name, second = ''] = rest.split(/\t\s*|\s{2,}/).filter((column) => !/^#[0-9a-f]{6}$/i.test(column));
  const hasNumber = /\p{L}.* \S*\d\S*$/u.test(name);
  return !hasNumber || /^[\w-]*\d[\w-]*$/.test(second) ? `${name ?? ''} ${second}` : name;
}

function paletteEntries(lines: readonly string[]): Entry[] {
  const hasAlpha = lines.some((line) => /^Channels:\s*RGBA/i.test(line));
  return lines.flatMap((text, index) => {
    if (/^($|#|GIMP Palette|(Name|Columns|Channels):)/i.test(text)) return [];
    const [, red, green, blue, rest = ''] = /^(\d+)\s+(\d+)\s+(\d+)(?:\s+(.*))?$/.exec(text) ?? [];
    const name = nameInPalette(hasAlpha ? rest.replace(/^\d+\s*/, '') : rest);
    return [{ line: index + 1, color: colorOfLevels([red, green, blue]), name }];
  });
}

const LEVEL_HEADINGS = [/^r(ed)?$/i, /^g(reen)?$/i, /^b(lue)?$/i];
const NUMBER_HEADING = /#|\b(number|no|nr|num|code|id|sku|floss|dmc|anchor)\b/i;
const NAME_HEADING = /name|description|^colou?r$/i;

/** The first row with a colour shows which columns hold it. The row above that has any headings. */
function tableEntries(lines: readonly string[]): Entry[] {
  const last = lines.findLast(Boolean) ?? '';
  const records = recordsIn(lines.join('\n'), ['\t', ';'].find((mark) => last.includes(mark)) ?? ',');
  const levelsFrom = (fields: readonly string[]): number =>
    fields.findLastIndex((_, at) => colorOfLevels(fields.slice(at, at + 3)));
  const first = records.findIndex((fields) => levelsFrom(fields) >= 0 || fields.some((field) => colorOfField(field)));
  if (first < 0) return [];
  const sample = records[first];
  const headings = (records[first - 1] ?? []).map((heading) => heading.replaceAll('_', ' '));
  const named = LEVEL_HEADINGS.map((pattern) => headings.findIndex((heading) => pattern.test(heading)));
  const titled = headings.findIndex((heading, at) => /hex|rgb|html/i.test(heading) && colorOfField(sample[at]));
  const whole = titled >= 0 ? titled : sample.findLastIndex((field) => colorOfField(field));
  const levels = !named.includes(-1) ? named : whole < 0 ? [0, 1, 2].map((at) => levelsFrom(sample) + at) : [];
  const others = [...sample.keys()].filter((at) => at !== whole && !levels.includes(at));
  const number =
    others.find((at) => NUMBER_HEADING.test(headings[at] ?? '') && !NAME_HEADING.test(headings[at])) ??
    others.find((at) => /^[a-z]?\d+$/i.test(sample[at]));
  const words = others.filter((at) => at !== number && /\p{L}/u.test(sample[at]));
  const name = words.find((at) => NAME_HEADING.test(headings[at] ?? '')) ?? words[0];
  const entryOf = (fields: readonly string[], index: number): Entry => ({
    line: index + 1,
    color: levels.length > 0 ? colorOfLevels(levels.map((at) => fields[at])) : colorOfField(fields[whole]),
    name: `${fields[name] ?? ''} ${fields[number ?? -1] ?? ''}`,
  });
  return records.flatMap((fields, index) => (index >= first && fields.some(Boolean) ? [entryOf(fields, index)] : []));
}

/** Of two entries of one colour, the first counts. */
export function catalogIn({ path, bytes }: InputFile): Catalog {
  const refuse = (template: string, figures?: Figures): never => {
    throw badInput('unreadable', `{path} ${template}`, { ...figures, path: quoted(path) }, 'catalog');
  };
  const lines = linesOf(decodeText(bytes)?.text ?? '').map((line) => line.replace(/^ +| +$/g, ''));
  const isPalette = /^GIMP Palette/i.test(lines.find(Boolean) ?? '');
  const catalog: Record<Color, string> = {};
  for (const { line, color, name } of isPalette
    ? paletteEntries(lines.map((text) => text.trim()))
    : tableEntries(lines)) {
    if (!color)
      return refuse('has no colour in line {line}, {text}. Give red, green and blue from 0 to 255, and a name.', {
        line,
        text: quoted(lines[line - 1]),
      });
    const plain = name
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim()
      .slice(0, LIMITS.nameLetters);
    catalog[color] ??= /^(Untitled)?$/.test(plain) ? color : plain;
  }
  const count = Object.keys(catalog).length;
  if (count === 0)
    refuse('lists no colours. Give a GIMP palette, or a CSV file with a name and a hex colour in each row.');
  if (count > LIMITS.catalogColors)
    refuse('has {count colour}, and a [catalog] takes up to {limit}.', { count, limit: LIMITS.catalogColors });
  return catalog;
}
