import { MM_PER_INCH } from '../support/units.js';
import { grouped } from '../support/words.js';

export function rounded(value: number, decimals = 0): string {
  return grouped(Number(value.toFixed(decimals)));
}

/** A length for people, with inches as well where the maker uses them. */
export function lengthWords({ inches }: { inches: boolean }, mm: number, decimals = 0): string {
  return `${rounded(mm, decimals)} mm${inches ? ` (${rounded(mm / MM_PER_INCH, decimals > 0 ? 3 : 2)} in)` : ''}`;
}
