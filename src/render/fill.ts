import { type Cord, lineOf, type Manner, type Run, runsOf, type Sitting } from './cords.js';
import type { Shape } from './scene.js';

/**
 * Winds moves `from` up to `to`. A loop is filled as its last move is wound, and its line drawn again over that.
 * Where the line is plain and of one colour, fill and line are one shape, so that a cutter meets the outline once.
 */
export function wound({ cords, style: { fill }, tour }: Sitting, manner: Manner, from: number, to: number): Shape[] {
  const drawn = (runs: readonly Run[]): Shape[] => manner.wind?.(runs) ?? runs.map(lineOf);
  if (!fill) return drawn(runsOf(cords, from, to));
  const closes = (cord: Cord, index: number): boolean =>
    cord.closed && !tour.strings[index].isOutline && cord.offset + cord.moves > from && cord.offset + cord.moves <= to;
  const closing = new Set(cords.filter(closes));
  const runs = cords.flatMap((cord) => (closing.has(cord) ? runsOf([cord], 0, Infinity) : runsOf([cord], from, to)));
  const isWhole = (run: Run): boolean => !manner.wind && closing.has(run.cord) && run.to - run.from === run.cord.moves;
  const joined = new Set(runs.filter(isWhole).map(({ cord }) => cord));
  const insides = [...closing].map((cord) => {
    const color = cord.colorAt(0);
    const line = lineOf({ cord: joined.has(cord) ? cord : { ...cord, width: 0 }, from: 0, to: cord.moves, color });
    return { ...line, fill: fill === 'string' ? color : fill };
  });
  return [...insides, ...drawn(runs.filter(({ cord }) => !joined.has(cord)))];
}
