// A symmetric set of moves is a union of orbits. So backtracking over orbits, in a random order, until each orbit of
// cells has two moves, gives a random 2-factor of the infinite board with the group's symmetry.

import type { Move } from '../../model/leaper.js';
import { modulo } from '../../model/wrap.js';
import { lowestBit } from '../../support/arithmetic.js';
import type { Random } from '../../support/random.js';
import { type Orbits, orbitsOf, type Wallpaper } from './wallpaper.js';

/** Moves that give every cell of the infinite board two, and repeat by a rectangle. */
export interface Motif {
  readonly wallpaper: Wallpaper;
  /** For each cell of the rectangle, bit k is set where it has move k. */
  readonly links: Uint8Array;
}

/** A search that has gone wrong early is quicker begun again than finished. */
const NODES_PER_ORBIT = 8;

/** Of 32 choices, so many try the template's moves first. */
const FIDELITY = 29;

/** Makes one random motif after another, in the same buffers. */
export class MotifSearch {
  readonly motif: Motif;
  private readonly orbits: Orbits;
  /** The moves that each orbit of cells still needs. */
  private readonly need: Int8Array;
  private readonly isChosen: Uint8Array;
  /** One slot of each orbit of moves. */
  private readonly slotOf: Int16Array;
  private template?: Uint8Array;
  private nodes = 0;

  constructor(
    wallpaper: Wallpaper,
    moves: readonly Move[],
    private readonly random: Random,
  ) {
    this.orbits = orbitsOf(wallpaper, moves);
    const { orbitOf, movesAt, endsOf } = this.orbits;
    this.motif = { wallpaper, links: new Uint8Array(orbitOf.length / 8) };
    this.need = new Int8Array(movesAt.length);
    this.isChosen = new Uint8Array(endsOf.length);
    this.slotOf = Int16Array.from(endsOf, (_, orbit) => orbitOf.indexOf(orbit));
  }

  /** Finds the next `motif`, and says whether it did. It keeps most moves of a `template` of the same size. */
  next(template?: Motif): boolean {
    const { isChosen, need } = this;
    const { orbitOf } = this.orbits;
    const { links } = this.motif;
    this.template = template?.links;
    this.nodes = NODES_PER_ORBIT * need.length;
    need.fill(2);
    isChosen.fill(0);
    if (!this.complete(0)) return false;
    links.fill(0);
    for (let slot = 0; slot < orbitOf.length; slot++)
      if (isChosen[orbitOf[slot]] === 1) links[slot >> 3] |= 1 << (slot & 7);
    return true;
  }

  private complete(from: number): boolean {
    const { need, isChosen, template, slotOf } = this;
    let at = from;
    while (at < need.length && need[at] === 0) at++;
    if (at === need.length) return true;
    const choices = this.orbits.movesAt[at];
    // Bits 0-2 are the first choice, and bits 4-5 give an odd stride. Turns below 8 try only the template's moves.
    const bits = this.random.bits();
    for (let turn = template && ((bits >> 8) & 31) < FIDELITY ? 0 : 8; turn < 16 && this.nodes > 0; turn++) {
      const orbit = choices[(bits + turn * (1 | (bits >> 3))) & (choices.length - 1)];
      if (isChosen[orbit] === 1) continue;
      if (template && turn < 8 && ((template[slotOf[orbit] >> 3] >> (slotOf[orbit] & 7)) & 1) === 0) continue;
      const ends = this.orbits.endsOf[orbit];
      let fits = true;
      for (let end = 0; end < ends.length; end++) if (--need[ends[end]] < 0) fits = false;
      isChosen[orbit] = 1;
      if (fits && this.nodes-- > 0 && this.complete(at)) return true;
      isChosen[orbit] = 0;
      for (let end = 0; end < ends.length; end++) need[ends[end]]++;
    }
    return false;
  }
}

/** Whether any strand closes as a loop. All others run on for ever. */
export function hasLoops({ wallpaper: { width, height }, links }: Motif, moves: readonly Move[]): boolean {
  const isSeen = new Uint8Array(links.length);
  for (let start = 0; start < links.length; start++) {
    if (isSeen[start]) continue;
    const left = start % width;
    const top = (start - left) / width;
    let x = left;
    let y = top;
    for (let cell = start, back = 0; !isSeen[cell]; cell = modulo(y, height) * width + modulo(x, width)) {
      isSeen[cell] = 1;
      const k = lowestBit(links[cell] & ~back);
      x += moves[k][0];
      y += moves[k][1];
      back = 1 << (k ^ (moves.length / 2));
    }
    if (x === left && y === top) return true;
  }
  return false;
}

export function hasStraightNails({ links }: Motif, moves: readonly Move[]): boolean {
  return links.some((held) => (held & (held >> (moves.length / 2))) > 0);
}

/** Whether a motif repeats by less than its rectangle, and so belongs to a smaller family. */
export function hasShorterPeriod({ wallpaper: { width, height }, links }: Motif): boolean {
  const repeatsBy = (dx: number, dy: number): boolean =>
    Number.isInteger(dx + dy) &&
    links.every(
      (held, cell) => held === links[((Math.floor(cell / width) + dy) % height) * width + ((cell + dx) % width)],
    );
  return [2, 3].some((parts) => repeatsBy(width / parts, 0) || repeatsBy(0, height / parts));
}

/**
 * Whether the moves, each taken from its dark cell to its light one, add up to a flow in some direction. No shape can hold
 * such a motif, as its outline would have to give out dark cells on one side and light ones on the other.
 */
export function hasFlow({ wallpaper: { width }, links }: Motif, moves: readonly Move[]): boolean {
  // A piece that keeps to one colour alternates between even and odd columns.
  const rowWeight = (moves[0][0] + moves[0][1]) & 1;
  let [across, down] = [0, 0];
  for (let cell = 0; cell < links.length; cell++) {
    const sign = ((cell % width) + rowWeight * Math.floor(cell / width)) % 2 === 0 ? 1 : -1;
    for (let held = links[cell]; held > 0; held &= held - 1) {
      across += sign * moves[lowestBit(held)][0];
      down += sign * moves[lowestBit(held)][1];
    }
  }
  return across !== 0 || down !== 0;
}
