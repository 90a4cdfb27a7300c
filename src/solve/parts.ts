// The eye sees a part in cells that touch. A leap can join two such parts into one island, and yet no string may.
import type { Graph } from '../graph/graph.js';
import { patchesOf } from '../mask/morphology.js';
import { type Board, isCell, pointOf } from '../model/board.js';
import { cellName } from '../model/cells.js';
import type { TourString } from '../model/tour.js';
import { type Message, message } from '../support/messages.js';
import type { Finding } from './longest.js';

/** A part with fewer cells is a speck, and could hold no loop of its own. */
const VISIBLE = 6;

/** The graph without the leaps from one part to another. */
export function withinParts(board: Board, graph: Graph): Graph {
  const partAt = new Int32Array(board.on.length);
  patchesOf(board).forEach((part, index) => {
    for (const id of part) partAt[id] = index;
  });
  const first = new Int32Array(graph.size + 1);
  const to = new Int32Array(graph.to.length);
  let arcs = 0;
  for (let v = 0; v < graph.size; v++) {
    for (let arc = graph.first[v]; arc < graph.first[v + 1]; arc++)
      if (partAt[graph.cell[graph.to[arc]]] === partAt[graph.cell[v]]) to[arcs++] = graph.to[arc];
    first[v + 1] = arcs;
  }
  return { ...graph, first, to: to.subarray(0, arcs) };
}

/** Tells of the parts that stay bare although their island has a string. */
export function bareParts(
  board: Board,
  graph: Graph,
  findings: readonly Finding[],
  strings: readonly TourString[],
): Message[] {
  if (board.cells - strings.reduce((sum, { cells }) => sum + cells.length, 0) < VISIBLE) return [];
  const left = board.on.slice();
  for (const { cells } of strings) for (const id of cells) left[id] = 0;
  const hasString = new Uint8Array(left.length);
  for (const { vertices } of findings)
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
