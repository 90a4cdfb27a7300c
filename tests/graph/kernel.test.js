import { expect, test } from 'vitest';
import BLUR_KERNEL from '../../dist/kernels/blur.js';
import BYTES_KERNEL from '../../dist/kernels/bytes.js';
import { Kernel } from '../../src/support/kernel.ts';

test('a missing or misspelt input is an error', () => {
  expect(() => new Kernel(BYTES_KERNEL, {})).toThrow(/inputs: bytes$/);
  expect(() => new Kernel(BYTES_KERNEL, { bytes: new Uint8Array(4), bites: 1 })).toThrow(/inputs: bites$/);
});

test('a write far beyond an array is caught', () => {
  const plane = () => new Float32Array(4).fill(1);
  const inputs = { turned: plane(), values: plane(), row: new Float64Array(64), weights: Float64Array.of(1) };
  const kernel = new Kernel(BLUR_KERNEL, { ...inputs, reach: 0, repeatsEdges: false, beyond: 1 });
  expect(() => {
    kernel.call.blurRows(4, 4);
    kernel.release();
  }).toThrow(/overran|unreachable/);
});
