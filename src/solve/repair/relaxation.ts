import { degreeOf } from '../../graph/graph.js';
import { countSides } from '../../graph/structure.js';
import type { Steps } from '../../support/steps.js';
import { looseSets } from './cuts.js';
import { LinearProgram, type Row } from './linear.js';
import type { Problem } from './problem.js';
import { Variables } from './variables.js';

/** Far above the rounding error of the sums, and far below one cell. */
const ROUNDING = 1e-4;
const STEPS_PER_ROUND = 80;
/** The optimum is taken as reached after this many rounds without a new cut or a better bound. */
const IDLE_ROUNDS = 6;

/** A move counts as overused only by this much, as the solution is never exact. */
const OVERUSE = 0.02;
const GAIN_WORTH_A_ROUND = 0.002;
/** The typical value of a move's variable, from which the solver starts. */
const USUAL_USE = 0.3;

/**
 * An upper bound from the LP relaxation. Its variables are the visit of each vertex, the use of each move, and an end
 * at each vertex. Every string longer than the best known meets these constraints, so none exceeds the LP optimum:
 *
 * - degree: the moves and ends at a vertex add up to twice its visit;
 * - no move is used more than either of its vertices is visited;
 * - subtour: a visited set that is too small to hold the whole string is entered and left.
 *
 * Constraints of the last two kinds are added as cutting planes when they are violated.
 */
export class Relaxation {
  private readonly variables: Variables;
  private readonly program: LinearProgram;
  /** The columns of the moves and the end at each vertex. */
  private readonly waysAt: number[][];
  private readonly addedRules = new Set<string>();
  /** The least bound so far, not yet rounded. */
  private least: number;

  constructor(private readonly problem: Problem) {
    const { size } = problem.graph;
    this.least = size;
    this.variables = new Variables(problem.graph, problem.closed);
    this.waysAt = Array.from({ length: size }, (_, v) => this.variables.waysOut([v]));
    const gainOfVisits = new Float64Array(this.variables.count).fill(1, 0, size);
    this.program = new LinearProgram(gainOfVisits);
    this.program.solution.fill(1, 0, size).fill(USUAL_USE, this.variables.firstMove);
    this.program.add([...this.degreeRules(), ...this.endRules()], colourPrices(problem));
  }

  /** Works until `length` is proved the longest or the effort is spent, and returns the bound. */
  *prove(length: number, effort: number): Steps<number> {
    const { program } = this;
    const begun = program.work;
    for (let idle = 0; this.wholeBound() > length && program.work - begun < effort && idle < IDLE_ROUNDS; ) {
      idle = this.tighten(length) ? 0 : idle + 1;
      if (yield { stage: 'Proving', done: (program.work - begun) / effort }) break;
    }
    return Math.max(length, this.wholeBound());
  }

  /** A string has a whole number of vertices, and a loop an even one. */
  private wholeBound(): number {
    const whole = Math.floor(this.least + ROUNDING);
    return this.problem.closed ? whole - (whole % 2) : whole;
  }

  /** Improves the solution, and adds the constraints that it violates. Returns whether either made progress. */
  private tighten(length: number): boolean {
    const before = this.least;
    this.least = Math.min(this.least, this.program.improve(STEPS_PER_ROUND));
    const broken = [...this.overusedMoves(), ...this.unenteredSets(length)];
    if (broken.length > 0) this.program.add(broken);
    return broken.length > 0 || this.least < before - GAIN_WORTH_A_ROUND;
  }

  /** The constraint that twice the visit of a vertex is at most, or exactly, the sum of these columns. */
  private entering(v: number, waysOut: readonly number[], exact = false): Row {
    const weights = new Array(waysOut.length + 1).fill(-1);
    weights[0] = 2;
    return { columns: [this.variables.visit(v)].concat(waysOut), weights, limit: 0, exact };
  }

  private degreeRules(): Row[] {
    return this.waysAt.map((ways, v) => this.entering(v, ways, true));
  }

  /** An open string has two ends. A given start is one of them, or on a loop is visited. */
  private endRules(): Row[] {
    const { closed, start } = this.problem;
    const { variables } = this;
    const total = (columns: number[], limit: number): Row => ({
      columns,
      weights: columns.map(() => 1),
      limit,
      exact: true,
    });
    const twoEnds = closed
      ? []
      : [
          total(
            this.waysAt.map((_, v) => variables.end(v)),
            2,
          ),
        ];
    return start < 0 ? twoEnds : [...twoEnds, total([closed ? variables.visit(start) : variables.end(start)], 1)];
  }

  private isNew(rule: string): boolean {
    return !this.addedRules.has(rule) && Boolean(this.addedRules.add(rule));
  }

  private overusedMoves(): Row[] {
    const { solution } = this.program;
    const rows: Row[] = [];
    this.waysAt.forEach((ways, v) => {
      const visit = this.variables.visit(v);
      for (const way of ways) {
        if (solution[way] > solution[visit] + OVERUSE && this.isNew(`${way}<${visit}`))
          rows.push({ columns: [way, visit], weights: [1, -1], limit: 0 });
      }
    });
    return rows;
  }

  private unenteredSets(length: number): Row[] {
    const { graph, closed, start } = this.problem;
    const fractions = this.variables.fractionsIn(this.program.solution);
    const root = start >= 0 ? start : this.wellVisited(fractions.visit);
    const { sets, work } = looseSets(graph, this.variables.opposite, root, fractions);
    this.program.work += work;
    // A free loop could lie wholly within a set larger than the best known, and then need not enter it.
    return sets
      .filter((set) => !closed || start >= 0 || set.length <= length)
      .map((set) => this.entering(set[0], this.variables.waysOut(set)))
      .filter(({ columns }) => this.isNew(`${columns[0]}:${new Int32Array(columns).sort().join()}`));
  }

  /**
   * The root for cut separation: well visited and well connected. It varies by round, as only sets without it are
   * found.
   */
  private wellVisited(visit: Float64Array): number {
    const { graph } = this.problem;
    const scatter = (v: number): number => ((v * 7919 + this.program.work) % 1009) / 1009;
    const merit = (v: number): number => (visit[v] > 0.9 ? degreeOf(graph, v) + scatter(v) : visit[v]);
    let best = 0;
    for (let v = 1; v < graph.size; v++) if (merit(v) > merit(best)) best = v;
    return best;
  }
}

/** Multipliers for the degree constraints that prove the colour bound, as a starting point. */
function colourPrices({ side }: Problem): Float64Array {
  const [light, dark] = countSides(side);
  return Float64Array.from(side, (colour) => (colour ? -0.5 : 0.5) * Math.sign(light - dark));
}
