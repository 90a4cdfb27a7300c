/**
 * Tracks which vertices lie on one path or loop while links come and go, in logarithmic time.
 * Each strand is a splay tree in string order, with lazy reversal. A loop is a path whose root is marked
 * as a ring: its last vertex is linked to its first.
 */
export class Strands {
  rings = 0;
  /** The index that stands for no vertex; its count stays 0. */
  private readonly nil: number;
  private readonly left: Int32Array;
  private readonly right: Int32Array;
  private readonly parent: Int32Array;
  private readonly count: Int32Array;
  /** The children of a reversed vertex are still to be swapped. */
  private readonly reversed: Uint8Array;
  /** Meaningful at roots only. */
  private readonly ring: Uint8Array;

  constructor(size: number) {
    this.nil = size;
    this.left = new Int32Array(size + 1).fill(size);
    this.right = this.left.slice();
    this.parent = this.left.slice();
    this.count = new Int32Array(size + 1).fill(1, 0, size);
    this.reversed = new Uint8Array(size + 1);
    this.ring = new Uint8Array(size + 1);
  }

  /** Adds a whole strand of vertices that have no links yet. */
  add(path: Int32Array, closed: boolean): void {
    const build = (from: number, to: number, parent: number): number => {
      if (from === to) return this.nil;
      const middle = (from + to) >> 1;
      const v = path[middle];
      this.parent[v] = parent;
      this.left[v] = build(from, middle, v);
      this.right[v] = build(middle + 1, to, v);
      this.count[v] = to - from;
      return v;
    };
    this.ring[build(0, path.length, this.nil)] = Number(closed);
    this.rings += Number(closed);
  }

  sizeOf(v: number): number {
    this.splay(v);
    return this.count[v];
  }

  together(u: number, v: number): boolean {
    this.splay(u);
    this.splay(v);
    return u === v || this.parent[u] !== this.nil;
  }

  /** Both vertices must be ends. */
  link(u: number, v: number): void {
    if (this.together(u, v)) {
      this.ring[v] = 1;
      this.rings++;
      return;
    }
    if (this.right[u] !== this.nil) {
      this.reversed[u] ^= 1;
      this.push(u);
    }
    if (this.left[v] !== this.nil) this.reversed[v] ^= 1;
    this.append(u, v);
  }

  unlink(u: number, v: number): void {
    const { left, right, count, nil } = this;
    this.splay(u);
    const rank = count[left[u]];
    this.splay(v);
    const gap = count[left[v]] - rank;
    const wasRing = this.ring[v];
    this.ring[v] = 0;
    this.rings -= wasRing;
    if (gap !== 1 && gap !== -1) return;
    const children = gap === 1 ? left : right;
    const part = children[v];
    children[v] = this.parent[part] = nil;
    count[v] -= count[part];
    this.ring[part] = 0;
    if (!wasRing) return;
    // The ring's closing link now holds the two parts together, the other way round.
    let last = gap === 1 ? v : part;
    for (this.push(last); right[last] !== nil; this.push(last)) last = right[last];
    this.splay(last);
    this.append(last, gap === 1 ? part : v);
  }

  private append(root: number, other: number): void {
    this.right[root] = other;
    this.parent[other] = root;
    this.count[root] += this.count[other];
  }

  private push(v: number): void {
    const { left, right, reversed } = this;
    if (!reversed[v]) return;
    const child = left[v];
    left[v] = right[v];
    right[v] = child;
    reversed[left[v]] ^= 1;
    reversed[child] ^= 1;
    reversed[v] = 0;
  }

  private rotate(v: number): void {
    const { left, right, parent, count } = this;
    const above = parent[v];
    const top = parent[above];
    let inner: number;
    if (left[above] === v) {
      inner = left[above] = right[v];
      right[v] = above;
    } else {
      inner = right[above] = left[v];
      left[v] = above;
    }
    parent[inner] = above;
    parent[above] = v;
    parent[v] = top;
    if (top === this.nil) this.ring[v] = this.ring[above];
    else if (left[top] === above) left[top] = v;
    else right[top] = v;
    const total = count[above];
    count[above] = total - count[v] + count[inner];
    count[v] = total;
  }

  private splay(v: number): void {
    const { left, parent, nil } = this;
    while (parent[v] !== nil) {
      const above = parent[v];
      const top = parent[above];
      if (top !== nil) this.push(top);
      this.push(above);
      this.push(v);
      if (top !== nil) this.rotate((left[top] === above) === (left[above] === v) ? above : v);
      this.rotate(v);
    }
    this.push(v);
  }
}
