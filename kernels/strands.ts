// Tracks which vertices lie on one path or loop while links come and go, in logarithmic time.
// Each strand is a splay tree in string order, with lazy reversal. A loop is a path whose root is marked
// as a ring: its last vertex is linked to its first.

import { addressOf, given, Ints } from './arrays';
import { queue, size } from './graph';

/** A node for each vertex, and a sentinel whose count stays 0. */
export let nodes = given<Ints>();

@unmanaged
class Node {
  left: Node = given<Node>();
  right: Node = given<Node>();
  parent: Node = given<Node>();
  count: i32 = 0;
  /** Its children are still to be swapped. */
  isReversed: bool = false;
  /** Meaningful at roots only. */
  isRing: bool = false;
}

const NODE_BYTES = 20;

let nil = given<Node>();
let rings = 0;

function nodeOf(v: i32): Node {
  return changetype<Node>(addressOf(nodes) + NODE_BYTES * v);
}

function alone(node: Node, parent: Node, count: i32): Node {
  node.left = nil;
  node.right = nil;
  node.parent = parent;
  node.count = count;
  node.isReversed = false;
  node.isRing = false;
  return node;
}

export function forgetStrands(): void {
  nil = nodeOf(size);
  rings = 0;
  for (let v = 0; v <= size; v++) alone(nodeOf(v), nil, i32(v < size));
}

/** Adds a whole strand of vertices that have no links yet. The caller has put them in `queue`. */
export function addStrand(length: i32, isClosed: bool): void {
  built(0, length, nil).isRing = isClosed;
  rings += i32(isClosed);
}

function built(from: i32, to: i32, parent: Node): Node {
  if (from === to) return nil;
  const middle = (from + to) >> 1;
  const node = alone(nodeOf(queue[middle]), parent, to - from);
  node.left = built(from, middle, node);
  node.right = built(middle + 1, to, node);
  return node;
}

export function ringCount(): i32 {
  return rings;
}

export function sizeOf(v: i32): i32 {
  splay(nodeOf(v));
  return nodeOf(v).count;
}

export function together(u: i32, v: i32): bool {
  splay(nodeOf(u));
  splay(nodeOf(v));
  return u === v || nodeOf(u).parent !== nil;
}

/** Both vertices must be ends. */
export function join(u: i32, v: i32): void {
  const one = nodeOf(u);
  const other = nodeOf(v);
  if (together(u, v)) {
    other.isRing = true;
    rings++;
    return;
  }
  if (one.right !== nil) {
    one.isReversed = !one.isReversed;
    straighten(one);
  }
  if (other.left !== nil) other.isReversed = !other.isReversed;
  append(one, other);
}

export function part(u: i32, v: i32): void {
  splay(nodeOf(u));
  const rank = nodeOf(u).left.count;
  const root = nodeOf(v);
  splay(root);
  const gap = root.left.count - rank;
  const wasRing = root.isRing;
  root.isRing = false;
  rings -= i32(wasRing);
  if (gap !== 1 && gap !== -1) return;
  const rest = gap === 1 ? root.left : root.right;
  if (gap === 1) root.left = nil;
  else root.right = nil;
  rest.parent = nil;
  rest.isRing = false;
  root.count -= rest.count;
  if (!wasRing) return;
  // The ring's closing link now holds the two parts together, the other way round.
  let last = gap === 1 ? root : rest;
  for (straighten(last); last.right !== nil; straighten(last)) last = last.right;
  splay(last);
  append(last, gap === 1 ? rest : root);
}

function append(root: Node, other: Node): void {
  root.right = other;
  other.parent = root;
  root.count += other.count;
}

/** Pushes a pending reversal down to the children. */
function straighten(node: Node): void {
  if (!node.isReversed) return;
  const child = node.left;
  node.left = node.right;
  node.right = child;
  node.left.isReversed = !node.left.isReversed;
  child.isReversed = !child.isReversed;
  node.isReversed = false;
}

function rotate(node: Node): void {
  const above = node.parent;
  const top = above.parent;
  const isLeft = above.left === node;
  const inner = isLeft ? node.right : node.left;
  if (isLeft) {
    above.left = inner;
    node.right = above;
  } else {
    above.right = inner;
    node.left = above;
  }
  inner.parent = above;
  above.parent = node;
  node.parent = top;
  if (top === nil) node.isRing = above.isRing;
  else if (top.left === above) top.left = node;
  else top.right = node;
  const total = above.count;
  above.count = total - node.count + inner.count;
  node.count = total;
}

function splay(node: Node): void {
  while (node.parent !== nil) {
    const above = node.parent;
    const top = above.parent;
    if (top !== nil) straighten(top);
    straighten(above);
    straighten(node);
    if (top !== nil) rotate((top.left === above) === (above.left === node) ? above : node);
    rotate(node);
  }
  straighten(node);
}
