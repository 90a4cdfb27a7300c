// The outline model spends most of its time in 3 × 3 convolutions. Winograd's F(4, 3) needs a quarter of the
// multiplications: a tile of 6 × 6 pixels and the filter are each transformed, multiplied element by element, and
// transformed back into 4 × 4 pixels of the result.

import CONVOLVE_KERNEL from '#kernels/convolve';
import { Kernel, Zeros } from '../../support/kernel.js';
import type { Grid } from '../image/morphology.js';

const TERMS = 36;

/**
 * A 3 × 3 convolution of the concatenated `parts`, with a bias and ReLU. Arrays are channels-last. Each part has a
 * multiple of 4 channels, and the result a multiple of 8.
 */
export function convolved(
  { width, height }: Grid,
  parts: readonly Float32Array[],
  filter: Float32Array,
  bias: Float32Array,
): Float32Array {
  const outs = bias.length;
  const ins = filter.length / (9 * outs);
  const tiles = 4 * Math.ceil(width / 16);
  const padded = 4 * tiles + 2;
  const floats = (length: number): Zeros<Float32Array> => new Zeros(Float32Array, length);
  const inputs = {
    ...{ tiles, ins, outs, filter, bias, rows: floats(6 * padded * Math.max(ins, outs)) },
    weights: floats(TERMS * ins * outs),
    terms: floats(TERMS * tiles * ins),
    products: floats(TERMS * tiles * outs),
  };
  const kernel = new Kernel(CONVOLVE_KERNEL, inputs);
  const { rows } = kernel.own;
  const result = new Float32Array(width * height * outs);
  kernel.call.begin();
  for (let top = 0; top < height; top += 4) {
    let first = 0;
    for (const part of parts) {
      const channels = part.length / (width * height);
      rows.fill(0, 0, 6 * padded * channels);
      for (let y = Math.max(0, top - 1); y < Math.min(height, top + 5); y++)
        rows.set(
          part.subarray(y * width * channels, (y + 1) * width * channels),
          ((y - top + 1) * padded + 1) * channels,
        );
      kernel.call.takePart(first, channels);
      first += channels;
    }
    kernel.call.finishRows();
    for (let y = top; y < Math.min(height, top + 4); y++) {
      const from = (y - top) * 4 * tiles * outs;
      result.set(rows.subarray(from, from + width * outs), y * width * outs);
    }
  }
  kernel.release();
  return result;
}
