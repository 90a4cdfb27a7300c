import type { TourString } from '../model/tour.js';
import { badInput } from '../support/errors.js';
import { type Message, message } from '../support/messages.js';
import type { Goal, IslandResult } from './longest.js';

const hasString = ({ string }: IslandResult): boolean => string.cells.length > 0;

/**
 * Chooses the strings to keep: those on the `required` islands, and then the longest. The start's comes first.
 * Says which islands got none.
 */
export function keepLongest(
  results: IslandResult[],
  goal: Goal,
  required: readonly IslandResult[],
  notices: Message[],
): { strings: TourString[]; upperBound: number } {
  const best = (value: (result: IslandResult) => number): IslandResult[] =>
    results
      .toSorted((a, b) => Number(required.includes(b)) - Number(required.includes(a)) || value(b) - value(a))
      .slice(0, goal.strings);
  const starting = results.find(({ holdsStart }) => holdsStart);
  if (starting && !hasString(starting)) return { strings: [], upperBound: starting.bound };
  if (required.length > goal.strings)
    throw badInput(
      'contradiction',
      'With this [symmetry], the string through that cell comes with its images, {count} strings in all. Raise [strings] to {count}.',
      { count: required.length },
      'strings',
    );
  const lengthOf = ({ string }: IslandResult): number => string.cells.length;
  const chosen = new Set(best(lengthOf).filter(hasString));
  const kept = results
    .filter((result) => chosen.has(result))
    .sort((a, b) => Number(b.holdsStart) - Number(a.holdsStart) || lengthOf(b) - lengthOf(a));
  const upperBound = best(({ bound }) => bound).reduce((sum, { bound }) => sum + bound, 0);
  const left = results.filter((result) => !chosen.has(result));
  const isFull = kept.length === goal.strings;
  const groups: [IslandResult[], string][] = [
    [
      left.filter(({ bound }) => bound === 0),
      `too small or too thin for ${goal.closed ? 'a loop' : 'a move'}. More [cells] may help`,
    ],
    [
      left.filter(({ bound }) => bound > 0),
      isFull
        ? `beyond [strings ${goal.strings}]`
        : goal.uncrossed
          ? 'none was found that keeps clear of itself and the others'
          : 'none was found. Try another [seed], or more [attempts]',
    ],
  ];
  for (const [islands, why] of groups) {
    const figures = { islands: islands.length, cells: islands.reduce((sum, { vertices }) => sum + vertices.length, 0) };
    if (islands.length > 0)
      notices.push(message('left-out', `No string on {islands island} ({cells cell}): ${why}.`, figures));
  }
  return { strings: kept.map(({ string }) => string), upperBound };
}
