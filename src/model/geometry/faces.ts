// The moves of a tour cut the plane into faces. Nails and crossings are the nodes of a planar graph, whose edges all run
// in the piece's few directions. Those are numbered clockwise, so a face is traced by always taking the next direction
// that has an edge, and no angle is needed.

import { movesOf } from '../leaper.js';
import { moveIndices, type Tour } from '../tour.js';
import { modulo, squareAfter, squareAt } from '../wrap.js';
import { crossersOf } from './measure.js';

export interface Face {
  /** x, y, x, y and so on, in cells. On a board that wraps they may lie beyond a seam. */
  readonly corners: readonly number[];
  readonly area: number;
}

/** Nodes are told apart on a grid this fine. A knight's crossings all lie on it exactly. */
const GRID = 3600;

interface Node {
  readonly x: number;
  readonly y: number;
  /** By direction: the next node, and the share of a move that leads there. */
  readonly edges: ({ readonly to: Node; readonly share: number; isTraced?: true } | undefined)[];
}

function planarGraph({ board, strings }: Tour): Node[] {
  const { width, height, wrap } = board;
  const moves = movesOf(board.piece);
  const half = moves.length / 2;
  // Each move is held once, at the end that it leaves in one of the first half of the directions.
  const held = new Uint8Array(width * height);
  for (const string of strings)
    moveIndices(board, string).forEach((k, step) => {
      const from = string.cells[step];
      held[k < half ? from : squareAfter(board, from, moves[k])] |= 1 << (k % half);
    });
  const nodes = new Map<number, Node>();
  const nodeAt = (x: number, y: number): Node => {
    const column = modulo(Math.round(GRID * x + 1e-6), GRID * width);
    const row = modulo(Math.round(GRID * y + 1e-6), GRID * height);
    const key = row * GRID * width + column;
    const node = nodes.get(key) ?? { x: wrap ? modulo(x, width) : x, y: wrap ? modulo(y, height) : y, edges: [] };
    nodes.set(key, node);
    return node;
  };
  const crossers = crossersOf(board.piece);
  held.forEach((directions, id) => {
    const [x, y] = [id % width, Math.floor(id / width)];
    for (let k = 0; k < half; k++) {
      if (!((directions >> k) & 1)) continue;
      const crossings = crossers[k].filter(({ dx, dy, move }) => (held[squareAt(board, x + dx, y + dy)] >> move) & 1);
      let [from, done] = [nodeAt(x, y), 0];
      for (const { along } of [...crossings, { along: 1 }]) {
        const to = nodeAt(x + along * moves[k][0], y + along * moves[k][1]);
        if (to === from) continue;
        from.edges[k] = { to, share: along - done };
        to.edges[k + half] = { to: from, share: along - done };
        [from, done] = [to, along];
      }
    }
  });
  return [...nodes.values()];
}

/** The bounded faces of some strings. A face that has a separate loop inside it covers that loop's faces too. */
export function facesOf(tour: Tour): Face[] {
  const moves = movesOf(tour.board.piece);
  const faces: Face[] = [];
  for (const start of planarGraph(tour))
    start.edges.forEach((_, first) => {
      const corners: number[] = [];
      let { x, y } = start;
      let area = 0;
      for (let node = start, k = first, edge = node.edges[k]; edge && !edge.isTraced; edge = node.edges[k]) {
        edge.isTraced = true;
        corners.push(x, y);
        const [dx, dy] = [edge.share * moves[k][0], edge.share * moves[k][1]];
        area += ((x - start.x) * dy - (y - start.y) * dx) / 2;
        [x, y, node] = [x + dx, y + dy, edge.to];
        k += moves.length / 2;
        do k = (k + moves.length - 1) % moves.length;
        while (!node.edges[k]);
      }
      // The outside has a negative area, and a strip that runs round a torus does not end where it began.
      if (area > 1e-9 && Math.abs(x - start.x) + Math.abs(y - start.y) < 0.5) faces.push({ corners, area });
    });
  return faces;
}
