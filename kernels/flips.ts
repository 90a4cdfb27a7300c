// Rearranges moves by flipping alternating cycles, which leaves every nail with as many moves as it had.
//
// A cycle is built as in the Lin-Kernighan heuristic: remove (lift) a move, add (lay) another from its loose end, lift
// a move where that lands, and so on until the cycle closes. Any cycle whose cost is within an allowance has a start
// from which every partial sum is within it too. So branches that exceed it are pruned, and few proposals are rejected.
//
// A slot is `8 * vertex + direction`, so `slot >> 3` is its vertex, `slot & 7` its direction, and `slot & ~7` the
// vertex's first slot. A set of directions is a byte with bit k for direction k. The arrays are described in
// src/solve/pattern/flips.ts.

import { addressOf, Bytes, Doubles, fixed, given, Ints } from './arrays';
import { flipOrder, MOST_CUTS } from './order';
import { randomBits } from './random';

export * from './order';
export { randomState } from './random';

const NONE = 8;
const NODES_PER_TRY = 30;
/** Most tries prune partial sums at this much below the allowance, which finds improving flips sooner. */
const HEAD_START = 0.6;

export let isFolded = false;
export let crossingCost = 0.0;
/** The vertices at which flips are tried. */
export let sites = given<Ints>();
export let siteCount = 0;
export let to = given<Ints>();
export let back = given<Ints>();
export let moveOf = given<Ints>();
export let twist = given<Bytes>();
export let firstCrosser = given<Ints>();
export let crossers = given<Ints>();
export let held = given<Bytes>();
export let price = given<Doubles>();
export let turnChange = given<Doubles>();
export let inTurn = given<Bytes>();
export let inCycle = given<Bytes>();
export let allowances = given<Doubles>();

/** The slots lifted and laid so far, in turn, and the nails that they start from. */
const cycle = fixed<Ints>(memory.data(16 + 8 * MOST_CUTS + 8, 16), 8 * MOST_CUTS + 8);
const nails = fixed<Ints>(memory.data(16 + 8 * MOST_CUTS, 16), 8 * MOST_CUTS);
let work = 0;
let workLimit = 0;
let allowance = 0.0;
let partialAllowance = 0.0;

/** Makes so many tries, at one site after another from `first`, and gives the steps of search that they took. */
export function tryMany(first: i32, tries: i32, heat: f64): i32 {
  work = 0;
  for (let left = tries, at = first; left > 0; left--, at = at + 1 === siteCount ? 0 : at + 1) {
    allowance = heat * allowances[randomBits() & 1023];
    tryAt(sites[at]);
  }
  return work;
}

/** Looks for a cycle through a move at v that raises the cost by no more than the allowance, and flips it. */
function tryAt(v: i32): void {
  // Bit 0 picks one of v's two moves. Bits 1 and 2 are both 0 in a quarter of the tries, which get no head start.
  const bits = randomBits();
  const move = held[2 * v + (bits & 1)];
  work++;
  if (move === NONE) return;
  const slot = 8 * v + move;
  const head = to[slot];
  partialAllowance = allowance - HEAD_START * f64(min(bits & 6, 1));
  workLimit = work + NODES_PER_TRY;
  cycle[0] = slot;
  inCycle[v] = 1;
  inCycle[head] = 1;
  extend(1, back[slot], -price[moveOf[slot]]);
  inCycle[v] = 0;
  inCycle[head] = 0;
}

/** The index in `turnChange` of the eight cost changes for replacing a slot's move. */
function changesFor(lifted: i32): i32 {
  const at = (lifted >> 3) << 1;
  return 64 * (held[at] + held[at + 1] - (lifted & 7)) + 8 * (lifted & 7);
}

/** A bit for each move from v that leads to another vertex. */
function movesBetween(v: i32, other: i32): i32 {
  const row = addressOf(to) + 32 * v;
  const wanted = i32x4.splat(other);
  return i16x8.bitmask(i16x8.narrow_i32x4_s(i32x4.eq(v128.load(row), wanted), i32x4.eq(v128.load(row, 16), wanted)));
}

/** A bit for each of two slots in a row whose move keeps the sum within the limit. */
function cheapPair(slot: i32, change: i32, sums: v128, limits: v128): i32 {
  const lower = v128.load64_zero(addressOf(price) + 8 * moveOf[slot]);
  const prices = v128.load64_lane(addressOf(price) + 8 * moveOf[slot + 1], lower, 1);
  const totals = f64x2.add(f64x2.add(sums, prices), v128.load(addressOf(turnChange) + 8 * change));
  return i64x2.bitmask(f64x2.le(totals, limits));
}

/**
 * Depth-first search for the rest of a cycle that has `length` slots and costs `sum`. `lifted` is the reverse slot of
 * the move removed last. Returns whether a flip was made.
 */
function extend(length: i32, lifted: i32, sum: f64): bool {
  const first = lifted & ~7;
  const changes = changesFor(lifted);
  const home = cycle[0] >> 3;
  // Bits 0-2 are the first direction to try, and bits 4-5 the upper bits of an odd stride, which visits all eight.
  // Bit 8 + n says which of the two moves at the far end of the n-th direction is lifted first.
  const shuffle = randomBits();
  work++;
  // A move cannot cross the moves at its own nail, though its images can. So without a symmetry, updating the crossing
  // prices can wait, and most searches end before then.
  let isLifted = isFolded;
  if (isLifted) cross(lifted, -crossingCost);
  const homeward = length > 1 ? movesBetween(first >> 3, home) : 0;
  if (homeward !== 0) {
    const slot = first + 31 - clz(homeward);
    cycle[length] = slot;
    const total =
      sum +
      price[moveOf[slot]] +
      turnChange[changes + (slot & 7)] +
      turnChange[changesFor(cycle[0]) + (back[slot] & 7)];
    if (total <= allowance && flip(length + 1)) {
      if (!isLifted) cross(lifted, -crossingCost);
      return true;
    }
  }
  let turns = 0;
  if (length + 1 < 2 * MOST_CUTS) {
    // The eight moves are filtered with SIMD, because a branch here would often be mispredicted.
    const sums = f64x2.splat(sum);
    const limits = f64x2.splat(partialAllowance);
    const cheap =
      cheapPair(first, changes, sums, limits) |
      (cheapPair(first + 2, changes + 2, sums, limits) << 2) |
      (cheapPair(first + 4, changes + 4, sums, limits) << 4) |
      (cheapPair(first + 6, changes + 6, sums, limits) << 6);
    // Bit n of `turns` is set if the n-th direction in the shuffled order is cheap.
    turns = inTurn[((shuffle & 7) << 8) | ((shuffle & 48) << 7) | cheap];
  }
  for (; turns !== 0 && work < workLimit; turns &= turns - 1) {
    const turn = ctz(turns);
    const slot = first + ((shuffle + turn * (1 | (shuffle >> 3))) & 7);
    const w = to[slot];
    if (inCycle[w] === 1) continue;
    const laid = sum + price[moveOf[slot]] + turnChange[changes + (slot & 7)];
    const arrival = back[slot] & 7;
    let isPriced = false;
    for (let j = 0; j < 2; j++) {
      const at = 2 * w + ((j ^ (shuffle >> (8 + turn))) & 1);
      const move = held[at];
      if (move === NONE) continue;
      const next = 8 * w + move;
      const far = to[next];
      const turned = laid + turnChange[64 * held[at ^ 1] + 8 * move + arrival];
      if ((inCycle[far] | i32(work >= workLimit) | i32(turned > partialAllowance)) !== 0) continue;
      // A cycle of the greatest length must close with its next move.
      if (length + 3 === 2 * MOST_CUTS && movesBetween(far, home) === 0) {
        work++;
        continue;
      }
      if (!isLifted) cross(lifted, -crossingCost);
      if (!isPriced) cross(slot, crossingCost);
      isLifted = true;
      isPriced = true;
      cycle[length] = slot;
      cycle[length + 1] = next;
      inCycle[w] = 1;
      inCycle[far] = 1;
      const flipped = extend(length + 2, back[next], turned - price[moveOf[next]]);
      inCycle[w] = 0;
      inCycle[far] = 0;
      if (flipped) return true;
    }
    if (isPriced) cross(slot, -crossingCost);
  }
  if (isLifted) cross(lifted, crossingCost);
  return false;
}

/**
 * Applies the flip, unless it would split a string or change the parity that decides how a symmetric string unfolds.
 */
function flip(length: i32): bool {
  let parity = 0;
  for (let i = 0; i < length; i++) {
    if (isFolded) parity ^= twist[cycle[i]];
    nails[i] = cycle[i] >> 3;
  }
  if (parity === 1) return false;
  work += length;
  if (!flipOrder(nails, length)) return false;
  // A laid move takes the place of the move lifted before it at one nail, and of the one after it at the other.
  for (let i = 1; i < length; i += 2) {
    const laid = cycle[i];
    replace(back[cycle[i - 1]], laid);
    replace(cycle[select(0, i + 1, i + 1 === length)], back[laid]);
  }
  // The search has priced in every move of the cycle but the one that closed it.
  cross(cycle[length - 1], crossingCost);
  return true;
}

/** Both slots lead from the same nail. */
function replace(lifted: i32, laid: i32): void {
  const first = 2 * (lifted >> 3);
  held[first + i32(held[first] !== (lifted & 7))] = laid & 7;
}

/** Changes the price of each move that crosses a slot's move. */
export function cross(slot: i32, change: f64): void {
  if (change === 0) return;
  const prices = price;
  const others = crossers;
  const move = moveOf[slot];
  for (let at = firstCrosser[move], end = firstCrosser[move + 1]; at < end; at++) prices[others[at]] += change;
}
