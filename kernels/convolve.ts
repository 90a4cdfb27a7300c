// One row of tiles of the convolution that src/mask/subject/convolve.ts explains. A vector holds four channels.
// A tile is transformed along its columns and then along its rows, by the matrices of Lavin and Gray's F(4, 3).

import { addressOf, Floats, given } from './arrays';

/** A multiple of 4, as are the channels that come in. Those that go out are a multiple of 8. */
export let tiles = 0;
export let ins = 0;
export let outs = 0;
/** By row, column, channel in and channel out. */
export let filter = given<Floats>();
export let bias = given<Floats>();
/** Six input rows of one channel group, padded by a pixel at each end, and then four output rows. */
export let rows = given<Floats>();
/** The transformed filter: by term, then by eight channels out, then by channel in. */
export let weights = given<Floats>();
/** By tile, term and channel: the transformed picture, and its products with the weights. */
export let terms = given<Floats>();
export let products = given<Floats>();

const TERMS = 36;
/** A tile between its column transform and its row transform, as 6 × 6 vectors. */
const halfway = memory.data(16 * TERMS, 16);
const LINE = 16 * 6;

function times(factor: f32, vector: v128): v128 {
  return f32x4.mul(f32x4.splat(factor), vector);
}

/** Writes the sum and the difference of two vectors. */
function storeBoth(to: usize, stride: i32, one: v128, other: v128): void {
  v128.store(to, f32x4.add(one, other));
  v128.store(to + stride, f32x4.sub(one, other));
}

function transformFilter(from: usize, step: i32, to: usize, stride: i32): void {
  const a = v128.load(from);
  const b = v128.load(from + step);
  const c = v128.load(from + 2 * step);
  v128.store(to, times(0.25, a));
  storeBoth(to + stride, stride, times(-1.0 / 6, f32x4.add(a, c)), times(-1.0 / 6, b));
  storeBoth(to + 3 * stride, stride, f32x4.add(times(1.0 / 24, a), times(1.0 / 6, c)), times(1.0 / 12, b));
  v128.store(to + 5 * stride, c);
}

function transformPicture(from: usize, step: i32, to: usize, stride: i32): void {
  const b = v128.load(from + step);
  const c = v128.load(from + 2 * step);
  const d = v128.load(from + 3 * step);
  const e = v128.load(from + 4 * step);
  v128.store(to, f32x4.add(f32x4.sub(times(4, v128.load(from)), times(5, c)), e));
  storeBoth(to + stride, stride, f32x4.sub(e, times(4, c)), f32x4.sub(d, times(4, b)));
  storeBoth(to + 3 * stride, stride, f32x4.sub(e, c), times(2, f32x4.sub(d, b)));
  v128.store(to + 5 * stride, f32x4.add(f32x4.sub(times(4, b), times(5, d)), v128.load(from + 5 * step)));
}

function transformBack(from: usize, step: i32, to: usize, stride: i32): void {
  const nearSum = f32x4.add(v128.load(from + step), v128.load(from + 2 * step));
  const nearGap = f32x4.sub(v128.load(from + step), v128.load(from + 2 * step));
  const farSum = f32x4.add(v128.load(from + 3 * step), v128.load(from + 4 * step));
  const farGap = f32x4.sub(v128.load(from + 3 * step), v128.load(from + 4 * step));
  v128.store(to, f32x4.add(f32x4.add(v128.load(from), nearSum), farSum));
  v128.store(to + stride, f32x4.add(nearGap, times(2, farGap)));
  v128.store(to + 2 * stride, f32x4.add(nearSum, times(4, farSum)));
  v128.store(to + 3 * stride, f32x4.add(f32x4.add(nearGap, times(8, farGap)), v128.load(from + 5 * step)));
}

export function begin(): void {
  const term = 4 * ins * outs;
  for (let channel = 0; channel < ins; channel++) {
    for (let out = 0; out < outs; out += 4) {
      const from = addressOf(filter) + 4 * (channel * outs + out);
      const to = addressOf(weights) + 4 * ((out & ~7) * ins + 8 * channel + (out & 7));
      for (let x = 0; x < 3; x++) transformFilter(from + x * term, 3 * term, halfway + 16 * x, LINE);
      for (let y = 0; y < 6; y++) transformFilter(halfway + y * LINE, 16, to + 6 * y * term, term);
    }
  }
}

/** Transforms the input rows of one channel group, which starts at channel `first` of the whole input. */
export function takePart(first: i32, channels: i32): void {
  const square = 4 * channels;
  const row = (4 * tiles + 2) * square;
  const term = 4 * ins;
  for (let tile = 0; tile < tiles; tile++) {
    for (let channel = 0; channel < channels; channel += 4) {
      const from = addressOf(rows) + 4 * tile * square + 4 * channel;
      const to = addressOf(terms) + tile * TERMS * term + 4 * (first + channel);
      for (let x = 0; x < 6; x++) transformPicture(from + x * square, row, halfway + 16 * x, LINE);
      for (let y = 0; y < 6; y++) transformPicture(halfway + y * LINE, 16, to + 6 * y * term, term);
    }
  }
}

/** One term of four tiles, times the weights of eight channels out. All eight sums stay in registers. */
function multiply(from: usize, step: i32, factors: usize, to: usize, stride: i32): void {
  let low0 = f32x4.splat(0);
  let low1 = low0;
  let low2 = low0;
  let low3 = low0;
  let high0 = low0;
  let high1 = low0;
  let high2 = low0;
  let high3 = low0;
  for (let at = from, pair = factors, end = from + 4 * ins; at < end; at += 4, pair += 32) {
    const low = v128.load(pair);
    const high = v128.load(pair, 16);
    let value = v128.load32_splat(at);
    low0 = f32x4.add(low0, f32x4.mul(low, value));
    high0 = f32x4.add(high0, f32x4.mul(high, value));
    value = v128.load32_splat(at + step);
    low1 = f32x4.add(low1, f32x4.mul(low, value));
    high1 = f32x4.add(high1, f32x4.mul(high, value));
    value = v128.load32_splat(at + 2 * step);
    low2 = f32x4.add(low2, f32x4.mul(low, value));
    high2 = f32x4.add(high2, f32x4.mul(high, value));
    value = v128.load32_splat(at + 3 * step);
    low3 = f32x4.add(low3, f32x4.mul(low, value));
    high3 = f32x4.add(high3, f32x4.mul(high, value));
  }
  storePair(to, low0, high0);
  storePair(to + stride, low1, high1);
  storePair(to + 2 * stride, low2, high2);
  storePair(to + 3 * stride, low3, high3);
}

function storePair(to: usize, low: v128, high: v128): void {
  v128.store(to, low);
  v128.store(to, high, 16);
}

function multiplyTerm(term: i32): void {
  for (let tile = 0; tile < tiles; tile += 4) {
    const from = addressOf(terms) + 4 * ins * (tile * TERMS + term);
    const to = addressOf(products) + 4 * outs * (tile * TERMS + term);
    for (let out = 0; out < outs; out += 8)
      multiply(
        from,
        4 * ins * TERMS,
        addressOf(weights) + 4 * ins * (term * outs + out),
        to + 4 * out,
        4 * outs * TERMS,
      );
  }
}

/** Writes the output rows to `rows`, once every channel group has been added. */
export function finishRows(): void {
  for (let term = 0; term < TERMS; term++) multiplyTerm(term);
  const square = 4 * outs;
  const row = 4 * tiles * square;
  for (let tile = 0; tile < tiles; tile++) {
    for (let out = 0; out < outs; out += 4) {
      const from = addressOf(products) + tile * TERMS * square + 4 * out;
      const to = addressOf(rows) + 4 * tile * square + 4 * out;
      for (let x = 0; x < 6; x++) transformBack(from + x * square, 6 * square, halfway + 16 * x, LINE);
      for (let y = 0; y < 4; y++) transformBack(halfway + y * LINE, 16, to + y * row, square);
    }
  }
  for (let first = addressOf(rows), end = first + 4 * row; first < end; first += square) {
    for (let at = 0; at < square; at += 16) {
      const sum = f32x4.add(v128.load(first + at), v128.load(addressOf(bias) + at));
      v128.store(first + at, f32x4.pmax(sum, f32x4.splat(0)));
    }
  }
}
