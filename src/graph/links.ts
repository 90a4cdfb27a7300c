/** Vertices in string order. */
export interface Strand {
  readonly path: Int32Array;
  readonly closed: boolean;
}

/** A set of moves with at most two at any vertex, which therefore forms paths and loops. */
export class Links {
  /** Links, vertices with any link, and vertices with just one. */
  count = 0;
  visited = 0;
  ends = 0;

  /** The partners of v are `mates[2v]` and `mates[2v + 1]`, filled from the front, and -1 for none. */
  constructor(
    readonly size: number,
    public mates: Int32Array = new Int32Array(2 * size),
    public degree: Uint8Array = new Uint8Array(size),
  ) {
    mates.fill(-1);
    degree.fill(0);
  }

  has(u: number, v: number): boolean {
    return this.mates[2 * u] === v || this.mates[2 * u + 1] === v;
  }

  link(u: number, v: number): void {
    this.attach(u, v);
    this.attach(v, u);
    this.count++;
  }

  unlink(u: number, v: number): void {
    this.detach(u, v);
    this.detach(v, u);
    this.count--;
  }

  /** Keeps its numbers in other arrays from now on. */
  moveTo(mates: Int32Array, degree: Uint8Array): void {
    if (mates === this.mates) return;
    mates.set(this.mates);
    degree.set(this.degree);
    this.mates = mates;
    this.degree = degree;
  }

  /** Brings the counts up to date, after the arrays were changed directly. */
  recount(): void {
    const { degree } = this;
    let [visited, doubles] = [0, 0];
    for (let v = 0; v < this.size; v++) {
      visited += (degree[v] + 1) >> 1;
      doubles += degree[v] >> 1;
    }
    [this.count, this.visited, this.ends] = [(visited + doubles) / 2, visited, visited - doubles];
  }

  clear(v: number): void {
    while (this.degree[v] > 0) this.unlink(v, this.mates[2 * v]);
  }

  /** The vertex after v, coming from `previous`; -1 at an end. */
  after(v: number, previous: number): number {
    return this.mates[2 * v] === previous ? this.mates[2 * v + 1] : this.mates[2 * v];
  }

  /** Every path, from its lower end, and then every loop, from its lowest vertex. */
  strands(): Strand[] {
    const order = new Int32Array(this.visited);
    const heads = this.degree.slice();
    const strands: Strand[] = [];
    let length = 0;
    for (let degree = this.ends > 0 ? 1 : 2; degree <= 2; degree++) {
      // A vertex that has been followed is no longer a head, so the search for the next is one call.
      for (let head = heads.indexOf(degree); head >= 0; head = heads.indexOf(degree, head)) {
        const begin = length;
        length = this.follow(head, order, begin, heads);
        strands.push({ path: order.subarray(begin, length), closed: degree === 2 });
      }
    }
    return strands;
  }

  /** Writes the strand from a vertex into `order`, and gives the place after it. */
  private follow(head: number, order: Int32Array, from: number, heads: Uint8Array): number {
    const { mates } = this;
    let at = from;
    let previous = mates[2 * head + 1];
    let v = head;
    do {
      heads[v] = 0;
      order[at++] = v;
      // Picks the other partner without a branch, which would often be mispredicted.
      const next = mates[2 * v] ^ mates[2 * v + 1] ^ previous;
      previous = v;
      v = next;
    } while (v >= 0 && v !== head);
    return at;
  }

  private attach(v: number, mate: number): void {
    this.mates[2 * v + this.degree[v]] = mate;
    if (++this.degree[v] === 1) {
      this.visited++;
      this.ends++;
    } else this.ends--;
  }

  private detach(v: number, mate: number): void {
    if (this.mates[2 * v] === mate) this.mates[2 * v] = this.mates[2 * v + 1];
    this.mates[2 * v + 1] = -1;
    if (--this.degree[v] === 0) {
      this.visited--;
      this.ends--;
    } else this.ends++;
  }

  /** Links a strand's vertices in order. */
  lay({ path, closed }: Strand): void {
    for (let i = 1; i < path.length; i++) this.link(path[i - 1], path[i]);
    if (closed) this.link(path[path.length - 1], path[0]);
  }
}

/** A strand's vertices from `start` on. On a path, `start` must be an end. */
export function startingAt({ path, closed }: Strand, start: number): Int32Array {
  const at = path.indexOf(start);
  if (at <= 0) return path;
  if (!closed) return path.slice().reverse();
  const turned = new Int32Array(path.length);
  turned.set(path.subarray(at));
  turned.set(path.subarray(0, at), path.length - at);
  return turned;
}
