// Each patch of a colour is a board of its own, with its own seed. So patches can be solved in any order, on any core.

import { type Artwork, artworkOf } from '../../model/artwork.js';
import { isCell, pointOf } from '../../model/board.js';
import { parseCell } from '../../model/cells.js';
import { idleAmong } from '../../model/options/option.js';
import { PATTERN, SEARCH } from '../../model/options/search.js';
import { requestOf } from '../../model/request.js';
import type { TourString } from '../../model/tour.js';
import { groundFor } from '../../support/color.js';
import { colorName } from '../../support/color-names.js';
import { noTour } from '../../support/errors.js';
import { message } from '../../support/messages.js';
import { Random } from '../../support/random.js';
import { type Steps, within } from '../../support/steps.js';
import { annealed, PATTERN_STREAM } from '../pattern/anneal.js';
import { costsInColor } from '../pattern/costs.js';
import { longestTour } from '../tour.js';
import { isLackOfRoom } from '../unmet.js';
import type { ThreadPlan } from './plan.js';

/** A patch's strings on the whole board, and the most cells that any could visit. */
export interface Strung {
  readonly strings: readonly TourString[];
  readonly bound: number;
}

/** In cells: wide enough for the colours to read from afar, and for the moves to be told apart from near. */
const THREAD_WIDTH = 0.33;

/** Repair needs one walk only, and a picture has many patches. */
const ATTEMPTS = 20;
/** A patch is worth telling of where it has no string, or the picture loses this share of its cells. */
const LARGE_LOSS = 0.04;

export function* patchSteps({ board: whole, patches, options }: ThreadPlan, index: number): Steps<Strung> {
  const { board, corner } = patches[index];
  const { symmetry, effort = 1, solver } = options;
  const [x, y] =
    options.start === undefined
      ? [-1, -1]
      : pointOf(whole, parseCell(whole, options.start)).map((at, axis) => at - corner[axis]);
  const seed = new Random(options.seed, index).bits();
  const share = board.cells / whole.cells;
  let tour: Artwork;
  try {
    tour = yield* longestTour(board, {
      attempts: solver === 'warnsdorff' ? undefined : ATTEMPTS,
      ...options,
      pattern: undefined,
      center: undefined,
      effort: Math.max(0.001, effort * Math.max(0.05, share)),
      seed,
      start: isCell(board, x, y) ? [x, y] : undefined,
    });
  } catch (error) {
    if (!isLackOfRoom(error)) throw error;
    return { strings: [], bound: error.code === 'not-found' || isCell(board, x, y) ? board.cells : 0 };
  }
  const costs = costsInColor(whole, board, corner, options);
  const strings = yield* annealed(tour, { costs, effort, symmetry, share, random: new Random(seed, PATTERN_STREAM) });
  const placed = (id: number): number =>
    (Math.floor(id / board.width) + corner[1]) * whole.width + (id % board.width) + corner[0];
  return { strings: strings.map((string) => ({ ...string, cells: string.cells.map(placed) })), bound: tour.upperBound };
}

/** The artwork of all the patches' strings: a layer for each colour that got one. */
export function assembled(
  { board, colors, patches, options, messages }: ThreadPlan,
  results: readonly Strung[],
): Artwork {
  const byColor = colors.map((_, thread) =>
    results.flatMap(({ strings }, index) => (patches[index].thread === thread ? strings : [])),
  );
  const used = colors.filter((_, thread) => byColor[thread].length > 0);
  if (used.length === 0) throw noTour('not-found', 'No patch of colour is large enough for a string. Raise [cells].');
  const strings = byColor
    .filter(({ length }) => length > 0)
    .flatMap((own, layer) => own.map((string) => ({ ...string, ...(layer > 0 && { layer }) })));
  const bare = patches.filter((_, index) => results[index].strings.length === 0);
  const visited = strings.reduce((sum, { cells }) => sum + cells.length, 0);
  const told = [
    bare.length > 0 &&
      message('left-out', 'No string fits {spots spot} of {colors} ({cells cell}). More [cells] may help.', {
        spots: bare.length,
        colors: [...new Set(bare.map(({ thread }) => colorName(colors[thread])))].join(', '),
        cells: bare.reduce((sum, patch) => sum + patch.board.cells, 0),
      }),
    board.cells - visited > (options.complete ? 0 : LARGE_LOSS * board.cells) &&
      message(
        'left-out',
        'In the tips and narrow parts of the colours, {left cell} got no string. More [cells] or fewer [threads] would lose less.',
        { left: board.cells - visited },
      ),
  ].filter((each) => each !== false);
  const { seed, pattern, symmetry } = options;
  return artworkOf({
    board,
    strings,
    threads: used.map((color) => ({ color, width: THREAD_WIDTH })),
    medium: { style: 'string', background: groundFor(used), nailSize: '0' },
    seed,
    pattern: typeof pattern === 'string' ? pattern : 'custom',
    symmetry,
    upperBound: results.reduce((sum, { bound }) => sum + bound, 0),
    request: requestOf(options),
    messages: [...messages, ...idleAmong({ ...SEARCH, ...PATTERN }, options, { hasTwins: true }), ...told],
  });
}

export function* threadSteps(plan: ThreadPlan): Steps<Artwork> {
  const results: Strung[] = [];
  let done = 0;
  for (const [index, { board }] of plan.patches.entries()) {
    const from = done;
    done += board.cells / plan.board.cells;
    results.push(yield* within(patchSteps(plan, index), from, done, 'Threading'));
  }
  return assembled(plan, results);
}
