// One direction of a blur, with the same rounding as plain arithmetic in doubles.

import { addressOf, Doubles, Floats, given } from './arrays';

export let values = given<Floats>();
export let turned = given<Floats>();
/** From the middle outwards. */
export let weights = given<Doubles>();
export let reach = 0;
/** A buffer for one row, padded by `reach` on each side. */
export let row = given<Doubles>();
export let repeatsEdges = false;
export let beyond = 0.0;

/** Blurs each row and writes it as a column, so that doing it twice blurs both ways, back into `values`. */
export function blurRows(width: i32, height: i32): void {
  const source = values;
  const target = addressOf(turned);
  const bell = addressOf(weights);
  const own = row;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) own[reach + x] = source[y * width + x];
    for (let k = 0; k < reach; k++) {
      own[k] = repeatsEdges ? own[reach] : beyond;
      own[reach + width + k] = repeatsEdges ? own[reach + width - 1] : beyond;
    }
    for (let x = 0; x < width; x += 2) {
      const middle = addressOf(own) + 8 * (reach + x);
      let sums = f64x2.mul(v128.load64_splat(bell), v128.load(middle));
      for (let away = 8, last = 8 * reach; away <= last; away += 8) {
        const pair = f64x2.add(v128.load(middle - away), v128.load(middle + away));
        sums = f64x2.add(sums, f64x2.mul(v128.load64_splat(bell + away), pair));
      }
      store<f32>(target + 4 * (x * height + y), f32(f64x2.extract_lane(sums, 0)));
      if (x + 1 < width) store<f32>(target + 4 * ((x + 1) * height + y), f32(f64x2.extract_lane(sums, 1)));
    }
  }
  values = turned;
  turned = source;
}
