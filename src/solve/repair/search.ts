import { neighboursOf } from '../../graph/graph.js';
import { type Strand, startingAt } from '../../graph/links.js';
import type { Random } from '../../support/random.js';
import type { Problem } from './problem.js';
import type { Settler } from './settle.js';
import { TrackedLinks } from './tracked-links.js';

const NEARBY = 24;
const JOIN_SEARCH_LIMIT = 200;
const CROSSINGS_WANTED = 12;

/**
 * Local search on a cover by paths and loops, with undo. Every change is a kick (perturbation): force one link or drop
 * one vertex, and then remove the loose ends that this leaves.
 */
export class Search {
  readonly links: TrackedLinks;
  /** The cover's ends, between changes. */
  private ends: number[];

  constructor(
    readonly problem: Problem,
    strands: readonly Strand[],
    readonly settler: Settler,
    readonly random: Random,
  ) {
    this.links = new TrackedLinks(settler.workspace, strands);
    settler.use(this.links);
    this.ends = strands.flatMap(({ path, closed }) => (closed ? [] : [path[0], path[path.length - 1]]));
  }

  get work(): number {
    return this.settler.work;
  }

  /** Returns a function that restores the present state, valid until the next commit. */
  checkpoint(): () => void {
    const { ends } = this;
    const mark = this.links.journal.length;
    return () => {
      this.settler.work += this.links.journal.length - mark;
      this.links.undo(mark);
      this.ends = ends;
    };
  }

  /** Kicks, settles and joins. Says whether one strand of at least `floor` vertices came of it; if not, undo. */
  reshape(kick: (settler: Settler) => void, floor: number, reach: number): boolean {
    const { links } = this;
    let read = links.journal.length;
    if (!this.change(kick, floor, reach, Infinity)) return false;
    // A strand that has split off holds a vertex that the journal names.
    for (let failures = 0; links.parts > 1; read++) {
      if (read >= links.journal.length) return false;
      const entry = links.journal[read];
      const v = entry < 0 ? ~entry : entry;
      while (this.isMinor(v)) {
        if (!this.tryJoin(v, floor, Math.min(reach, NEARBY)) && ++failures > 10) return false;
      }
    }
    return true;
  }

  /** Whether v's strand has at most half of the visited vertices. */
  isMinor(v: number): boolean {
    const { links } = this;
    this.settler.work++;
    return links.parts > 1 && links.degree[v] > 0 && 2 * links.sizeOf(v) <= links.visited;
  }

  /** Tries once to join v's strand to another. A change that does no harm is kept, as it opens other ways. */
  tryJoin(v: number, floor: number, reach = NEARBY): boolean {
    const { links } = this;
    const { parts, visited } = links;
    const [from, to] = this.crossingNear(v);
    const undo = this.checkpoint();
    const settled = this.change((settler) => settler.force(from, to), floor, reach, JOIN_SEARCH_LIMIT + 4 * reach);
    if (settled && links.parts < parts) return true;
    if (!settled || links.parts > parts || links.visited < visited) undo();
    return false;
  }

  /** Removes the whole strand through v from the cover. */
  dissolve(v: number): void {
    const { links } = this;
    for (const doomed = [v]; doomed.length > 0; ) {
      const u = doomed.pop() as number;
      for (let slot = 0; slot < links.degree[u]; slot++) doomed.push(links.mates[2 * u + slot]);
      links.clear(u);
    }
    this.ends = this.ends.filter((end) => links.degree[end] === 1);
  }

  /** The strand through the start, or else the longest. */
  best(): Int32Array {
    return mainStrand(this.links.strands(), this.problem.start);
  }

  private change(kick: (settler: Settler) => void, floor: number, reach: number, limit: number): boolean {
    const { settler, links } = this;
    settler.begin(this.ends);
    settler.reach = reach;
    settler.limit = limit;
    settler.work += 20;
    kick(settler);
    if (!settler.settle(floor - 3, settler.work + 20 * Math.min(links.size, limit) + 2000)) return false;
    if (links.ends > 0) settler.extend();
    this.ends = links.ends > 0 ? settler.ends() : [];
    return links.visited >= floor;
  }

  /** A random move that leaves v's strand, from among the first that are met along it. */
  private crossingNear(v: number): [number, number] {
    const { links, random } = this;
    const { first, to } = this.problem.graph;
    let chosen: [number, number] = [v, random.pick(neighboursOf(this.problem.graph, v))];
    let found = 0;
    let u = v;
    let previous = links.mates[2 * v + random.below(2)];
    for (let left = 2 * links.sizeOf(v); left > 0 && found < CROSSINGS_WANTED; left--) {
      for (let arc = first[u]; arc < first[u + 1]; arc++) {
        if (links.has(u, to[arc]) || links.together(u, to[arc])) continue;
        if (random.below(++found) === 0) chosen = [u, to[arc]];
      }
      this.settler.work += 2 * (first[u + 1] - first[u]);
      const next = links.after(u, previous);
      if (next === v && links.ends === 0) break;
      [previous, u] = [u, next < 0 ? previous : next];
    }
    return chosen;
  }
}

/** The vertices of the strand through `start`, from there, or else of the longest strand. */
function mainStrand(strands: readonly Strand[], start: number): Int32Array {
  const candidates = start < 0 ? strands : strands.filter(({ path }) => path.includes(start));
  if (candidates.length === 0) return new Int32Array(0);
  return startingAt(
    candidates.reduce((a, b) => (b.path.length > a.path.length ? b : a)),
    start,
  );
}
