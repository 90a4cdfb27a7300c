import { degreesOf, type Graph } from '../graph/graph.js';
import type { TieBreak } from '../model/options/search.js';
import type { Random } from '../support/random.js';

export interface TieRule {
  readonly tieBreak: TieBreak;
  /** Whether ties that are left go to the first move in order, and not to chance. */
  readonly ordered: boolean;
  /** The grid's width and the shape's centre, for Roth's rule. */
  readonly width: number;
  readonly centre: readonly [number, number];
}

/**
 * Warnsdorff's rule: always move to the free cell with the fewest free exits. Cells that are about to be
 * cut off are visited while they still can be. All arrays are made once; a walk allocates nothing.
 */
export class Walker {
  /** The cells walked since the last reset are `path[0]` to `path[length - 1]`. */
  readonly path: Int32Array;
  length = 0;
  /** The longest loop within the last walk is `loopLength` cells of `path`, from `loopFrom`. */
  loopFrom = 0;
  loopLength = 0;
  /** The longest loop that returns to the last walk's first cell. */
  homeLength = 0;
  /** A vertex's index in `path`, or -1 while it is free. */
  private readonly place: Int32Array;
  private readonly degrees: Uint8Array;
  private readonly exits: Uint8Array;

  constructor(
    private readonly graph: Graph,
    private readonly rule: TieRule,
    private readonly random: Random,
  ) {
    this.path = new Int32Array(graph.size);
    this.place = new Int32Array(graph.size).fill(-1);
    this.degrees = degreesOf(graph);
    this.exits = this.degrees.slice();
  }

  reset(): void {
    for (let i = 0; i < this.length; i++) this.place[this.path[i]] = -1;
    this.exits.set(this.degrees);
    this.length = 0;
  }

  isFree(v: number): boolean {
    return this.place[v] < 0;
  }

  /** Marks a vertex as walked. */
  take(v: number): void {
    const { first, to } = this.graph;
    this.place[v] = this.length;
    this.path[this.length++] = v;
    for (let arc = first[v]; arc < first[v + 1]; arc++) this.exits[to[arc]]--;
  }

  /** Walks from a free vertex until it is stuck, adding to `path`. */
  walk(start: number): void {
    const { first, to } = this.graph;
    const { path, place, exits, random } = this;
    const ranked = this.rule.tieBreak === 'pohl' || this.rule.tieBreak === 'roth';
    const byChance = !this.rule.ordered;
    const begin = this.length;
    let length = begin;
    this.loopLength = this.homeLength = 0;
    for (let v = start; v >= 0; ) {
      place[v] = length;
      path[length++] = v;
      let next = -1;
      let fewest = 9;
      let ties = 0;
      let earliest = length;
      for (let arc = first[v], end = first[v + 1]; arc < end; arc++) {
        const w = to[arc];
        if (place[w] >= 0) {
          if (place[w] < earliest) earliest = place[w];
          continue;
        }
        const left = --exits[w];
        if (left > fewest) continue;
        const lead = left < fewest ? 1 : ranked ? this.rank(next) - this.rank(w) : 0;
        if (lead > 0) {
          next = w;
          fewest = left;
          ties = 1;
        } else if (lead === 0 && byChance && random.below(++ties) === 0) next = w;
      }
      const loop = length - earliest;
      if (loop >= 3 && earliest === begin) this.homeLength = loop;
      if (loop >= 3 && loop > this.loopLength) {
        this.loopFrom = earliest;
        this.loopLength = loop;
      }
      v = next;
    }
    this.length = length;
  }

  /** Lower is better. */
  private rank(v: number): number {
    const { first, to, cell } = this.graph;
    if (this.rule.tieBreak === 'roth') {
      const { width, centre } = this.rule;
      const dx = (cell[v] % width) - centre[0];
      const dy = Math.floor(cell[v] / width) - centre[1];
      return -(dx * dx + dy * dy);
    }
    // Pohl: the rule applied one move further. No cell two moves away has had its exits lowered by this step.
    let fewest = 9;
    for (let arc = first[v]; arc < first[v + 1]; arc++) {
      if (this.place[to[arc]] < 0) fewest = Math.min(fewest, this.exits[to[arc]]);
    }
    return fewest;
  }
}
