import type { Tour } from '../model/tour.js';
import type { Color } from '../support/color.js';
import { hexOf, mix } from '../support/color.js';
import { centresOf, type Layout } from './layout.js';
import type { Shape } from './scene.js';
import type { Style } from './style.js';

/** A string on the page. Move k runs from point k to point k + 1, so a closed one repeats its first point. */
export interface Thread {
  readonly points: Float64Array;
  readonly moves: number;
  readonly closed: boolean;
  /** The number of its first move among all the strings' moves. */
  readonly offset: number;
  readonly colorAt: (move: number) => Color;
}

/** Moves `from` up to `to` of a thread, all of one colour. */
export interface Run {
  readonly thread: Thread;
  readonly from: number;
  readonly to: number;
  readonly color: Color;
}

/** What a look is given to draw. */
export interface Sitting {
  readonly tour: Tour;
  readonly style: Style;
  readonly layout: Layout;
  readonly threads: readonly Thread[];
  readonly nails: Float64Array;
}

/** One way of drawing. What it leaves out is drawn plainly. */
export interface Look {
  readonly ground?: () => Shape[];
  readonly wind?: (runs: readonly Run[]) => Shape[];
  readonly nails?: () => Shape[];
}

const GRADIENT_SHADES = 240;

function shadesOf(colors: readonly Color[], closed: boolean): Color[] {
  // A loop returns through the same colours, so that it has no seam.
  const stops = closed ? [...colors, ...colors.slice(0, -1).reverse()] : colors;
  return Array.from({ length: GRADIENT_SHADES }, (_, shade) => {
    const at = (shade / (GRADIENT_SHADES - 1)) * (stops.length - 1);
    return mix(stops[Math.floor(at)], stops[Math.ceil(at)], at % 1);
  });
}

export function threadsOf({ board, strings }: Tour, { coloring, closing }: Style, layout: Layout): Thread[] {
  const shades = coloring.by === 'gradient' ? [false, true].map((closed) => shadesOf(coloring.colors, closed)) : [];
  const colors = coloring.by === 'mask' ? board.colors : undefined;
  let total = 0;
  return strings.map((string, index) => {
    const closed = string.closed && closing;
    const cells = new Int32Array(string.cells.length + Number(closed)).fill(string.cells[0]);
    cells.set(string.cells);
    const moves = cells.length - 1;
    const colorAt = (move: number): Color => {
      if (coloring.by === 'gradient')
        return shades[Number(closed)][Math.round(((GRADIENT_SHADES - 1) * move) / Math.max(1, moves - 1))];
      if (!colors) return coloring.colors[index % coloring.colors.length];
      const channel = (at: number): number => (colors[3 * cells[move] + at] + colors[3 * cells[move + 1] + at]) >> 1;
      return hexOf(channel(0), channel(1), channel(2));
    };
    const offset = total;
    total += moves;
    return { points: centresOf(layout, cells), moves, closed, offset, colorAt };
  });
}

/** The moves `first` up to `end`, numbered through all the threads, cut wherever the colour changes. */
export function runsOf(threads: readonly Thread[], first: number, end: number): Run[] {
  const runs: Run[] = [];
  for (const thread of threads) {
    const last = Math.min(thread.moves, end - thread.offset);
    for (let from = Math.max(0, first - thread.offset), to = from; from < last; from = to) {
      const color = thread.colorAt(from);
      do to++;
      while (to < last && thread.colorAt(to) === color);
      runs.push({ thread, from, to, color });
    }
  }
  return runs;
}

export function lineOf({ thread, from, to, color }: Run, width: number): Shape {
  const closed = thread.closed && to - from === thread.moves;
  return { kind: 'line', points: thread.points.subarray(2 * from, 2 * (to + Number(!closed))), closed, color, width };
}
