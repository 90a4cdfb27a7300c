import { Backtracker } from '../../graph/backtrack.js';
import { areNeighbours, neighboursOf } from '../../graph/graph.js';
import { cellsIn, type Form, isFixed, outerMate, pivotsOf, type SymmetricIsland } from './forms.js';

/** Keeps moves off each other. It takes vertices, and lays each move with its images. */
export interface Clearance {
  isClear(from: number, to: number): boolean;
  lay(from: number, to: number, sign: 1 | -1): void;
}

/** Backtracks over the pieces of one form. A subclass orders and cuts the branches. */
export abstract class PieceSearch extends Backtracker {
  work = 0;
  /** 1 for the lowest image of each vertex that the piece holds. */
  protected readonly taken: Uint8Array;

  constructor(
    protected readonly figure: SymmetricIsland,
    protected readonly form: Form,
    protected readonly clearance?: Clearance,
  ) {
    super(figure.graph);
    this.taken = new Uint8Array(figure.graph.size);
  }

  /** The vertices from which every piece can be begun. */
  roots(): Int32Array {
    const { figure, form } = this;
    if (form === 'reversed' || (form === 'reversed-loop' && !isFixed(figure, figure.start))) return pivotsOf(figure);
    return figure.start >= 0
      ? Int32Array.of(figure.start)
      : figure.lowest.filter((low, v) => low === v && !isFixed(figure, v));
  }

  /** Takes the piece back, which leaves the clearance as it was. */
  clear(): void {
    for (let level = this.length - 1; level >= 0; level--) this.depart(level);
    this.begin([]);
  }

  /** The cells of the string that the present piece makes, or 0 where it makes none. */
  protected cellsNow(): number {
    const { figure, form, path, length } = this;
    const { image, lowest, start, end } = figure;
    const [first, last] = [path[0], path[length - 1]];
    const cells = cellsIn(figure, length, first, last);
    const isOpen = form === 'reversed' || (form === 'plain' && !figure.closed);
    if (cells < (isOpen ? 2 : 4)) return 0;
    if (form === 'plain') return end < 0 || last === end ? cells : 0;
    if (form === 'turned') return this.leads(last, image[first]) ? cells : 0;
    if (form === 'reversed') return start < 0 || lowest[last] === lowest[start] ? cells : 0;
    const closes = length > 1 && (isFixed(figure, last) || this.leads(last, image[last]));
    return closes && (start < 0 || this.taken[lowest[start]]) ? cells : 0;
  }

  /** Whether the piece may go on from one vertex to another. */
  protected mayStep(from: number, to: number): boolean {
    if (this.taken[this.figure.lowest[to]]) return false;
    if (this.form !== 'reversed-loop' && isFixed(this.figure, to)) return false;
    return this.clearance?.isClear(from, to) ?? true;
  }

  /** Lower is tried sooner. */
  protected abstract rank(v: number): number;

  protected arrive(level: number): void {
    const { figure, form } = this;
    const v = this.path[level];
    this.taken[figure.lowest[v]] = 1;
    this.layUpTo(level, 1);
    const last = form === 'plain' ? figure.end : form === 'reversed' ? figure.start : -1;
    const isLast = (level > 0 && isFixed(figure, v)) || (last >= 0 && figure.lowest[v] === figure.lowest[last]);
    const ranked: [vertex: number, rank: number][] = [];
    for (const w of isLast ? [] : neighboursOf(this.graph, v)) if (this.mayStep(v, w)) ranked.push([w, this.rank(w)]);
    this.offer(
      level,
      ranked.sort((a, b) => a[1] - b[1]).map(([w]) => w),
    );
    this.work += 20;
  }

  protected override depart(level: number): void {
    this.taken[this.figure.lowest[this.path[level]]] = 0;
    this.layUpTo(level, -1);
  }

  /** The move into a level. Into the first, that is any move that the piece does not hold. */
  private layUpTo(level: number, sign: 1 | -1): void {
    const v = this.path[level];
    const from = level > 0 ? this.path[level - 1] : outerMate(this.figure, this.form, v);
    if (from !== v) this.clearance?.lay(from, v, sign);
  }

  private leads(from: number, to: number): boolean {
    return areNeighbours(this.graph, from, to) && (this.clearance?.isClear(from, to) ?? true);
  }
}

/** Branch and bound: a piece is pruned when all that it can still reach would not make the longest string. */
class LongestPiece extends PieceSearch {
  best?: Int32Array;
  longest = 0;
  workLimit = 0;
  private readonly ceiling = new Int32Array(this.graph.size);
  private readonly seen = new Int32Array(this.graph.size);
  private readonly queue = new Int32Array(this.graph.size);
  private stamp = 0;

  searchFrom(root: number): void {
    this.begin([root]);
    this.search(Infinity);
    this.clear();
    // Every loop through this vertex has now been seen.
    const { lowest, start } = this.figure;
    if ((this.form === 'turned' || this.form === 'reversed-loop') && lowest[root] !== lowest[start])
      this.taken[lowest[root]] = 1;
  }

  protected rank(v: number): number {
    let exits = 0;
    for (let arc = this.graph.first[v]; arc < this.graph.first[v + 1]; arc++)
      exits += 1 - this.taken[this.figure.lowest[this.graph.to[arc]]];
    return exits;
  }

  protected override arrive(level: number): void {
    super.arrive(level);
    const cells = this.cellsNow();
    if (cells > this.longest) [this.best, this.longest] = [this.path.slice(0, level + 1), cells];
    this.ceiling[level] =
      cellsIn(this.figure, level + 1, this.path[0], this.path[level]) + this.mostAhead(this.path[level]);
  }

  protected isHopeless(): boolean {
    return this.ceiling[this.length - 1] <= this.longest || this.work > this.workLimit;
  }

  protected isWanted(): boolean {
    return false;
  }

  /** Counts the free cells within reach. A dead end or a fixed cell can only be the last of the piece. */
  private mostAhead(head: number): number {
    const { figure, seen, queue, taken } = this;
    const { first, to } = this.graph;
    const { lowest, order } = figure;
    const home = this.form === 'turned' ? lowest[this.path[0]] : -1;
    const stamp = ++this.stamp;
    let tail = 1;
    let passed = 0;
    let last = 0;
    queue[0] = head;
    for (let at = 0; at < tail; at++) {
      const v = queue[at];
      if (at > 0 && isFixed(figure, v)) {
        last = Math.max(last, 1);
        continue;
      }
      let ways = 0;
      for (let arc = first[v]; arc < first[v + 1]; arc++) {
        const low = lowest[to[arc]];
        if (taken[low] ? low !== lowest[head] && low !== home : !this.mayStep(v, to[arc])) continue;
        ways++;
        if (taken[low] || seen[low] === stamp) continue;
        seen[low] = stamp;
        queue[tail++] = to[arc];
      }
      if (at > 0 && ways > 1) passed++;
      else if (at > 0 && home < 0) last = order;
    }
    this.work += tail;
    return order * passed + last;
  }
}

/** The piece of the longest string of a form, if that has more cells than `toBeat`. `finished` proves that none is longer. */
export function longestPiece(
  figure: SymmetricIsland,
  form: Form,
  { toBeat, workLimit, clearance }: { toBeat: number; workLimit: number; clearance?: Clearance },
): { piece?: Int32Array; finished: boolean } {
  const search = Object.assign(new LongestPiece(figure, form, clearance), { longest: toBeat, workLimit });
  for (const root of search.roots()) if (search.work <= workLimit) search.searchFrom(root);
  return { piece: search.best, finished: search.work <= workLimit };
}
