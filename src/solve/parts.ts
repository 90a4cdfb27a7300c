// People see a part where cells touch. A knight's move can connect two parts into one island, yet no string may cover
// both.

import { type Graph, keepingMoves } from '../graph/graph.js';
import { distancesTo, maskWhere, patchesOf } from '../mask/image/morphology.js';
import { type Board, isCell, pointOf } from '../model/board.js';
import { cellName } from '../model/cells.js';
import { type TourString, visitedBy } from '../model/tour.js';
import { groupAtEach } from '../support/groups.js';
import { type Message, message } from '../support/messages.js';
import type { IslandResult } from './longest.js';

/** A part with fewer cells is a speck, and could hold no loop of its own. */
const VISIBLE = 6;

/** The graph without the leaps from one part to another. */
export function withinParts(board: Board, graph: Graph, parts: readonly Int32Array[]): Graph {
  const partAt = groupAtEach(board.on.length, parts);
  return keepingMoves(graph, (u, v) => partAt[graph.cell[u]] === partAt[graph.cell[v]]);
}

/** Tells of the parts that stay bare although their island has a string. */
export function bareParts(
  board: Board,
  graph: Graph,
  results: readonly IslandResult[],
  strings: readonly TourString[],
): Message[] {
  if (board.cells - strings.reduce((sum, { cells }) => sum + cells.length, 0) < VISIBLE) return [];
  const left = board.on.slice();
  for (const { cells } of strings) for (const id of cells) left[id] = 0;
  const hasString = new Uint8Array(left.length);
  for (const { vertices } of results)
    if (vertices.some((v) => !left[graph.cell[v]])) for (const v of vertices) hasString[graph.cell[v]] = 1;
  const touchesString = (id: number): boolean => {
    const [x, y] = pointOf(board, id);
    return [-1, 0, 1].some((dy) =>
      [-1, 0, 1].some((dx) => isCell(board, x + dx, y + dy) && !left[id + dy * board.width + dx]),
    );
  };
  const bare = patchesOf({ ...board, on: left }).filter(
    (part) => part.length >= VISIBLE && part.some((id) => hasString[id]) && !part.some(touchesString),
  );
  if (bare.length === 0) return [];
  const figures = {
    parts: bare.length,
    cells: bare.reduce((sum, { length }) => sum + length, 0),
    place: cellName(board, bare[0][0]),
  };
  return [
    message(
      'left-out',
      'No string on {parts part} of the shape ({cells cell}, as at {place}). [strings all] gives each part its own.',
      figures,
    ),
  ];
}

/** A cell this far from every nail is seen as a gap. */
const FAR = 2.5;

/** Tells of the limbs and parts that an uncrossed string did not reach. */
export function unreached(board: Board, strings: readonly TourString[]): Message[] {
  const distance = distancesTo(visitedBy({ board, strings }));
  const far = maskWhere(board, (id) => board.on[id] === 1 && distance[id] > FAR);
  const bare = patchesOf(far)
    .filter(({ length }) => length >= VISIBLE)
    .sort((a, b) => b.length - a.length);
  if (bare.length === 0) return [];
  return [
    message(
      'left-out',
      'No uncrossed string was found into {parts part} of the shape (as at {place}). More [cells] would give it room to turn, and [strings all] gives a part that lies apart its own.',
      {
        parts: bare.length,
        place: cellName(board, bare[0][0]),
      },
    ),
  ];
}
