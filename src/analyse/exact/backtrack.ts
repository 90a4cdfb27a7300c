import { degreesOf, type Graph, graphOf, moveRule, placeIn } from '../../graph/graph.js';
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

export interface Counters {
  /** Moves tried, whether or not they were on the board and free. */
  tests: number;
  moves: number;
  backtracks: number;
  /** The fewest cells that the path had after a backtrack; null before the first. */
  lowestLevel: number | null;
}

/** Paths are dealt to shards this many moves after the opening. */
const SHARD_DEPTH = 10;

/**
 * Depth-first search for complete tours, with its stack in arrays so that it can pause and resume.
 *
 * A free cell needs two neighbours that are free or the path's head (or its start, on a closed tour), unless it
 * is to be the last cell. A branch is cut when a cell has none, or when too many, or one of the wrong colour,
 * would have to be last. That cuts only branches without tours, so the tours and their order stay the same.
 */
export class Backtracker {
  readonly counters: Counters = { tests: 0, moves: 0, backtracks: 0, lowestLevel: null };
  readonly graph: Graph;
  readonly path: Int32Array;
  length = 0;
  /** How many of its moves the cell at each level has tried. */
  readonly tried: Uint8Array;
  /** The vertex that move k reaches from v is `target[8v + k]`, or -1. */
  private readonly target: Int32Array;
  /** Each level's targets, in the order in which to try them. */
  private readonly choices: Int32Array;
  private readonly visited: Uint8Array;
  private readonly ways: Uint8Array;
  /** At each level, how many more cells may be forced to be last; below zero the branch is dead. */
  private readonly spareEnds: Int8Array;
  private readonly side: Uint8Array;
  private readonly allowsStart: (start: number) => boolean;
  private opening = 0;
  private lastSide = 0;

  constructor(
    board: Board,
    private readonly moves: readonly Move[],
    private readonly rules: Rules,
  ) {
    this.graph = graphOf(board, moves);
    const { size, cell } = this.graph;
    const allows = moveRule(board, moves);
    this.target = new Int32Array(8 * size).map((_, slot) => {
      const [v, k] = [slot >> 3, slot & 7];
      const isLegal = k < moves.length && allows(...pointOf(board, cell[v]), k);
      return isLegal ? placeIn(cell, cell[v] + moves[k][1] * board.width + moves[k][0]) : -1;
    });
    this.choices = new Int32Array(8 * size);
    this.path = new Int32Array(size);
    this.tried = new Uint8Array(size);
    this.visited = new Uint8Array(size);
    this.ways = new Uint8Array(size);
    this.spareEnds = new Int8Array(size);
    ({ side: this.side, allows: this.allowsStart } = possibleStarts(this.graph, rules.closed));
  }

  /** Starts afresh from a legal opening, which the search never takes back. */
  begin(opening: ArrayLike<number>): void {
    const { size } = this.graph;
    const start = opening[0];
    this.visited.fill(0);
    this.ways.set(degreesOf(this.graph));
    this.length = 0;
    this.opening = opening.length;
    this.lastSide = this.side[start] ^ ((size - 1) & 1);
    let spare = this.allowsStart(start) ? Number(!this.rules.closed) : -1;
    for (let v = 0; v < size && spare >= 0; v++) if (v !== start) spare -= this.endCost(v);
    this.enter(start, spare);
    for (let level = 1; level < opening.length; level++) this.advance(opening[level]);
  }

  /** Makes again the move that the head chose as its `tried`-th, and says whether there is one. */
  replay(tried: number): boolean {
    const v = tried >= 1 && tried <= this.moves.length ? this.choices[8 * (this.length - 1) + tried - 1] : -1;
    if (v < 0 || this.visited[v]) return false;
    this.tried[this.length - 1] = tried;
    this.advance(v);
    return true;
  }

  /** Whether the path is a tour that this search should report. */
  get isTour(): boolean {
    const { length, path, target } = this;
    if (length < this.graph.size || !this.isInShard()) return false;
    return (
      !this.rules.closed || (length >= 4 && target.subarray(8 * path[0], 8 * path[0] + 8).includes(path[length - 1]))
    );
  }

  /** Searches on for about `steps` moves and backtracks. */
  search(steps: number): 'tour' | 'paused' | 'exhausted' {
    const { counters, tried, choices, visited, spareEnds, opening } = this;
    const { size } = this.graph;
    const count = this.moves.length;
    const { prune, shard } = this.rules;
    const shardLevel = shard ? opening + SHARD_DEPTH : -1;
    for (let step = 0; step < steps; step++) {
      const level = this.length - 1;
      const from = tried[level];
      const isCut =
        this.length === size || (prune && spareEnds[level] < 0) || (this.length === shardLevel && !this.isInShard());
      let at = isCut ? count : from;
      while (at < count && (choices[8 * level + at] < 0 || visited[choices[8 * level + at]] === 1)) at++;
      if (at < count) {
        tried[level] = at + 1;
        counters.tests += at + 1 - from;
        counters.moves++;
        this.advance(choices[8 * level + at]);
        if (this.length === size && this.isTour) return 'tour';
        continue;
      }
      if (!isCut) counters.tests += count - from;
      tried[level] = count;
      if (this.length === opening) return 'exhausted';
      this.retreat();
      counters.backtracks++;
      if (counters.lowestLevel === null || level < counters.lowestLevel) counters.lowestLevel = level;
    }
    return 'paused';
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

  private advance(v: number): void {
    const { first, to } = this.graph;
    const { ways, visited } = this;
    const level = this.length - 1;
    const head = this.path[level];
    let spare = this.spareEnds[level];
    if (level > 0 || !this.rules.closed) {
      for (let arc = first[head]; arc < first[head + 1]; arc++) {
        const w = to[arc];
        if (--ways[w] < 2 && visited[w] === 0 && w !== v) spare -= this.endCost(w);
      }
    }
    // A closed tour must keep a way home: the start counts its free neighbours and the head.
    this.enter(v, this.rules.closed && ways[this.path[0]] === 0 ? -1 : spare);
  }

  private enter(v: number, spare: number): void {
    const { choices, target } = this;
    const level = this.length++;
    this.path[level] = v;
    this.visited[v] = 1;
    this.tried[level] = 0;
    this.spareEnds[level] = Math.max(-1, spare);
    for (let k = 0; k < 8; k++) choices[8 * level + k] = target[8 * v + k];
    if (!this.rules.fewestExits) return;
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

  private retreat(): void {
    const { first, to } = this.graph;
    this.visited[this.path[--this.length]] = 0;
    if (this.length === 1 && this.rules.closed) return;
    const head = this.path[this.length - 1];
    for (let arc = first[head]; arc < first[head + 1]; arc++) this.ways[to[arc]]++;
  }
}
