import { type Color, difference } from '../../support/color.js';
import { distinctNames } from '../../support/color-names.js';

/** The threads or pens that a shop sells: each one's name, by its colour. */
export type Catalog = Readonly<Record<Color, string>>;

export function isCatalog(value: unknown): value is Catalog {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return (
    entries.length > 0 && entries.every(([color, name]) => /^#[0-9a-f]{6}$/.test(color) && typeof name === 'string')
  );
}

export function nearestIn(catalog: Catalog, color: Color): Color {
  const wanted = color.slice(0, 7);
  if (Object.hasOwn(catalog, wanted)) return wanted;
  const sold = Object.keys(catalog);
  const distances = sold.map((each) => difference(wanted, each));
  return sold[distances.indexOf(Math.min(...distances))];
}

/** What a piece's threads are called: as the catalogue has them, or else by names that tell them apart. */
export function threadNames(colors: readonly Color[], catalog: Catalog = {}): string[] {
  return distinctNames(colors).map((name, at) => catalog[colors[at].slice(0, 7)] ?? name);
}
