// The steps of `LinearProgram` in src/solve/repair/linear.ts, which describes the arrays.

import { addressOf, Doubles, given, Ints } from './arrays';

export let columnCount = 0;
export let rowCount = 0;
export let first = given<Ints>();
export let columns = given<Ints>();
export let weights = given<Doubles>();
export let gain = given<Doubles>();
export let limits = given<Doubles>();
export let floors = given<Doubles>();
export let rowSteps = given<Doubles>();
export let columnSteps = given<Doubles>();
export let solution = given<Doubles>();
export let multipliers = given<Doubles>();
/** The present primal point, and the anchor of the Halpern iteration. */
export let x = given<Doubles>();
export let y = given<Doubles>();
export let anchorX = given<Doubles>();
export let anchorY = given<Doubles>();
export let reflected = given<Doubles>();
/** The reduced cost of each variable: its gain less the rows' multipliers. */
export let profit = given<Doubles>();

/** Computes the reduced costs for the given multipliers. */
function payAt(prices: Doubles): void {
  memory.copy(addressOf(profit), addressOf(gain), 8 * columnCount);
  for (let row = 0; row < rowCount; row++)
    for (let at = first[row]; at < first[row + 1]; at++) profit[columns[at]] -= weights[at] * prices[row];
}

export function begin(): void {
  payAt(y);
}

export function step(pull: f64): void {
  const pulls = f64x2.splat(pull);
  for (let at = 0; at < 8 * columnCount; at += 16) {
    const own = v128.load(addressOf(x) + at);
    const moved = f64x2.add(own, f64x2.mul(v128.load(addressOf(columnSteps) + at), v128.load(addressOf(profit) + at)));
    const within = f64x2.pmax(f64x2.splat(0), f64x2.pmin(moved, f64x2.splat(1)));
    const mirrored = f64x2.sub(f64x2.add(within, within), own);
    const pulled = f64x2.mul(pulls, f64x2.sub(v128.load(addressOf(anchorX) + at), mirrored));
    v128.store(addressOf(solution) + at, within);
    v128.store(addressOf(reflected) + at, mirrored);
    v128.store(addressOf(x) + at, f64x2.add(mirrored, pulled));
    v128.store(addressOf(profit) + at, v128.load(addressOf(gain) + at));
  }
  const entries = weights;
  const places = columns;
  const values = reflected;
  const profits = profit;
  for (let row = 0; row < rowCount; row++) {
    const from = first[row];
    const end = first[row + 1];
    let excess = -limits[row];
    for (let at = from; at < end; at++) excess += entries[at] * values[places[at]];
    // A lower limit is 0 or -Infinity, so this projects the multiplier without a branch.
    const moved = f64x2.splat(y[row] + rowSteps[row] * excess);
    const multiplier = f64x2.extract_lane(f64x2.pmax(moved, f64x2.splat(floors[row])), 0);
    const price = (2 * multiplier - y[row]) * (1 - pull) + pull * anchorY[row];
    multipliers[row] = multiplier;
    y[row] = price;
    if (price !== 0) for (let at = from; at < end; at++) profits[places[at]] -= entries[at] * price;
  }
}

/** The upper bound that the multipliers prove. */
export function bound(): f64 {
  payAt(multipliers);
  let sum = 0.0;
  for (let i = 0; i < columnCount; i++) sum += max(0, profit[i]);
  for (let row = 0; row < rowCount; row++) sum += limits[row] * multipliers[row];
  return sum;
}
