import type { Box } from '../../model/board.js';
import { exponentials, type Random } from '../../support/random.js';
import { MOVES, UNIT } from './ink.js';
import { DETOUR_SIZE, DIRECTIONS, ENERGY, FREE_CELLS, LONGEST_RUN, MOVE_COUNT, NEEDS_ROOM, SLOTS } from './rules.js';
import { LOWEST, PADDING, PAR, SheetEditor, WALL } from './sheet.js';

/** What one pass over a tile may do. */
export interface Pass {
  /** In energy units. */
  readonly heat: number;
  /** Times that each cell is tried. */
  readonly visits: number;
  /** Whether loops may be born, die, split and merge. Otherwise each loop stays one loop. */
  readonly isLoose: boolean;
}

/** How far beyond its tile a pass may look. No other thread writes links that near. */
const SIGHT = 16;
/** How far along the line to look for the other side of a swap. A loop shorter than this is not split off. */
const SHORTEST_SPLIT = 24;
/** What a loop of its own must gain: about what joining it to the rest will cost. */
const LOOP_COST = 1.5 * UNIT;
const DETOURS_PER_TRY = 16;

const ALLOWANCES = exponentials(256);

/**
 * Anneals the line within a tile. A run of moves gives way to a detour with two more moves, as many, or two fewer,
 * which is how the line thickens and thins. Swapping the sides of a parallelogram turns it where no cell is free.
 * A proposal only reads a few prices; the neighbourhood is repriced when one is accepted.
 */
export class Annealer extends SheetEditor {
  /** The run being tried: its cells, and the direction from each. */
  private readonly runCells = new Int32Array(LONGEST_RUN + 1);
  private readonly runDirections = new Int32Array(LONGEST_RUN + 1);
  private tile: Box = { left: 0, top: 0, width: 0, height: 0 };
  private isLoose = true;

  pass(tile: Box, { heat, visits, isLoose }: Pass, random: Random): void {
    const { links } = this;
    const allowances = Int32Array.from(ALLOWANCES, (share) => share * heat);
    this.tile = tile;
    this.isLoose = isLoose;
    for (let visit = 0; visit < visits; visit++) {
      for (let y = 0; y < tile.height; y++) {
        const first = (tile.top + y + PADDING) * this.rules.stride + tile.left + PADDING;
        for (let x = 0; x < tile.width; x++) {
          const held = links[first + x];
          if (held === WALL || (held === 0 && !(isLoose && visit === 0))) continue;
          const bits = random.bits();
          const allowance = allowances[bits & 255];
          if (held === 0) {
            this.tryBirth(first + x, bits >> 8);
            continue;
          }
          const along = LOWEST[bits & 256 ? held : held & (held - 1)];
          // Swaps barely change the ink, so in the shadows nearly all are accepted, at a cost and to little end.
          if ((visit & 1) === 1 || !this.trySwap(x, y, first + x, along, allowance, bits >> 9))
            this.tryDetour(first + x, along, allowance, bits >> 12);
        }
      }
    }
  }

  /** Starts a loop of four moves where the picture wants one. */
  private tryBirth(place: number, bits: number): void {
    const { links, allowed } = this;
    const { step, diamond, turn } = this.rules;
    const j = bits & 7;
    const k = (bits >> 3) & 7;
    const far = place + step[j] + step[k];
    if ((j & 3) === (k & 3) || (links[place + step[j]] | links[place + step[k]] | links[far]) !== 0) return;
    const both = (1 << j) | (1 << k);
    if ((allowed[place] & both) !== both || ((allowed[far] >> (j ^ 4)) & (allowed[far] >> (k ^ 4)) & 1) === 0) return;
    const prices =
      this.priceOf(place, j) + this.priceOf(place, k) + this.priceOf(far, j ^ 4) + this.priceOf(far, k ^ 4);
    if (prices + diamond[8 * j + k] + 2 * (turn[8 * j + k] + turn[8 * k + (j ^ 4)]) + LOOP_COST < 0)
      this.toggleDiamond(place, j, k, 1);
  }

  private toggleDiamond(place: number, j: number, k: number, sign: number): void {
    const far = place + this.rules.step[j] + this.rules.step[k];
    this.toggle(place, j, sign);
    this.toggle(place, k, sign);
    this.toggle(far, j ^ 4, sign);
    this.toggle(far, k ^ 4, sign);
  }

  /** The run has come home after four moves, whose prices add up to `prices`. */
  private tryDeath(prices: number): void {
    const { diamond, turn } = this.rules;
    const j = this.runDirections[0];
    const k = this.runDirections[1];
    const turns = 2 * (turn[8 * j + k] + turn[8 * k + (j ^ 4)]);
    if (diamond[8 * j + k] - prices - turns - LOOP_COST < 0) this.toggleDiamond(this.runCells[0], j, k, -1);
  }

  private trySwap(x: number, y: number, place: number, along: number, allowance: number, bits: number): boolean {
    const { links, allowed } = this;
    const { step } = this.rules;
    const next = place + step[along];
    const open = allowed[place] & allowed[next] & ~links[place] & ~links[next];
    for (let i = 0; i < 8; i++) {
      const across = (bits + i) & 7;
      if (((open >> across) & (links[place + step[across]] >> along) & 1) === 0) continue;
      if (this.swapCost(place, along, across) > allowance || !this.keepsLoops(x, y, place, along, across)) continue;
      this.swap(place, along, across);
      return true;
    }
    return false;
  }

  /**
   * Follows the line on from the far end of a swap's first side. Meeting the twin's near end first, the swap only
   * reverses the stretch between; meeting its far end first, it would split a loop off.
   */
  private keepsLoops(x: number, y: number, place: number, along: number, across: number): boolean {
    const { step } = this.rules;
    const { width, height } = this.tile;
    const near = place + step[across];
    const far = near + step[along];
    let at = place;
    let direction = along;
    let u = x;
    let v = y;
    for (let moves = 0; moves < SHORTEST_SPLIT; moves++) {
      at += step[direction];
      u += ACROSS[direction];
      v += DOWN[direction];
      if (at === near || at === far) return at === near;
      if (at === place || u < -SIGHT || v < -SIGHT || u >= width + SIGHT || v >= height + SIGHT) break;
      direction = this.onward(at, direction);
    }
    return this.isLoose;
  }

  /** Tries detours for runs of growing length from a cell, and takes the first that is within the allowance. */
  private tryDetour(start: number, along: number, allowance: number, bits: number): void {
    const { runCells, runDirections } = this;
    const { step, turn } = this.rules;
    const arrived = this.onward(start, along ^ 4) ^ 4;
    let key = 1;
    let prices = 0;
    runCells[0] = start;
    runDirections[0] = along;
    for (let length = 1; length <= LONGEST_RUN; length++) {
      const direction = runDirections[length - 1];
      const end = runCells[length - 1] + step[direction];
      prices += this.priceOf(runCells[length - 1], direction);
      if (end === start) {
        if (this.isLoose) this.tryDeath(prices);
        return;
      }
      const leaving = this.onward(end, direction);
      runCells[length] = end;
      runDirections[length] = leaving;
      key = 8 * key + direction;
      const budget = allowance + prices + turn[8 * arrived + along] + turn[8 * direction + leaving];
      const detour = this.detourWithin(budget, key, arrived, leaving, bits);
      if (detour >= 0 && this.take(detour, length)) return;
    }
  }

  /** The cheapest of some detours of a run, if any costs no more than the budget; otherwise -1. */
  private detourWithin(budget: number, key: number, arrived: number, leaving: number, bits: number): number {
    const { links, price } = this;
    const { firstDetour, detours, turn } = this.rules;
    const start = this.runCells[0];
    const first = firstDetour[key];
    const end = firstDetour[key + 1];
    const count = ((end - first) / DETOUR_SIZE) | 0;
    let best = -1;
    let least = budget + 1;
    let at = first + DETOUR_SIZE * (((bits & 0xffff) * count) >> 16);
    for (let left = Math.min(count, DETOURS_PER_TRY); left > 0; left--) {
      at = at + DETOUR_SIZE === end ? first : at + DETOUR_SIZE;
      const taken =
        links[start + detours[at + FREE_CELLS]] |
        links[start + detours[at + FREE_CELLS + 1]] |
        links[start + detours[at + FREE_CELLS + 2]];
      if ((taken & detours[at + NEEDS_ROOM]) !== 0) continue;
      const moves = detours[at + MOVE_COUNT];
      let energy = detours[at + ENERGY] - PAR * moves;
      for (let i = 0; i < moves; i++) energy += price[4 * start + detours[at + SLOTS + i]];
      const directions = detours[at + DIRECTIONS];
      const leaves = directions & 7;
      const returns = directions >> (3 * moves - 3);
      energy += turn[8 * arrived + leaves] + turn[8 * returns + leaving];
      // Going back along the move that stays would leave a loop of two.
      if (energy >= least || leaves === (arrived ^ 4)) continue;
      best = at;
      least = energy;
    }
    return best;
  }

  /** Replaces the run by a detour, unless that would leave the shape. */
  private take(detour: number, length: number): boolean {
    const { step, detours } = this.rules;
    const moves = detours[detour + MOVE_COUNT];
    const directions = detours[detour + DIRECTIONS];
    for (let i = 0, at = this.runCells[0]; i < moves; i++) {
      const direction = (directions >> (3 * i)) & 7;
      if (((this.allowed[at] >> direction) & 1) === 0) return false;
      at += step[direction];
    }
    for (let i = 0; i < length; i++) this.toggle(this.runCells[i], this.runDirections[i], -1);
    for (let i = 0, at = this.runCells[0]; i < moves; i++) {
      const direction = (directions >> (3 * i)) & 7;
      this.toggle(at, direction, 1);
      at += step[direction];
    }
    return true;
  }
}

const ACROSS = Int32Array.from(MOVES, ([dx]) => dx);
const DOWN = Int32Array.from(MOVES, ([, dy]) => dy);
