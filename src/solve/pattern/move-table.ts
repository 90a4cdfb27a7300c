import { moveRule } from '../../graph/graph.js';
import { Links } from '../../graph/links.js';
import type { Board } from '../../model/board.js';
import { crossersOf } from '../../model/geometry/measure.js';
import { movesOf } from '../../model/leaper.js';
import type { Costs } from '../../model/pattern.js';
import { eachMove, type Tour } from '../../model/tour.js';
import { middleOfMove, squareAfter, squareAt, stepBetween } from '../../model/wrap.js';
import { checkpoint, inSlices, type Steps } from '../../support/steps.js';

/** The cells that a pattern may rearrange. Under a symmetry, a vertex stands for a cell and its images. */
export interface PatternCells {
  readonly board: Board;
  /** The cell of each vertex, and the vertex of each square or -1. */
  readonly cell: Int32Array;
  readonly vertexAt: Int32Array;
  /** A square's image; without symmetry, itself. */
  readonly image: (id: number) => number;
  readonly order: number;
  /** How many times the symmetry takes a square's vertex's cell to that square. */
  readonly turns: Uint8Array;
  /** Each square's string, or -1. Moves stay within one. */
  readonly stringAt: Int32Array;
  readonly tour: Tour;
}

/**
 * Every possible move with its costs. Slot `8v + k` is move k from vertex v; a move's two slots are each other's
 * `back`, and the lower of them names the move.
 */
export interface MoveTable {
  readonly size: number;
  /** Whether a move stands for its images too. */
  readonly isFolded: boolean;
  /** The vertex that a slot leads to, or -1. */
  readonly to: Int32Array;
  readonly back: Int32Array;
  /**
   * A symmetric loop unfolds into the same number of loops while the parity of the sum of its moves' twists is
   * unchanged.
   */
  readonly twist: Uint8Array;
  readonly moveCost: Float64Array;
  /** The cost at a nail that holds moves j and k is `turnCost[9j + k]`. Move 8 is none. */
  readonly turnCost: Float64Array;
  readonly crossingCost: number;
  /** The moves that cross move m are `crossers[firstCrosser[m]]` up to `crossers[firstCrosser[m + 1] - 1]`. */
  readonly firstCrosser: Int32Array;
  readonly crossers: Int32Array;
}

const VERTICES_PER_STEP = 1 << 14;

export function finite(cost: number): number {
  if (Number.isFinite(cost)) return cost;
  throw new RangeError(`A pattern's costs must be finite numbers, not ${cost}.`);
}

/**
 * A move's twist: the parity of the number of symmetry steps, among those that map its string onto itself, between its
 * ends.
 */
function twistOf(
  { cell, vertexAt, image, order, turns, stringAt }: PatternCells,
  from: number,
  target: number,
): number {
  if (stringAt[image(from)] === stringAt[from]) return turns[target] & 1;
  if (order < 4) return 0;
  // Under a quarter turn, two strings may change places, and each be its own image under a half-turn.
  const isSecond = (id: number): number => Number(stringAt[image(id)] < stringAt[id]);
  return ((turns[target] + isSecond(from) - isSecond(cell[vertexAt[target]])) >> 1) & 1;
}

function* connect(frame: PatternCells): Steps<Pick<MoveTable, 'to' | 'back' | 'twist'>> {
  const { board, cell, vertexAt, stringAt, order, turns } = frame;
  const moves = movesOf(board.piece);
  const allows = moveRule(board, moves);
  const to = new Int32Array(8 * cell.length).fill(-1);
  const twist = new Uint8Array(to.length);
  const laid = new Links(order > 1 ? board.on.length : 0);
  if (order > 1) eachMove(frame.tour, (from, target) => laid.link(from, target));
  // Of two moves between one pair of vertices, the one that is laid is kept, or else the one with the fewest turns.
  const rankOf = (v: number, target: number): number =>
    laid.has(cell[v], target) && !laid.has(cell[v], cell[vertexAt[target]])
      ? -1
      : v < vertexAt[target]
        ? turns[target]
        : (order - turns[target]) % order;
  const ranks = new Int8Array(8);
  yield* inSlices(cell.length, (from, end) => {
    for (let v = from; v < end; v++) {
      const id = cell[v];
      const x = id % board.width;
      const y = (id - x) / board.width;
      for (let k = 0; k < moves.length; k++) {
        if (!allows(x, y, k)) continue;
        const target = squareAt(board, x + moves[k][0], y + moves[k][1]);
        const w = vertexAt[target];
        if (w === v || stringAt[target] !== stringAt[id]) continue;
        if (order > 1) {
          ranks[k] = rankOf(v, target);
          let rival = 0;
          while (rival < k && to[8 * v + rival] !== w) rival++;
          if (rival < k && ranks[rival] <= ranks[k]) continue;
          to[8 * v + rival] = -1;
          twist[8 * v + k] = twistOf(frame, id, target);
        }
        to[8 * v + k] = w;
      }
    }
  });
  const back = new Int32Array(to.length);
  yield* inSlices(to.length, (from, end) => {
    for (let slot = from; slot < end; slot++) back[slot] = to[slot] < 0 ? -1 : to.indexOf(slot >> 3, 8 * to[slot]);
  });
  return { to, twist, back };
}

export function* moveTableOf(frame: PatternCells, costs: Costs): Steps<MoveTable> {
  const { board, cell, vertexAt, image, order, turns } = frame;
  const { width } = board;
  const { to, back, twist } = yield* connect(frame);
  const moves = movesOf(board.piece);
  const [a, b] = board.piece;
  const length = Math.sqrt(a * a + b * b);
  const crossingCost = finite(costs.crossing ?? 0);
  const crossingTable = crossingCost === 0 ? [] : crossersOf(board.piece);
  const moveCost = new Float64Array(to.length);
  const firstCrosser = new Int32Array(to.length + 1);
  const mostCrossers = Math.max(0, ...crossingTable.map((each) => each.length));
  // The array is allocated at its upper bound: pages that are never written take no memory.
  const crossers = new Int32Array((to.length / 2) * mostCrossers);
  let count = 0;

  const costOf = (from: number, target: number): number => {
    const step = stepBetween(board, from, target);
    const middle = middleOfMove(board, from, step);
    return finite(costs.move?.(middle[0], middle[1], step[0] / length, step[1] / length) ?? 0);
  };
  /** The move that stands for the one between two squares, or -1. */
  const moveBetween = (from: number, target: number): number => {
    const v = vertexAt[from];
    if (v < 0) return -1;
    let home = target;
    for (let turn = turns[from]; turn > 0 && turn < order; turn++) home = image(home);
    for (let k = 0; k < moves.length; k++) {
      if (to[8 * v + k] === vertexAt[home] && squareAfter(board, cell[v], moves[k]) === home)
        return Math.min(8 * v + k, back[8 * v + k]);
    }
    return -1;
  };

  for (let slot = 0; slot < to.length; firstCrosser[++slot] = count) {
    if (slot % (8 * VERTICES_PER_STEP) === 0) yield* checkpoint(to.length, slot / to.length);
    if (back[slot] < slot) continue;
    const from = cell[slot >> 3];
    const target = squareAfter(board, from, moves[slot & 7]);
    for (let turn = 0, p = from, q = target; turn < order; turn++, p = image(p), q = image(q))
      moveCost[slot] += costOf(p, q) / order;
    if (crossingCost === 0) continue;
    for (const { dx, dy, move } of crossingTable[slot & 7]) {
      const x = (from % width) + dx;
      const y = Math.floor(from / width) + dy;
      const one = squareAt(board, x, y);
      const far = squareAt(board, x + moves[move][0], y + moves[move][1]);
      if (one < 0 || far < 0 || vertexAt[far] < 0) continue;
      const other = moveBetween(one, far);
      // A move may cross its own mirror image; the two share that crossing.
      if (other === slot) moveCost[slot] += crossingCost / 2;
      else if (other >= 0) crossers[count++] = other;
    }
  }
  const turnCost = new Float64Array(81);
  moves.forEach(([x, y], j) => {
    moves.forEach(([u, v], k) => {
      turnCost[9 * j + k] = finite(costs.turn?.(-(x * u + y * v) / (a * a + b * b)) ?? 0);
    });
  });
  return {
    size: cell.length,
    isFolded: order > 1,
    to,
    back,
    twist,
    moveCost,
    turnCost,
    crossingCost,
    firstCrosser,
    crossers: crossers.subarray(0, count),
  };
}
