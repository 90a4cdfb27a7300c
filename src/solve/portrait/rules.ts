import type { Point } from '../../model/board.js';
import type { Costs } from '../../model/pattern.js';
import { groupedBy } from '../../support/groups.js';
import {
  DETOUR_SIZE,
  DIRECTIONS,
  ENERGY,
  FRAMED_SIDE,
  FREE_CELLS,
  LONGEST_RUN,
  MOVE_COUNT,
  NEEDS_ROOM,
  SLOTS,
  UNIT,
} from './constants.js';
import { type Changed, Couplings, changed, MOVES, REACH } from './ink.js';

/** The most moves that a run and its replacement have together. */
const MOST_MOVES = 6;

/** All that is the same everywhere on a sheet of one width. */
export type Rules = {
  /** From a cell to where each move leads, and from its first slot to the slot that names that move. */
  readonly step: Int32Array;
  readonly slot: Int32Array;
  /** At a nail that a move leaves in direction k after one arrived in direction j: `turn[8j + k]`. */
  readonly turn: Int32Array;

  /** The own couplings of a parallelogram with sides j and k, at `8j + k`: laid whole, and with j swapped for k. */
  readonly diamond: Int32Array;
  readonly swap: Int32Array;
  /** For each of the four directions, the places in `rippleOffsets` from `firstRipple[direction]` on. Laying a move adds eight `ripples` to the prices at each offset. */
  readonly firstRipple: Int32Array;
  readonly rippleOffsets: Int32Array;
  readonly ripples: Int16Array;
};

type Detours = {
  /** The detours of a run are those from `firstDetour[key]` on. A key is 1, followed by the run's directions in octal. */
  readonly firstDetour: Int32Array;
  readonly detours: Int32Array;
};

/** The rules on the kernel's copy of a tile. */
export type TileRules = Rules & Detours;

interface Path {
  readonly directions: readonly number[];
  /** Its cells, from (0, 0). */
  readonly points: readonly Point[];
}

function pathsOfUpTo(longest: number): Path[] {
  const paths: Path[] = [{ directions: [], points: [[0, 0]] }];
  for (const { directions, points } of paths) {
    if (directions.length === longest) break;
    const [x, y] = points[points.length - 1];
    MOVES.forEach(([dx, dy], direction) => {
      if (!points.some(([u, v]) => u === x + dx && v === y + dy))
        paths.push({ directions: [...directions, direction], points: [...points, [x + dx, y + dy]] });
    });
  }
  return paths.slice(1);
}

function changesAlong({ directions, points }: Path, sign: number): Changed[] {
  return directions.map((direction, i) => changed(points[i][0], points[i][1], direction, sign));
}

/** Every other way between a run's ends that begins and ends differently, with all that its shape alone decides. */
function detourTable({ slot, turn }: Rules, couplings: Couplings): Detours {
  const paths = pathsOfUpTo(LONGEST_RUN);
  const offsetOf = ([x, y]: Point): number => y * FRAMED_SIDE + x;
  const endOf = ({ points }: Path): number => offsetOf(points[points.length - 1]);
  const turnsIn = ({ directions }: Path): number =>
    directions.reduce((sum, next, i) => (i > 0 ? sum + turn[8 * directions[i - 1] + next] : 0), 0);
  const byEnd = groupedBy(paths, endOf);
  const firstDetour = new Int32Array(2 * 8 ** LONGEST_RUN + 1);
  const detours: number[] = [];
  // The paths come in the order of their keys.
  let filled = 0;
  for (const run of paths) {
    const key = run.directions.reduce((sum, direction) => 8 * sum + direction, 1);
    while (filled <= key) firstDetour[filled++] = detours.length;
    const own = run.points.map(offsetOf);
    const lifted = changesAlong(run, -1);
    for (const other of byEnd.get(endOf(run)) ?? []) {
      const { directions } = other;
      if (run.directions.length + directions.length > MOST_MOVES) break;
      if (directions[0] === run.directions[0] || directions.at(-1) === run.directions.at(-1)) continue;
      const cells = other.points.map(offsetOf);
      const free = cells.filter((offset) => !own.includes(offset));
      const at = detours.length;
      for (let field = 0; field < DETOUR_SIZE; field++) detours.push(0);
      detours[at + ENERGY] = couplings.within(lifted.concat(changesAlong(other, 1))) + turnsIn(other) - turnsIn(run);
      detours[at + MOVE_COUNT] = directions.length;
      detours[at + NEEDS_ROOM] = free.length > 0 ? -1 : 0;
      for (let i = 0; i < 3; i++) detours[at + FREE_CELLS + i] = free[i] ?? free[0] ?? 0;
      for (let i = 0; i < directions.length; i++) {
        detours[at + DIRECTIONS] |= directions[i] << (3 * i);
        detours[at + SLOTS + i] = 4 * cells[i] + slot[directions[i]];
      }
    }
  }
  return { firstDetour: firstDetour.fill(detours.length, filled), detours: Int32Array.from(detours) };
}

/** The prices of two squares side by side are changed at once. */
function rippleTable(stride: number, couplings: Couplings): Pick<Rules, 'firstRipple' | 'rippleOffsets' | 'ripples'> {
  const firstRipple = new Int32Array(5);
  const offsets: number[] = [];
  const ripples: number[] = [];
  for (let direction = 0; direction < 4; direction++) {
    for (let dy = -REACH; dy <= REACH; dy++) {
      const changesAt = (dx: number): number[] =>
        [0, 1, 2, 3].map((other) => couplings.between(direction, other, dx, dy));
      for (let dx = -REACH; dx <= REACH; dx++) {
        if (!changesAt(dx).some(Boolean)) continue;
        offsets.push(4 * (dy * stride + dx));
        ripples.push(...changesAt(dx), ...changesAt(dx + 1));
        dx++;
      }
    }
    firstRipple[direction + 1] = offsets.length;
  }
  return { firstRipple, rippleOffsets: Int32Array.from(offsets), ripples: Int16Array.from(ripples) };
}

function rulesOn(stride: number, costs: Costs, couplings: Couplings): Rules {
  const step = Int32Array.from(MOVES, ([dx, dy]) => dy * stride + dx);
  const slot = step.map((offset, direction) => (direction < 4 ? direction : 4 * offset + direction - 4));
  const pairs = (energyOf: (j: number, k: number) => number): Int32Array =>
    new Int32Array(64).map((_, at) => energyOf(at >> 3, at & 7));
  const turn = pairs((j, k) =>
    Math.round(UNIT * (costs.turn?.((MOVES[j][0] * MOVES[k][0] + MOVES[j][1] * MOVES[k][1]) / 5) ?? 0)),
  );
  const sides = (j: number, k: number, sign: number): Changed[] => [
    changed(0, 0, j, sign),
    changed(...MOVES[k], j, sign),
  ];
  const diamond = pairs((j, k) => couplings.within([...sides(j, k, 1), ...sides(k, j, 1)]));
  const swap = pairs((j, k) => couplings.within([...sides(j, k, -1), ...sides(k, j, 1)]));
  return { step, slot, turn, diamond, swap, ...rippleTable(stride, couplings) };
}

/** The rules on a whole sheet, and on a tile of it. */
export function rulesFor(stride: number, costs: Costs): { rules: Rules; tileRules: TileRules } {
  const couplings = new Couplings(costs.crossing ?? 0);
  const framed = rulesOn(FRAMED_SIDE, costs, couplings);
  return { rules: rulesOn(stride, costs, couplings), tileRules: { ...framed, ...detourTable(framed, couplings) } };
}
