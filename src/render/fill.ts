import { type Cord, lineOf, type Manner, type Run, runsOf, type Sitting } from './cords.js';
import type { Shape } from './scene.js';

/** Whether a loop goes round a point. */
function encloses({ points }: Cord, [x, y]: Float64Array): boolean {
  let isInside = false;
  for (let at = 2; at < points.length; at += 2) {
    if (points[at - 1] > y === points[at + 1] > y) continue;
    if (x < points[at - 2] + ((y - points[at - 1]) * (points[at] - points[at - 2])) / (points[at + 1] - points[at - 1]))
      isInside = !isInside;
  }
  return isInside;
}

/**
 * Winds moves `from` up to `to`. A loop is filled as its last move is wound, and its line drawn again over that.
 * Where the line is plain and of one colour, fill and line are one shape, so that a cutter meets the outline once.
 */
export function wound({ cords, style: { fill }, tour }: Sitting, manner: Manner, from: number, to: number): Shape[] {
  const drawn = (runs: readonly Run[]): Shape[] => manner.wind?.(runs) ?? runs.map(lineOf);
  if (!fill) return drawn(runsOf(cords, from, to));
  const isLoop = (cord: Cord, index: number): boolean => cord.closed && !tour.strings[index].isOutline;
  const closing = cords.filter(
    (cord, index) => isLoop(cord, index) && cord.offset + cord.moves > from && cord.offset + cord.moves <= to,
  );
  // A lower layer's loop may lie within an uncrossed one, as a pupil does in an eye, and must not be painted out.
  const covered = cords.filter(
    (cord, index) =>
      tour.request?.uncrossed &&
      isLoop(cord, index) &&
      closing.some((other) => other.layer > cord.layer && encloses(other, cord.points)),
  );
  const filled = new Set([...closing, ...covered]);
  const runs = cords.flatMap((cord) => (filled.has(cord) ? runsOf([cord], 0, Infinity) : runsOf([cord], from, to)));
  const isWhole = (run: Run): boolean => !manner.wind && filled.has(run.cord) && run.to - run.from === run.cord.moves;
  const joined = new Set(runs.filter(isWhole).map(({ cord }) => cord));
  // However many layers are wound at once, a loop is painted after those that go round it.
  const depths = new Map(
    [...filled].map((cord) => [
      cord,
      covered.length > 0 ? [...filled].filter((other) => other !== cord && encloses(other, cord.points)).length : 0,
    ]),
  );
  const insides = [...depths]
    .sort((a, b) => a[1] - b[1])
    .map(([cord]) => {
      const color = cord.colorAt(0);
      const line = lineOf({ cord: joined.has(cord) ? cord : { ...cord, width: 0 }, from: 0, to: cord.moves, color });
      return { ...line, fill: fill === 'string' ? color : fill };
    });
  return [...insides, ...drawn(runs.filter(({ cord }) => !joined.has(cord)))];
}
