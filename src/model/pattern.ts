import type { Board, Point } from './board.js';
import type { Pixels } from './pixels.js';

/**
 * What a tour should avoid. The search lowers the sum of these costs, each of which should differ by about 1
 * between good and bad. Costs that use only + − × ÷ and square roots give the same tour on every engine.
 */
export interface Costs {
  /** For each crossing; below zero it attracts them. */
  readonly crossing?: number;
  /** For each nail, from the cosine of the string's turn there: 1 is straight on, -1 straight back. */
  readonly turn?: (cosine: number) => number;
  /** For each move, from its midpoint in cells and its direction, of length 1 and either sign. */
  readonly move?: (x: number, y: number, dx: number, dy: number) => number;
}

export interface PatternContext {
  readonly board: Board;
  readonly centre: Point;
  /** The picture to follow, if one was given. */
  readonly guide?: Pixels;
}

export type Pattern = (context: PatternContext) => Costs;

export const PATTERN_NAMES = [
  'lace',
  'chevron',
  'stars',
  'lattice',
  'taut',
  'spiky',
  'rings',
  'rays',
  'spiral',
  'contour',
  'picture',
] as const;
export type PatternName = (typeof PATTERN_NAMES)[number];
/** One pattern, or several at once. */
export type PatternBlend = PatternName | `${PatternName}${'+' | ','}${string}`;

/** Whether a pattern does nothing but arrange crossings. */
export function isOfCrossings(pattern: unknown): boolean {
  return pattern === 'chevron' || pattern === 'stars';
}
