// A sweep slides a window along an uncrossed string, and resamples the moves in it. The string is whole and uncrossed
// after each step, so the work can stop after any sweep.

import { ANYWHERE, PINNED, WIDEST } from '../src/solve/uncrossed/constants';
import { addressOf, Bytes, given } from './arrays';
import { blockersOf, imageMove, lay, moveCount, steps, take, taken } from './move-grid';
import { randomBelow, randomBits } from './random';
import { NO_MOVE, redraw, window, windowMoves } from './window';

export * from './move-grid';
export { randomState } from './random';
export { cellWeight, everyMove, isOnAxis, moveWeight, noGap, towards, turnWeight, uncrossing } from './window';

/** A window holds this many moves or one more, and slides on by nearly as many. */
const NARROW = 4;
const STRIDE = 3;
/** A window may gain two moves. One in so many may gain six, which lets a loop pass a narrow neck in one step. */
const BOLD = 50;
const TRIES_AT_AN_END = 2;

/** These are described in src/solve/uncrossed/growing-string.ts. */
export let first = 0;
export let moves = given<Bytes>();
export let spare = given<Bytes>();
export let count = 0;
export let isBackwards = false;
export let isTurned = false;
export let mayRotate = false;
export let turnsToImage = 0;
export let freedomOfFirst = 0;
export let freedomOfLast = 0;
export let kept = 0;
export let keptImage = 0;
export let fewestMoves = 0;

/** Gives the steps of search that it took. */
export function sweep(pressure: f64): i32 {
  window.work = 0;
  window.pressure = pressure;
  let last = slide();
  if (isTurned) {
    if (mayRotate) rotate();
    return window.work;
  }
  for (let tries = 0; tries < TRIES_AT_AN_END && freedomOfLast !== PINNED; tries++) {
    if (freedomOfLast === ANYWHERE) last = bite(last);
    last = regrow(last);
  }
  turnRound(0, count);
  first = last;
  const freedom = freedomOfLast;
  freedomOfLast = freedomOfFirst;
  freedomOfFirst = freedom;
  isBackwards = !isBackwards;
  return window.work;
}

function isKept(square: i32): bool {
  return square === kept || square === keptImage;
}

/** Redraws the piece from end to end, and gives its last square. */
function slide(): i32 {
  let from = first;
  let to = first;
  let read = 0;
  let written = 0;
  window.count = 0;
  window.work++;
  while (read < count) {
    const width = NARROW + (randomBits() & 1);
    let isStop = false;
    do {
      const move = moves[read++];
      if (window.count > 0) take(to, 0);
      lay(to, move, -1);
      to += steps[move];
      windowMoves[window.count] = move;
      window.count++;
      isStop = read === count || isKept(to);
    } while (window.count < width && !isStop);
    window.before = written > 0 ? spare[written - 1] : NO_MOVE;
    window.after = read < count ? moves[read] : NO_MOVE;
    const gain = randomBits() % BOLD === 0 ? 6 : 2;
    redraw(from, to, fewestMoves - written - (count - read), min(WIDEST, window.count + gain));
    const laid = isStop ? window.count : max(0, window.count - width + STRIDE);
    for (let i = 0; i < laid; i++) {
      spare[written++] = windowMoves[i];
      from = step(from, windowMoves[i]);
    }
    for (let i = laid; i < window.count; i++) windowMoves[i - laid] = windowMoves[i];
    window.count -= laid;
  }
  memory.copy(addressOf(moves), addressOf(spare), written);
  count = written;
  return from;
}

function step(from: i32, move: i32): i32 {
  const to = from + steps[move];
  lay(from, move, 1);
  take(to, 1);
  return to;
}

/** Rotates a loop, so that no square stays an end of the piece. The piece is followed by its symmetric image. */
function rotate(): void {
  const passed = 1 + randomBelow(min(count, WIDEST / 2));
  for (let i = 0; i < passed; i++) {
    let move = moves[i];
    first += steps[move];
    for (let turn = 0; turn < turnsToImage; turn++) move = imageMove[move];
    spare[i] = move;
  }
  memory.copy(addressOf(moves), addressOf(moves) + passed, count - passed);
  memory.copy(addressOf(moves) + count - passed, addressOf(spare), passed);
}

/** Redraws the last few moves, to wherever the end may go. */
function regrow(last: i32): i32 {
  const lifted = 1 + randomBelow(4);
  const before = count;
  let from = last;
  while (before - count < lifted && count > 0 && !isKept(from)) {
    count--;
    take(from, 0);
    from -= steps[moves[count]];
    lay(from, moves[count], -1);
  }
  window.count = before - count;
  for (let i = 0; i < window.count; i++) windowMoves[i] = moves[count + i];
  window.before = count > 0 ? moves[count - 1] : NO_MOVE;
  window.after = NO_MOVE;
  redraw(from, freedomOfLast, fewestMoves - count, window.count + 2);
  for (let i = 0; i < window.count; i++, count++) {
    moves[count] = windowMoves[i];
    from = step(from, windowMoves[i]);
  }
  return from;
}

function reverseOf(move: i32): i32 {
  return move ^ (moveCount >> 1);
}

/** The backbite move: joins a free end to an earlier nail one move away, and removes the move after that nail. */
function bite(last: i32): i32 {
  const move = randomBelow(moveCount);
  const nail = last + steps[move];
  if (taken[nail] === 0 || blockersOf(last, move) > 1) return last;
  let at = count;
  let square = last;
  for (; at > 0 && square !== nail; square -= steps[moves[at]]) at--;
  window.work += (count - at) >> 3;
  if (square !== nail || at >= count - 1) return last;
  const end = nail + steps[moves[at]];
  lay(nail, moves[at], -1);
  if (blockersOf(last, move) !== 0) {
    lay(nail, moves[at], 1);
    return last;
  }
  lay(last, move, 1);
  moves[at] = reverseOf(move);
  turnRound(at + 1, count);
  return end;
}

function turnRound(from: i32, to: i32): void {
  for (let low = from, high = to - 1; low <= high; low++, high--) {
    const move = moves[low];
    moves[low] = reverseOf(moves[high]);
    moves[high] = reverseOf(move);
  }
}
