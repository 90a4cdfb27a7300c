// Lays an ornament on a string's cells directly, which is far quicker than annealing a tangle into it. The ornament
// gives every inner cell two moves, so only cells near the outline lack any. Augmenting paths supply those, and make a
// 2-factor. Its strands all reach the outline, where they are joined into one. Vertices are numbered from the outline
// inwards, and each step takes the lowest that will do, so the inside stays whole.

import type { Graph } from '../../graph/graph.js';
import { Links, type Strand } from '../../graph/links.js';
import type { Random } from '../../support/random.js';
import type { Steps } from '../../support/steps.js';
import type { MoveTable } from '../pattern/move-table.js';
import { joinParallelograms } from '../repair/cover.js';
import { grow } from '../repair/grow.js';
import type { Problem } from '../repair/problem.js';
import { Settler } from '../repair/settle.js';
import { oneStrand } from '../repair/strand.js';
import { Workspace } from '../repair/workspace.js';
import { augment } from './augment.js';

export interface Target {
  readonly table: MoveTable;
  /** By vertex: how far it lies from the outline, and the set of the ornament's moves from it. */
  readonly depthOf: (v: number) => number;
  readonly wantedAt: (v: number) => number;
  /** Whether an end of an open string must stay at this vertex. */
  readonly isPinned: (v: number) => boolean;
}

/** Vertices at this depth and deeper count as alike. */
const DEEPEST = 20;
/** Augmenting paths first keep to the vertices that are less deep than these. */
const BANDS = [3, 4, 6, 9, 13, DEEPEST, DEEPEST + 1];
/**
 * A long diagonal edge has cells of one colour only, and needs many long paths. A band gets this much search for them,
 * and as much again as there are vertices, so that the time stays in step with the size.
 */
const WORK_IN_A_BAND = 100_000;
const ATTEMPTS = 3;
const REGROWING_WORK = 200_000;

/** An end inside the shape would leave a scar, so a free one moves to an outline cell of its colour. */
function endsOf({ path }: Strand, { depthOf, isPinned }: Target, random: Random): number[] {
  const ends = [path[0], path[path.length - 1]];
  [0, path.length - 1].forEach((at, side) => {
    if (isPinned(path[at]) || depthOf(path[at]) < 2) return;
    const others = path.filter((v, step) => (step - at) % 2 === 0 && depthOf(v) < 2 && !ends.includes(v));
    if (others.length > 0) ends[side] = random.pick(others);
  });
  return ends;
}

/** The graph on some vertices, in their order. An open string is a loop through one more vertex, which joins its ends. */
function graphOn(vertices: Int32Array, indexOf: Int32Array, table: MoveTable, ends: readonly number[]): Graph {
  const size = vertices.length + Math.sign(ends.length);
  const first = new Int32Array(size + 1);
  const to = new Int32Array(8 * size + 2);
  let arcs = 0;
  for (let i = 0; i < vertices.length; i++) {
    const v = vertices[i];
    for (let slot = 8 * v; slot < 8 * v + 8; slot++) if (table.to[slot] >= 0) to[arcs++] = indexOf[table.to[slot]];
    if (v === ends[0] || v === ends[1]) to[arcs++] = vertices.length;
    first[i + 1] = arcs;
  }
  for (const end of ends) to[arcs++] = indexOf[end];
  first[size] = arcs;
  return { size, first, to: to.subarray(0, arcs), cell: new Int32Array(size) };
}

/** One loop through all the vertices, or nothing. Repair takes over where parallelograms do not join every strand. */
function* joined(graph: Graph, links: Links, random: Random): Steps<Int32Array | undefined> {
  const blank = new Uint8Array(graph.size);
  const problem: Problem = { graph, closed: true, start: -1, side: blank, outline: blank };
  const strands = joinParallelograms(problem, links);
  if (strands.length === 1 && strands[0].closed && links.visited === graph.size) return strands[0].path;
  const workspace = new Workspace(graph);
  const search = yield* oneStrand(problem, new Settler(problem, links, random, workspace), random);
  if (search && search.links.visited < graph.size)
    yield* grow(search, { target: graph.size, workLimit: search.work + REGROWING_WORK, patience: REGROWING_WORK });
  const path = search?.best();
  workspace.release();
  return path?.length === graph.size ? path : undefined;
}

/** A symmetric string unfolds as it did while this stays the same. */
function twistOf({ path, closed }: Strand, { to, twist, isFolded }: MoveTable): number {
  let parity = 0;
  for (let step = closed ? 0 : 1; isFolded && step < path.length; step++)
    parity ^= twist[to.indexOf(path[step], 8 * path[(step || path.length) - 1])];
  return parity;
}

/** A strand on the same vertices that has nearly all the ornament's moves, or nothing where none was found. */
export function* laid(strand: Strand, target: Target, indexOf: Int32Array, random: Random): Steps<Strand | undefined> {
  const { table, depthOf, wantedAt } = target;
  const levels: number[][] = Array.from({ length: DEEPEST + 1 }, () => []);
  for (const v of strand.path.toSorted()) levels[Math.min(DEEPEST, Math.floor(depthOf(v)))].push(v);
  const vertices = Int32Array.from(([] as number[]).concat(...levels));
  for (let i = 0; i < vertices.length; i++) indexOf[vertices[i]] = i;
  const bands = BANDS.map((depth) => levels.slice(0, depth).reduce((sum, { length }) => sum + length, 0));
  const bridge = vertices.length;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const ends = strand.closed ? [] : endsOf(strand, target, random);
    const graph = graphOn(vertices, indexOf, table, ends);
    const links = new Links(graph.size);
    for (const end of ends) links.link(indexOf[end], bridge);
    for (let i = vertices.length - 1; i >= 0; i--)
      for (let k = 0, wanted = wantedAt(vertices[i]); k < 8; k++) {
        const other = (wanted >> k) & 1 ? (indexOf[table.to[8 * vertices[i] + k]] ?? i) : i;
        if (other < i && links.degree[i] < 2 && links.degree[other] < 2) links.link(i, other);
      }
    for (const band of bands)
      yield* augment(graph, links, { band, workLimit: band < bridge ? WORK_IN_A_BAND + bridge : Infinity }, random);
    const loop = yield* joined(graph, links, random);
    if (!loop) continue;
    const cut = loop.indexOf(bridge);
    const order = strand.closed ? loop : Int32Array.from([...loop.subarray(cut + 1), ...loop.subarray(0, cut)]);
    const made = { closed: strand.closed, path: order.map((i) => vertices[i]) };
    if (twistOf(made, table) === twistOf(strand, table)) return made;
  }
  return undefined;
}
