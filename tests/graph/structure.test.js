import { expect, test } from 'vitest';
import { blocksInSteps, finished, graphOf, islandsOf, makeBoard } from '../support/internals.js';

// These boards are large enough to be swept before they are searched.
const SIDE = 400;

function graphWhere(isOn) {
  const on = new Uint8Array(SIDE * SIDE).map((_, id) => isOn(id % SIDE, Math.floor(id / SIDE)));
  return graphOf(makeBoard({ width: SIDE, height: SIDE, on }));
}

const lengths = (parts) => parts.map(({ length }) => length);
const isBelow = (top, ...cells) => graphWhere((x, y) => y >= top || cells.some(([u, v]) => u === x && v === y));

test.each([
  ['nothing', [], [396 * SIDE], [396 * SIDE]],
  ['a cell with two moves', [[9, 2]], [396 * SIDE + 1], [396 * SIDE + 1]],
  ['a dead end', [[0, 2]], [396 * SIDE + 1], [396 * SIDE, 2]],
  ['a cell with no move', [[9, 0]], [396 * SIDE, 1], [396 * SIDE]],
])('a large board with %s above it has the right islands, sides and blocks', (_, cells, islandSizes, blockSizes) => {
  const graph = isBelow(4, ...cells);
  const { islands, side } = islandsOf(graph);
  expect([lengths(islands), lengths(finished(blocksInSteps(graph)))]).toEqual([islandSizes, blockSizes]);
  const colourOf = (v) => ((graph.cell[v] % SIDE) + Math.floor(graph.cell[v] / SIDE)) % 2;
  expect(islands[0].every((v) => side[v] === (colourOf(v) ^ colourOf(islands[0][0])))).toBe(true);
});

test('two large halves that hang together by one cell are two blocks', () => {
  const graph = graphWhere((x, y) => Math.abs(y - 200) > 1 || (x === 50 && y === 200));
  expect(lengths(finished(blocksInSteps(graph)))).toEqual([199 * SIDE + 1, 198 * SIDE + 1]);
});
