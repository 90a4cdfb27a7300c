import { depthsIn, maskWhere } from '../../mask/image/morphology.js';
import { type Board, boundsOf, countCells, isCellAround, type Point } from '../../model/board.js';
import { motionsAbout, unmatched } from '../../model/geometry/symmetry.js';
import { squareAt } from '../../model/wrap.js';
import type { Wallpaper } from './wallpaper.js';

/** The space that a shape has for an ornament. */
export interface Room {
  readonly board: Board;
  /** How far each square lies from the nearest that is no cell. It is 1 on the outline, and 0 off the shape. */
  readonly depth: Float32Array;
  /** 1 for the cells in a part that is too thin for an ornament. */
  readonly isThin: Uint8Array;
  /** Where the eye expects a rosette. Its x lies on the shape's vertical axis, if it has one. */
  readonly centre: Point;
  readonly hasAxis: boolean;
}

/** A part is thin where no disc of this radius fits. */
const THIN_RADIUS = 3.5;
/** Depths are exact up to this far across a seam. */
const SEAM_MARGIN = 8;
/** A shape with no more than this share of unmatched cells has an axis to the eye. */
const NEARLY_SYMMETRIC = 0.06;

function depthsOf(board: Board): Float32Array {
  const { width, height, wrap } = board;
  const [left, top] = [wrap ? SEAM_MARGIN : 1, wrap === 'both' ? SEAM_MARGIN : 1];
  const stride = width + 2 * left;
  const padded = depthsIn(
    maskWhere({ width: stride, height: height + 2 * top }, (id) =>
      isCellAround(board, (id % stride) - left, Math.floor(id / stride) - top),
    ),
  );
  const depth = new Float32Array(width * height);
  for (let id = 0; id < depth.length; id++)
    depth[id] = Math.min(width + height, padded[(Math.floor(id / width) + top) * stride + (id % width) + left]);
  return depth;
}

/** The middle of the deepest part. Where several parts are as deep, it is that of the first. */
function deepestPoint({ width }: Board, depth: Float32Array): Point {
  const deepest = depth.reduce((most, each) => Math.max(most, each));
  const first = depth.indexOf(deepest);
  let [x, y, count] = [0, 0, 0];
  for (let id = 0; id < depth.length; id++) {
    if (depth[id] < deepest - 1) continue;
    const column = id % width;
    const row = Math.floor(id / width);
    if (Math.max(Math.abs(column - (first % width)), Math.abs(row - Math.floor(first / width))) > 2 * deepest) continue;
    x += column;
    y += row;
    count++;
  }
  return [x / count, y / count];
}

/** The cells that are far from any that is as deep as the radius. */
function thinCells(board: Board, depth: Float32Array): Uint8Array {
  const reach = Math.floor(THIN_RADIUS + 1);
  return maskWhere(board, (id) => {
    if (depth[id] === 0 || depth[id] >= THIN_RADIUS) return false;
    const x = id % board.width;
    const y = (id - x) / board.width;
    for (let dy = -reach; dy <= reach; dy++)
      for (let dx = -reach; dx <= reach; dx++)
        if (dx * dx + dy * dy <= reach * reach && depth[squareAt(board, x + dx, y + dy)] >= THIN_RADIUS) return false;
    return true;
  }).on;
}

export function roomIn(board: Board): Room {
  const depth = depthsOf(board);
  const isThin = thinCells(board, depth);
  const [x, y] = deepestPoint(board, depth);
  const [mirror] = motionsAbout(boundsOf(board), 'mirror');
  const hasAxis = !board.wrap && unmatched(board, mirror) <= NEARLY_SYMMETRIC * board.cells;
  return { board, depth, isThin, centre: [hasAxis ? mirror.across / 2 : x, y], hasAxis };
}

/** Cells this deep keep their ornament whole. */
const INNER_DEPTH = 4.3;
/** An ornament is seen to repeat where so many inner cells, and this share of them, recur one period on. */
const RECURRING = { cells: 32, share: 0.22 };

/** Whether the shape is wide enough, and tall enough, to show a period more than once. */
export function showsPeriod({ board, depth }: Room, { width, height }: Wallpaper): boolean {
  const isInner = (id: number): boolean => depth[id] >= INNER_DEPTH;
  let [inner, across, down] = [0, 0, 0];
  // A sample of a large board will do. The stride is odd, so that it meets most columns.
  for (let id = 0; id < depth.length; id += 1 | (depth.length >> 13)) {
    if (!isInner(id)) continue;
    const x = id % board.width;
    const y = (id - x) / board.width;
    inner++;
    if (isInner(squareAt(board, x + width, y))) across++;
    if (isInner(squareAt(board, x, y + height))) down++;
  }
  return Math.min(across, down) >= Math.max(RECURRING.cells, RECURRING.share * inner);
}

/** Lace needs a place this deep, and this share of the cells in parts that are not thin. */
const LEAST_ROOM = { depth: 5, share: 0.4 };

export function hasRoom({ board, depth, isThin }: Room): boolean {
  return (
    depth.some((each) => each >= LEAST_ROOM.depth) &&
    countCells({ ...board, on: isThin }) <= (1 - LEAST_ROOM.share) * board.cells
  );
}
