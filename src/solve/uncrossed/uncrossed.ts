// An uncrossed string cannot have a move that crosses its own image, and islands are kept clear of each other beforehand.
// Each family of islands is then one task.

import { areNeighbours, type Graph, placeIn, subgraph } from '../../graph/graph.js';
import { islandsInSteps, islandsOf } from '../../graph/structure.js';
import type { Board } from '../../model/board.js';
import { orderOf } from '../../model/geometry/symmetry.js';
import { patternsIn } from '../../model/options/search.js';
import { type Costs, isOfCrossings } from '../../model/pattern.js';
import type { SearchRequest } from '../../model/request.js';
import { joined } from '../../support/bytes.js';
import { badInput } from '../../support/errors.js';
import { message } from '../../support/messages.js';
import { Random } from '../../support/random.js';
import { checkpoint, type Steps } from '../../support/steps.js';
import { checkEnds } from '../ends.js';
import { runTasks, type Task, type WorkerPool } from '../jobs.js';
import type { IslandResult } from '../longest.js';
import { costsFor } from '../pattern/costs.js';
import { bridged } from '../repair/bridge.js';
import { islandOf, problemOn } from '../repair/island.js';
import { boundOf, formsOf, type SymmetricIsland } from '../symmetry/forms.js';
import { alongAxis } from '../symmetry/own.js';
import { familiesOf, type SymmetricSearch, symmetricIslandIn, whyClosed, withImages } from '../symmetry/strings.js';
import { clearOfEachOther, clearOfImages } from './clashes.js';
import { type Cutout, cutoutOf } from './cutout.js';
import { SMALL_ISLAND, UNCROSSED_JOB, type UncrossedTask } from './island.js';
import { type Bias, weightsFor } from './weights.js';

const WORK_PER_CELL = 20_000;
/** A small board gets extra search, to reach the known records. The hardest sizes need this much. */
const HARDEST_RECORD = 81;
const WORK_FOR_A_RECORD = { open: 45_000_000, closed: 35_000_000 };
const ROUNDS = 4;
const WORK_PER_MILLISECOND = 8000;
/** How much a pattern's costs count, and those of the grain that helps a string without one to pack. */
const PATTERN_STRENGTH = 0.8;
const GRAIN_STRENGTH = 0.5;

/** Moves pack best side by side, so one direction is a little cheaper. */
const GRAIN: Costs = { move: (_x, _y, dx, dy) => -Number(dx * dy >= 0 && Math.abs(dx) >= Math.abs(dy)) };

function workPerCell(cells: number, closed: boolean): number {
  const nearness = Math.min(cells / HARDEST_RECORD, HARDEST_RECORD / cells);
  return Math.max(
    WORK_PER_CELL,
    (WORK_FOR_A_RECORD[closed ? 'closed' : 'open'] * nearness * nearness * nearness) / HARDEST_RECORD,
  );
}

/** What counting proves of any string on an island, crossed or not. */
function* countedBound(board: Board, figure: SymmetricIsland): Steps<number> {
  const { graph, side, closed, start, end } = figure;
  if (graph.size < 2) return 0;
  const problem = problemOn(board, graph, side, closed, graph.cell[start] ?? -1);
  const island = yield* islandOf(end < 0 ? problem : bridged(problem, end));
  const most = Math.max(0, island.bound - (island.graph.size - graph.size));
  return Math.max(
    Math.min(most, closed ? 0 : figure.fixed.length),
    ...formsOf(figure).map((form) => boundOf(figure, form, most)),
  );
}

function biasFor(board: Board, plain: SearchRequest): Bias {
  if (patternsIn(plain).some(isOfCrossings))
    throw badInput(
      'contradiction',
      'The patterns chevron and stars arrange crossings, and an [uncrossed] string has none. Choose another [pattern].',
    );
  if (plain.pattern) return { costs: costsFor(board, plain), strength: PATTERN_STRENGTH, isPattern: true };
  return { costs: board.cells > SMALL_ISLAND ? GRAIN : {}, strength: GRAIN_STRENGTH, isPattern: false };
}

/** Islands that are each other's images, and the search on the first of them. */
interface Family {
  readonly members: IslandResult[];
  readonly figure: SymmetricIsland;
  /** Those of all its members. */
  readonly vertices: Int32Array;
}

/** The first member's finding, for each of some families that are kept clear of each other. */
function* searched(
  job: SymmetricSearch,
  families: readonly Family[],
  bias: Bias,
  pool?: WorkerPool,
): Steps<IslandResult[]> {
  const { graph, goal, motion } = job;
  const apart = clearOfEachOther(
    job,
    families.map(({ vertices }) => vertices),
  );
  const perCell = goal.effort * workPerCell(graph.size / orderOf(motion), goal.closed);
  const plans: (Task<UncrossedTask> & { cutout: Cutout; left: Graph })[] = [];
  for (const [
    index,
    {
      members: [first],
      figure,
      vertices,
    },
  ] of families.entries()) {
    yield* checkpoint(vertices.length);
    const cutout = cutoutOf(
      job,
      vertices.map((v) => graph.cell[v]),
    );
    const left = subgraph(apart, first.vertices);
    yield* checkpoint(vertices.length);
    // An island may have given up the move that joins a cell to its image.
    const isPivot = figure.isPivot.map((pivot, v) =>
      figure.image[v] === v || areNeighbours(left, v, figure.image[v]) ? pivot : 0,
    );
    const input: UncrossedTask = {
      board: cutout.board,
      motion: cutout.motion,
      figure: { ...figure, isPivot, graph: { ...left, cell: left.cell.map(cutout.inward) } },
      weights: weightsFor(cutout, bias),
      bound: first.bound,
      budget: (perCell * left.size) / figure.order,
      seed: new Random(goal.seed, index).bits(),
      relaying: motion || bias.isPattern ? 0 : goal.effort,
    };
    plans.push({ input, cost: input.budget / WORK_PER_MILLISECOND, cutout, left });
  }
  yield* checkpoint(graph.size);
  const results = yield* runTasks(UNCROSSED_JOB, plans, pool);
  return families.map(({ members: [first], figure }, index) => {
    const { left, cutout } = plans[index];
    const found = { ...results[index].string, cells: results[index].string.cells.map(cutout.outward) };
    const onAxis = alongAxis({ ...figure, graph: left });
    const string = onAxis && onAxis.cells.length > found.cells.length ? onAxis : found;
    // A search proves nothing of an island that gave up moves to another.
    const isProved = results[index].isLongest && left.to.length === figure.graph.to.length;
    return { ...first, string, bound: isProved ? string.cells.length : first.bound };
  });
}

/** An uncrossed string for each island, clear of all the others. */
export function* uncrossedResults(
  asked: SymmetricSearch,
  search: SearchRequest,
  pool?: WorkerPool,
): Steps<IslandResult[]> {
  const job = { ...asked, graph: clearOfImages(asked) };
  const { board, graph, goal, motion, notices } = job;
  checkEnds(board, graph, goal);
  const bias = biasFor(board, search);
  const { islands } = yield* islandsInSteps(graph);
  const start = placeIn(graph.cell, goal.start);
  const families: Family[] = [];
  for (const indices of familiesOf(job, islands)) {
    const figure = yield* symmetricIslandIn(job, islands[indices[0]], indices.length);
    const blank = {
      string: { closed: goal.closed, cells: new Int32Array(0) },
      bound: yield* countedBound(board, figure),
    };
    const members = indices.map((index) => ({
      ...blank,
      vertices: islands[index],
      holdsStart: placeIn(islands[index], start) >= 0,
    }));
    families.push({ members, figure, vertices: joined(members.map(({ vertices }) => vertices)) });
  }
  families.sort((a, b) => Number(b.members[0].holdsStart) - Number(a.members[0].holdsStart));
  const hasString = ({ members }: Family): boolean => members[0].string.cells.length > 0;
  // The first family wins where moves cross. If nothing is found, it may have blocked another for no gain.
  for (
    let roomy = families.filter(({ members }) => members[0].bound > 0), round = 0;
    round < ROUNDS && !families.some(hasString);
    round++
  ) {
    for (const [index, result] of (yield* searched(job, roomy, bias, pool)).entries()) roomy[index].members[0] = result;
    roomy = roomy.slice(1).filter(({ members }) => members[0].bound > 0);
  }
  for (const { figure, members } of families) notices.push(...whyClosed(figure, members[0].string));
  if (
    motion?.axis &&
    islands.length > islandsOf(asked.graph).islands.length &&
    families.some((family) => hasString(family) && family.members.length > 1)
  )
    notices.push(
      message(
        'adjusted',
        'A move over an axis between two cells would cross its own image, so each half has a string. An odd number of [cells] across gives one.',
        {},
        'symmetry',
      ),
    );
  return families.flatMap(({ members }) => withImages(job, members));
}
