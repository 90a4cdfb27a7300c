import { Backtracker } from '../../graph/backtrack.js';
import { degreesOf, graphOf, moveRule, placeIn } from '../../graph/graph.js';
import { type Board, pointOf } from '../../model/board.js';
import type { Move } from '../../model/leaper.js';
import { possibleStarts } from './obstacles.js';

export interface Rules {
  readonly closed: boolean;
  readonly prune: boolean;
  readonly fewestExits: boolean;
  /** Only paths that hash to this part of so many are followed. */
  readonly shard?: readonly [part: number, of: number];
}

/** Paths are dealt to shards this many moves after the opening. */
const SHARD_DEPTH = 10;

/**
 * The search for complete tours.
 *
 * A free cell needs two neighbours that are free or the path's head (or its start, on a closed tour), unless it
 * is to be the last cell. A branch is cut when a cell has none, or when too many, or one of the wrong colour,
 * would have to be last. That cuts only branches without tours, so the tours and their order stay the same.
 */
export class TourSearch extends Backtracker {
  /** The vertex that move k reaches from v is `target[8v + k]`, or -1. */
  private readonly target: Int32Array;
  private readonly ways: Uint8Array;
  /** At each level, how many more cells may be forced to be last; below zero the branch is dead. */
  private readonly spareEnds: Int8Array;
  private readonly side: Uint8Array;
  private readonly allowsStart: (start: number) => boolean;
  private lastSide = 0;

  constructor(
    board: Board,
    moves: readonly Move[],
    private readonly rules: Rules,
  ) {
    super(graphOf(board, moves), moves.length);
    const { size, cell } = this.graph;
    const allows = moveRule(board, moves);
    this.target = new Int32Array(8 * size).map((_, slot) => {
      const v = slot >> 3;
      const k = slot & 7;
      const isLegal = k < moves.length && allows(...pointOf(board, cell[v]), k);
      return isLegal ? placeIn(cell, cell[v] + moves[k][1] * board.width + moves[k][0]) : -1;
    });
    this.ways = new Uint8Array(size);
    this.spareEnds = new Int8Array(size);
    ({ side: this.side, allows: this.allowsStart } = possibleStarts(this.graph, rules.closed));
  }

  /** Whether the path is a tour that this search should report. */
  get isTour(): boolean {
    const { length, path, target } = this;
    if (length < this.graph.size || !this.isInShard()) return false;
    return (
      !this.rules.closed || (length >= 4 && target.subarray(8 * path[0], 8 * path[0] + 8).includes(path[length - 1]))
    );
  }

  protected isWanted(): boolean {
    return this.length === this.graph.size && this.isTour;
  }

  protected isHopeless(): boolean {
    const { length, rules } = this;
    if (length === this.graph.size || (rules.prune && this.spareEnds[length - 1] < 0)) return true;
    return rules.shard !== undefined && length === this.opening + SHARD_DEPTH && !this.isInShard();
  }

  protected arrive(level: number): void {
    const { choices, target } = this;
    const v = this.path[level];
    this.spareEnds[level] = Math.max(-1, level === 0 ? this.spareAtStart(v) : this.spareAfterMove(level));
    for (let k = 0; k < 8; k++) choices[8 * level + k] = target[8 * v + k];
    if (this.rules.fewestExits) this.sortByExits(level);
  }

  protected override depart(level: number): void {
    const { first, to } = this.graph;
    if (level === 1 && this.rules.closed) return;
    const head = this.path[level - 1];
    for (let arc = first[head]; arc < first[head + 1]; arc++) this.ways[to[arc]]++;
  }

  private isInShard(): boolean {
    if (!this.rules.shard) return true;
    let hash = 0;
    for (let level = 0; level < Math.min(this.length, this.opening + SHARD_DEPTH); level++) {
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + this.path[level];
    }
    hash = Math.imul(hash ^ (hash >>> 15), 0x297a2d39);
    return (hash >>> 8) % this.rules.shard[1] === this.rules.shard[0];
  }

  /** 0 for a cell with two ways or more, 1 for one that must and can be last, and 2 for a hopeless one. */
  private endCost(v: number): number {
    if (this.ways[v] >= 2) return 0;
    return this.ways[v] === 1 && this.side[v] === this.lastSide ? 1 : 2;
  }

  private spareAtStart(start: number): number {
    const { size } = this.graph;
    this.ways.set(degreesOf(this.graph));
    this.lastSide = this.side[start] ^ ((size - 1) & 1);
    let spare = this.allowsStart(start) ? Number(!this.rules.closed) : -1;
    for (let v = 0; v < size && spare >= 0; v++) if (v !== start) spare -= this.endCost(v);
    return spare;
  }

  /** The cell that was left is no longer a way out for its neighbours, unless a closed tour must return to it. */
  private spareAfterMove(level: number): number {
    const { first, to } = this.graph;
    const { ways, visited } = this;
    const left = this.path[level - 1];
    let spare = this.spareEnds[level - 1];
    if (level > 1 || !this.rules.closed) {
      for (let arc = first[left]; arc < first[left + 1]; arc++) {
        const w = to[arc];
        if (--ways[w] < 2 && visited[w] === 0) spare -= this.endCost(w);
      }
    }
    // A closed tour must keep a way home: the start counts its free neighbours and the head.
    return this.rules.closed && ways[this.path[0]] === 0 ? -1 : spare;
  }

  private sortByExits(level: number): void {
    const { choices } = this;
    for (let k = 8 * level + 1; k < 8 * level + 8; k++) {
      const choice = choices[k];
      const exits = this.exitsOf(choice);
      let at = k;
      for (; at > 8 * level && this.exitsOf(choices[at - 1]) > exits; at--) choices[at] = choices[at - 1];
      choices[at] = choice;
    }
  }

  private exitsOf(v: number): number {
    return v < 0 || this.visited[v] === 1 ? 9 : this.ways[v];
  }
}
