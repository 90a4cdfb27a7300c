import DETOURS_KERNEL from '#kernels/detours';
import type { Costs } from '../../model/pattern.js';
import { Kernel, Zeros } from '../../support/kernel.js';
import { DETOUR_SIZE, FRAMED_SIDE, KEYS, REACH, UNIT } from './constants.js';
import { type Changed, Couplings, changed, MOVES } from './ink.js';

/** All that is the same everywhere on a sheet of one width. */
export type Rules = {
  /** From a cell to where each move leads, and from its first slot to the slot that names that move. */
  readonly step: Int32Array;
  readonly slot: Int32Array;
  /** At a nail that a move leaves in direction k after one arrived in direction j: `turn[8j + k]`. */
  readonly turn: Int32Array;

  /**
   * The energy that a parallelogram with sides j and k has by itself, at `8j + k`: as a loop, and for swapping j for k.
   */
  readonly diamond: Int32Array;
  readonly swap: Int32Array;
  /**
   * The price updates for laying a move. Those of each of the four directions start at `firstRipple[direction]`, and
   * each adds eight `ripples` to the eight prices at one of `rippleOffsets`.
   */
  readonly firstRipple: Int32Array;
  readonly rippleOffsets: Int32Array;
  readonly ripples: Int16Array;
};

type Detours = {
  /** The detours of a run are those from `firstDetour[key]` on. */
  readonly firstDetour: Int32Array;
  readonly detours: Int32Array;
};

/** The rules on the kernel's copy of a tile. */
export type TileRules = Rules & Detours;

/** How many there are depends only on the knight's moves. */
const DETOURS = 5040;

function detourTable({ step, slot, turn }: Rules, { table: couplings }: Couplings): Detours {
  const byKey = new Zeros(Int32Array, KEYS + 1);
  const inputs = {
    ...{ step, slot, turn, couplings, firstDetour: byKey, nextEnding: byKey },
    firstEnding: new Zeros(Int32Array, FRAMED_SIDE ** 2),
    detours: new Zeros(Int32Array, DETOUR_SIZE * DETOURS),
  };
  const kernel = new Kernel(DETOURS_KERNEL, inputs);
  kernel.call.listDetours();
  const table = { firstDetour: kernel.own.firstDetour.slice(), detours: kernel.own.detours.slice() };
  kernel.release();
  return table;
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
