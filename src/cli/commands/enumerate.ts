import { Enumeration } from '../../analyse/exact/enumerate.js';
import { artworkOf } from '../../model/artwork.js';
import { cellName } from '../../model/cells.js';
import { ENUMERATING, STREAMING } from '../../model/options/analysis.js';
import { PLAIN_BOARD } from '../../model/options/board.js';
import { type Flags, noEffectNotices } from '../../model/options/option.js';
import { pathsOf, type Tour } from '../../model/tour.js';
import type { FileGuard } from '../../node/files/guard.js';
import { saveTour } from '../../node/store/save.js';
import { counted, grouped } from '../../support/words.js';
import type { Command } from '../command.js';
import { maskFrom } from '../inputs.js';
import { numberedGrid } from '../report.js';
import { EXIT, interruptible, notify, wasInterrupted, write } from '../terminal.js';

type EnumerateFlags = Flags<typeof PLAIN_BOARD & typeof ENUMERATING & typeof STREAMING>;

const WRITERS = {
  grid: (tour: Tour) => `${numberedGrid(tour).join('\n')}\n\n`,
  names: ({ board, strings }: Tour) => `${Array.from(strings[0].cells, (id) => cellName(board, id)).join(' ')}\n`,
  pairs: (tour: Tour) => `${pathsOf(tour)[0].path.join(' ')}\n`,
  none: () => '',
};

const STEPS_PER_LOOK = 20_000;
const YIELD_AFTER_MS = 30;

/** Prints tours until the search ends or is stopped. Returns how many, and how many starts were given up. */
async function stream(
  search: Enumeration,
  given: EnumerateFlags,
  signal?: AbortSignal,
): Promise<{ found: number; skipped: number }> {
  const { limit = Infinity, timeLimit = Infinity, timePerStart = Infinity } = given;
  const writer = WRITERS[given.form ?? (given.save ? 'none' : 'grid')];
  let yieldedAt = performance.now();
  let begun = performance.now();
  let start = search.start;
  const deadline = begun + 1000 * timeLimit;
  let found = 0;
  let skipped = 0;
  let text = '';
  while (!search.done && found < limit) {
    const tour = search.next(STEPS_PER_LOOK);
    if (tour) {
      found++;
      const solution = given.save ? artworkOf({ ...tour, seed: null, upperBound: tour.board.cells }) : undefined;
      if (solution) await saveTour(solution, given.store);
      if (given.json)
        text += `${JSON.stringify({ path: pathsOf(tour)[0].path, ...search.counters, hash: solution?.hash })}\n`;
      else text += (solution ? `${solution.hash}\n` : '') + writer(tour);
    }
    const now = performance.now();
    if (search.start !== start) [start, begun] = [search.start, now];
    if (now - begun > 1000 * timePerStart && !search.done && !tour) {
      notify(`Gave up on ${cellName(search.board, start)} after ${timePerStart} s.`);
      skipped++;
      search.skipStart();
    }
    if (now - yieldedAt < YIELD_AFTER_MS) continue;
    write(text);
    text = '';
    await new Promise((resolve) => setImmediate(resolve));
    yieldedAt = performance.now();
    if (signal?.aborted || now > deadline) break;
  }
  write(text);
  return { found, skipped };
}

async function run([board]: readonly string[], given: EnumerateFlags, guard: FileGuard): Promise<number> {
  const mask = await maskFrom(board, given, guard);
  const search = new Enumeration(mask, given);
  const { found, skipped } = await interruptible(({ signal }) => stream(search, given, signal));
  const { tests, moves, backtracks, lowestLevel } = search.counters;
  const lowest = lowestLevel === null ? '' : `, lowest level ${grouped(lowestLevel)}`;
  notify(
    ...mask.messages,
    ...noEffectNotices({ ...ENUMERATING, ...STREAMING }, given),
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
  operands: ['board'],
  summary: 'List complete tours by backtracking',
  groups: { Board: PLAIN_BOARD, Search: ENUMERATING, Output: STREAMING },
  examples: [
    ['enumerate 5x5 --start a1 --form names', 'Every tour from a corner'],
    ['enumerate 8x8 --first --fewest-exits --reflect', 'One tour from each cell'],
    ['enumerate 6x6 --closed --shard 3/8 --json', 'One part of a search, of eight'],
  ],
  run,
};
