import type { Region } from './region.js';

/** A slot's number must fit in a byte, beside the marks for no run. */
const MOST_SLOTS = 250;

/** Where a frontier holds each vertex: from the first choice that can change it, until its own. */
export interface Slots {
  readonly count: number;
  readonly slotOf: Int32Array;
  /** For each vertex, those that get their slots at its turn. */
  readonly entering: readonly (readonly number[])[];
}

/** Undefined for a region that is too wide. */
export function slotsFor({ squares, targets, crossed, mates }: Region): Slots | undefined {
  const slotOf = new Int32Array(squares.length).fill(-1);
  const entering: number[][] = squares.map(() => []);
  const free: number[] = [];
  let count = 0;
  for (let v = 0; v < squares.length - 1; v++) {
    const enter = (w: number): void => {
      if (w < 0 || slotOf[w] >= 0) return;
      slotOf[w] = free.pop() ?? count++;
      entering[v].push(w);
      enter(mates[w]);
    };
    enter(squares.length - 1);
    enter(v);
    for (let arc = 8 * v; arc < 8 * v + 8; arc++) {
      const w = targets[arc];
      if (w < v) continue;
      enter(w);
      for (let k = 0; k < 8; k++) enter(targets[8 * w + k]);
      for (const other of crossed[arc]) {
        enter(other >> 3);
        enter(targets[other]);
      }
    }
    free.push(slotOf[v]);
  }
  return count <= MOST_SLOTS ? { count, slotOf, entering } : undefined;
}
