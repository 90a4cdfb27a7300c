import type { Links } from '../../graph/links.js';
import type { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import { joinParallelograms, maximise, walkEverywhere } from './cover.js';
import { exhaust } from './exhaust.js';
import { grow } from './grow.js';
import { fillHoles } from './holes.js';
import { joinAll } from './join.js';
import { anyLoop } from './loop.js';
import type { Problem } from './problem.js';
import { Relaxation } from './relaxation.js';
import { Search } from './search.js';
import { Settler } from './settle.js';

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

/** Most boards need less than one; heavily speckled ones need hundreds. */
const JOIN_WORK_PER_VERTEX = 400;
const LARGEST_EXHAUSTED = 150;
const LARGEST_RELAXATION = 30_000;
/** The proof may touch this many matrix entries for each vertex that the search may look at. */
const ENTRIES_PER_VERTEX = 12;

/** Grows a string to the longest that can be found, and lowers the bound to the least that can be proved. */
export function* repair(problem: Problem, request: RepairRequest, random: Random): Steps<Repaired> {
  const { graph, closed } = problem;
  const { seed, rival, effort } = request;
  let { bound } = request;
  let path = closed && seed.length === 0 ? anyLoop(graph, Math.max(0, problem.start)) : seed;
  let relaxation: Relaxation | undefined;
  const settler = new Settler(problem, walkEverywhere(problem, path, random), random);
  const workLimit = effort + 30 * graph.size;
  const target = (): number => Math.max(path.length, rival);

  for (let round = 0; target() < bound && settler.work < workLimit; round++) {
    if (round > 0) settler.links = walkEverywhere(problem, new Int32Array(0), random);
    if (!(yield* maximise(problem, settler.links))) return { path, bound, work: settler.work };
    settler.work += 10 * graph.size;
    // A string is such a set of links, with as many links as cells if closed and one fewer if open.
    bound = Math.min(bound, closed ? settler.links.count & ~1 : settler.links.count + 1);
    if (target() >= bound) break;
    const search = yield* oneStrand(problem, settler, random);

    const patience = Math.min(effort / 10, 60 * graph.size + 20_000) * (round + 1) + 10 * graph.size;
    let stopped = search !== undefined && (yield* grow(search, { target: bound, workLimit, patience }));
    if (search && search.links.visited > path.length) path = search.best();
    if (!stopped && target() < bound && graph.size <= LARGEST_RELAXATION && round < 3) {
      relaxation ??= new Relaxation(problem);
      bound = Math.min(bound, yield* relaxation.prove(target(), (effort * ENTRIES_PER_VERTEX) / 3));
    }
    if (!stopped && target() < bound && graph.size <= LARGEST_EXHAUSTED && round === 0) {
      const exhausted = exhaust(problem, target(), effort / 2);
      path = exhausted.path ?? path;
      if (exhausted.finished) bound = target();
    }
    stopped ||= (yield { stage: 'Growing', done: settler.work / workLimit }) === true;
    if (stopped) return { path, bound, work: settler.work };
  }
  if (path.length > rival && path.length < graph.size) {
    const search = new Search(problem, [{ path, closed }], settler, random);
    yield* fillHoles(search, settler.work + effort / 4 + 40 * graph.size);
    path = search.best();
  }
  return { path, bound, work: settler.work };
}

/** Turns the settler's links into a single strand. Gives nothing where that fails, or is stopped too early. */
export function* oneStrand(problem: Problem, settler: Settler, random: Random): Steps<Search | undefined> {
  const { size } = problem.graph;
  const links: Links = settler.links;
  const ends: number[] = [];
  for (let v = 0; v < size; v++) if (links.degree[v] === 1) ends.push(v);
  settler.begin(ends);
  settler.reach = 30;
  settler.limit = Infinity;
  const begun = settler.work;
  for (let slice = 1; !settler.settle(0, settler.work + 500_000); slice++) {
    if (slice > 100 + size / 100) return undefined;
    // A last resort where far searches keep failing: short ones lose cells, but keep the time in step with the size.
    if (settler.work - begun > 1000 * size) settler.limit = 20_000;
    if (yield { stage: 'Pairing', done: 1 - links.ends / ends.length }) return undefined;
  }
  const search = new Search(problem, joinParallelograms(problem, links), settler, random);
  if (yield* joinAll(search, settler.work + 100_000 + JOIN_WORK_PER_VERTEX * size))
    return search.links.visited > 0 ? search : undefined;
  const path = search.best();
  return path.length > 0
    ? new Search(problem, [{ path, closed: search.links.degree[path[0]] === 2 }], settler, random)
    : undefined;
}
