import type { Catalog } from '../../model/look/catalog.js';
import { type Color, hexOf } from '../../support/color.js';
import { decodeText } from '../../support/decode-text.js';
import { badInput } from '../../support/errors.js';
import type { InputFile } from '../../support/input-file.js';
import { LIMITS } from '../../support/limits.js';
import type { Figures } from '../../support/messages.js';
import { linesOf } from '../../support/text.js';
import { quoted } from '../../support/words.js';

const ENTRY = /^(\d{1,3})\s+(\d{1,3})\s+(\d{1,3})(?:\s+(.*))?$/;

/** Reads a GIMP palette. Of two entries of one colour, the first counts. */
export function catalogIn({ path, bytes }: InputFile): Catalog {
  const refuse = (template: string, figures?: Figures): never => {
    throw badInput('unreadable', `{path} ${template}`, { ...figures, path: quoted(path) }, 'catalog');
  };
  const lines = linesOf(decodeText(bytes)?.text ?? '').map((line) => line.trim());
  const first = lines.findIndex(Boolean);
  if (!/^GIMP Palette/i.test(lines[first] ?? ''))
    refuse('is not a GIMP palette, which begins with the line "GIMP Palette". Export it as .gpl.');
  const hasAlpha = lines.some((line) => /^Channels:\s*RGBA/i.test(line));
  const catalog: Record<Color, string> = {};
  for (const [index, line] of lines.entries()) {
    if (index <= first || /^($|#|(Name|Columns|Channels):)/i.test(line)) continue;
    const [, red, green, blue, rest = ''] = ENTRY.exec(line) ?? [];
    if (![red, green, blue].every((level) => Number(level) <= 255))
      refuse('has no colour in line {line}, {text}. Give red, green and blue from 0 to 255, and then a name.', {
        line: index + 1,
        text: quoted(line),
      });
    const color = hexOf(Number(red), Number(green), Number(blue));
    const name = (hasAlpha ? rest.replace(/^\d+\s*/, '') : rest)
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .slice(0, LIMITS.nameLetters);
    catalog[color] ??= /^(Untitled)?$/.test(name) ? color : name;
  }
  const count = Object.keys(catalog).length;
  if (count === 0 || count > LIMITS.catalogColors)
    refuse('has {count colour}, and a [catalog] takes from 1 to {limit}.', { count, limit: LIMITS.catalogColors });
  return catalog;
}
