import type { Random } from '../../support/random.js';
import { CELLS_PER_STEP, type Steps } from '../../support/steps.js';
import { maximise, walkEverywhere } from './cover.js';
import { exhaust, LARGEST_EXHAUSTED } from './exhaust.js';
import { grow } from './grow.js';
import { fillHoles } from './holes.js';
import { anyLoop } from './loop.js';
import type { Problem } from './problem.js';
import { Relaxation } from './relaxation.js';
import { Search } from './search.js';
import { Settler } from './settle.js';
import { oneStrand } from './strand.js';
import { Workspace } from './workspace.js';

export interface Repaired {
  readonly path: Int32Array;
  /** No string on this graph is longer than both this and `RepairRequest.rival`. */
  readonly bound: number;
  /** The effort that was spent. */
  readonly work: number;
}

export interface RepairRequest {
  /** A valid string to start from; it may be empty. */
  readonly seed: Int32Array;
  readonly bound: number;
  /** The length of a string found elsewhere, which only a longer one would replace. */
  readonly rival: number;
  /** Vertices that the search may look at, beyond the work that every board of its size needs. */
  readonly effort: number;
}

const LARGEST_RELAXATION = 30_000;
/** The proof may touch this many matrix entries for each vertex that the search may look at. */
const ENTRIES_PER_VERTEX = 12;
const ROUNDS_WITH_PROOF = 3;

/**
 * Closes the gap between a string and its bound from both sides. Each round finds a new cover by paths and loops, joins
 * it into one strand and lengthens that. While a gap remains, ever costlier proofs try to lower the bound.
 */
class Repair {
  private path: Int32Array;
  private bound: number;
  private readonly settler: Settler;
  private readonly workLimit: number;
  private relaxation?: Relaxation;

  constructor(
    private readonly problem: Problem,
    private readonly request: RepairRequest,
    private readonly random: Random,
    workspace: Workspace,
  ) {
    const { graph, closed, start } = problem;
    this.path = closed && request.seed.length === 0 ? anyLoop(graph, Math.max(0, start)) : request.seed;
    this.bound = request.bound;
    this.settler = new Settler(problem, walkEverywhere(problem, this.path, random), random, workspace);
    this.workLimit = request.effort + 30 * graph.size;
  }

  get result(): Repaired {
    return { path: this.path, bound: this.bound, work: this.settler.work };
  }

  /** Says whether it was told to stop. */
  *closeGap(): Steps<boolean> {
    const { settler, workLimit } = this;
    for (let round = 0; this.hasGap && settler.work < workLimit; round++) {
      if (!(yield* this.cover(round))) return true;
      if (!this.hasGap) break;
      if (yield* this.lengthen(round)) return true;
      if (round < ROUNDS_WITH_PROOF) yield* this.relax();
      if (round === 0) this.exhaust();
      if (yield { stage: 'Growing', done: settler.work / workLimit }) return true;
    }
    return false;
  }

  /** Moves unvisited cells to the outline, if this string is the one that will be kept. */
  *tidy(): Steps<void> {
    const { problem, path, settler, request } = this;
    if (path.length <= request.rival || path.length === problem.graph.size) return;
    const search = new Search(problem, [{ path, closed: problem.closed }], settler, this.random);
    yield* fillHoles(search, settler.work + request.effort / 4 + 40 * problem.graph.size);
    this.path = search.best();
  }

  /** The length to beat. */
  private get longest(): number {
    return Math.max(this.path.length, this.request.rival);
  }

  private get hasGap(): boolean {
    return this.longest < this.bound;
  }

  /** Finds a maximum 2-matching, whose size also bounds the string. Returns whether it finished. */
  private *cover(round: number): Steps<boolean> {
    const { problem, settler } = this;
    if (round > 0) settler.use(walkEverywhere(problem, new Int32Array(0), this.random));
    if (!(yield* maximise(problem, settler.links, settler.workspace))) return false;
    settler.work += 10 * problem.graph.size;
    // A string is such a set of links, with as many links as cells if closed and one fewer if open.
    const { count } = settler.links;
    this.bound = Math.min(this.bound, problem.closed ? count & ~1 : count + 1);
    return true;
  }

  /** Makes one strand of the cover and grows it, for longer in each round. Says whether it was told to stop. */
  private *lengthen(round: number): Steps<boolean> {
    const { size } = this.problem.graph;
    const search = yield* oneStrand(this.problem, this.settler, this.random);
    if (!search) return false;
    const patience = Math.min(this.request.effort / 10, 60 * size + 20_000) * (round + 1) + 10 * size;
    const stopped = yield* grow(search, { target: this.bound, workLimit: this.workLimit, patience });
    if (search.links.visited > this.path.length) this.path = search.best();
    return stopped;
  }

  private *relax(): Steps<void> {
    if (!this.hasGap || this.problem.graph.size > LARGEST_RELAXATION) return;
    this.relaxation ??= new Relaxation(this.problem);
    const effort = (this.request.effort * ENTRIES_PER_VERTEX) / ROUNDS_WITH_PROOF;
    this.bound = Math.min(this.bound, yield* this.relaxation.prove(this.longest, effort));
  }

  private exhaust(): void {
    if (!this.hasGap || this.problem.graph.size > LARGEST_EXHAUSTED) return;
    const { path, finished } = exhaust(this.problem, this.longest, this.request.effort / 2);
    this.path = path ?? this.path;
    if (finished) this.bound = this.longest;
  }
}

/** Grows a string to the longest that can be found, and lowers the bound to the least that can be proved. */
export function* repair(problem: Problem, request: RepairRequest, random: Random): Steps<Repaired> {
  const workspace = new Workspace(problem.graph);
  if (request.seed.length > 0 && problem.graph.size > CELLS_PER_STEP && (yield { stage: 'Covering', done: 0 }))
    return { path: request.seed, bound: request.bound, work: 0 };
  const job = new Repair(problem, request, random, workspace);
  if (!(yield* job.closeGap())) yield* job.tidy();
  workspace.release();
  return job.result;
}
