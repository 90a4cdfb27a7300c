import { expect, test } from 'vitest';
import { Random, TrackedLinks, Workspace } from '../support/internals.js';

const SIZE = 14;

function reachedFrom(mates, v) {
  const reached = new Set([v]);
  for (const u of reached) for (const w of mates[u]) reached.add(w);
  return reached;
}

test.each([1, 2, 3, 4, 5, 6])('the tree agrees with walking the links, through random changes (seed %d)', (seed) => {
  const random = new Random(seed);
  const workspace = new Workspace({ size: SIZE, first: new Int32Array(SIZE + 1), to: new Int32Array(0) });
  const strands = new TrackedLinks(workspace, [
    { path: Int32Array.of(3, 1, 4, 5, 9), closed: true },
    { path: Int32Array.of(2, 7, 8), closed: false },
  ]);
  const mates = Array.from({ length: SIZE }, () => new Set());
  const set = (change, u, v) => [mates[u][change](v), mates[v][change](u)];
  for (const [u, v] of [
    [3, 1],
    [1, 4],
    [4, 5],
    [5, 9],
    [9, 3],
    [2, 7],
    [7, 8],
  ])
    set('add', u, v);
  let mostRings = 0;
  for (let step = 0; step < 3000; step++) {
    const [u, v] = [random.below(SIZE), random.below(SIZE)];
    if (mates[u].has(v)) {
      if (random.below(4) > 0) continue;
      strands.unlink(u, v);
      set('delete', u, v);
    } else if (u !== v && mates[u].size < 2 && mates[v].size < 2) {
      strands.link(u, v);
      set('add', u, v);
    } else continue;
    const parts = mates.map((_, w) => reachedFrom(mates, w));
    const rings = parts.filter((part, w) => w === Math.min(...part) && [...part].every((x) => mates[x].size === 2));
    const [a, b] = [random.below(SIZE), random.below(SIZE)];
    expect([strands.parts, strands.sizeOf(a), strands.together(a, b)]).toEqual([
      parts.filter((part, w) => part.size > 1 && w === Math.min(...part)).length,
      parts[a].size,
      parts[a].has(b),
    ]);
    mostRings = Math.max(mostRings, rings.length);
  }
  expect(mostRings).toBeGreaterThan(1);
});
