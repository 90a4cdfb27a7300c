import { degreeOf } from '../../graph/graph.js';
import { countSides } from '../../graph/structure.js';
import type { Steps } from '../../support/steps.js';
import { looseSets } from './cuts.js';
import { LinearProgram, type Row } from './linear.js';
import type { Problem } from './problem.js';

/** Far above the rounding error of the sums, and far below one cell. */
const ROUNDING = 1e-4;
const STEPS_PER_ROUND = 80;
/** Rounds without a new rule or a better bound, after which the optimum is taken as reached. */
const IDLE_ROUNDS = 6;

/**
 * An upper bound from letting the string be fractional. Variables say how much of it visits each vertex, uses
 * each move and ends at each vertex. Every true string longer than the best known obeys these rules, so none
 * is longer than the fractional optimum:
 *
 * - the moves and ends at a vertex add up to twice its visit;
 * - no move is used more than either of its vertices is visited;
 * - a set of vertices that is visited, and too small to hold the whole string, is entered and left.
 *
 * Rules of the last two kinds are added as they are found broken.
 */
export class Relaxation {
  private readonly program: LinearProgram;
  /** Columns: visits by vertex, then ends by vertex (open strings only), then moves. */
  private readonly columnOf: Int32Array;
  private readonly opposite: Int32Array;
  private readonly known = new Set<string>();
  private least: number;

  constructor(private readonly problem: Problem) {
    const { graph, closed, start, side } = problem;
    const { size, first, to } = graph;
    this.least = size;
    this.columnOf = new Int32Array(to.length);
    this.opposite = new Int32Array(to.length);
    let columns = closed ? size : 2 * size;
    const rows: Row[] = [];
    for (let v = 0; v < size; v++) {
      for (let arc = first[v]; arc < first[v + 1]; arc++) {
        this.opposite[arc] = to.indexOf(v, first[to[arc]]);
        this.columnOf[arc] = to[arc] > v ? columns++ : this.columnOf[this.opposite[arc]];
      }
      rows.push({ ...this.entering([v]), exact: true });
    }
    const ends = closed ? [] : Array.from({ length: size }, (_, v) => size + v);
    if (!closed) rows.push({ columns: ends, weights: ends.map(() => 1), limit: 2, exact: true });
    if (start >= 0) rows.push({ columns: [closed ? start : size + start], weights: [1], limit: 1, exact: true });
    this.program = new LinearProgram(new Float64Array(columns).fill(1, 0, size));
    this.program.solution.fill(1, 0, size).fill(0.3, closed ? size : 2 * size);
    // These prices prove the count of colours, which is the bound to improve on.
    const [light, dark] = countSides(side);
    const prices = Float64Array.from(side, (colour) => (colour ? -0.5 : 0.5) * Math.sign(light - dark));
    this.program.add(rows, prices);
  }

  /** Works until `length` is proved the longest or the effort is spent, and returns the bound. */
  *prove(length: number, effort: number): Steps<number> {
    const { program } = this;
    const begun = program.work;
    const bound = (): number => {
      const whole = Math.floor(this.least + ROUNDING);
      return Math.max(length, this.problem.closed ? whole - (whole % 2) : whole);
    };
    for (let idle = 0; bound() > length && program.work - begun < effort && idle < IDLE_ROUNDS; ) {
      const before = this.least;
      this.least = Math.min(this.least, program.improve(STEPS_PER_ROUND));
      const broken = [...this.overusedMoves(), ...this.unenteredSets(length)];
      idle = broken.length > 0 || this.least < before - 0.002 ? 0 : idle + 1;
      if (broken.length > 0) program.add(broken);
      if (yield { stage: 'Proving', done: (program.work - begun) / effort }) break;
    }
    return bound();
  }

  /** Twice the visit of the set's first vertex is at most the moves that leave the set and the ends within it. */
  private entering(set: readonly number[]): Row {
    const { size, first, to } = this.problem.graph;
    const members = new Set(set);
    const columns = [set[0]];
    for (const v of set) {
      for (let arc = first[v]; arc < first[v + 1]; arc++) if (!members.has(to[arc])) columns.push(this.columnOf[arc]);
      if (!this.problem.closed) columns.push(size + v);
    }
    return { columns, weights: columns.map((_, i) => (i === 0 ? 2 : -1)), limit: 0 };
  }

  private isNew(key: string): boolean {
    return !this.known.has(key) && Boolean(this.known.add(key));
  }

  private overusedMoves(): Row[] {
    const { size, first } = this.problem.graph;
    const { solution } = this.program;
    const rows: Row[] = [];
    const check = (column: number, v: number): void => {
      if (solution[column] <= solution[v] + 0.02 || !this.isNew(`${column}<${v}`)) return;
      rows.push({ columns: [column, v], weights: [1, -1], limit: 0 });
    };
    for (let v = 0; v < size; v++) {
      for (let arc = first[v]; arc < first[v + 1]; arc++) check(this.columnOf[arc], v);
      if (!this.problem.closed) check(size + v, v);
    }
    return rows;
  }

  private unenteredSets(length: number): Row[] {
    const { graph, closed, start } = this.problem;
    const { solution } = this.program;
    const visit = solution.subarray(0, graph.size);
    const along = new Float64Array(this.columnOf.length);
    for (let arc = 0; arc < along.length; arc++) along[arc] = solution[this.columnOf[arc]];
    const end = closed ? new Float64Array(graph.size) : solution.subarray(graph.size, 2 * graph.size);
    // A well-visited root, and another each round, since only sets without the root can be found.
    const weight = (v: number): number =>
      visit[v] > 0.9 ? degreeOf(graph, v) + ((v * 7919 + this.program.work) % 1009) / 1009 : visit[v];
    let root = Math.max(0, start);
    if (start < 0) for (let v = 1; v < graph.size; v++) if (weight(v) > weight(root)) root = v;
    const { sets, work } = looseSets(graph, this.opposite, root, { visit, along, end });
    this.program.work += work;
    return sets
      .filter((set) => !closed || start >= 0 || set.length <= length)
      .map((set) => this.entering(set))
      .filter((row) => this.isNew(`${row.columns[0]}:${row.columns.slice(1).sort()}`));
  }
}
