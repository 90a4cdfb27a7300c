import type { Board } from './board/board.js';
import { type Graph, placeIn, subgraph } from './board/graph.js';
import { Random } from './board/random.js';
import { type Steps, within } from './board/steps.js';
import { piecesOf } from './board/structure.js';
import { rectangleTheorem } from './board/theorems.js';
import type { TourString } from './board/tour.js';
import { pieceOf, problemOn, repairPiece } from './repair/piece.js';
import { bestAttempt } from './warnsdorff/attempts.js';
import type { TieRule } from './warnsdorff/walk.js';

export interface Request {
  readonly closed: boolean;
  /** A cell's id, or -1. */
  readonly start: number;
  readonly seed: number;
  readonly attempts: number;
  readonly rule: TieRule;
  readonly repair: boolean;
  readonly strings: number;
  readonly effort: number;
}

/** What was found on one piece: no string at all, where `string` has no cells. */
export interface Finding {
  readonly string: TourString;
  readonly bound: number;
  /** The piece, as vertices of the board's graph. */
  readonly vertices: Int32Array;
  readonly holdsStart: boolean;
}

/** The search that a board gets at effort 1, in vertices looked at, shared among its pieces by size. */
export const SEARCH_EFFORT = 800_000;

/** Small pieces are the hardest for their size, so each gets this much however many there are. */
const LEAST_EFFORT = 30_000;

/** Finds the longest string on each piece of a board. */
export function* longestStrings(board: Board, graph: Graph, request: Request): Steps<Finding[]> {
  const { closed, seed, rule, attempts } = request;
  const { pieces, side } = piecesOf(graph);
  const startVertex = placeIn(graph.cell, request.start);
  const ceiling = rectangleTheorem(board, closed)?.possible === false ? (board.cells - 1) & ~1 : board.cells;
  const findings: Finding[] = [];
  /** The lengths of the strings that would be kept so far, when their number is limited. */
  let kept: number[] = [];
  let done = 0;
  /** The effort that easy pieces left over for hard ones. */
  let saved = 0;
  for (const [index, vertices] of pieces.entries()) {
    const holdsStart = placeIn(vertices, startVertex) >= 0;
    const pieceSize = vertices.length;
    const [from, to] = [done / graph.size, (done + pieceSize) / graph.size];
    done += pieceSize;
    const outclassed = !holdsStart && kept.length === request.strings && kept[kept.length - 1] >= pieceSize;
    if (pieceSize < (closed ? 4 : 2) || outclassed) {
      findings.push({
        string: { closed, cells: new Int32Array(0) },
        bound: outclassed && pieceSize >= (closed ? 4 : 2) ? pieceSize : 0,
        vertices,
        holdsStart,
      });
      continue;
    }
    const sides = pieceSize === graph.size ? side : new Uint8Array(pieceSize).map((_, i) => side[vertices[i]]);
    const counted = pieceOf(problemOn(board, subgraph(graph, vertices), sides, closed, request.start));
    const piece = { ...counted, bound: Math.min(counted.bound, ceiling) };
    const walks = { attempts, closed, start: piece.start, bound: piece.bound, rule };
    const walk = yield* within(bestAttempt(piece.graph, walks, new Random(seed, 2 * index)), from, to);
    const share =
      request.effort * Math.max((SEARCH_EFFORT * pieceSize) / graph.size, Math.min(LEAST_EFFORT, 1000 * pieceSize));
    const effort = share + Math.max(0, saved) / 4;
    const { path, bound, work } = request.repair
      ? yield* within(repairPiece(piece, walk, effort, new Random(seed, 2 * index + 1)), from, to)
      : { path: walk, bound: piece.bound, work: 0 };
    saved += share - work;
    findings.push({ string: { closed, cells: path.map((v) => piece.graph.cell[v]) }, bound, vertices, holdsStart });
    if (request.strings < pieces.length) kept = [...kept, path.length].sort((a, b) => b - a).slice(0, request.strings);
  }
  return findings;
}
