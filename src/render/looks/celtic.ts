import { alphaOf, type Color, mix } from '../../support/color.js';
import type { Cord, Manner, Run, Sitting } from '../cords.js';
import type { Shape } from '../scene.js';
import { type Bridge, weave } from './weave.js';

/** The share of each move, at either end, that a corner's curve takes: less than the way to the first crossing. */
const BEND = 0.15;
const BEND_STEPS = 8;

/** A run's line with rounded corners. It ends with the whole curve into the next move. */
function rounded({ cord: { points, moves, closed }, from, to }: Run, firstStep: number): number[] {
  const line: number[] = [];
  for (let nail = from; nail <= to; nail++) {
    const [x, y] = [points[2 * nail], points[2 * nail + 1]];
    if (!closed && (nail === 0 || nail === moves)) {
      line.push(x, y);
      continue;
    }
    const [before, after] = [2 * (nail === 0 ? moves - 1 : nail - 1), 2 * (nail === moves ? 1 : nail + 1)];
    for (let step = nail === from ? firstStep : 0; step <= BEND_STEPS; step++) {
      const [back, on] = [BEND * (1 - step / BEND_STEPS) ** 2, BEND * (step / BEND_STEPS) ** 2];
      line.push(
        x + back * (points[before] - x) + on * (points[after] - x),
        y + back * (points[before + 1] - y) + on * (points[after + 1] - y),
      );
    }
  }
  return line;
}

/** A ribbon with a dark edge, woven over and under itself. */
export function celtic({ tour, layout, style, cords }: Sitting): Manner {
  const width = layout.lineWidth;
  const edged = 1.62 * width;
  const edge = alphaOf(style.background) === 1 ? mix(style.background, '#000000', 0.45) : '#14110c';
  const cordOf = cords.flatMap((cord) => Array<Cord>(cord.moves).fill(cord));
  const drawn = {
    ...tour,
    strings: tour.strings
      .filter(({ isOutline }) => !isOutline)
      .map((string, index) => ({ ...string, closed: cords[index].closed })),
  };
  const bridgesBy: Bridge[][] = cordOf.map(() => []);
  for (const bridge of weave(drawn, (0.9 * edged) / layout.cell))
    bridgesBy[Math.max(bridge.over, bridge.under)].push(bridge);
  const moveAt = (move: number): number[] => {
    const { points, offset } = cordOf[move];
    const at = 2 * (move - offset);
    return [points[at], points[at + 1], points[at + 2] - points[at], points[at + 3] - points[at + 1]];
  };

  /** The parallelogram in which a band of the upper move lies over a band of the lower. */
  const patch = ({ over, under, along }: Bridge, upper: number, lower: number): number[] => {
    const [[x, y, ax, ay], [, , bx, by]] = [moveAt(over), moveAt(under)];
    const span = ax * by - ay * bx;
    const [a, b] = [(lower * Math.hypot(bx, by)) / 2 / Math.abs(span), (upper * Math.hypot(ax, ay)) / 2 / span];
    return [
      [-a, -b],
      [a, -b],
      [a, b],
      [-a, b],
    ].flatMap(([p, q]) => [x + (along + p) * ax + q * bx, y + (along + p) * ay + q * by]);
  };
  const patches = (bridges: Bridge[], upper: number, lower: number, color: Color): Shape => {
    return { kind: 'polygons', corners: 4, color, points: bridges.flatMap((bridge) => patch(bridge, upper, lower)) };
  };
  const span = (bridges: Bridge[]): Shape[] => {
    const byColor = new Map<Color, Bridge[]>();
    for (const bridge of bridges) {
      const color = cordOf[bridge.over].colorAt(bridge.over - cordOf[bridge.over].offset);
      if (!byColor.get(color)?.push(bridge)) byColor.set(color, [bridge]);
    }
    return [
      patches(bridges, edged, edged, edge),
      ...[...byColor].map(([color, some]) => patches(some, width, 1.25 * edged, color)),
    ];
  };

  return {
    wind: (runs) => {
      const bridges = runs.flatMap(({ cord, from, to }) =>
        bridgesBy.slice(cord.offset + from, cord.offset + to).flat(),
      );
      const levels = [...new Set(bridges.map(({ level }) => level))].sort((a, b) => a - b);
      return [
        ...runs.map((run): Shape => ({ kind: 'line', points: rounded(run, BEND_STEPS), width: edged, color: edge })),
        // The ribbon starts a little before its edge, to hide the edge's cap on what was wound earlier.
        ...runs.map((run): Shape => ({ kind: 'line', points: rounded(run, 0), width, color: run.color })),
        ...levels.flatMap((level) => span(bridges.filter((bridge) => bridge.level === level))),
      ];
    },
  };
}
