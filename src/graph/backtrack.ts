import type { Graph } from './graph.js';

export interface Counters {
  /** Moves tried, whether or not they were on the board and free. */
  tests: number;
  moves: number;
  backtracks: number;
  /** The fewest cells that the path had after a backtrack; null before the first. */
  lowestLevel: number | null;
}

/**
 * Depth-first search over a graph's paths, with its stack in arrays so that it can pause and resume.
 * A subclass says which moves to try from each vertex, which branches are hopeless, and which paths it wants.
 */
export abstract class Backtracker {
  readonly counters: Counters = { tests: 0, moves: 0, backtracks: 0, lowestLevel: null };
  readonly path: Int32Array;
  length = 0;
  /** How many of its choices the vertex at each level has tried. */
  readonly tried: Uint8Array;
  /** The vertices to try from level k, in order, begin at `choices[8k]`. A choice of -1 is none. */
  protected readonly choices: Int32Array;
  protected readonly visited: Uint8Array;
  /** The length of the opening, which the search never takes back. */
  protected opening = 0;

  /** `breadth` is the number of choices at each level. */
  constructor(
    readonly graph: Graph,
    private readonly breadth = 8,
  ) {
    this.path = new Int32Array(graph.size);
    this.tried = new Uint8Array(graph.size);
    this.choices = new Int32Array(8 * graph.size);
    this.visited = new Uint8Array(graph.size);
  }

  /** The vertex at `level` has just joined the path. This must fill that level's choices. */
  protected abstract arrive(level: number): void;

  /** The vertex at `level` has just left the path. */
  protected depart(_level: number): void {}

  /** Whether no path that goes on from this one is worth seeing. */
  protected abstract isHopeless(): boolean;

  protected abstract isWanted(): boolean;

  /** Starts afresh from a legal opening. */
  begin(opening: ArrayLike<number>): void {
    while (this.length > 0) this.visited[this.path[--this.length]] = 0;
    this.opening = opening.length;
    for (let level = 0; level < opening.length; level++) this.advance(opening[level]);
  }

  /** Makes again the move that the head chose as its `tried`-th, and says whether there is one. */
  replay(tried: number): boolean {
    const v = tried >= 1 && tried <= this.breadth ? this.choices[8 * (this.length - 1) + tried - 1] : -1;
    if (v < 0 || this.visited[v]) return false;
    this.tried[this.length - 1] = tried;
    this.advance(v);
    return true;
  }

  /** Searches on for about `steps` moves and backtracks, or until a move makes a path that is wanted. */
  search(steps: number): 'found' | 'paused' | 'exhausted' {
    const { counters, tried, choices, visited, opening, breadth } = this;
    for (let step = 0; step < steps; step++) {
      const level = this.length - 1;
      const from = tried[level];
      const isCut = this.isHopeless();
      let at = isCut ? breadth : from;
      while (at < breadth && (choices[8 * level + at] < 0 || visited[choices[8 * level + at]] === 1)) at++;
      if (at < breadth) {
        tried[level] = at + 1;
        counters.tests += at + 1 - from;
        counters.moves++;
        this.advance(choices[8 * level + at]);
        if (this.isWanted()) return 'found';
        continue;
      }
      if (!isCut) counters.tests += breadth - from;
      tried[level] = breadth;
      if (this.length === opening) return 'exhausted';
      visited[this.path[--this.length]] = 0;
      this.depart(level);
      counters.backtracks++;
      if (counters.lowestLevel === null || level < counters.lowestLevel) counters.lowestLevel = level;
    }
    return 'paused';
  }

  /** Fills a level's choices with these vertices. */
  protected offer(level: number, vertices: ArrayLike<number>): void {
    this.choices.fill(-1, 8 * level, 8 * level + 8).set(vertices, 8 * level);
  }

  private advance(v: number): void {
    const level = this.length++;
    this.path[level] = v;
    this.visited[v] = 1;
    this.tried[level] = 0;
    this.arrive(level);
  }
}
