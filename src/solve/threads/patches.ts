// Each patch of a colour is a board of its own, with its own seed. So patches can be solved in any order, on any core.

import { type Artwork, artworkOf, withMessages } from '../../model/artwork.js';
import { isCell, pointOf } from '../../model/board.js';
import { cellName, parseCell } from '../../model/cells.js';
import { motionOf } from '../../model/geometry/symmetry.js';
import { noEffectNotices } from '../../model/options/option.js';
import { PATTERN, SEARCH } from '../../model/options/search.js';
import { requestOf } from '../../model/request.js';
import type { TourString } from '../../model/tour.js';
import { joined } from '../../support/bytes.js';
import { groundFor } from '../../support/color.js';
import { colorName } from '../../support/color-names.js';
import { noTour } from '../../support/errors.js';
import { groupAtEach } from '../../support/groups.js';
import { type Message, message } from '../../support/messages.js';
import { Random } from '../../support/random.js';
import { type Steps, within } from '../../support/steps.js';
import { runTasks, taskJob, type WorkerPool } from '../jobs.js';
import { annealed, PATTERN_STREAM, stoppedNotices } from '../pattern/anneal.js';
import { costsInColor } from '../pattern/costs.js';
import { annealingFor } from '../pattern/plan.js';
import { longestTour } from '../tour.js';
import { isLackOfRoom } from '../unmet.js';
import type { ThreadPlan } from './plan.js';

/** A patch's strings on the whole board, and the most cells that any could visit. */
interface PatchResult {
  readonly strings: readonly TourString[];
  readonly bound: number;
  /** The share of its pattern that was done. */
  readonly done?: number;
  readonly ornament?: number;
}

/** In cells: wide enough for the colours to read from afar, and for the moves to be told apart from near. */
const THREAD_WIDTH = 0.33;

/** Repair needs one walk only, and a picture has many patches. */
const ATTEMPTS = 20;
/** A patch is worth telling of where it has no string, or the picture loses this share of its cells. */
const LARGE_LOSS = 0.04;

const MILLISECONDS_PER_CELL = 0.3;

function* patchSteps({ plan, index }: { plan: ThreadPlan; index: number }): Steps<PatchResult> {
  const { board: whole, patches, options, axis } = plan;
  const { board, corner } = patches[index];
  const { effort, solver } = options;
  const [start, end] = [options.start, options.end].map((cell): string | undefined => {
    if (cell === undefined) return undefined;
    const [x, y] = pointOf(whole, parseCell(whole, cell));
    return isCell(board, x - corner[0], y - corner[1]) ? `${x - corner[0]},${y - corner[1]}` : undefined;
  });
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
      start,
      end,
      axis,
    });
  } catch (error) {
    if (!isLackOfRoom(error)) throw error;
    return { strings: [], bound: error.code === 'not-found' ? board.cells : 0 };
  }
  const isWanted = options.pattern !== undefined && !(yield { stage: 'Patterning', done: 0 });
  const motion = motionOf(tour);
  const own = { ...options, center: undefined, seed: options.seed + index };
  const annealing = isWanted
    ? annealingFor(board, own, costsInColor(whole, board, corner, options), motion)
    : undefined;
  const random = new Random(seed, PATTERN_STREAM);
  const { strings, done } = annealing
    ? yield* annealed(tour, { ...annealing, motion, request: tour.request, share, random })
    : { strings: tour.strings, done: options.pattern ? 0 : 1 };
  const placed = (id: number): number =>
    (Math.floor(id / board.width) + corner[1]) * whole.width + (id % board.width) + corner[0];
  return {
    strings: strings.map((string) => ({ ...string, cells: string.cells.map(placed) })),
    bound: tour.upperBound,
    done,
    ornament: annealing?.lace?.ornament,
  };
}

export const PATCH_JOB = taskJob('patches', patchSteps);

/** Uncrossed strings must keep off each other, so they are found on the whole board and then dealt to their patches. */
function* uncrossedPatches(
  { board, patches, options, axis }: ThreadPlan,
  pool?: WorkerPool,
): Steps<[PatchResult[], readonly Message[]]> {
  const parts = patches.flatMap((patch) => patch.parts);
  const { strings, upperBound, messages } = yield* longestTour(board, { ...options, axis }, { pool, parts });
  const patchAt = groupAtEach(
    board.on.length,
    patches.map((patch) => joined(patch.parts)),
  );
  const results = patches.map((_, index) => ({ strings: [] as TourString[], bound: index === 0 ? upperBound : 0 }));
  for (const string of strings) results[patchAt[string.cells[0]]].strings.push(string);
  return [results, messages.filter(({ code }) => code === 'adjusted')];
}

/** The artwork of all the patches' strings: a layer for each colour that got one. */
function assembled(
  { board, colors, patches, options, messages }: ThreadPlan,
  results: readonly PatchResult[],
): Artwork {
  const byColor = colors.map((_, thread) =>
    results.flatMap(({ strings }, index) => (patches[index].thread === thread ? strings : [])),
  );
  const used = colors.filter((_, thread) => byColor[thread].length > 0);
  if (used.length === 0) throw noTour('not-found', 'No patch of colour is large enough for a string. Raise [cells].');
  const strings = byColor
    .filter(({ length }) => length > 0)
    .flatMap((own, layer) => own.map((string) => ({ ...string, ...(layer > 0 && { layer }) })));
  for (const option of ['start', 'end'] as const) {
    const cell = options[option];
    if (cell === undefined) continue;
    const id = parseCell(board, cell);
    if (!strings.some(({ cells }) => cells.includes(id)))
      throw noTour(
        'not-found',
        `No string was found through {cell} within its patch of colour. Choose another [${option}], or raise [cells].`,
        { cell: cellName(board, id) },
      );
  }
  const bare = patches.filter((_, index) => results[index].strings.length === 0);
  const visited = strings.reduce((sum, { cells }) => sum + cells.length, 0);
  const told = [
    bare.length > 0 &&
      message('left-out', 'No string fits {spots spot} of {colors} ({cells cell}). More [cells] may help.', {
        spots: bare.length,
        colors: [...new Set(bare.map(({ thread }) => colorName(colors[thread])))].join(', '),
        cells: bare.reduce((sum, patch) => sum + patch.board.cells, 0),
      }),
    !options.uncrossed &&
      board.cells - visited > (options.complete ? 0 : LARGE_LOSS * board.cells) &&
      message(
        'left-out',
        'In the tips and narrow parts of the colours, {left cell} got no string. More [cells] or fewer [threads] would lose less.',
        { left: board.cells - visited },
      ),
  ].filter((each) => each !== false);
  const shares = results.flatMap((result) => result.done ?? []);
  const done = shares.length > 0 ? shares.reduce((sum, share) => sum + share) / shares.length : 1;
  const { seed, symmetry } = options;
  const pattern = done > 0 ? options.pattern : undefined;
  return artworkOf({
    board,
    strings,
    threads: used.map((color) => ({ color, width: THREAD_WIDTH })),
    medium: { style: 'string', background: groundFor(used), nailSize: '0' },
    seed,
    pattern: typeof pattern === 'function' ? 'custom' : pattern,
    ornament: results.find(({ ornament }) => ornament)?.ornament,
    symmetry,
    upperBound: results.reduce((sum, { bound }) => sum + bound, 0),
    request: requestOf({ ...options, pattern }),
    messages: [
      ...messages,
      ...noEffectNotices({ ...SEARCH, ...PATTERN }, options, { hasTwins: true }),
      ...told,
      ...stoppedNotices(done),
    ],
  });
}

export function* threadSteps(plan: ThreadPlan, pool?: WorkerPool): Steps<Artwork> {
  if (plan.options.uncrossed) {
    const [results, messages] = yield* uncrossedPatches(plan, pool);
    return withMessages(assembled(plan, results), messages);
  }
  const tasks = plan.patches.map(({ board }, index) => ({
    input: { plan, index },
    cost: MILLISECONDS_PER_CELL * board.cells,
  }));
  return assembled(plan, yield* within(runTasks(PATCH_JOB, tasks, pool), 0, 1, 'Threading'));
}
