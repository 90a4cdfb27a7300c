// How good an ornament looks. The weights were set by looking at sheets of ornaments in the order of their scores.

import type { Move } from '../../model/leaper.js';
import { modulo } from '../../model/wrap.js';
import { lowestBit } from '../../support/arithmetic.js';
import type { Motif } from './generate.js';

/** How much the ink varies. Every cell has two ends of moves, so only the moves that pass over it count. */
function unevenness({ wallpaper: { width, height }, links }: Motif, moves: readonly Move[]) {
  const ink = new Float64Array(links.length);
  const at = (x: number, y: number): number => modulo(y, height) * width + modulo(x, width);
  for (let cell = 0; cell < links.length; cell++)
    for (let held = links[cell]; held > 0; held &= held - 1) {
      const move = moves[lowestBit(held)];
      // A move is met from both ends, and each inks one of the two squares under its middle.
      ink[at((cell % width) + Math.trunc(move[0] / 2), Math.floor(cell / width) + Math.trunc(move[1] / 2))] += 0.5;
    }
  let [lightest, darkest] = [1, 1];
  for (let cell = 0; cell < links.length; cell++) {
    const x = cell % width;
    const y = (cell - x) / width;
    let near = 0;
    for (let other = 0; other < 9; other++) near += ink[at(x + (other % 3), y + Math.floor(other / 3))] / 9;
    lightest = Math.min(lightest, near);
    darkest = Math.max(darkest, near);
  }
  return { holes: 1 - lightest, clumps: darkest - 1 };
}

/** How far the moves that cross the emptiest line between two rows, or two columns, fall short of the mean. */
function stripesOf({ wallpaper: { width, height }, links }: Motif, moves: readonly Move[]): number {
  const [columns, rows] = [new Float64Array(width), new Float64Array(height)];
  for (let cell = 0; cell < links.length; cell++)
    for (let held = links[cell]; held > 0; held &= held - 1) {
      const move = moves[lowestBit(held)];
      for (let step = 0; step < move[0]; step++) columns[(cell + step) % width] += 1 / height;
      for (let step = 0; step < move[1]; step++) rows[(Math.floor(cell / width) + step) % height] += 1 / width;
    }
  const mean = (Math.abs(moves[0][0]) + Math.abs(moves[0][1])) / 2;
  return 1 - Math.min(...columns, ...rows) / mean;
}

/** Shares of the moves: by which steep ones outnumber flat ones or the reverse, and that have a parallel one beside them. */
function monotony({ wallpaper: { width, height }, links }: Motif, moves: readonly Move[]) {
  let [steep, hatched] = [0, 0];
  for (let cell = 0; cell < links.length; cell++) {
    const x = cell % width;
    const beside = links[cell - x + ((x + 1) % width)] | links[(cell + width) % (width * height)];
    for (let held = links[cell]; held > 0; held &= held - 1) {
      const move = moves[lowestBit(held)];
      steep += Math.sign(Math.abs(move[1]) - Math.abs(move[0]));
      hatched += Number((beside & held & -held) > 0);
    }
  }
  return { grain: Math.abs(steep) / 2 / links.length, hatching: hatched / 2 / links.length };
}

const ROSETTE_RADIUS = 4;

/**
 * The point where two mirrors cross that looks most like a rosette, in cells from the origin. Its `roundness` is the
 * share of the moves near it that a reflection in the diagonal keeps, as in a star or a ring.
 */
export function rosetteOf({ wallpaper, links }: Motif, moves: readonly Move[]): { centre: Move; roundness: number } {
  const { width, height, isOnCells } = wallpaper;
  const linksAt = (x: number, y: number): number => links[modulo(y, height) * width + modulo(x, width)];
  const transposed = moves.map(([dx, dy]) => moves.findIndex(([x, y]) => x === dy && y === dx));
  let best = { centre: [0, 0] as Move, roundness: -1 };
  for (const left of isOnCells && width % 2 === 1 ? [0] : [0, width / 2])
    for (const top of [0, height / 2]) {
      let [kept, total] = [0, 0];
      for (let y = 0; y < ROSETTE_RADIUS; y++)
        for (let x = 0; x < ROSETTE_RADIUS; x++)
          for (let held = linksAt(left + x, top + y); held > 0; held &= held - 1) {
            const weight = 2 * ROSETTE_RADIUS - 1 - x - y;
            kept += weight * ((linksAt(left + y, top + x) >> transposed[lowestBit(held)]) & 1);
            total += weight;
          }
      if (kept / total > best.roundness) best = { centre: [left, top], roundness: kept / total };
    }
  return best;
}

/** Higher is better. Stripes, holes and clumps count against a motif, and a rosette for it. */
export function scoreOf(motif: Motif, moves: readonly Move[]): number {
  const { holes, clumps } = unevenness(motif, moves);
  const { grain, hatching } = monotony(motif, moves);
  const beyond = (value: number, allowed: number): number => Math.max(0, value - allowed);
  const faults =
    3 * beyond(stripesOf(motif, moves), 0.35) +
    3 * beyond(holes, 0.55) +
    2 * beyond(clumps, 0.8) +
    grain +
    1.5 * hatching;
  return rosetteOf(motif, moves).roundness - faults;
}
