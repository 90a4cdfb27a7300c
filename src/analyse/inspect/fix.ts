import { crop } from '../../mask/image/resample.js';
import {
  type Board,
  type BoardOptions,
  boundsOf,
  isCell,
  isOnOutline,
  type Mask,
  makeBoard,
  pointOf,
} from '../../model/board.js';
import { INSPECTING } from '../../model/options/analysis.js';
import { checkedWithDefaults } from '../../model/options/option.js';
import { unvisitedBy } from '../../model/tour.js';
import { quickTour } from '../../solve/solve.js';
import { noTour } from '../../support/errors.js';
import { Random } from '../../support/random.js';
import { type RunOptions, run, type Steps, within } from '../../support/steps.js';

export interface Fix {
  /**
   * It has a complete tour, one string an island, and keeps its colours and any rules.
   * Its grid is larger only where a cell was added beyond the edge.
   */
  readonly mask: Mask;
  /** Ids on `mask`. */
  readonly added: number[];
  readonly removed: number[];
  /** How many of the removed cells did not lie on the outline. */
  readonly holes: number;
}

export interface FixOptions extends BoardOptions {
  /** By default the tour is closed, which gives an open one too. */
  readonly closed?: boolean;
}

/** The cells that all trials together may solve, and the most trials. */
const TRIAL_CELLS = 400_000;
const MOST_TRIALS = 400;
const HOLE_COST = 3;

interface Trial {
  readonly added: number[];
  readonly removed: number[];
  readonly holes: number;
  readonly cost: number;
}

function changed(board: Board, added: readonly number[], removed: readonly number[]): Board {
  const on = board.on.slice();
  for (const id of added) on[id] = 1;
  for (const id of removed) on[id] = 0;
  return { ...board, on, cells: board.cells + added.length - removed.length };
}

/** The board's colours, with each added cell in that of a neighbour. Cells are added only beside the shape. */
function colorsWith(board: Board, added: readonly number[]): Uint8Array | undefined {
  const colors = board.colors?.slice();
  for (const id of added) {
    const [x, y] = pointOf(board, id);
    const beside = [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ].find(([u, v]) => isCell(board, u, v)) ?? [x, y];
    const from = 3 * (beside[1] * board.width + beside[0]);
    colors?.copyWithin(3 * id, from, from + 3);
  }
  return colors;
}

/** Adds some cells, solves, and takes away what stays unvisited, until the tour is complete. */
function* attempt(board: Board, extra: readonly number[], closed: boolean, effort: number): Steps<Trial> {
  const dropped = new Set<number>();
  for (;;) {
    const added = extra.filter((id) => !dropped.has(id));
    const removed = [...dropped].filter((id) => board.on[id]);
    const trial = changed(board, added, removed);
    const tour = trial.cells > 0 ? yield* quickTour(trial, { closed, effort }) : undefined;
    if (!tour) return { added, removed, holes: 0, cost: Infinity };
    const unvisited = unvisitedBy(tour);
    for (const id of unvisited) dropped.add(id);
    // Taking a cell away can forbid moves that must stay inside; otherwise the tour just found still stands.
    if (board.inside && unvisited.length > 0) continue;
    const lost = [...dropped].filter((id) => board.on[id]);
    const kept = extra.filter((id) => !dropped.has(id));
    const holes = lost.filter((id) => !isOnOutline(board, id)).length;
    return { added: kept, removed: lost, holes, cost: kept.length + lost.length + HOLE_COST * holes };
  }
}

/** The empty squares beside the shape that lie within a leap of a cell. */
function squaresNear(board: Board, id: number): number[] {
  const reach = board.piece[1] + 1;
  const squares: number[] = [];
  const [left, top] = [(id % board.width) - reach, Math.floor(id / board.width) - reach];
  for (let y = Math.max(0, top); y <= Math.min(board.height - 1, top + 2 * reach); y++) {
    for (let x = Math.max(0, left); x <= Math.min(board.width - 1, left + 2 * reach); x++) {
      const touches =
        isCell(board, x - 1, y) || isCell(board, x + 1, y) || isCell(board, x, y - 1) || isCell(board, x, y + 1);
      if (touches && !isCell(board, x, y)) squares.push(y * board.width + x);
    }
  }
  return squares;
}

/**
 * Removing the cells that the longest tour misses always leaves a complete tour. One added cell can save many of
 * them, at a neck or a tip, so a local search tries additions near the missed cells, and keeps what changes least.
 */
export function* fixSteps(mask: Mask, options: FixOptions = {}): Steps<Fix> {
  const { closed } = checkedWithDefaults(INSPECTING, options);
  const { piece, inside } = makeBoard(mask, options);
  const padded = crop(mask, { left: -1, top: -1, width: mask.width + 2, height: mask.height + 2 });
  // The trials have no use for colours, and would each digest them.
  const board = makeBoard({ ...padded, colors: undefined }, { piece, inside });
  const random = new Random(1);
  const trials = Math.min(MOST_TRIALS, Math.floor(TRIAL_CELLS / board.cells));
  let best = yield* within(attempt(board, [], closed, 1), 0, 0, 'Fixing');
  let current = best;
  for (let trial = 0; trial < trials && best.cost > 1; trial++) {
    if (yield { stage: 'Fixing', done: trial / trials }) break;
    const missed =
      current.cost === Infinity ? unvisitedBy({ board, strings: [] }) : [...current.removed, ...current.added];
    const near = random.shuffle(squaresNear(board, random.pick(missed)));
    const kept = random.below(3) === 0 ? random.shuffle([...current.added]).slice(1) : current.added;
    const count = kept === current.added ? 1 + random.below(current.cost > 8 ? 6 : 2) : random.below(2);
    const extra = [...new Set([...kept, ...near.slice(0, count)])];
    const tried = yield* within(attempt(board, extra, closed, 0.004), trial / trials, trial / trials, 'Fixing');
    if (tried.cost <= current.cost) current = tried;
    if (tried.cost < best.cost) best = tried;
  }
  if (best.cost === Infinity)
    throw noTour(
      'not-found',
      'No small change gives this board a complete tour. Use a larger board, or raise [cells].',
    );

  const fixed = {
    ...changed(board, best.added, best.removed),
    colors: colorsWith({ ...board, colors: padded.colors }, best.added),
  };
  const used = boundsOf(fixed);
  const [left, top] = [Math.min(1, used.left), Math.min(1, used.top)];
  const width = Math.max(mask.width + 1, used.left + used.width) - left;
  const height = Math.max(mask.height + 1, used.top + used.height) - top;
  const moved = (id: number): number => (Math.floor(id / board.width) - top) * width + (id % board.width) - left;
  const mended = crop(fixed, { left, top, width, height });
  return {
    mask: 'piece' in mask ? makeBoard(mended, board) : mended,
    added: best.added.map(moved),
    removed: best.removed.map(moved),
    holes: best.holes,
  };
}

/** Changes as few outline cells as it can find, so that the mask has a complete tour. */
export function fix(mask: Mask, options: FixOptions & RunOptions = {}): Promise<Fix> {
  return run(fixSteps(mask, options), options);
}

/** The sizes near a scaled mask's own at which it has a complete tour, nearest first. */
export function* completeSizes(board: Board, atSize: (cells: number) => Mask, closed: boolean): Steps<number[]> {
  const own = Math.max(board.width, board.height);
  const reach = Math.min(12, Math.floor(TRIAL_CELLS / board.cells));
  const sizes: number[] = [];
  for (let step = 1; step <= 2 * reach && sizes.length < 4; step++) {
    const size = own + (step % 2 === 1 ? (step + 1) / 2 : -step / 2);
    if (yield { stage: 'Sizing', done: step / (2 * reach) }) break;
    const mask = size >= Math.max(4, 0.6 * own) ? atSize(size) : undefined;
    if (!mask?.on.includes(1)) continue;
    const other = makeBoard(mask, board);
    const tour = yield* within(
      quickTour(other, { closed, effort: 0.05 }),
      step / (2 * reach),
      step / (2 * reach),
      'Sizing',
    );
    if (tour?.visited === other.cells) sizes.push(size);
  }
  return sizes;
}
