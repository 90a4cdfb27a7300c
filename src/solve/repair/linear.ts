import LINEAR_KERNEL from '#kernels/linear';
import { Kernel } from '../../support/kernel.js';

/** A constraint: the weighted sum of some variables is at most, or exactly, a limit. */
export interface Row {
  readonly columns: readonly number[];
  readonly weights: readonly number[];
  readonly limit: number;
  readonly exact?: boolean;
}

/**
 * Maximises `gain · x` for x between 0 and 1 under sparse constraints, by the reflected Halpern primal-dual hybrid
 * gradient method. It need not converge: any multipliers give a valid bound by weak duality, and more steps only
 * tighten it.
 */
export class LinearProgram {
  /** The latest estimate of the best x. */
  readonly solution: Float64Array;
  /** Matrix entries touched so far: the measure of effort. */
  work = 0;
  /** The dual variable of each row. */
  private multipliers: number[] = [];
  /** Row r has the entries from `first[r]` of `columns` and `weights`. */
  private readonly first = [0];
  private readonly columns: number[] = [];
  private readonly weights: number[] = [];
  private readonly limits: number[] = [];
  /** The lower limit of each multiplier: 0 for an inequality, and -Infinity for an equation. */
  private readonly floors: number[] = [];
  /** Pock and Chambolle's step sizes, which always converge, are one over the sums of the entries' sizes. */
  private readonly rowSteps: number[] = [];
  private readonly columnSums: Float64Array;

  constructor(private readonly gain: Float64Array) {
    this.solution = new Float64Array(gain.length);
    this.columnSums = new Float64Array(gain.length);
  }

  add(rows: readonly Row[], multipliers: ArrayLike<number> = []): void {
    rows.forEach(({ columns, weights, limit, exact }, row) => {
      let sum = 0;
      for (let i = 0; i < columns.length; i++) {
        this.columns.push(columns[i]);
        this.weights.push(weights[i]);
        sum += Math.abs(weights[i]);
        this.columnSums[columns[i]] += Math.abs(weights[i]);
      }
      this.first.push(this.columns.length);
      this.multipliers.push(multipliers[row] ?? 0);
      this.limits.push(limit);
      this.floors.push(exact ? -Infinity : 0);
      this.rowSteps.push(1 / sum);
    });
    this.work += 5 * this.columns.length;
  }

  /** Takes some steps from the latest estimate, and returns an upper bound on the maximum. */
  improve(steps: number): number {
    const { gain, solution } = this;
    const [multipliers, weights, limits, floors, rowSteps] = [
      this.multipliers,
      this.weights,
      this.limits,
      this.floors,
      this.rowSteps,
    ].map((values) => new Float64Array(values));
    const inputs = {
      ...{
        columnCount: gain.length,
        gain,
        solution,
        x: solution,
        anchorX: solution,
        reflected: solution,
        profit: gain,
      },
      ...{ rowCount: limits.length, limits, floors, rowSteps, multipliers, y: multipliers, anchorY: multipliers },
      ...{ first: new Int32Array(this.first), columns: new Int32Array(this.columns), weights },
      columnSteps: this.columnSums.map((sum) => 1 / Math.max(1, sum)),
    };
    const kernel = new Kernel(LINEAR_KERNEL, inputs);
    kernel.call.begin();
    for (let step = 0; step < steps; step++) kernel.call.step(1 / (step + 2));
    const bound = kernel.call.bound();
    solution.set(kernel.own.solution);
    this.multipliers = Array.from(kernel.own.multipliers);
    kernel.release();
    this.work += steps * (weights.length + gain.length);
    return bound;
  }
}
