// For each run of moves, lists every other path between its ends whose first and last moves differ, with the part of
// its energy that does not depend on position. The table is that of `TileRules` in src/solve/portrait/rules.ts.

import {
  COUPLED_SIDE,
  DETOUR_SIZE,
  DIRECTIONS,
  ENERGY,
  FRAME,
  FRAMED_SIDE,
  FREE_CELLS,
  KEYS,
  LONGEST_RUN,
  MOVE_COUNT,
  NEEDS_ROOM,
  REACH,
  SLOTS,
} from '../src/solve/portrait/constants';
import { fixed, given, Ints } from './arrays';

/** The most moves that a run and its replacement have together. */
const MOST_MOVES = 6;
/** Where every run starts, so that no place is negative. */
const ORIGIN = FRAME * FRAMED_SIDE + FRAME;

export let step = given<Ints>();
export let slot = given<Ints>();
export let turn = given<Ints>();
export let couplings = given<Ints>();
export let firstDetour = given<Ints>();
export let detours = given<Ints>();
/** The self-avoiding runs, as one linked list for each end point: its lowest key, and each key's successor. */
export let firstEnding = given<Ints>();
export let nextEnding = given<Ints>();

/** The slots of the moves that a detour lifts, and then of those that it lays. */
const changed = fixed<Ints>(memory.data(16 + 4 * MOST_MOVES, 16), 4 * MOST_MOVES);

function lengthOf(key: i32): i32 {
  return (31 - clz(key)) / 3;
}

function directionIn(key: i32, move: i32): i32 {
  return (key >> (3 * (lengthOf(key) - 1 - move))) & 7;
}

/** Where a run is after so many moves. */
function offsetIn(key: i32, moves: i32): i32 {
  let offset = 0;
  for (let move = 0; move < moves; move++) offset += step[directionIn(key, move)];
  return offset;
}

function passes(key: i32, offset: i32): bool {
  for (let moves = lengthOf(key); moves >= 0; moves--) if (offsetIn(key, moves) === offset) return true;
  return false;
}

function isRun(key: i32): bool {
  if (key >> (3 * lengthOf(key)) !== 1) return false;
  for (let rest = key; rest > 1; rest >>= 3) if (passes(rest >> 3, offsetIn(rest, lengthOf(rest)))) return false;
  return true;
}

function turnsIn(key: i32): i32 {
  let sum = 0;
  for (let rest = key; rest >= 64; rest >>= 3) sum += turn[rest & 63];
  return sum;
}

function listSlots(key: i32, from: i32): void {
  for (let move = 0; move < lengthOf(key); move++)
    changed[from + move] = 4 * (ORIGIN + offsetIn(key, move)) + slot[directionIn(key, move)];
}

function couplingOf(one: i32, other: i32): i32 {
  const dx = ((other >> 2) % FRAMED_SIDE) - ((one >> 2) % FRAMED_SIDE);
  const dy = (other >> 2) / FRAMED_SIDE - (one >> 2) / FRAMED_SIDE;
  if (abs(dx) > REACH || abs(dy) > REACH) return 0;
  return couplings[4 * (((one & 3) * COUPLED_SIDE + dy + REACH) * COUPLED_SIDE + dx + REACH) + (other & 3)];
}

/** As `Couplings.within`, for the moves in `changed`. */
function ownEnergy(lifted: i32, all: i32): i32 {
  let twice = 0;
  for (let a = 0; a < all; a++)
    for (let b = 0; b < all; b++) twice += (a < lifted === b < lifted ? 1 : -1) * couplingOf(changed[a], changed[b]);
  return twice >> 1;
}

function write(run: i32, other: i32, at: i32): void {
  const lifted = lengthOf(run);
  const laid = lengthOf(other);
  listSlots(other, lifted);
  detours[at + ENERGY] = ownEnergy(lifted, lifted + laid) + turnsIn(other) - turnsIn(run);
  detours[at + MOVE_COUNT] = laid;
  let free = 0;
  for (let move = 0; move < laid; move++) {
    detours[at + DIRECTIONS] |= directionIn(other, move) << (3 * move);
    detours[at + SLOTS + move] = changed[lifted + move] - 4 * ORIGIN;
    if (!passes(run, offsetIn(other, move))) detours[at + FREE_CELLS + free++] = offsetIn(other, move);
  }
  detours[at + NEEDS_ROOM] = free > 0 ? -1 : 0;
  for (; free < LONGEST_RUN - 1; free++) detours[at + FREE_CELLS + free] = detours[at + FREE_CELLS];
}

export function listDetours(): void {
  for (let key = KEYS - 1; key >= 8; key--) {
    if (!isRun(key)) continue;
    const end = ORIGIN + offsetIn(key, lengthOf(key));
    nextEnding[key] = firstEnding[end];
    firstEnding[end] = key;
  }
  let length = 0;
  for (let run = 8; run <= KEYS; run++) {
    firstDetour[run] = length;
    if (!isRun(run)) continue;
    listSlots(run, 0);
    const end = ORIGIN + offsetIn(run, lengthOf(run));
    for (let other = firstEnding[end]; other > 0; other = nextEnding[other]) {
      if (lengthOf(run) + lengthOf(other) > MOST_MOVES) break;
      if (directionIn(other, 0) === directionIn(run, 0) || (other & 7) === (run & 7)) continue;
      write(run, other, length);
      length += DETOUR_SIZE;
    }
  }
}
