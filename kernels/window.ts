// Resamples a window of a few consecutive moves of an uncrossed string (a heat-bath step). It lists every uncrossed
// path between the window's ends, and draws one in proportion to its weight. In a dense string there are few such
// paths, so that is quick, and no proposal is rejected. Each move multiplies the weight by `pressure` (the fugacity),
// which therefore sets how densely the string packs.

import { ANYWHERE, ON_AXIS, WIDEST } from '../src/solve/uncrossed/constants';
import { Bytes, Doubles, Floats, fixed, given } from './arrays';
import { blockersOf, lay, slotOf, steps, take, taken } from './move-grid';
import { randomFraction } from './random';

const ROW = 16;
/** The most paths that are listed. In an empty area there would be too many. */
const MOST_WAYS = 256;
/** The direction before a string's first move, or after its last. */
export const NO_MOVE = 8;

/** These are described in src/solve/uncrossed/. */
export let moveWeight = given<Floats>();
export let turnWeight = given<Floats>();
export let cellWeight = given<Floats>();
export let isOnAxis = given<Bytes>();
export let towards = given<Bytes>();
export let noGap = 0;
export let uncrossing = given<Bytes>();
export let everyMove = 0;

@unmanaged
class Window {
  work: i32;
  pressure: f64;
  count: i32;
  /** The moves that lead into and out of the window. */
  before: i32;
  after: i32;
}

export const window = changetype<Window>(memory.data(offsetof<Window>()));
export const windowMoves = fixed<Bytes>(memory.data(16 + WIDEST + 2, 16), WIDEST + 2);

/** The path that is being built. */
const way = fixed<Bytes>(memory.data(16 + ROW, 16), ROW);
/** The paths found, each as its length and then its moves, and their weights. */
const ways = fixed<Bytes>(memory.data(16 + ROW * MOST_WAYS + ROW, 16), ROW * MOST_WAYS + ROW);
const weightOf = fixed<Doubles>(memory.data(16 + 8 * MOST_WAYS, 16), 8 * MOST_WAYS);
let found = 0;
let target = 0;
let fewest = 0;
let most = 0;

/**
 * Resamples the moves from a square to a target. The present moves must be one such path, with a length in the range.
 */
export function redraw(from: i32, to: i32, fewestMoves: i32, mostMoves: i32): void {
  target = to;
  fewest = fewestMoves;
  most = mostMoves;
  found = 0;
  if (to === ANYWHERE) note(0);
  if (to >= 0) taken[to] = 0;
  extend(from, 0);
  if (to >= 0) taken[to] = 1;
  if (found > 1) choose(from);
}

/** Lists the paths that cross no laid move. Few cross themselves, so that is checked only on the one that is drawn. */
function extend(square: i32, depth: i32): void {
  const left = most - depth;
  window.work++;
  let wanted = target >= 0 ? towards[16 * (noGap + target - square) + left] : everyMove;
  if (depth > 1) wanted &= uncrossing[8 * way[depth - 2] + way[depth - 1]];
  let choices = 0;
  for (; wanted !== 0; wanted &= wanted - 1) {
    const k = ctz(wanted);
    choices |= i32((blockersOf(square, k) | taken[square + steps[k]]) === 0) << k;
  }
  while (choices !== 0 && found < MOST_WAYS) {
    const move = 31 - clz(choices);
    const next = square + steps[move];
    choices ^= 1 << move;
    way[depth] = move;
    const isEnd = next === target || isOnAxis[next] === 1;
    if (target === ANYWHERE ? !isEnd : next === target || (isEnd && target === ON_AXIS)) note(depth + 1);
    if (isEnd || left === 1) continue;
    taken[next] = 1;
    extend(next, depth + 1);
    taken[next] = 0;
  }
}

function note(count: i32): void {
  if (count < fewest) return;
  const row = ROW * found++;
  v128.store(changetype<usize>(ways) + row + 1, v128.load(changetype<usize>(way)));
  ways[row] = count;
}

function choose(from: i32): void {
  const pressure = window.pressure;
  let total = 0.0;
  for (let each = 0; each < found; each++) {
    let weight = 1.0;
    let square = from;
    let last = window.before;
    for (let at = ROW * each + 1, end = at + ways[ROW * each]; at < end; at++) {
      const move = ways[at];
      weight *= pressure * moveWeight[4 * square + slotOf[move]] * turnWeight[9 * last + move];
      square += steps[move];
      weight *= cellWeight[square];
      last = move;
    }
    weightOf[each] = weight * turnWeight[9 * last + window.after];
    total += weightOf[each];
  }
  window.work += found;
  for (let tries = 0; tries < 3; tries++) {
    let drawn = 0;
    for (let mark = randomFraction() * total - weightOf[0]; mark > 0 && drawn < found - 1; mark -= weightOf[drawn])
      drawn++;
    if (adopt(from, ROW * drawn)) return;
    total -= weightOf[drawn];
    weightOf[drawn] = 0;
  }
}

/** Makes a path the window's moves, unless it crosses itself or its symmetric images. */
function adopt(from: i32, row: i32): bool {
  const count = ways[row];
  let same = 0;
  while (same < count && windowMoves[same] === ways[row + 1 + same]) same++;
  if (same === count && count === window.count) return true;
  let laid = 0;
  let square = from;
  for (; laid < count; laid++) {
    const move = ways[row + 1 + laid];
    const next = square + steps[move];
    if (blockersOf(square, move) !== 0 || (taken[next] === 1 && next !== target)) break;
    lay(square, move, 1);
    take(next, 1);
    square = next;
  }
  for (let i = laid; i > 0; i--) {
    if (square !== target) take(square, 0);
    square -= steps[ways[row + i]];
    lay(square, ways[row + i], -1);
  }
  window.work += laid;
  if (laid < count) return false;
  for (let i = 0; i < count; i++) windowMoves[i] = ways[row + 1 + i];
  window.count = count;
  return true;
}
