import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../../src/index.ts';
import { boards, cellsOf, isMove, longest, maskOf } from '../support/checker.js';
import {
  graphOf,
  islandsOf,
  LinearProgram,
  Links,
  makeBoard,
  problemOn,
  Relaxation,
  saturate,
  Workspace,
} from '../support/internals.js';

/** The most moves that can be chosen with no cell over its capacity, by trying every choice. */
function mostMoves(moves, room) {
  if (moves.length === 0) return 0;
  const [[u, v], ...rest] = moves;
  const without = mostMoves(rest, room);
  if (room[u] === 0 || room[v] === 0) return without;
  return Math.max(without, 1 + mostMoves(rest, room.with(u, room[u] - 1).with(v, room[v] - 1)));
}

test('the flow reaches the most links that the capacities allow, from either colour', async () => {
  const capacities = fc.array(fc.constantFrom(2, 2, 2, 1, 0), { minLength: 14, maxLength: 14 });
  const property = fc.asyncProperty(boards(3, 5, 14), capacities, fc.nat(1), async (rows, room, pushing) => {
    const cells = cellsOf(rows);
    const moves = cells.flatMap((cell, u) =>
      cells.flatMap((other, v) => (u < v && isMove(cell, other) ? [[u, v]] : [])),
    );
    const graph = graphOf(makeBoard(maskOf(rows)));
    const links = new Links(graph.size);
    await run(
      saturate(new Workspace(graph), links, Uint8Array.from(room.slice(0, graph.size)), islandsOf(graph).side, pushing),
    );
    expect([links.count, moves.filter(([u, v]) => links.has(u, v)).length]).toEqual(
      Array(2).fill(mostMoves(moves, room)),
    );
    expect(cells.filter((_, v) => links.degree[v] > room[v])).toEqual([]);
  });
  await fc.assert(property, { seed: 5, numRuns: 150 });
});

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const cross = ([a, b, c], [d, e, f]) => [b * f - c * e, c * d - a * f, a * e - b * d];

/** The maximum in three variables: it lies where three of the planes meet. */
function bestCorner(gain, rows) {
  const box = [0, 1, 2].flatMap((axis) =>
    [1, -1].map((sign) => ({ weights: [0, 0, 0].with(axis, sign), limit: +(sign > 0) })),
  );
  const planes = [...rows, ...box];
  const corners = planes.flatMap((p, i) =>
    planes.slice(0, i).flatMap((q, j) =>
      planes.slice(0, j).map((r) => {
        const normals = [cross(q.weights, r.weights), cross(r.weights, p.weights), cross(p.weights, q.weights)];
        const volume = dot(p.weights, normals[0]);
        return [0, 1, 2].map(
          (axis) =>
            dot(
              [p.limit, q.limit, r.limit],
              normals.map((normal) => normal[axis]),
            ) / volume,
        );
      }),
    ),
  );
  const obeys = (x) =>
    planes.every(({ weights, limit, exact }) => (exact ? Math.abs : Number)(dot(weights, x) - limit) < 1e-9);
  return Math.max(...corners.filter((x) => x.every(Number.isFinite) && obeys(x)).map((x) => dot(gain, x)));
}

test('the linear programme never gives a bound below the best corner, and closes in on it', () => {
  const triple = fc
    .array(fc.integer({ min: -3, max: 3 }), { minLength: 3, maxLength: 3 })
    .filter((values) => values.some(Boolean));
  const row = fc.record({ weights: triple, limit: fc.nat(3), exact: fc.constantFrom(false, false, false, true) });
  const property = fc.property(triple, fc.array(row, { minLength: 1, maxLength: 4 }), (gain, rows) => {
    const truth = bestCorner(gain, rows);
    fc.pre(truth > -Infinity);
    const program = new LinearProgram(Float64Array.from(gain));
    for (const each of rows) program.add([{ ...each, columns: [0, 1, 2] }]);
    const bounds = [1, 3, ...Array(30).fill(80)].map((steps) => program.improve(steps));
    expect(Math.min(...bounds)).toBeGreaterThanOrEqual(truth - 1e-9);
    expect(bounds.at(-1)).toBeLessThan(truth + 0.01);
  });
  fc.assert(property, { seed: 6, numRuns: 150 });
});

test('the relaxation never rules out the longest string, and mostly proves it', async () => {
  const gaps = [];
  const property = fc.asyncProperty(boards(4, 6, 20), fc.boolean(), async (rows, closed) => {
    const board = makeBoard(maskOf(rows));
    const graph = graphOf(board);
    const { side } = islandsOf(graph);
    const truth = longest(rows)[closed ? 'closed' : 'open'];
    fc.pre(truth >= 0.6 * graph.size);
    const prove = (known) => run(new Relaxation(problemOn(board, graph, side, closed, -1)).prove(known, 300_000));
    expect(await prove(truth - 2)).toBeGreaterThanOrEqual(truth);
    gaps.push((await prove(truth)) - truth);
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
  expect(gaps.filter((gap) => gap === 0).length).toBeGreaterThan(0.6 * gaps.length);
});
