import type { TourString } from '../model/tour.js';
import { counted } from '../support/words.js';
import type { Finding, Request } from './longest.js';

const hasString = ({ string }: Finding): boolean => string.cells.length > 0;
const cellsOf = (findings: Finding[]): string =>
  counted(
    findings.reduce((sum, { vertices }) => sum + vertices.length, 0),
    'cell',
  );

/** Chooses the strings to keep: the one from the start first, then the longest. Says which islands got none. */
export function keepLongest(
  findings: Finding[],
  request: Request,
  notices: string[],
): { strings: TourString[]; upperBound: number } {
  const ranked = (value: (finding: Finding) => number): Finding[] =>
    findings.toSorted((a, b) => Number(b.holdsStart) - Number(a.holdsStart) || value(b) - value(a));
  const byLength = ranked(({ string }) => string.cells.length);
  if (byLength[0].holdsStart && !hasString(byLength[0])) return { strings: [], upperBound: byLength[0].bound };
  const kept = byLength.slice(0, request.strings).filter(hasString);
  const upperBound = ranked(({ bound }) => bound)
    .slice(0, request.strings)
    .reduce((sum, { bound }) => sum + bound, 0);
  const left = byLength.slice(kept.length);
  const isFull = kept.length === request.strings;
  const groups: [Finding[], string][] = [
    [
      left.filter(({ bound }) => bound === 0),
      `too small or too thin for ${request.closed ? 'a loop' : 'a move'}. More --cells may help`,
    ],
    [
      left.filter(({ bound }) => bound > 0),
      isFull ? `beyond --strings ${request.strings}` : 'none was found. Try another --seed, or more --attempts',
    ],
  ];
  for (const [islands, why] of groups) {
    if (islands.length > 0)
      notices.push(`No string on ${counted(islands.length, 'island')} (${cellsOf(islands)}): ${why}.`);
  }
  return { strings: kept.map(({ string }) => string), upperBound };
}
