import { wholeOf } from '../../mask/image/boxes.js';
import { patchesOf, placingOf } from '../../mask/image/morphology.js';
import { type Board, colorsOn, makeBoard, type Point } from '../../model/board.js';
import { imageUnder, orbitOf } from '../../model/geometry/symmetry.js';
import { orderedMoves } from '../../model/leaper.js';
import type { Axis } from '../../model/options/search.js';
import type { SearchRequest } from '../../model/request.js';
import { joined } from '../../support/bytes.js';
import type { Color } from '../../support/color.js';
import { badInput } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import type { Message } from '../../support/messages.js';
import { tieRuleFor } from '../../warnsdorff/attempts.js';
import { endsOf } from '../ends.js';
import { checkPattern } from '../pattern/costs.js';
import { symmetrisedColors } from '../symmetry/shape.js';
import { checkSeam, checkSolver } from '../tour.js';

/** A connected region of one colour, with its image under any symmetry, as a board of its own. */
export interface Patch {
  readonly board: Board;
  /** Where its top left square lies on the whole board. */
  readonly corner: Point;
  readonly thread: number;
  /** Its cells on the whole board, a patch at a time. */
  readonly parts: readonly Int32Array[];
}

/** Plain data, so that workers can work on it. */
export interface ThreadPlan {
  readonly board: Board;
  /** The axis about which the colours are mirrored. */
  readonly axis?: Axis;
  /** From the bottom layer up: the broadest first, so that details lie on top. */
  readonly colors: readonly Color[];
  /** The largest first. */
  readonly patches: readonly Patch[];
  readonly options: SearchRequest;
  readonly messages: readonly Message[];
}

function patchOf(whole: Board, cells: Int32Array): Pick<Patch, 'board' | 'corner'> {
  // A patch may lie on both sides of a seam.
  const { left, top, width, height } = whole.wrap ? wholeOf(whole) : placingOf(whole.width, cells);
  const on = new Uint8Array(width * height);
  for (const id of cells) on[(Math.floor(id / whole.width) - top) * width + (id % whole.width) - left] = 1;
  return { board: makeBoard({ width, height, on }, whole), corner: [left, top] };
}

/** Groups each patch with its images. A patch's first cell is its lowest. */
function grouped(patches: readonly Int32Array[], image: (id: number) => number): Int32Array[][] {
  const byFirst = new Map(patches.map((cells) => [cells[0], cells]));
  const next = (first: number): number => (byFirst.get(first) as Int32Array).map(image).sort()[0];
  return patches.flatMap(([first]) => {
    const firsts = orbitOf(first, next);
    return first === Math.min(...firsts) ? [firsts.map((each) => byFirst.get(each) as Int32Array)] : [];
  });
}

export function planThreads(read: Board, options: SearchRequest): ThreadPlan {
  if (options.layers) throw badInput('contradiction', '[threads] and [layers] each choose the layers. Give just one.');
  checkSolver(options);
  checkSeam(read, options);
  if (typeof options.strings === 'number')
    throw badInput('contradiction', '[threads] needs a string for each patch of colour. Leave out [strings].');
  const messages: Message[] = [];
  const { symmetry, axis } = options;
  const made = symmetry && symmetrisedColors(read, { symmetry, axis }, messages);
  const board = made ? makeBoard(made.mask, read) : read;
  checkPattern(board, options);
  // Workers cannot report bad input, so it is checked here.
  const { start, end } = endsOf(board, options);
  tieRuleFor(board, options);
  orderedMoves(board.piece, options.order);

  const colorAt = colorsOn(board);
  const areas = new Map<Color, number>();
  for (const color of colorAt) if (color) areas.set(color, 1 + (areas.get(color) ?? 0));
  if (areas.size > LIMITS.threads)
    throw badInput('over-limit', 'This mask has over {limit} colours. Read it again with [threads].', {
      limit: LIMITS.threads,
    });
  const colors = [...areas].sort((a, b) => b[1] - a[1]).map(([color]) => color);
  const found = patchesOf(board, { joins: (id, other) => colorAt[id] === colorAt[other] });
  if (end >= 0 && !found.some((cells) => cells.includes(start) && cells.includes(end)))
    throw badInput(
      'contradiction',
      '[start] and [end] lie on different patches of colour, which no string joins. Choose another [end].',
      {},
      'end',
    );
  const patches = grouped(found, imageUnder(board, made?.motion))
    .map((parts) => ({
      ...patchOf(board, joined(parts)),
      parts,
      thread: colors.indexOf(colorAt[parts[0][0]] as Color),
    }))
    .sort((a, b) => b.board.cells - a.board.cells);
  return { board, axis: made?.motion.axis, colors, patches, options, messages };
}
