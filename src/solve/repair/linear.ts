/** A constraint: the weighted sum of some variables is at most, or exactly, a limit. */
export interface Row {
  readonly columns: readonly number[];
  readonly weights: readonly number[];
  readonly limit: number;
  readonly exact?: boolean;
}

/**
 * Maximises `gain · x` for x between 0 and 1 under sparse constraints, by primal-dual steps with reflection
 * and a Halpern anchor. It never needs to converge: any multipliers give a valid bound by weak duality, and
 * more steps only make it tighter.
 */
export class LinearProgram {
  /** The latest estimate of the best x. */
  readonly solution: Float64Array;
  /** Matrix entries touched so far: the measure of effort. */
  work = 0;
  private multipliers = new Float64Array(0);
  private rows: Row[] = [];
  private first = new Int32Array(1);
  private columns = new Int32Array(0);
  private weights = new Float64Array(0);
  private limits = new Float64Array(0);
  private floors = new Float64Array(0);
  private rowSteps = new Float64Array(0);
  private readonly columnSteps: Float64Array;

  constructor(private readonly gain: Float64Array) {
    this.solution = new Float64Array(gain.length);
    this.columnSteps = new Float64Array(gain.length);
  }

  add(rows: readonly Row[], multipliers: ArrayLike<number> = []): void {
    const known = this.multipliers;
    this.rows = this.rows.concat(rows);
    this.multipliers = new Float64Array(this.rows.length);
    this.multipliers.set(known);
    this.multipliers.set(multipliers, known.length);
    const entries = this.rows.reduce((sum, row) => sum + row.columns.length, 0);
    this.first = new Int32Array(this.rows.length + 1);
    this.columns = new Int32Array(entries);
    this.weights = new Float64Array(entries);
    this.limits = Float64Array.from(this.rows, (row) => row.limit);
    this.floors = Float64Array.from(this.rows, (row) => (row.exact ? -Infinity : 0));
    this.rowSteps = new Float64Array(this.rows.length);
    const columnSums = new Float64Array(this.gain.length);
    let at = 0;
    this.rows.forEach(({ columns, weights }, row) => {
      let sum = 0;
      for (let i = 0; i < columns.length; i++, at++) {
        this.columns[at] = columns[i];
        this.weights[at] = weights[i];
        sum += Math.abs(weights[i]);
        columnSums[columns[i]] += Math.abs(weights[i]);
      }
      this.first[row + 1] = at;
      // Pock and Chambolle's step sizes, which always converge.
      this.rowSteps[row] = 1 / sum;
    });
    for (let i = 0; i < columnSums.length; i++) this.columnSteps[i] = 1 / Math.max(1, columnSums[i]);
    this.work += 5 * entries;
  }

  /** Takes some steps from the latest estimate, and returns an upper bound on the maximum. */
  improve(steps: number): number {
    const { solution, multipliers, first, columns, weights, limits, floors, rowSteps, columnSteps } = this;
    const x = solution.slice();
    const anchorX = solution.slice();
    const y = multipliers.slice();
    const anchorY = multipliers.slice();
    const reflected = new Float64Array(x.length);
    const profit = this.profits(y);
    for (let step = 0; step < steps; step++) {
      const pull = 1 / (step + 2);
      for (let i = 0; i < x.length; i++) {
        const moved = x[i] + columnSteps[i] * profit[i];
        solution[i] = Math.max(0, Math.min(moved, 1));
        reflected[i] = 2 * solution[i] - x[i];
        x[i] = reflected[i] + pull * (anchorX[i] - reflected[i]);
      }
      profit.set(this.gain);
      for (let row = 0; row < y.length; row++) {
        const begin = first[row];
        const end = first[row + 1];
        let excess = -limits[row];
        for (let at = begin; at < end; at++) excess += weights[at] * reflected[columns[at]];
        const moved = y[row] + rowSteps[row] * excess;
        multipliers[row] = moved < floors[row] ? 0 : moved;
        const price = (2 * multipliers[row] - y[row]) * (1 - pull) + pull * anchorY[row];
        y[row] = price;
        if (price !== 0) for (let at = begin; at < end; at++) profit[columns[at]] -= weights[at] * price;
      }
    }
    this.work += steps * (columns.length + x.length);
    let bound = 0;
    for (const value of this.profits(multipliers)) bound += Math.max(0, value);
    for (let row = 0; row < y.length; row++) bound += limits[row] * multipliers[row];
    return bound;
  }

  /** What each variable gains once the constraints are paid for at these prices. */
  private profits(prices: Float64Array): Float64Array {
    const { first, columns, weights } = this;
    const profit = this.gain.slice();
    for (let row = 0; row < prices.length; row++) {
      for (let at = first[row]; at < first[row + 1]; at++) profit[columns[at]] -= weights[at] * prices[row];
    }
    return profit;
  }
}
