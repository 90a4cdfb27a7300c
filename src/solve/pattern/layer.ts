// Strings in separate parts of a shape do not affect each other, so they get their pattern as separate tasks.

import { UnionFind } from '../../graph/structure.js';
import { maskWhere, patchesOf } from '../../mask/image/morphology.js';
import { type Board, colorsOn, isMulticolored, makeBoard } from '../../model/board.js';
import { imageUnder, type Motion } from '../../model/geometry/symmetry.js';
import type { SearchRequest, TourRequest } from '../../model/request.js';
import type { Tour, TourString } from '../../model/tour.js';
import { groupAtEach, groupedBy } from '../../support/groups.js';
import { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import { runTasks, taskJob, type WorkerPool } from '../jobs.js';
import { isLace } from '../lace/lace.js';
import { type Annealed, annealed, PATTERN_STREAM } from './anneal.js';
import { costsFor, costsInColor } from './costs.js';
import { avoiding } from './layers.js';
import { annealingFor } from './plan.js';

export interface LayerTask extends Tour {
  /** The strings of the layers that have their pattern already. */
  readonly above: readonly TourString[];
  readonly options: SearchRequest;
  /** The seed that chooses an ornament. */
  readonly laceSeed: number;
  readonly motion?: Motion;
  readonly request?: TourRequest;
  /** The share of the layer's cells that these strings have. */
  readonly share?: number;
}

export interface PatternedLayer extends Annealed {
  readonly ornament?: number;
}

/** Each task works out the costs of the whole board, so there are only so many. */
const MOST_TASKS = 8;
const MILLISECONDS_PER_CELL = 0.15;

/** The cells of a layer's colour, on the whole grid. */
function ownColor({ board, strings }: LayerTask): Board {
  const colorAt = colorsOn(board);
  return makeBoard(
    maskWhere(board, (id) => colorAt[id] === colorAt[strings[0].cells[0]]),
    board,
  );
}

function* taskSteps(task: LayerTask): Steps<PatternedLayer> {
  if (yield { stage: 'Patterning', done: 0 }) return { strings: task.strings, done: 0 };
  const { board, above, options } = task;
  const own = isMulticolored(board) ? ownColor(task) : undefined;
  // A layer keeps within its colour, or else off the layers above. Lace would be spoilt by giving way to those.
  const costs = own
    ? costsInColor(board, own, [0, 0], options)
    : avoiding(costsFor(board, options), { board, strings: isLace(options) ? [] : above });
  const annealing = annealingFor(own ?? board, { ...options, seed: task.laceSeed }, costs, task.motion);
  const made = yield* annealed(task, { ...task, ...annealing, random: new Random(options.seed, PATTERN_STREAM) });
  return { ...made, ornament: annealing.lace?.ornament };
}

export const PATTERN_JOB = taskJob('patterns', taskSteps);

const cellsIn = (strings: readonly TourString[]): number => strings.reduce((sum, { cells }) => sum + cells.length, 0);

/** The strings in groups of like size. Those that share a part of the shape, or mirror each other, stay together. */
function groupsOf({ board, strings, motion }: LayerTask): TourString[][] {
  if (strings.length === 1) return [[...strings]];
  const parts = patchesOf(board);
  const partAt = groupAtEach(board.on.length, parts);
  const image = imageUnder(board, motion);
  const joined = new UnionFind(parts.length);
  for (const { cells } of strings)
    for (const id of [...cells, image(cells[0])]) joined.union(partAt[cells[0]], partAt[id]);
  const groups: TourString[][] = Array.from({ length: MOST_TASKS }, () => []);
  for (const together of groupedBy(strings, ({ cells }) => joined.find(partAt[cells[0]])).values())
    groups.reduce((least, group) => (cellsIn(group) < cellsIn(least) ? group : least)).push(...together);
  return groups.filter(({ length }) => length > 0);
}

export function* patternedLayer(layer: LayerTask, pool?: WorkerPool): Steps<PatternedLayer> {
  const groups = groupsOf(layer);
  const tasks = groups.map((strings) => ({
    input: { ...layer, strings, share: cellsIn(strings) / cellsIn(layer.strings) },
    cost: MILLISECONDS_PER_CELL * layer.options.effort * cellsIn(strings),
  }));
  const results = yield* runTasks(PATTERN_JOB, tasks, pool);
  const madeOf = new Map(
    groups.flatMap((group, task) => group.map((string, at) => [string, results[task].strings[at]])),
  );
  const done = results.reduce((sum, result) => sum + result.done, 0) / results.length;
  return {
    strings: layer.strings.map((string) => madeOf.get(string) as TourString),
    done,
    ornament: results[0].ornament,
  };
}
