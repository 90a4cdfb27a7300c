// An uncrossed string is grown by annealing, with a rising weight (the pressure) for each move. A large island gets one
// long run. On a small one chance matters more, so it gets many, and the smallest are searched exhaustively, which is a
// proof.

import { placeIn } from '../../graph/graph.js';
import { islandsOf } from '../../graph/structure.js';
import { depthsIn } from '../../mask/image/morphology.js';
import { type Board, isOnOutline } from '../../model/board.js';
import type { Motion } from '../../model/geometry/symmetry.js';
import type { TourString } from '../../model/tour.js';
import { Random } from '../../support/random.js';
import { CELLS_PER_STEP, type Steps, within } from '../../support/steps.js';
import { taskJob } from '../jobs.js';
import { cellsIn, type Form, formsOf, type SymmetricIsland, stringOf } from '../symmetry/forms.js';
import { longestPiece } from '../symmetry/pieces.js';
import { GrowingString } from './growing-string.js';
import { lengthened } from './lengthen.js';
import { MoveGrid } from './move-grid.js';
import { seedPiece } from './seed.js';
import type { Weights } from './weights.js';
import { windowTablesFor } from './window.js';

export interface UncrossedTask {
  /** The island and its images, with a bare rim. The figure's cells are this board's. */
  readonly board: Board;
  readonly motion?: Motion;
  readonly figure: SymmetricIsland;
  readonly weights: Weights;

  readonly bound: number;
  /** In steps of search. */
  readonly budget: number;
  readonly seed: number;
  /** The effort for laying it anew in strips, which would break a pattern or a symmetry. */
  readonly relaying: number;
}

export interface Uncrossed {
  readonly string: TourString;
  /** Whether no string on this figure is longer. */
  readonly isLongest: boolean;
}

/** The pressure at the start and the end. A large string needs a low start, so that its moves become parallel. */
const PRESSURES = { small: [2.3, 4], large: [1.4, 2.8] };
const LONGEST_RUN_PER_CELL = 30_000;
const LARGEST_EXHAUSTED = 42;
export const SMALL_ISLAND = 130;
const WORK_PER_STEP = 100_000;

/**
 * A random string avoids the outline, where it has fewer choices. This weight makes up for that, and keeps the shape
 * crisp.
 */
const OUTLINE_WEIGHT = 1.5;
const TRIES_AT_A_SEED = 16;

/**
 * A string begins where the shape is thickest, as it may never grow out of a limb. Later tries begin in more places.
 */
function rootChooser(
  { board, figure: { graph } }: UncrossedTask,
  random: Random,
): (roots: Int32Array, tries: number) => number {
  const depth = depthsIn(board);
  const [largest] = islandsOf(graph).islands;
  const roomAt = (v: number): number => (placeIn(largest, v) < 0 ? 0 : depth[graph.cell[v]]);
  return (roots, tries) => {
    const drawn = tries === 0 ? roots : roots.subarray(0, TRIES_AT_A_SEED - tries).map(() => random.pick(roots));
    return drawn.reduce((best, v) => (roomAt(v) > roomAt(best) ? v : best));
  };
}

function* grown(task: UncrossedTask, grid: MoveGrid, random: Random): Steps<Uncrossed> {
  const { board, figure, budget, weights } = task;
  const { graph, order } = figure;
  const clearance = grid.clearanceOn(graph);
  const size = graph.size / order;
  let forms = formsOf(figure).sort((a, b) => Number(b === 'reversed') - Number(a === 'reversed'));
  let string: TourString = { closed: figure.closed, cells: new Int32Array(0) };
  const offer = (form: Form, piece?: Int32Array): void => {
    if (piece && cellsIn(figure, piece.length, piece[0], piece[piece.length - 1]) > string.cells.length)
      string = stringOf(figure, form, piece);
  };
  grid.reset(graph);
  if (size <= LARGEST_EXHAUSTED) {
    forms = forms.filter((form) => {
      const { piece, finished } = longestPiece(figure, form, {
        toBeat: string.cells.length,
        workLimit: 2 * budget,
        clearance,
      });
      offer(form, piece);
      return !finished;
    });
  }
  if (forms.length === 0) return { string, isLongest: true };

  const isOnAxis = new Uint8Array(board.on.length);
  for (const v of figure.fixed) isOnAxis[graph.cell[v]] = 1;
  const ground = { grid, weights, isOnAxis, tables: windowTablesFor(grid) };
  const isSmall = size <= SMALL_ISLAND;
  const runs = isSmall ? Math.ceil(budget / (LONGEST_RUN_PER_CELL * size)) : 1;
  const [low, high] = PRESSURES[isSmall ? 'small' : 'large'];
  const choose = rootChooser(task, random);
  if (size > CELLS_PER_STEP && (yield { stage: 'Preparing', done: 1 })) return { string, isLongest: false };
  let isStopped = false;
  for (let run = 0; run < runs && forms.length > 0 && string.cells.length < task.bound && !isStopped; ) {
    const form = forms[run % forms.length];
    grid.reset(graph);
    let piece: Int32Array | undefined;
    for (let tries = 0; tries < TRIES_AT_A_SEED && !piece; tries++)
      piece = seedPiece(figure, form, clearance, random, (roots) =>
        isSmall ? random.pick(roots) : choose(roots, tries),
      );
    if (!piece) {
      forms = forms.filter((other) => other !== form);
      continue;
    }
    offer(form, piece);
    for (const id of graph.cell) weights.cell[id] = !isSmall && isOnOutline(board, id) ? OUTLINE_WEIGHT : 1;
    const growing = new GrowingString(figure, form, piece, ground, random);
    const doneAt = (work: number): number => (work * runs) / budget;
    while (doneAt(growing.work) < 1 && !isStopped) {
      const pause = growing.work + WORK_PER_STEP;
      growing.sweepUntil(
        (work) => work >= pause || doneAt(work) >= 1,
        (work) => low + (high - low) * doneAt(work),
      );
      isStopped = (yield { stage: 'Growing', done: (run + Math.min(1, doneAt(growing.work))) / runs }) === true;
    }
    offer(
      form,
      growing.finish().map((id) => placeIn(graph.cell, id)),
    );
    run++;
  }
  return { string, isLongest: false };
}

/** The share of the time that growing takes, where the string is then lengthened. */
const GROWING_SHARE = 0.7;

function* uncrossedSteps(task: UncrossedTask): Steps<Uncrossed> {
  const { board, figure, relaying: effort } = task;
  const random = new Random(task.seed);
  const grid = new MoveGrid(board, task.motion);
  const found = yield* within(grown(task, grid, random), 0, effort > 0 ? GROWING_SHARE : 1);
  const { length } = found.string.cells;
  if (effort === 0 || found.isLongest || length < 2 || length >= task.bound) return found;
  if (yield { stage: 'Filling', done: GROWING_SHARE }) return found;
  const lengthening = {
    board,
    graph: figure.graph,
    grid,
    keepsStart: figure.start >= 0,
    keepsEnd: figure.end >= 0,
    effort,
  };
  const string = yield* within(lengthened(found.string, lengthening, random), GROWING_SHARE, 1);
  return { string, isLongest: false };
}

export const UNCROSSED_JOB = taskJob('uncrossed', uncrossedSteps);
