import { Links, startingAt } from '../../graph/links.js';
import type { Board, Point } from '../../model/board.js';
import { parsePoint } from '../../model/cells.js';
import type { Pixels } from '../../model/pixels.js';
import { type Solution, solutionOf } from '../../model/solution.js';
import { movesIn, type Tour, type TourString } from '../../model/tour.js';
import { checkChoice, checkNumber, checkWhole, InputError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { Random } from '../../support/random.js';
import { type RunOptions, run, type Steps } from '../../support/steps.js';
import { grouped } from '../../support/words.js';
import { imageUnder } from '../symmetry/shape.js';
import { Flipper } from './flips.js';
import { type Frame, type Loom, loomOf } from './loom.js';
import { type Costs, PATTERN_NAMES, PATTERNS, type Pattern, type PatternName } from './patterns.js';

export interface PatternOptions {
  readonly pattern?: PatternName | Pattern;
  /** The cell that rings, rays and spirals go around: by default the shape's centre of mass. */
  readonly center?: string | Point;
  /** The image whose edges the pattern `picture` follows. */
  readonly guide?: Pixels;
  /** Multiplies the steps spent on repair and on a pattern. */
  readonly effort?: number;
  readonly seed?: number;
}

/** A step that counts crossings takes half as long again, and such patterns need fewer. */
const STEPS_PER_CELL = { plain: 4200, crossings: 2700 };
/** Even a small board gets this many steps, which take no noticeable time. */
const LEAST_STEPS = 600_000;
const [HOT, COLD] = [0.85, 0.1];
const PATTERN_STREAM = -2;

export function effortOf({ effort }: PatternOptions): number {
  return checkNumber('--effort', effort ?? 1, 0.001, 10_000);
}

function centreOfMass({ width, on, cells }: Board): Point {
  let [x, y] = [0, 0];
  for (let id = 0; id < on.length; id++) {
    x += on[id] * (id % width);
    y += on[id] * Math.floor(id / width);
  }
  return [x / cells, y / cells];
}

/** Checks the pattern's options, and gives its costs if there is one. */
export function costsFor(board: Board, { pattern, center, guide }: PatternOptions): Costs | undefined {
  if (pattern === undefined) {
    if (center !== undefined) throw new InputError('--center is for a pattern. Add --pattern rings, rays or spiral.');
    return undefined;
  }
  const chosen: Pattern =
    typeof pattern === 'function' ? pattern : PATTERNS[checkChoice('--pattern', pattern, PATTERN_NAMES)];
  if (board.cells > LIMITS.patternCells) {
    throw new InputError(
      `A pattern on ${grouped(board.cells)} cells is over the limit of ${grouped(LIMITS.patternCells)}. Lower --cells.`,
    );
  }
  return chosen({
    board,
    guide,
    centre: center === undefined ? centreOfMass(board) : parsePoint(board.height, center),
  });
}

function frameOf({ board, strings, symmetry }: Solution): Frame {
  const image = symmetry ? imageUnder(board, symmetry) : (id: number): number => id;
  const stringAt = new Int32Array(board.on.length).fill(-1);
  strings.forEach(({ cells }, index) => {
    for (const id of cells) stringAt[id] = index;
  });
  const vertexAt = new Int32Array(board.on.length).fill(-1);
  const cell: number[] = [];
  stringAt.forEach((string, id) => {
    if (string >= 0 && id <= image(id)) vertexAt[id] = vertexAt[image(id)] = cell.push(id) - 1;
  });
  const stringOf = Int32Array.from(cell, (id) => Math.min(stringAt[id], stringAt[image(id)]));
  return { board, cell: Int32Array.from(cell), vertexAt, image, stringOf };
}

function eachMove({ strings }: Tour, visit: (from: number, to: number) => void): void {
  for (const string of strings) {
    for (let step = 0; step < movesIn(string); step++)
      visit(string.cells[step], string.cells[(step + 1) % string.cells.length]);
  }
}

/** The strings that the flipper now holds, each in the place and from the first cell of the one it was. */
function unfolded(tour: Tour, { board, cell, vertexAt, image }: Frame, loom: Loom, flipper: Flipper): TourString[] {
  const links = new Links(board.on.length);
  const lay = (from: number, to: number): void => {
    if (!links.has(from, to)) links.link(from, to);
  };
  for (const [v, w] of flipper.moves()) {
    const target = loom.twist[loom.to.indexOf(w, 8 * v)] ? image(cell[w]) : cell[w];
    lay(cell[v], target);
    lay(image(cell[v]), image(target));
  }
  // A move that is its own image is the middle of an open string, and stays.
  eachMove(tour, (from, to) => vertexAt[from] === vertexAt[to] && lay(from, to));
  const strands = links.strands();
  const strandAt = new Int32Array(board.on.length).fill(-1);
  strands.forEach(({ path }, index) => {
    for (const id of path) strandAt[id] = index;
  });
  return tour.strings.map(({ closed, cells }) => ({
    closed,
    cells: cells.length < 2 ? cells : startingAt(strands[strandAt[cells[0]]], cells[0]),
  }));
}

/** The quantiles of the exponential distribution, from harmonic sums: engines may round logarithms differently. */
function exponentials(count: number): Float64Array {
  let sum = 0;
  return new Float64Array(count).map((_, i) => {
    sum += 1 / (count - i);
    return sum;
  });
}

/**
 * Simulated annealing. Each try may raise the cost by a random allowance that shrinks as the work goes on, so the
 * tour first melts and then sets in large, even domains. No flip splits a string, so it can stop at any time.
 */
export function* reshapeSteps(solution: Solution, options: PatternOptions, costs: Costs): Steps<Solution> {
  const seed = checkWhole('--seed', options.seed ?? solution.seed ?? 1, 0);
  const budget =
    effortOf(options) *
    Math.max(LEAST_STEPS, STEPS_PER_CELL[costs.crossing ? 'crossings' : 'plain'] * solution.visited);
  const random = new Random(seed, PATTERN_STREAM);
  const frame = frameOf(solution);
  const loom = loomOf(frame, costs);
  const links = new Links(loom.size);
  eachMove(solution, (from, to) => {
    const [v, w] = [frame.vertexAt[from], frame.vertexAt[to]];
    if (v !== w && !links.has(v, w)) links.link(v, w);
  });
  const flipper = new Flipper(loom, links, random);
  const allowances = exponentials(1024);
  for (let v = 0; flipper.work < budget; ) {
    const done = flipper.work / budget;
    if (yield { stage: 'Patterning', done }) break;
    const heat = HOT + (COLD - HOT) * done;
    for (let tries = 0; tries < 1000; tries++, v = v + 1 === loom.size ? 0 : v + 1)
      flipper.tryAt(v, heat * allowances[random.bits() & 1023]);
  }
  const pattern = typeof options.pattern === 'string' ? options.pattern : 'custom';
  const strings = unfolded(solution, frame, loom, flipper);
  return solutionOf({ board: solution.board, strings }, { ...solution, seed, pattern }, solution.notices);
}

/** Gives a tour a pattern. It keeps its cells, its strings, their first cells and its symmetry. */
export async function reshape(solution: Solution, options: PatternOptions & RunOptions): Promise<Solution> {
  const costs = costsFor(solution.board, options);
  return costs ? run(reshapeSteps(solution, options, costs), options) : solution;
}
