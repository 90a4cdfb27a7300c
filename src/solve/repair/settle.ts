import type { Links } from '../../graph/links.js';
import type { Random } from '../../support/random.js';
import { capacitiesOf, type Problem } from './problem.js';
import type { Workspace } from './workspace.js';

/**
 * After this many drops without progress, ends search only for each other. Otherwise they can follow unvisited vertices
 * into one dead end after another, and undo most of the string on a speckled board.
 */
const PATIENCE = 30;
/** In effect no limit, yet still a small integer for the engine. */
const ENDLESS = 2 ** 30 - 1;

/**
 * Removes loose ends by alternating paths.
 *
 * A loose end takes a link to a neighbour; if that one is full it gives up another link, and the end has
 * moved. Degrees change only where such a path stops: at an unvisited vertex (one more is visited), at another
 * end (both are gone), or by taking an end's last link (one fewer is visited). An end that can reach none of
 * these is dropped.
 */
export class Settler {
  /** Vertices looked at so far: the measure of effort. */
  work = 0;
  /** How many vertices a search looks at for a gain before it accepts a loss, and before it gives up. */
  reach = 0;
  limit = Infinity;
  /** A vertex that no path may remove from the string. */
  pinned = -1;
  private readonly capacity: Uint8Array;
  private loose: number[] = [];
  /** Drops since the number of ends last fell. */
  private fruitlessDrops = 0;
  private fewestEnds = Infinity;

  constructor(
    private readonly problem: Problem,
    public links: Links,
    private readonly random: Random,
    readonly workspace: Workspace,
  ) {
    this.capacity = capacitiesOf(problem);
    workspace.hold(links, this.capacity);
  }

  /** Works on other links from now on. The earlier ones must not be used again. */
  use(links: Links): void {
    this.links = links;
    this.workspace.hold(links, this.capacity);
  }

  /** Forgets the bars, the lock and the pin. `ends` lists the ends that the links have now. */
  begin(ends: readonly number[]): void {
    this.workspace.call.beginTurn();
    this.fruitlessDrops = 0;
    this.fewestEnds = Infinity;
    this.loose = [...ends];
    this.pinned = -1;
  }

  /** The ends that are left. */
  ends(): number[] {
    return this.loose.filter((v, i) => this.links.degree[v] === 1 && this.loose.indexOf(v) === i);
  }

  /** Links two neighbours, whatever they must give up for it. Paths leave that link alone. */
  force(u: number, v: number): void {
    const { links } = this;
    if (links.has(u, v)) return;
    for (const end of [u, v]) {
      if (links.degree[end] < this.capacity[end]) continue;
      const mate = links.mates[2 * end + this.random.below(links.degree[end])];
      links.unlink(end, mate);
      this.loose.push(mate);
    }
    links.link(u, v);
    this.loose.push(u, v);
    this.workspace.call.lock(u, v);
  }

  /** Removes a vertex from the string until the next `begin`. */
  drop(v: number): void {
    const { mates, degree } = this.links;
    for (let slot = 0; slot < degree[v]; slot++) this.loose.push(mates[2 * v + slot]);
    this.links.clear(v);
    this.workspace.call.bar(v);
  }

  /** Leaves no more ends than the string may have. Fails once fewer than `floor` are visited, or past `workLimit`. */
  settle(floor: number, workLimit = Infinity): boolean {
    const { links, random, loose } = this;
    const { closed, start, graph } = this.problem;
    const allowed = closed ? 0 : 2;
    const stuck: number[] = [];
    for (let forced = 0; ; ) {
      if (links.visited < floor || this.work > workLimit) break;
      if (start >= 0 && links.degree[start] < this.capacity[start]) {
        if (this.move(start, true)) continue;
        if (++forced > 50) break;
        this.force(start, graph.to[graph.first[start] + random.below(graph.first[start + 1] - graph.first[start])]);
        continue;
      }
      if (links.ends <= allowed) {
        loose.push(...stuck);
        return true;
      }
      if (loose.length === 0) loose.push(...stuck.splice(0));
      const v = takeRandom(loose, random);
      if (links.degree[v] !== 1 || v === start || stuck.includes(v) || this.move(v, true)) continue;
      // An open string keeps ends that are stuck in tips, as they can go nowhere else.
      stuck.push(v);
      if (stuck.length <= allowed - Number(!closed && start >= 0)) continue;
      const lost = takeRandom(stuck, random);
      if (links.degree[lost] !== 1) continue;
      this.fruitlessDrops = links.ends < this.fewestEnds ? 0 : this.fruitlessDrops + 1;
      this.fewestEnds = Math.min(this.fewestEnds, links.ends);
      this.drop(lost);
    }
    loose.push(...stuck);
    return false;
  }

  /** Moves the ends of an open string on to unvisited vertices while any are within reach. */
  extend(): void {
    for (let grown = true; grown; ) {
      this.loose = this.ends();
      const before = this.links.visited;
      for (const v of this.random.shuffle([...this.loose])) {
        if (v !== this.problem.start && this.links.degree[v] === 1) this.move(v, false);
      }
      grown = this.links.visited > before;
    }
  }

  /** Gives `source` one more link by the shortest alternating path, if there is one. */
  private move(source: number, mayMeetEnds: boolean): boolean {
    const { call, own } = this.workspace;
    const stop = call.findPath(
      source,
      this.random.bits(),
      Math.min(ENDLESS, mayMeetEnds ? this.limit : this.reach),
      this.reach,
      Number(mayMeetEnds),
      Number(this.fruitlessDrops <= PATIENCE),
      this.pinned,
      this.problem.start,
    );
    this.work += call.workOfSearch();
    return stop >= 0 && this.flip(source, stop & 1 ? [stop >> 1] : [stop >> 1, own.before[stop]]);
  }

  /**
   * Augments along the path: follows the search back from the end of `trail` to the source, and swaps links and non-
   * links.
   */
  private flip(source: number, trail: number[]): true {
    const { links } = this;
    const { before } = this.workspace.own;
    for (let v = before[2 * trail[trail.length - 1] + 1]; v !== source; v = before[2 * before[2 * v] + 1]) {
      trail.push(v, before[2 * v]);
    }
    this.work += 4 * trail.length;
    let end = source;
    while (trail.length > 0) {
      const w = trail.pop() as number;
      const x = trail.pop();
      // On a folded graph a path can meet itself; the end then stops where it has got to.
      if (links.has(end, w) || (x === undefined ? links.degree[w] >= this.capacity[w] : !links.has(w, x))) break;
      if (x !== undefined) links.unlink(w, x);
      links.link(end, w);
      end = x ?? w;
    }
    this.loose.push(end);
    return true;
  }
}

function takeRandom(items: number[], random: Random): number {
  const at = random.below(items.length);
  const item = items[at];
  items[at] = items[items.length - 1];
  items.pop();
  return item;
}
