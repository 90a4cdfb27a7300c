import { degreesOf, type Graph } from '../../graph/graph.js';
import type { Random } from '../../support/random.js';

const VISITED = 255;
/** How promising a free cell is with so many neighbours left. These values gave the least variance on 8 × 8. */
const PROMISE = Float64Array.of(0, 0.4, 1, 1.7, 2.2, 2.5, 2.7, 2.85, 3);

/**
 * Many walks that advance together: sequential importance sampling with resampling.
 *
 * A walk's promise is the product of its free cells' promises. Each move is drawn in proportion to the promise that
 * it leaves, and the walk's weight makes up for that choice exactly. When the weights grow uneven, walks are
 * redrawn by weight, which keeps every expectation. A finished tour has promise 1, so the first promise times
 * the mean weights is an unbiased estimate of the number of tours, however rough the promises are.
 */
export class Population {
  /** A row for each walk: each cell's free neighbours, the head included, or VISITED. */
  private ways: Uint8Array;
  private spareWays: Uint8Array;
  /** For each walk, its head times 2, plus 1 once a cell is forced to be last. */
  private heads: Int32Array;
  private spareHeads: Int32Array;
  private readonly weights: Float64Array;
  private readonly odds = new Float64Array(8);
  private readonly degrees: Uint8Array;
  private level = 0;
  /** The base-10 logarithm of the estimate so far. It is only reported, and steers nothing. */
  log10 = 0;

  constructor(
    private readonly graph: Graph,
    private readonly side: Uint8Array,
    private readonly closed: boolean,
    private readonly size: number,
    private readonly random: Random,
  ) {
    this.degrees = degreesOf(graph);
    this.ways = new Uint8Array(size * graph.size);
    this.spareWays = this.ways.slice();
    this.heads = new Int32Array(size);
    this.spareHeads = this.heads.slice();
    this.weights = new Float64Array(size);
  }

  /** Starts every walk from one of `starts`, at random. */
  begin(starts: readonly number[]): void {
    const { degrees } = this;
    const deadEnds = degrees.filter((degree) => degree === 1).length;
    this.level = 1;
    this.log10 = degrees.reduce((sum, degree) => sum + Math.log10(PROMISE[degree]), Math.log10(starts.length));
    for (let walk = 0; walk < this.size; walk++) {
      const start = this.random.pick(starts);
      const ends = deadEnds - Number(degrees[start] === 1);
      this.ways.set(degrees, walk * degrees.length);
      this.ways[walk * degrees.length + start] = VISITED;
      this.heads[walk] = 2 * start + Number(ends > 0 || this.closed);
      this.weights[walk] = ends > Number(!this.closed) ? 0 : 1 / PROMISE[degrees[start]];
    }
  }

  /** Moves every walk once. Says whether there is more to do. */
  step(): boolean {
    const { weights, size } = this;
    let sum = 0;
    let squares = 0;
    for (let walk = 0; walk < size; walk++) {
      if (weights[walk] === 0) continue;
      this.move(walk);
      sum += weights[walk];
      squares += weights[walk] * weights[walk];
    }
    this.log10 += Math.log10(sum / size);
    if (sum === 0 || ++this.level === this.graph.size) return false;
    for (let walk = 0; walk < size; walk++) weights[walk] *= size / sum;
    if (sum * sum < (size / 2) * squares) this.redraw();
    return true;
  }

  private move(walk: number): void {
    const { first, to, size: cells } = this.graph;
    const { ways, odds, side } = this;
    const row = walk * cells;
    const head = this.heads[walk] >> 1;
    const lastSide = side[head] ^ ((cells - this.level) & 1);
    const spareEnds = 1 - (this.heads[walk] & 1);
    // A closed tour's start stays a way out for its neighbours, which is what brings the walk home.
    const loss = this.closed && this.level === 1 ? 0 : 1;
    // Leaving the head costs each free neighbour a way; the one moved to is spared that, and its promise is spent.
    let common = 1;
    let ends = 0;
    let total = 0;
    for (let arc = first[head]; arc < first[head + 1]; arc++) {
      const had = ways[row + to[arc]];
      if (had === VISITED) continue;
      common *= PROMISE[Math.max(1, had - loss)] / PROMISE[had];
      ends += endsFor(had, loss, side[to[arc]] === lastSide);
    }
    for (let arc = first[head]; arc < first[head + 1]; arc++) {
      const had = ways[row + to[arc]];
      const isOpen = had !== VISITED && ends - endsFor(had, loss, side[to[arc]] === lastSide) <= spareEnds;
      if (isOpen) total += 1 / PROMISE[Math.max(1, had - loss)];
      odds[arc - first[head]] = total;
    }
    this.weights[walk] *= common * total;
    if (total === 0) return;
    const draw = this.random.fraction() * total;
    let chosen = 0;
    while (odds[chosen] <= draw) chosen++;
    const next = to[first[head] + chosen];
    ends -= endsFor(ways[row + next], loss, side[next] === lastSide);
    for (let arc = first[head]; arc < first[head + 1]; arc++)
      if (ways[row + to[arc]] !== VISITED) ways[row + to[arc]] -= loss;
    ways[row + next] = VISITED;
    this.heads[walk] = 2 * next + (1 - spareEnds + ends);
  }

  /** Systematic resampling. The weights have mean 1, and keep it. */
  private redraw(): void {
    const { weights, size, ways, spareWays, heads, spareHeads } = this;
    const cells = this.graph.size;
    const last = weights.findLastIndex((weight) => weight > 0);
    let reached = weights[0] - this.random.fraction();
    for (let walk = 0, source = 0; walk < size; walk++) {
      while (reached <= walk && source < last) reached += weights[++source];
      spareWays.set(ways.subarray(source * cells, (source + 1) * cells), walk * cells);
      spareHeads[walk] = heads[source];
    }
    [this.ways, this.spareWays, this.heads, this.spareHeads] = [spareWays, ways, spareHeads, heads];
    weights.fill(1);
  }
}

/** 1 where losing a way forces a cell to be last, and 2 where it leaves the cell no hope. */
function endsFor(had: number, loss: number, canBeLast: boolean): number {
  if (had - loss >= 2 || loss === 0) return 0;
  return had === 2 && canBeLast ? 1 : 2;
}
