import { Enumeration } from '../../analyse/exact/enumerate.js';
import { cellName } from '../../model/cells.js';
import { solutionOf } from '../../model/solution.js';
import { pathsOf, type Tour } from '../../model/tour.js';
import { saveTour } from '../../node/store/store.js';
import { checkChoice, checkWhole, InputError } from '../../support/errors.js';
import { counted, grouped } from '../../support/words.js';
import { type Command, type Given, only } from '../command.js';
import { BOARD, CLOSED, ORDER, START, STORE, TIME_LIMIT } from '../flags.js';
import { maskFrom, secondsFrom } from '../inputs.js';
import { numberedGrid } from '../report.js';
import { EXIT, interruptible, notify, wasInterrupted, write } from '../terminal.js';

const SEARCH = {
  closed: CLOSED,
  start: START,
  path: { takes: 'text', help: 'The opening of every tour, such as "a1 b3 c5"' },
  first: { takes: 'switch', help: 'Only the first tour from each start' },
  reflect: { takes: 'switch', help: 'Search one start of each symmetry class, and reflect its tours' },
  order: ORDER,
  fewestExits: { takes: 'switch', help: "Try moves by Warnsdorff's rule, with ties in --order" },
  prune: { takes: 'switch', help: '--no-prune searches hopeless branches too, as the classic programs do' },
  limit: { takes: 'number', help: 'Stop after this many tours' },
  timeLimit: TIME_LIMIT,
  timePerStart: { takes: 'text', help: 'Go on to the next start after this long' },
  shard: { takes: 'text', help: 'Search only part I of N, as I/N' },
  resume: { takes: 'text', help: 'Go on from the position that a stopped search printed' },
} as const;

const OUTPUT = {
  form: { takes: 'text', help: 'grid (default), names, pairs, or none for the totals alone' },
  save: { takes: 'switch', help: 'Save each tour, and print its hash' },
  store: STORE.store,
  json: { takes: 'switch', help: 'Print a line of JSON for each tour' },
} as const;

type EnumerateFlags = Given<typeof BOARD & typeof SEARCH & typeof OUTPUT>;

const WRITERS = {
  grid: (tour: Tour) => `${numberedGrid(tour).join('\n')}\n\n`,
  names: ({ board, strings }: Tour) => `${Array.from(strings[0].cells, (id) => cellName(board, id)).join(' ')}\n`,
  pairs: (tour: Tour) => `${pathsOf(tour)[0].path.join(' ')}\n`,
  none: () => '',
};

const STEPS_PER_LOOK = 20_000;
const BREATH_MS = 30;

function openingFrom({ start, path }: EnumerateFlags): string[] {
  if (start !== undefined && path !== undefined)
    throw new InputError('--path has its own first cell. Leave out --start.');
  if (path === undefined) return start === undefined ? [] : [start];
  return path.match(/\d+\s*,\s*\d+|[^\s,;()[\]>→-]+/g) ?? [path];
}

/** Prints tours until the search ends or is stopped. Returns how many, and how many starts were given up. */
async function stream(
  search: Enumeration,
  given: EnumerateFlags,
  signal?: AbortSignal,
): Promise<{ found: number; skipped: number }> {
  const limit = given.limit === undefined ? Infinity : checkWhole('--limit', given.limit, 1);
  const writer =
    WRITERS[
      checkChoice(
        '--form',
        given.form ?? (given.save ? 'none' : 'grid'),
        Object.keys(WRITERS) as (keyof typeof WRITERS)[],
      )
    ];
  const perStart = 1000 * (secondsFrom('--time-per-start', given.timePerStart) ?? Infinity);
  let [breathed, begun, start] = [performance.now(), performance.now(), search.start];
  const deadline = begun + 1000 * (secondsFrom('--time-limit', given.timeLimit) ?? Infinity);
  let [found, skipped, text] = [0, 0, ''];
  while (!search.done && found < limit) {
    const tour = search.next(STEPS_PER_LOOK);
    if (tour) {
      found++;
      const solution = given.save ? solutionOf(tour, { seed: null, upperBound: tour.board.cells }) : undefined;
      if (solution) await saveTour(solution, given.store);
      if (given.json)
        text += `${JSON.stringify({ path: pathsOf(tour)[0].path, ...search.counters, hash: solution?.hash })}\n`;
      else text += (solution ? `${solution.hash}\n` : '') + writer(tour);
    }
    const now = performance.now();
    if (search.start !== start) [start, begun] = [search.start, now];
    if (now - begun > perStart && !search.done && !tour) {
      notify(
        `Gave up on ${cellName(search.board, start)} after ${given.timePerStart}${/\d$/.test(given.timePerStart ?? '') ? ' s' : ''}.`,
      );
      skipped++;
      search.skipStart();
    }
    if (now - breathed < BREATH_MS) continue;
    write(text);
    text = '';
    await new Promise((resolve) => setImmediate(resolve));
    breathed = performance.now();
    if (signal?.aborted || now > deadline) break;
  }
  write(text);
  return { found, skipped };
}

async function run(board: string | undefined, given: EnumerateFlags): Promise<number> {
  const mask = await maskFrom(board, given);
  const search = new Enumeration(mask, {
    ...only(SEARCH, given),
    piece: given.piece,
    inside: given.inside,
    opening: openingFrom(given),
  });
  const { found, skipped } = await interruptible(({ signal }) => stream(search, given, signal));
  const { tests, moves, backtracks, lowestLevel } = search.counters;
  const lowest = lowestLevel === null ? '' : `, lowest level ${grouped(lowestLevel)}`;
  notify(
    ...mask.notices,
    `${counted(found, 'tour')}: ${counted(tests, 'test')}, ${counted(moves, 'move')}, ${counted(backtracks, 'backtrack')}${lowest}`,
  );
  if (!search.done) notify(`To go on, run the same command with --resume ${search.position}`);
  const isPart = given.shard !== undefined || given.resume !== undefined;
  if (found === 0 && search.done && skipped === 0 && !isPart)
    notify('The search was exhaustive: there is no such tour.');
  if (wasInterrupted()) return EXIT.interrupted;
  return found > 0 || (isPart && search.done) ? EXIT.done : EXIT.unmet;
}

export const enumerateCommand: Command = {
  name: 'enumerate',
  operand: 'board',
  summary: 'List complete tours by backtracking',
  groups: { Board: BOARD, Search: SEARCH, Output: OUTPUT },
  examples: [
    ['enumerate 5x5 --start a1 --form names', 'Every tour from a corner'],
    ['enumerate 8x8 --first --fewest-exits --reflect', 'One tour from each cell'],
    ['enumerate 6x6 --closed --shard 3/8 --json', 'One part of a search, of eight'],
  ],
  run,
};
