// Goes on from each stroke to the nearest that is left. An open stroke may be drawn from either end, and a closed one
// from any of its points. The places to begin lie in a grid, which is searched in ever wider rings.

import { clamp } from '../../support/arithmetic.js';
import { groupedBy } from '../../support/groups.js';

export interface PenStroke {
  /** A closed stroke does not repeat its first point. */
  readonly points: readonly number[];
  readonly closed: boolean;
}

/** A stroke as a run that begins at one of its points. */
function runFrom({ points, closed }: PenStroke, at: number): number[] {
  if (closed) return [...points.slice(at), ...points.slice(0, at + 2)];
  return at === 0 ? [...points] : points.map((_, i) => points[points.length - 2 - i + 2 * (i % 2)]);
}

/** The strokes as runs in the order of drawing, for a pen that begins at the origin. */
export function shortestTravel(strokes: readonly PenStroke[]): number[][] {
  const entries = strokes.flatMap(({ points, closed }, stroke) => {
    const places = closed ? Array.from({ length: points.length / 2 }, (_, point) => 2 * point) : [0, points.length - 2];
    return places.map((at) => ({ stroke, at, x: points[at], y: points[at + 1] }));
  });
  const reach = entries.reduce((most, { x, y }) => Math.max(most, x, y), 1);
  const across = Math.ceil(Math.sqrt(strokes.length));
  const side = reach / across;
  const lineOf = (value: number): number => clamp(Math.floor(value / side), 0, across - 1);
  const squares = groupedBy(entries, ({ x, y }) => lineOf(y) * across + lineOf(x));
  const isDrawn = new Uint8Array(strokes.length);
  let [x, y] = [0, 0];
  return strokes.map(() => {
    let [best, least] = [entries[0], Infinity];
    for (let ring = 0; ring < across && least > (ring - 1) * side; ring++) {
      for (let row = Math.max(0, lineOf(y) - ring); row <= Math.min(across - 1, lineOf(y) + ring); row++) {
        const step = Math.abs(row - lineOf(y)) === ring ? 1 : 2 * ring;
        for (let column = lineOf(x) - ring; column <= lineOf(x) + ring; column += step) {
          for (const entry of (column >= 0 && column < across && squares.get(row * across + column)) || []) {
            const distance = isDrawn[entry.stroke] ? Infinity : Math.hypot(entry.x - x, entry.y - y);
            if (distance < least) [best, least] = [entry, distance];
          }
        }
      }
    }
    isDrawn[best.stroke] = 1;
    const run = runFrom(strokes[best.stroke], best.at);
    [x, y] = run.slice(-2);
    return run;
  });
}
