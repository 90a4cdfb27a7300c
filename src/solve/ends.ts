import { areNeighbours, type Graph, graphOf, placeIn } from '../graph/graph.js';
import { countSides, islandsOf } from '../graph/structure.js';
import type { Artwork } from '../model/artwork.js';
import type { Board } from '../model/board.js';
import { cellName, parseCell } from '../model/cells.js';
import type { TourRequest } from '../model/request.js';
import { badInput, noTour } from '../support/errors.js';
import { type Message, message } from '../support/messages.js';
import type { Goal } from './longest.js';
import { oddMovesOf } from './repair/odd.js';

/** The cells at which the search begins and stops, or -1. An end alone is searched as a start, and the string turned round. */
export function endsOf(board: Board, { start, end }: Pick<TourRequest, 'start' | 'end'>): Pick<Goal, 'start' | 'end'> {
  const first = start === undefined ? -1 : parseCell(board, start);
  const last = end === undefined ? -1 : parseCell(board, end, 'end');
  if (first >= 0 && first === last)
    throw badInput(
      'contradiction',
      '[start] and [end] are the same cell. For a string that returns to its start, give [closed] and leave out [end].',
    );
  return first < 0 ? { start: last, end: -1 } : { start: first, end: last };
}

/** Refuses two ends that no string of this graph could have. */
export function checkEnds(board: Board, graph: Graph, { start, end, closed }: Goal): void {
  if (end < 0) return;
  const [from, to] = [placeIn(graph.cell, start), placeIn(graph.cell, end)];
  const figures = { start: cellName(board, start), end: cellName(board, end) };
  if (closed && !areNeighbours(graph, from, to))
    throw badInput(
      'contradiction',
      'A [closed] string ends one move from its start, and {end} is no move from {start}. Choose another [end], or leave out [closed].',
      figures,
      'end',
    );
  if (!islandsOf(graph).islands.some((island) => placeIn(island, from) >= 0 && placeIn(island, to) >= 0))
    throw noTour(
      'impossible',
      'No series of moves that this request allows leads from {start} to {end}. Choose another [end].',
      figures,
    );
}

/** Why the colours of the given ends rule out a complete open tour, where other ends would allow one. */
export function coloursAgainst({ board, request = {} }: Artwork): Message | undefined {
  if (request.closed) return undefined;
  const graph = graphOf(board);
  const { islands, side } = islandsOf(graph);
  const counts = countSides(side);
  if (islands.length > 1 || oddMovesOf({ graph, side }).length > 0 || Math.abs(counts[0] - counts[1]) > 1)
    return undefined;
  const ends = (['start', 'end'] as const).flatMap((option) => {
    const id = request[option] === undefined ? -1 : parseCell(board, request[option]);
    return id < 0 ? [] : [{ option, name: cellName(board, id), colour: side[placeIn(graph.cell, id)] }];
  });
  const { cells } = board;
  const scarce = ends.find(({ colour }) => counts[colour] < counts[1 - colour]);
  if (scarce)
    return message(
      'impossible',
      `Colour rules out a complete tour: each move changes colour, so a tour of {cells} cells begins and ends on the commoner one, and {name} has the other. Choose another [${scarce.option}].`,
      { cells, name: scarce.name },
    );
  if (cells % 2 === 1 || ends[0].colour !== ends[1]?.colour) return undefined;
  return message(
    'impossible',
    'Colour rules out a complete tour: each move changes colour, so a tour of {cells} cells ends on the colour on which it did not begin, and {start} and {end} have the same. Choose another [end].',
    { cells, start: ends[0].name, end: ends[1].name },
  );
}
