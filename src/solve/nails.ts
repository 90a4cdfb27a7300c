// Nails grow with the square of the cells across, but unevenly, and only a search tells how many a board will take.
// So sizes are tried, each from the last by that rule, until one that fits lies next to one that does not.

import { KnownError, noTour } from '../support/errors.js';

/** One more cell across can give fewer nails, so this many sizes beyond the last that fits are tried too. */
const LOOKED_BEYOND = 2;
const MOST_TRIES = 24;

/** The cells across that give the most nails up to `most`. `nailsAt` gives 0 for a size that holds no tour. */
async function cellsForNails(
  most: number,
  first: number,
  nailsAt: (cells: number) => Promise<number>,
): Promise<number> {
  const tried = new Map<number, number>();
  const attempt = async (cells: number): Promise<number> => {
    if (!tried.has(cells)) tried.set(cells, await nailsAt(cells));
    return tried.get(cells) as number;
  };
  let [fits, exceeds] = [0, Infinity];
  for (let cells = first; exceeds > fits + 1 && tried.size < MOST_TRIES; ) {
    const nails = await attempt(cells);
    if (nails === most) return cells;
    if (nails < most) fits = cells;
    else exceeds = cells;
    const growth = Math.min(nails === 0 ? 1.5 : 4, Math.sqrt(most / nails));
    cells = Math.max(fits + 1, Math.min(exceeds - 1, Math.round(cells * growth)));
  }
  for (let more = 1; more <= LOOKED_BEYOND && (tried.get(fits + more) ?? 0) < 1.03 * most; more++)
    await attempt(fits + more + 1);
  if (fits > 1) await attempt(fits - 1);

  const [best] = [...tried]
    .filter(([, nails]) => nails > 0 && nails <= most)
    .sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  if (best) return best[0];
  const fewest = Math.min(...[...tried.values()].filter((nails) => nails > 0));
  if (fewest === Infinity) return first;
  throw noTour(
    'not-found',
    'No size was found at which this takes {most} or fewer [nails]. The fewest were {fewest}.',
    { most, fewest },
  );
}

/** What `make` gave at the size that takes the most nails up to `most`. Where no size holds a tour, it throws the first one's error. */
export async function sizedFor<T extends { readonly visited: number }>(
  most: number,
  first: number,
  make: (cells: number) => Promise<T>,
): Promise<{ cells: number; made: T }> {
  const outcomes = new Map<number, T | KnownError>();
  const cells = await cellsForNails(most, first, async (size) => {
    try {
      const made = await make(size);
      outcomes.set(size, made);
      return made.visited;
    } catch (error) {
      // No other size would mend a contradiction.
      if (!(error instanceof KnownError) || error.code === 'contradiction') throw error;
      outcomes.set(size, error);
      return error.code === 'over-limit' ? Infinity : 0;
    }
  });
  const made = outcomes.get(cells) as T | KnownError;
  if (made instanceof KnownError) throw made;
  return { cells, made };
}
