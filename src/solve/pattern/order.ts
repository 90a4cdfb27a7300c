/** In moves lifted. Longer cycles cost more time than they gain. */
export const MOST_CUTS = 5;

/**
 * Room for one flip. For its cuts in the string's order: the rank before each, the place among the flip's nails of the
 * one with that rank, and the place in the list after it. `cutAt` is each lifted move's place in that order. `route`
 * lists the pieces by the cut that each follows, complemented for a piece that is turned round.
 */
const [rankBefore, nailBefore, placeAfter, cutAt, route] = Array.from({ length: 5 }, () => new Int32Array(MOST_CUTS));

/**
 * The order of one string's vertices, which tells at once whether a flip would split it. An open string counts as a
 * ring whose closing move is never lifted. The order is a short list of runs of an array, each read forwards or
 * backwards. A flip cuts a few runs and reorders the list; when that grows long, the array is written afresh.
 */
export class Order {
  private vertices: Int32Array;
  /** Run r is `vertices[low[r]]` up to `vertices[high[r] - 1]`. The one at index i has the rank `base[r] + sense[r] * i`. */
  private readonly low: Int32Array;
  private readonly high: Int32Array;
  private readonly sense: Int32Array;
  private readonly base: Int32Array;
  private readonly list: Int32Array;
  private readonly spare: Int32Array;
  private runs = 0;

  /** `indexOf` and `runOf` are by vertex, so that all strings can share them. */
  constructor(
    path: Int32Array,
    private readonly indexOf: Int32Array,
    private readonly runOf: Int32Array,
  ) {
    const room = Math.ceil(1.5 * Math.sqrt(path.length)) + 2 * MOST_CUTS;
    this.vertices = path;
    [this.low, this.high, this.sense, this.base, this.list, this.spare] = Array.from(
      { length: 6 },
      () => new Int32Array(room),
    );
    this.chop();
  }

  /**
   * Lifts the moves between `nails[0]` and `nails[1]`, `nails[2]` and `nails[3]` and so on, and joins each pair to
   * the next, unless that splits the string. Says whether it did.
   */
  flip(nails: Int32Array, count: number): boolean {
    const cuts = count >> 1;
    for (let cut = 0; cut < cuts; cut++) {
      const one = this.rankOf(nails[2 * cut]);
      const other = this.rankOf(nails[2 * cut + 1]);
      const isForwards = other === one + 1 || other < one - 1;
      const rank = isForwards ? one : other;
      let at = cut;
      for (; at > 0 && rankBefore[at - 1] > rank; at--) {
        rankBefore[at] = rankBefore[at - 1];
        nailBefore[at] = nailBefore[at - 1];
      }
      rankBefore[at] = rank;
      nailBefore[at] = isForwards ? 2 * cut : 2 * cut + 1;
    }
    for (let at = 0; at < cuts; at++) cutAt[nailBefore[at] >> 1] = at;
    // Follows the string from the first cut, through the pieces between cuts, until it comes to the rest.
    let pieces = 0;
    for (let nail = nailBefore[0]; ; pieces++) {
      const reached = (nail + (nail & 1 ? 1 : count - 1)) % count;
      const cut = cutAt[reached >> 1];
      const isForwards = nailBefore[cut] !== reached;
      if (isForwards && cut === cuts - 1) break;
      route[pieces] = isForwards ? cut : ~(cut - 1);
      nail = isForwards ? nailBefore[cut + 1] : nailBefore[cut - 1] ^ 1;
    }
    if (pieces < cuts - 1) return false;
    if (this.runs + cuts > this.list.length) this.rewrite();
    for (let at = 0; at < cuts; at++) placeAfter[at] = this.splitAfter(nails[nailBefore[at]]);
    this.reorder(pieces);
    return true;
  }

  private rankOf(v: number): number {
    const run = this.runOf[v];
    return this.base[run] + this.sense[run] * this.indexOf[v];
  }

  private firstRank(run: number): number {
    return this.sense[run] > 0 ? this.base[run] + this.low[run] : this.base[run] - this.high[run] + 1;
  }

  /** Makes a vertex the last of its run, and gives the place in the list after that run. */
  private splitAfter(v: number): number {
    const { low, high, sense, base, list, runOf, vertices } = this;
    const run = runOf[v];
    const rank = this.firstRank(run);
    let place = 0;
    for (let last = this.runs - 1; place < last; ) {
      const middle = (place + last) >> 1;
      if (this.firstRank(list[middle]) < rank) place = middle + 1;
      else last = middle;
    }
    const cut = this.indexOf[v] + Number(sense[run] > 0);
    if (cut === low[run] || cut === high[run]) return place + 1;
    const part = this.runs++;
    const isLower = cut - low[run] < high[run] - cut;
    low[part] = isLower ? low[run] : cut;
    high[part] = isLower ? cut : high[run];
    (isLower ? low : high)[run] = cut;
    sense[part] = sense[run];
    base[part] = base[run];
    for (let i = low[part], end = high[part]; i < end; i++) runOf[vertices[i]] = part;
    list.copyWithin(place + 1, place, part);
    list[isLower === sense[run] > 0 ? place : place + 1] = part;
    return place + 1;
  }

  /** Puts the pieces between the first cut and the last in the order of the route. */
  private reorder(pieces: number): void {
    const { low, high, sense, base, list, spare } = this;
    let rank = rankBefore[0] + 1;
    let place = placeAfter[0];
    for (let i = 0; i < pieces; i++) {
      const step = route[i] < 0 ? -1 : 1;
      const piece = route[i] < 0 ? ~route[i] : route[i];
      const end = step > 0 ? placeAfter[piece + 1] : placeAfter[piece] - 1;
      for (let at = step > 0 ? placeAfter[piece] : placeAfter[piece + 1] - 1; at !== end; at += step) {
        const run = list[at];
        sense[run] *= step;
        base[run] = sense[run] > 0 ? rank - low[run] : rank + high[run] - 1;
        rank += high[run] - low[run];
        spare[place++] = run;
      }
    }
    for (let at = placeAfter[0]; at < place; at++) list[at] = spare[at];
  }

  private rewrite(): void {
    const { vertices, low, high, sense, base } = this;
    const written = new Int32Array(vertices.length);
    for (let run = 0; run < this.runs; run++) {
      for (let i = low[run], end = high[run], step = sense[run], at = base[run] + step * i; i < end; i++, at += step)
        written[at] = vertices[i];
    }
    this.vertices = written;
    this.chop();
  }

  /** Begins the list again with even runs, so that cutting one is quick. */
  private chop(): void {
    const { vertices, indexOf, runOf } = this;
    const length = Math.ceil(3 * Math.sqrt(vertices.length));
    this.runs = Math.ceil(vertices.length / length);
    for (let run = 0; run < this.runs; run++) {
      const end = Math.min(vertices.length, (run + 1) * length);
      this.list[run] = run;
      this.low[run] = run * length;
      this.high[run] = end;
      this.sense[run] = 1;
      this.base[run] = 0;
      for (let i = run * length; i < end; i++) {
        indexOf[vertices[i]] = i;
        runOf[vertices[i]] = run;
      }
    }
  }
}
