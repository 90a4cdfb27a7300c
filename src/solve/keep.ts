import type { TourString } from '../model/tour.js';
import { type Message, message } from '../support/messages.js';
import type { Finding, Goal } from './longest.js';

const hasString = ({ string }: Finding): boolean => string.cells.length > 0;

/** Chooses the strings to keep: the one from the start first, then the longest. Says which islands got none. */
export function keepLongest(
  findings: Finding[],
  goal: Goal,
  notices: Message[],
): { strings: TourString[]; upperBound: number } {
  const ranked = (value: (finding: Finding) => number): Finding[] =>
    findings.toSorted((a, b) => Number(b.holdsStart) - Number(a.holdsStart) || value(b) - value(a));
  const byLength = ranked(({ string }) => string.cells.length);
  if (byLength[0].holdsStart && !hasString(byLength[0])) return { strings: [], upperBound: byLength[0].bound };
  const kept = byLength.slice(0, goal.strings).filter(hasString);
  const upperBound = ranked(({ bound }) => bound)
    .slice(0, goal.strings)
    .reduce((sum, { bound }) => sum + bound, 0);
  const left = byLength.slice(kept.length);
  const isFull = kept.length === goal.strings;
  const groups: [Finding[], string][] = [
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
