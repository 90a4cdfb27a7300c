import { type Color, difference, isSubstitute } from '../../support/color.js';
import { colorName, distinctNames } from '../../support/color-names.js';
import { type Message, message } from '../../support/messages.js';
import { listed } from '../../support/words.js';

/** The threads or pens that a shop sells: each one's name, by its colour. */
export type Catalog = Readonly<Record<Color, string>>;

export function isCatalog(value: unknown): value is Catalog {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return (
    entries.length > 0 && entries.every(([color, name]) => /^#[0-9a-f]{6}$/.test(color) && typeof name === 'string')
  );
}

/** The nearest colour in a catalogue. One that has nothing near it stays as it is. */
export function nearestIn(catalog: Catalog, color: Color): Color {
  const wanted = color.slice(0, 7);
  if (Object.hasOwn(catalog, wanted)) return wanted;
  const sold = Object.keys(catalog).filter((each) => isSubstitute(wanted, each));
  const distances = sold.map((each) => difference(wanted, each));
  return sold[distances.indexOf(Math.min(...distances))] ?? wanted;
}

/** Names those of the colours from `nearestIn` that the catalogue does not have. */
export function unsoldNotices(catalog: Catalog, colors: readonly Color[]): Message[] {
  const unsold = colors
    .filter((color) => !Object.hasOwn(catalog, color))
    .map((color) => `${colorName(color)} (${color})`);
  const template = 'The [catalog] has nothing near {colors}, which was kept and must be bought elsewhere.';
  return unsold.length > 0 ? [message('adjusted', template, { colors: listed(unsold) })] : [];
}

/** What a piece's threads are called: as the catalogue has them, or else by names that tell them apart. */
export function threadNames(colors: readonly Color[], catalog: Catalog = {}): string[] {
  return distinctNames(colors).map((name, at) => catalog[colors[at].slice(0, 7)] ?? name);
}
