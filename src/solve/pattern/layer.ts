// Strings in separate parts of a shape do not affect each other, so they get their pattern as separate tasks.

import { UnionFind } from '../../graph/structure.js';
import { maskWhere, patchesOf } from '../../mask/image/morphology.js';
import { colorsOn, isMulticolored, makeBoard } from '../../model/board.js';
import { imageUnder, type Motion } from '../../model/geometry/symmetry.js';
import type { Costs } from '../../model/pattern.js';
import type { SearchRequest, TourRequest } from '../../model/request.js';
import type { Tour, TourString } from '../../model/tour.js';
import { groupAtEach, groupedBy } from '../../support/groups.js';
import { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import { runTasks, taskJob, type WorkerPool } from '../jobs.js';
import { type Annealed, annealed, PATTERN_STREAM } from './anneal.js';
import { costsFor, costsInColor } from './costs.js';
import { avoiding } from './layers.js';

export interface LayerTask extends Tour {
  /** The strings of the layers that have their pattern already. */
  readonly above: readonly TourString[];
  readonly options: SearchRequest;
  readonly motion?: Motion;
  readonly request?: TourRequest;
  /** The share of the layer's cells that these strings have. */
  readonly share?: number;
}

/** Each task works out the costs of the whole board, so there are only so many. */
const MOST_TASKS = 8;
const MILLISECONDS_PER_CELL = 0.15;

/** The costs of a pattern on one layer: within its colour, or else off the layers above. */
function costsOn({ board, strings, above, options }: LayerTask): Costs {
  if (!isMulticolored(board)) return avoiding(costsFor(board, options), { board, strings: above });
  const colorAt = colorsOn(board);
  const own = maskWhere(board, (id) => colorAt[id] === colorAt[strings[0].cells[0]]);
  return costsInColor(board, makeBoard(own, board), [0, 0], options);
}

function* taskSteps(task: LayerTask): Steps<Annealed> {
  if (yield { stage: 'Patterning', done: 0 }) return { strings: task.strings, done: 0 };
  const { effort, seed } = task.options;
  return yield* annealed(task, { ...task, costs: costsOn(task), effort, random: new Random(seed, PATTERN_STREAM) });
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

export function* patternedLayer(layer: LayerTask, pool?: WorkerPool): Steps<Annealed> {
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
  return { strings: layer.strings.map((string) => madeOf.get(string) as TourString), done };
}
