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
  /** A folded loop unfolds as it did while the number of its moves with a 1 here stays odd, or stays even. */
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

/** The twist of a move from a vertex's cell: whether it turns by an odd number of the steps that map its string onto itself. */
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
    order > 1 && laid.has(cell[v], target) && !laid.has(cell[v], cell[vertexAt[target]])
      ? -1
      : v < vertexAt[target]
        ? turns[target]
        : (order - turns[target]) % order;
  for (let rank = order > 1 ? -1 : 0; rank < order; rank++) {
    for (let v = 0; v < cell.length; v++) {
      if (v % VERTICES_PER_STEP === 0) yield* checkpoint(8 * cell.length, v / cell.length);
      for (let k = 0; k < moves.length; k++) {
        if (!allows(cell[v] % board.width, Math.floor(cell[v] / board.width), k)) continue;
        const target = squareAfter(board, cell[v], moves[k]);
        const w = vertexAt[target];
        if (w === v || stringAt[target] !== stringAt[cell[v]] || rankOf(v, target) !== rank) continue;
        if (order > 1 && to.subarray(8 * v, 8 * v + 8).includes(w)) continue;
        to[8 * v + k] = w;
        twist[8 * v + k] = order > 1 ? twistOf(frame, cell[v], target) : 0;
      }
    }
  }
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
  // Only the part that is written takes memory.
  const crossers = new Int32Array((to.length / 2) * mostCrossers);
  let count = 0;

  const costOf = (from: number, target: number): number => {
    const [dx, dy] = stepBetween(board, from, target);
    return finite(costs.move?.(...middleOfMove(board, from, [dx, dy]), dx / length, dy / length) ?? 0);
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
    for (let turn = 0, [p, q] = [from, target]; turn < order; turn++, [p, q] = [image(p), image(q)])
      moveCost[slot] += costOf(p, q) / order;
    for (const { dx, dy, move } of crossingTable[slot & 7] ?? []) {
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
