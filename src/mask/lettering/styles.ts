// A variable font or a collection holds several styles. A path names one after `#`, as in `Lora.ttf#Bold`.

import type { Font, FontCollection } from 'fontkit';
import { badInput } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';
import { quoted } from '../../support/words.js';

export function splitFontPath(written: string): { path: string; style?: string } {
  const [, path = written, style] = /^(.*\.(?:[to]t[fc]|woff2?))#([^/\\]+)$/i.exec(written) ?? [];
  return { path, style };
}

type Variable = Font & { readonly namedVariations: Record<string, Record<string, number>> };

const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** Each style's name, and a way to get it. The first is the usual one. */
function stylesOf(opened: Font | FontCollection): { name: string; get(): Font }[] {
  if ('fonts' in opened)
    return opened.fonts.map((font) => ({ name: font.fullName ?? font.postscriptName ?? 'unnamed', get: () => font }));
  const named =
    Object.keys(opened.variationAxes).length > 0 ? Object.keys((opened as Variable).namedVariations ?? {}) : [];
  const usual = named.find((name) =>
    Object.entries((opened as Variable).namedVariations[name]).every(
      ([axis, value]) => opened.variationAxes[axis]?.default === value,
    ),
  );
  return [
    { name: usual ?? opened.subfamilyName ?? 'Regular', get: () => opened },
    ...named.filter((name) => name !== usual).map((name) => ({ name, get: () => opened.getVariation(name) })),
  ];
}

export function fontInStyle(
  opened: Font | FontCollection,
  style: string | undefined,
  label: string,
  option: string,
): { font: Font; messages: Message[] } {
  const styles = stylesOf(opened);
  const weights = 'fonts' in opened ? undefined : opened.variationAxes.wght;
  const choices = [
    ...styles.map(({ name }) => name),
    ...(weights ? [`a weight from ${weights.min} to ${weights.max}`] : []),
  ].join(', ');
  if (style === undefined) {
    const template = 'Used the style {style} of {label}. For another, add # and its name to the path: {choices}.';
    const told = message('adjusted', template, { style: quoted(styles[0].name), label, choices }, option);
    return { font: styles[0].get(), messages: styles.length > 1 || weights ? [told] : [] };
  }
  const wght = Number(style);
  if (weights && wght >= weights.min && wght <= weights.max)
    return { font: (opened as Font).getVariation({ wght }), messages: [] };
  const chosen =
    styles.find(({ name }) => plain(name) === plain(style)) ??
    styles.find(({ name }) => plain(name).endsWith(plain(style)));
  if (chosen) return { font: chosen.get(), messages: [] };
  throw badInput(
    'bad-value',
    '{label} has no style {style}. It has: {choices}.',
    { label, style: quoted(style), choices },
    option,
  );
}
