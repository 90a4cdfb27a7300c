// Tour logic that shares no code with the product. Boards are rows of # and dots, and paths are [x, y] lists.
import fc from 'fast-check';
import { expect } from 'vitest';
import { pathsOf } from '../../src/index.ts';

export const isMove = ([x, y], [u, v], [a, b] = [1, 2]) =>
  [`${a},${b}`, `${b},${a}`].includes(`${Math.abs(x - u)},${Math.abs(y - v)}`);

export const cellsOf = (rows) =>
  rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [[x, y]] : [])));

export const maskOf = (rows) => ({
  width: rows[0].length,
  height: rows.length,
  on: Uint8Array.from(rows.join(''), (mark) => +(mark === '#')),
});

export const rowsOf = ({ width, height, on }) =>
  Array.from({ length: height }, (_, y) =>
    Array.from(on.subarray(y * width, (y + 1) * width), (square) => '.#'[square]).join(''),
  );

/** A solution from the library in the form that the command prints. */
export const answerOf = (solution) => ({
  ...solution,
  board: { width: solution.board.width, height: solution.board.height, rows: rowsOf(solution.board) },
  strings: pathsOf(solution),
});

export const movesOf = ({ strings }) =>
  strings.flatMap(({ closed, path }) =>
    path.slice(0, closed ? undefined : -1).map((from, i) => [from, path[(i + 1) % path.length]]),
  );

/** Expects legal strings on the board, and returns the cells visited. */
export function checked(answer, { closed, leap } = {}) {
  const cells = answer.strings.flatMap(({ path }) => path);
  expect(cells.filter(([x, y]) => answer.board.rows[y]?.[x] !== '#')).toEqual([]);
  expect(new Set(cells.map(String)).size).toBe(cells.length);
  expect(movesOf(answer).filter(([from, to]) => !isMove(from, to, leap))).toEqual([]);
  expect(
    answer.strings.filter((string) => (closed && !string.closed) || (string.closed && string.path.length < 4)),
  ).toEqual([]);
  expect(answer.visited).toBe(cells.length);
  expect(answer.upperBound).toBeGreaterThanOrEqual(cells.length);
  expect(answer.optimal).toBe(answer.upperBound === cells.length);
  return cells.length;
}

/** Calls `visit(path, closes)` for every path on a board. */
export function everyPath(rows, visit, { leap, start } = {}) {
  const cells = cellsOf(rows);
  const near = cells.map((cell) => cells.flatMap((other, i) => (isMove(cell, other, leap) ? [i] : [])));
  const path = [];
  const used = cells.map(() => false);
  const extend = (v) => {
    path.push(v);
    used[v] = true;
    visit(path, path.length >= 4 && near[v].includes(path[0]));
    for (const w of near[v]) if (!used[w]) extend(w);
    used[path.pop()] = false;
  };
  for (const [v, cell] of cells.entries()) if (!start || String(cell) === String(start)) extend(v);
}

export function longest(rows, options) {
  const best = { open: 0, closed: 0 };
  everyPath(
    rows,
    ({ length }, closes) => {
      best.open = Math.max(best.open, length);
      if (closes) best.closed = Math.max(best.closed, length);
    },
    options,
  );
  return best;
}

export function crossingsOf(answer) {
  const moves = movesOf(answer);
  const side = ([a, b], p) => Math.sign((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]));
  const cuts = (one, other) => side(one, other[0]) * side(one, other[1]) < 0;
  return moves.reduce(
    (sum, one, i) => sum + moves.slice(0, i).filter((other) => cuts(one, other) && cuts(other, one)).length,
    0,
  );
}

/** The cross product of the moves into and out of each nail that has both. */
export const turnsOf = ({ closed, path }) =>
  path.flatMap(([x, y], i) => {
    const [before, after] = closed ? [path.at(i - 1), path[(i + 1) % path.length]] : [path[i - 1], path[i + 1]];
    return before && after ? [(x - before[0]) * (after[1] - y) - (y - before[1]) * (after[0] - x)] : [];
  });

/** Random boards of up to `most` cells, cut from rectangles with sides in a range. */
export const boards = (least, greatest, most) =>
  fc
    .tuple(fc.integer({ min: least, max: greatest }), fc.integer({ min: least, max: greatest }))
    .chain(([width, height]) => {
      const squares = Array.from({ length: width * height }, (_, id) => id);
      const fewest = Math.max(0, squares.length - most);
      return fc
        .shuffledSubarray(squares, { minLength: fewest, maxLength: fewest + (Math.min(most, squares.length) >> 2) })
        .map((holes) => rowsOf({ width, height, on: Uint8Array.from(squares, (id) => +!holes.includes(id)) }));
    });

/** Expects legal strings in layers that may share cells but repeat none. Returns each layer's strings. */
export function checkedLayers(answer) {
  const layers = [];
  for (const string of answer.strings) layers[string.layer ?? 0] = [...(layers[string.layer ?? 0] ?? []), string];
  for (const strings of layers) {
    const visited = strings.reduce((sum, { path }) => sum + path.length, 0);
    checked({ board: answer.board, strings, visited, upperBound: Infinity, optimal: false }, { leap: answer.piece });
  }
  expect(answer.visited).toBe(new Set(answer.strings.flatMap(({ path }) => path.map(String))).size);
  return layers;
}

/** The maps of a symmetry about the middle of a board's cells that keep the board: one for each axis of a mirror. */
export function mapsOf(rows, symmetry) {
  const cells = cellsOf(rows);
  const [across, down] = [0, 1].map(
    (axis) => Math.min(...cells.map((cell) => cell[axis])) + Math.max(...cells.map((cell) => cell[axis])),
  );
  return {
    mirror: [([x, y]) => [across - x, y], ([x, y]) => [x, down - y]],
    'half-turn': [([x, y]) => [across - x, down - y]],
    'quarter-turn': [([x, y]) => [(across + down) / 2 - y, (down - across) / 2 + x]],
  }[symmetry].filter((map) => cells.map(map).every(([x, y]) => rows[y]?.[x] === '#'));
}

export function isSymmetric(answer, map) {
  const keyOf = (move) => move.map(String).sort().join(' ');
  const moves = new Set(movesOf(answer).map(keyOf));
  return movesOf(answer).every((move) => moves.has(keyOf(move.map(map))));
}

/** The most cells of one string that meets a request, by trying every path. Under a symmetry a loop may stand for an open string. */
export function longestFor(rows, { closed, start, end, uncrossed, symmetry, axis, leap }) {
  const cells = cellsOf(rows);
  const maps =
    symmetry && mapsOf(rows, symmetry).filter((map) => !axis || (map([0, 0.25])[1] === 0.25) === (axis === 'vertical'));
  let best = 0;
  const visit = (vertices, closes) => {
    if (vertices.length <= Math.max(1, best) || (end && String(cells[vertices.at(-1)]) !== String(end))) return;
    const forms = [...(closed ? [] : [false]), ...(closes && (closed || (symmetry && !(start && end))) ? [true] : [])];
    for (const form of forms) {
      const answer = { strings: [{ closed: form, path: vertices.map((v) => cells[v]) }] };
      if ((!maps || maps.some((map) => isSymmetric(answer, map))) && !(uncrossed && crossingsOf(answer) > 0))
        best = vertices.length;
    }
  };
  everyPath(rows, visit, { leap, start });
  return best;
}
