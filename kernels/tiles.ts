// Anneals a portrait's line within one tile. A run of moves gives way to a detour with two more moves, as many, or two
// fewer, which is how the line thickens and thins. Swapping the sides of a parallelogram turns it where no cell is free.
// A proposal only reads a few prices; the neighbourhood is repriced when one is accepted.
//
// The arrays are those of a `Sheet` and its `Rules` in src/solve/portrait/, for the tile and a frame round it.
//
// - Directions run from 0 to 7. `k ^ 4` is the reverse of k, so `k & 3` is the same for a move and its reverse.
// - `links` and `allowed` hold a set of directions for each cell, with bit k for direction k. `ctz(set)` is its lowest
//   member, and `set & (set - 1)` the set without that.
// - A cell has four 16-bit prices, one for each of the directions 0 to 3. One SIMD addition updates two cells.
// - A run's key is a 1 followed by three bits for each of its directions, and indexes `firstDetour`.

import {
  DETOUR_SIZE,
  DIRECTIONS,
  ENERGY,
  FRAME,
  FRAMED_SIDE,
  FREE_CELLS,
  LONGEST_RUN,
  MOVE_COUNT,
  NEEDS_ROOM,
  PAR,
  SIGHT,
  SLOTS,
  UNIT,
  WALL,
} from '../src/solve/portrait/constants';
import { addressOf, Bytes, fixed, given, Ints, Shorts } from './arrays';
import { randomBits } from './random';

export { randomState } from './random';

/** How far along the line to look for the other side of a swap. A loop shorter than this is not split off. */
const SHORTEST_SPLIT = 24;
/** What a loop of its own must gain: about what joining it to the rest will cost. */
const LOOP_COST = (3 * UNIT) / 2;
const DETOURS_PER_TRY = 16;

export let links = given<Bytes>();
export let allowed = given<Bytes>();
export let price = given<Shorts>();
export let step = given<Ints>();
export let slot = given<Ints>();
export let turn = given<Ints>();
export let diamond = given<Ints>();
export let swap = given<Ints>();
export let firstDetour = given<Ints>();
export let detours = given<Ints>();
export let firstRipple = given<Ints>();
export let rippleOffsets = given<Ints>();
export let ripples = given<Shorts>();
export let allowances = given<Ints>();

/** The run being tried: its cells, and the direction from each. */
const runCells = fixed<Ints>(memory.data(16 + 4 * LONGEST_RUN + 4, 16), 4 * LONGEST_RUN + 4);
const runDirections = fixed<Ints>(memory.data(16 + 4 * LONGEST_RUN + 4, 16), 4 * LONGEST_RUN + 4);
/** The detours of that run whose cells are free. */
const candidates = fixed<Ints>(memory.data(16 + 4 * DETOURS_PER_TRY + 4, 16), 4 * DETOURS_PER_TRY + 4);
let tileWidth = 0;
let tileHeight = 0;
let isLoose = false;

export function pass(width: i32, height: i32, visits: i32, hasLooseLoops: bool): void {
  tileWidth = width;
  tileHeight = height;
  isLoose = hasLooseLoops;
  for (let visit = 0; visit < visits; visit++) {
    for (let y = 0; y < height; y++) {
      for (let place = (y + FRAME) * FRAMED_SIDE + FRAME, end = place + width; place < end; place++) {
        const held = links[place];
        if (held === WALL || (held === 0 && !(isLoose && visit === 0))) continue;
        // Bits 0-7 pick the allowance, bit 8 one of the cell's two moves, and the rest the first swap or detour to try.
        const bits = randomBits();
        if (held === 0) {
          tryBirth(place, bits >> 8);
          continue;
        }
        const allowance = allowances[bits & 255];
        const along = ctz(select(held, held & (held - 1), bits & 256));
        // Swaps barely change the ink, so in the shadows nearly all are accepted. That is slow, so every other visit
        // skips them.
        if ((visit & 1) === 1 || !trySwap(place, along, allowance, bits >> 9))
          tryDetour(place, along, allowance, bits >> 12);
      }
    }
  }
}

/** Lays a move (1) or lifts it (-1). */
function toggle(place: i32, direction: i32, sign: i32): void {
  const end = place + step[direction];
  links[place] ^= 1 << direction;
  links[end] ^= 1 << (direction ^ 4);
  const origin = addressOf(price) + 8 * select(place, end, direction < 4);
  const signs = i16x8.splat(i16(sign));
  const offsets = rippleOffsets;
  const changes = addressOf(ripples);
  for (let at = firstRipple[direction & 3], last = firstRipple[(direction & 3) + 1]; at < last; at++) {
    const prices = origin + 2 * offsets[at];
    v128.store(prices, i16x8.add(v128.load(prices), i16x8.mul(signs, v128.load(changes + 16 * at))));
  }
}

function priceOf(place: i32, direction: i32): i32 {
  return price[4 * place + slot[direction]] - PAR;
}

/** The direction in which the line leaves a cell that it entered in direction `arrived`. */
function onward(place: i32, arrived: i32): i32 {
  return ctz(links[place] ^ (1 << (arrived ^ 4)));
}

/** Starts a loop of four moves where the picture wants one. */
function tryBirth(place: i32, bits: i32): void {
  const j = bits & 7;
  const k = (bits >> 3) & 7;
  const far = place + step[j] + step[k];
  if ((j & 3) === (k & 3) || (links[place + step[j]] | links[place + step[k]] | links[far]) !== 0) return;
  const both = (1 << j) | (1 << k);
  if ((allowed[place] & both) !== both || ((allowed[far] >> (j ^ 4)) & (allowed[far] >> (k ^ 4)) & 1) === 0) return;
  const prices = priceOf(place, j) + priceOf(place, k) + priceOf(far, j ^ 4) + priceOf(far, k ^ 4);
  if (prices + diamond[8 * j + k] + turnsRound(j, k) + LOOP_COST < 0) toggleDiamond(place, j, k, 1);
}

/** Removes a loop of four moves, whose prices add up to `prices`, if that lowers the energy. */
function tryDeath(prices: i32): void {
  const j = runDirections[0];
  const k = runDirections[1];
  if (diamond[8 * j + k] - prices - turnsRound(j, k) - LOOP_COST < 0) toggleDiamond(runCells[0], j, k, -1);
}

function turnsRound(j: i32, k: i32): i32 {
  return 2 * (turn[8 * j + k] + turn[8 * k + (j ^ 4)]);
}

function toggleDiamond(place: i32, j: i32, k: i32, sign: i32): void {
  const far = place + step[j] + step[k];
  toggle(place, j, sign);
  toggle(place, k, sign);
  toggle(far, j ^ 4, sign);
  toggle(far, k ^ 4, sign);
}

/** The change in turn cost at a nail when its move in direction `lifted` is replaced by one in direction `laid`. */
function turnChange(place: i32, lifted: i32, laid: i32): i32 {
  const arriving = 8 * (ctz(links[place] ^ (1 << lifted)) ^ 4);
  return turn[arriving + laid] - turn[arriving + lifted];
}

function trySwap(place: i32, along: i32, allowance: i32, bits: i32): bool {
  const next = place + step[along];
  let twins = 0;
  for (let across = 0; across < 8; across++) twins |= ((links[place + step[across]] >> along) & 1) << across;
  twins &= allowed[place] & allowed[next] & ~links[place] & ~links[next];
  // Multiplying by 257 repeats the byte, so the shift rotates it to a random first direction.
  for (let left = ((twins * 257) >> (bits & 7)) & 255; left !== 0; left &= left - 1) {
    const across = (bits + ctz(left)) & 7;
    const twin = place + step[across];
    const prices = priceOf(place, across) + priceOf(next, across) - priceOf(place, along) - priceOf(twin, along);
    const turns =
      turnChange(place, along, across) +
      turnChange(next, along ^ 4, across) +
      turnChange(twin, along, across ^ 4) +
      turnChange(twin + step[along], along ^ 4, across ^ 4);
    if (swap[8 * along + across] + prices + turns > allowance || !keepsLoops(place, along, twin)) continue;
    toggle(place, along, -1);
    toggle(twin, along, -1);
    toggle(place, across, 1);
    toggle(next, across, 1);
    return true;
  }
  return false;
}

function isInSight(place: i32): bool {
  const x = (u32(place) % FRAMED_SIDE) - (FRAME - SIGHT);
  const y = u32(place) / FRAMED_SIDE - (FRAME - SIGHT);
  return x < u32(tileWidth + 2 * SIGHT) && y < u32(tileHeight + 2 * SIGHT);
}

/**
 * Follows the line on from the far end of a swap's first side. Meeting the twin's near end first, the swap only
 * reverses the stretch between; meeting its far end first, it would split a loop off.
 */
function keepsLoops(place: i32, along: i32, near: i32): bool {
  const far = near + step[along];
  for (let moves = 0, at = place, direction = along; moves < SHORTEST_SPLIT; moves++) {
    at += step[direction];
    if (at === near || at === far) return at === near;
    if (at === place || !isInSight(at)) break;
    direction = onward(at, direction);
  }
  return isLoose;
}

/** Tries detours for runs of growing length from a cell, and takes the first that is within the allowance. */
function tryDetour(start: i32, along: i32, allowance: i32, bits: i32): void {
  const arrived = onward(start, along ^ 4) ^ 4;
  let key = 1;
  let prices = 0;
  for (let length = 1, cell = start, direction = along; length <= LONGEST_RUN; length++) {
    runCells[length - 1] = cell;
    runDirections[length - 1] = direction;
    prices += priceOf(cell, direction);
    cell += step[direction];
    if (cell === start) {
      if (isLoose) tryDeath(prices);
      return;
    }
    const leaving = onward(cell, direction);
    key = 8 * key + direction;
    const budget = allowance + prices + turn[8 * arrived + along] + turn[8 * direction + leaving];
    const detour = detourWithin(start, budget, key, arrived, leaving, bits);
    if (detour >= 0 && take(detour, length)) return;
    direction = leaving;
  }
}

/** The cheapest of some detours of a run, if any costs no more than the budget; otherwise -1. */
function detourWithin(start: i32, budget: i32, key: i32, arrived: i32, leaving: i32, bits: i32): i32 {
  const table = detours;
  const first = firstDetour[key];
  const end = firstDetour[key + 1];
  const count = (end - first) / DETOUR_SIZE;
  let free = 0;
  // Both loops are branchless, because their branches would often be mispredicted.
  for (
    let left = min(count, DETOURS_PER_TRY), at = first + DETOUR_SIZE * (((bits & 0xffff) * count) >> 16);
    left > 0;
    left--
  ) {
    at = select(first, at + DETOUR_SIZE, at + DETOUR_SIZE === end);
    const taken =
      links[start + table[at + FREE_CELLS]] |
      links[start + table[at + FREE_CELLS + 1]] |
      links[start + table[at + FREE_CELLS + 2]];
    candidates[free] = at;
    // Going back along the move that stays would leave a loop of two.
    free += i32((taken & table[at + NEEDS_ROOM]) === 0) & i32((table[at + DIRECTIONS] & 7) !== (arrived ^ 4));
  }
  let best = -1;
  let least = budget + 1;
  for (let i = 0; i < free; i++) {
    const at = candidates[i];
    const moves = table[at + MOVE_COUNT];
    const directions = table[at + DIRECTIONS];
    // `(n - moves) >> 31` is all ones if the detour has more than n moves, and otherwise 0.
    const energy =
      table[at + ENERGY] -
      PAR * moves +
      price[4 * start + table[at + SLOTS]] +
      (price[4 * start + table[at + SLOTS + 1]] & ((1 - moves) >> 31)) +
      (price[4 * start + table[at + SLOTS + 2]] & ((2 - moves) >> 31)) +
      (price[4 * start + table[at + SLOTS + 3]] & ((3 - moves) >> 31)) +
      turn[8 * arrived + (directions & 7)] +
      turn[8 * (directions >> (3 * moves - 3)) + leaving];
    best = select(at, best, energy < least);
    least = min(least, energy);
  }
  return best;
}

/** Replaces the run by a detour, unless that would leave the shape. */
function take(detour: i32, length: i32): bool {
  const moves = detours[detour + MOVE_COUNT];
  const directions = detours[detour + DIRECTIONS];
  for (let i = 0, at = runCells[0]; i < moves; i++) {
    const direction = (directions >> (3 * i)) & 7;
    if (((allowed[at] >> direction) & 1) === 0) return false;
    at += step[direction];
  }
  for (let i = 0; i < length; i++) toggle(runCells[i], runDirections[i], -1);
  for (let i = 0, at = runCells[0]; i < moves; i++) {
    const direction = (directions >> (3 * i)) & 7;
    toggle(at, direction, 1);
    at += step[direction];
  }
  return true;
}
