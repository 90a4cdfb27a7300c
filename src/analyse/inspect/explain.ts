import { cellName } from '../../model/cells.js';
import { rectangleTheorem } from '../../model/theorems.js';
import { counted, grouped } from '../../support/words.js';
import type { Inspection } from './inspect.js';

function some(items: readonly string[], total: number): string {
  return items.join(', ') + (total > items.length ? ', …' : '');
}

/** An inspection in plain words, as labelled sentences. */
export function explain(inspection: Inspection): [label: string, sentence: string][] {
  const { board, islands, colors } = inspection;
  const prospect = (closed: boolean): string => {
    const { visited, upperBound, complete } = closed ? inspection.closed : inspection.open;
    const theorem = rectangleTheorem(board, closed);
    const because = theorem ? `: ${theorem.reason}` : '';
    if (complete === 'possible')
      return `A complete tour exists${islands.length > 1 ? ', with a string on each island' : because}.`;
    const best =
      visited === upperBound
        ? `The longest possible visits ${grouped(visited)}`
        : `The longest found visits ${grouped(visited)}, and none can exceed ${grouped(upperBound)}`;
    const opening =
      complete === 'impossible'
        ? `A complete tour is impossible${theorem?.possible === false ? because : ''}`
        : 'No complete tour was found';
    return `${opening}. ${best} of ${counted(board.cells, 'cell')}.`;
  };
  const feature = (label: string, ids: number[], meaning: string): [string, string][] => {
    const names = some(
      ids.slice(0, 6).map((id) => cellName(board, id)),
      ids.length,
    );
    return [[label, ids.length === 0 ? 'None.' : `${grouped(ids.length)} (${names}): ${meaning}.`]];
  };
  const surplus = colors[0] - colors[1];
  return [
    ['Closed', prospect(true)],
    ['Open', prospect(false)],
    [
      'Islands',
      islands.length === 1
        ? 'One.'
        : `${grouped(islands.length)}, of ${some(islands.slice(0, 8).map(grouped), islands.length)} cells. No move joins them, so each needs its own string.`,
    ],
    [
      'Colours',
      surplus === 0
        ? `Balanced, ${grouped(colors[0])} of each.`
        : `${grouped(colors[0])} against ${grouped(colors[1])}. Every move changes colour, so a closed tour must leave out at least ${grouped(surplus)}.`,
    ],
    ...feature('Dead ends', inspection.deadEnds, 'one move reaches each, so it can only be the end of a string'),
    ...feature('Necks', inspection.necks, 'the only way between two parts, so no loop can take in both'),
    ...feature('Tight tips', inspection.conflicts, 'cells with just two moves, which no long loop can all make'),
    ...(inspection.isolated.length > 0 ? feature('Cut off', inspection.isolated, 'no move reaches them') : []),
  ];
}
