import type { Color } from '../../support/color.js';

/**
 * Palettes by name, each from a mosaic's broad faces to its small accents. A mosaic without a palette takes one by its
 * seed, so saved artworks depend on these colours and on their order.
 */
export const PALETTES: Readonly<Record<string, readonly Color[]>> = {
  fez: ['#17335f', '#1f8a94', '#d9502b', '#e9b23c', '#0e1c36'],
  lapis: ['#0f1f3d', '#1d4f94', '#5aa0cf', '#d8452b', '#f0c24f'],
  terracotta: ['#b5402a', '#6e2420', '#e08a3c', '#2c6f63', '#f3d28b'],
  emerald: ['#0d3b36', '#1c7c63', '#8cbf8f', '#d9a33a', '#b3382c'],
  damson: ['#35153f', '#8a2260', '#dd5a62', '#f2a65a', '#2a8c8c'],
  lagoon: ['#2a9aa5', '#125267', '#f08a5d', '#0b2a3c', '#f6cf65'],
};
