// Each core makes one print at a time and keeps none, so memory does not grow with the edition. Tours are accepted
// in the order of their numbers, so a seed gives the same edition on any number of cores.

import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { TABLE_HEAD, tableLine } from '../../model/edition.js';
import { EDITION, PER_PRINT } from '../../model/options/edition.js';
import { EMBEDDING, NAMING } from '../../model/options/files.js';
import { checked, type Given, idleAmong, settled } from '../../model/options/option.js';
import { CORES, RUNNING, SEARCH } from '../../model/options/search.js';
import { badInput, InputError, KnownError, messageOf, NoTourError, noTour } from '../../support/errors.js';
import { commandVoice } from '../../support/flags.js';
import { addTo } from '../../support/groups.js';
import { type Message, type Noticed, noticed, worded } from '../../support/messages.js';
import { freshSeed } from '../../support/random.js';
import type { RunOptions } from '../../support/steps.js';
import { quoted } from '../../support/words.js';
import { writeBeside } from '../atomic.js';
import { prepareOutput } from '../files.js';
import type { MakeOptions } from '../make.js';
import { tourPath } from '../store/folder.js';
import { ask, startWorker } from '../threads.js';
import { type PrintRequest, type Row, readList } from './list.js';
import type { Found, PressOrder, Printed } from './press.js';

export type EditionOptions = Omit<MakeOptions, 'edition'> & Omit<Given<typeof EDITION>, 'json'>;

interface Place extends Pick<Row, 'row' | 'entry'> {
  readonly number: number;
}

export interface Edition extends Noticed {
  readonly count: number;
  readonly seed: number;
  readonly prints: readonly (Place & Omit<Printed, 'messages'>)[];
  /** The rows of a list that gave no print, and why. */
  readonly failures: readonly (Place & { readonly problem: Message; readonly isBadInput: boolean })[];
  /** The CSV file that lists both. */
  readonly table?: string;
}

/** The seeds that a print tries for a tour of its own. In a list, its name sets it apart anyway. */
const TRIES = { counted: 40, listed: 3 };
/** In MB. A large heap is cleared seldom, and canvases that wait for that take memory outside it. */
const YOUNG_HEAP = 8;

function rowsFor(source: string | undefined, options: EditionOptions): { rows: Row[]; messages: Message[] } {
  const { count, list, portraits } = settled(EDITION, options);
  if ((count === undefined) === (list === undefined))
    throw count === undefined
      ? badInput('missing', 'An edition needs a [count], such as 20, or a [list] of names or files.')
      : badInput('contradiction', '[list] makes a print for each of its rows. Leave out [count].');
  const shared = {
    source,
    options: checked({ ...PER_PRINT, ...RUNNING, ...EMBEDDING, ...NAMING }, options) as PrintRequest['options'],
  };
  if (list !== undefined) return readList(list, shared, portraits);
  return { rows: Array(count).fill({ request: shared }), messages: idleAmong(EDITION, options) };
}

type Told = Place & { readonly notice: Message };

/** Each notice once, in the order of the prints. One that only a single row gave names that row. */
function noticesOf(groups: readonly Told[][]): Message[] {
  return groups
    .map((group) => ({ ...group.reduce((a, b) => (b.number < a.number ? b : a)), isAlone: group.length === 1 }))
    .sort((a, b) => a.number - b.number)
    .map(({ notice, row, entry, isAlone }) =>
      isAlone && row
        ? {
            ...notice,
            template: `Row {listRow}, {listEntry}: ${notice.template}`,
            figures: { ...notice.figures, listRow: row, listEntry: quoted(entry) },
          }
        : notice,
    );
}

/** Never in place of an earlier edition's table. */
async function writeTable(folder: string, { prints, failures, count }: Omit<Edition, keyof Noticed>): Promise<string> {
  const lines = [...prints, ...failures]
    .sort((a, b) => a.number - b.number)
    .map((each) =>
      tableLine(each.number, count, each.entry, 'id' in each ? each : worded(each.problem, commandVoice())),
    );
  return writeBeside(join(folder, 'edition.csv'), [TABLE_HEAD, ...lines]);
}

/**
 * Writes numbered prints that all differ, or one for each row of a list, and a table of them. Each is saved as an
 * artwork too. If it is stopped, it finishes the prints that are being drawn and lists those that it has.
 */
export async function writeEdition(source: string | undefined, options: EditionOptions & RunOptions): Promise<Edition> {
  const { rows, messages } = rowsFor(source, options);
  const { list, format: formats, numbered, store, out: folder = join(store, 'edition') } = settled(EDITION, options);
  const { jobs = availableParallelism(), seed = freshSeed() } = checked({ ...CORES, ...SEARCH }, options);
  const { signal, onProgress } = options;
  const count = rows.length;
  prepareOutput(join(folder, 'edition.csv'));
  prepareOutput(tourPath('', store));

  const [prints, failures]: [Edition['prints'][number][], Edition['failures'][number][]] = [[], []];
  const told = new Map<string, Told[]>();
  const seen = new Set<string>();
  let orientation: Found['orientation'];
  let [next, earlier, fatal]: [number, Promise<unknown>, unknown] = [0, Promise.resolve(), undefined];

  const findOwn = async (press: Worker, index: number, turn: Promise<unknown>): Promise<Found> => {
    const { request } = rows[index];
    if (!('options' in request)) throw new InputError(request);
    const isSeeded = request.options.seed !== undefined && request.options.seed !== seed;
    for (let tries = 0; ; tries++) {
      const own = {
        seed: isSeeded ? request.options.seed : seed + index + tries * count,
        jobs: count < jobs ? jobs : 1,
      };
      const find = {
        ...request,
        options: { ...request.options, ...own, edition: numbered ? `${index + 1}/${count}` : undefined },
      };
      const found = await ask<Found>(press, { find, formats, folder } satisfies PressOrder, signal);
      await turn;
      if (list !== undefined) orientation ??= found.orientation;
      if (!seen.has(found.lines) || isSeeded || (list !== undefined && tries >= TRIES.listed)) {
        seen.add(found.lines);
        return found;
      }
      if (tries >= TRIES.counted || fatal)
        throw noTour(
          'not-found',
          'Only {found} different tours were found, too few for [count {count}]. Use more [cells], or ask less of the tour.',
          { found: seen.size, count },
        );
    }
  };
  const drive = async (press: Worker): Promise<void> => {
    while (next < count && !signal?.aborted && !fatal) {
      const [index, turn] = [next++, earlier];
      const place = { number: index + 1, row: rows[index].row, entry: rows[index].entry };
      const finding = findOwn(press, index, turn);
      earlier = Promise.allSettled([turn, finding]).then(() => undefined);
      try {
        const found = await finding;

        const { messages: own, ...printed } = await ask<Printed>(press, {
          print: [place.number, count],

          // A row that says how it lies, or has no paper to turn, stays as it is.
          orientation: found.orientation && orientation,
          store,
        } satisfies PressOrder);
        prints.push({ ...place, ...printed });
        // The prints of one board say the same with other figures, but each row of a list has its own to say.
        for (const each of own)
          addTo(told, list === undefined ? each.template : worded(each), { ...place, notice: each });
      } catch (error) {
        if (signal?.aborted) return;
        const isOfRow = error instanceof KnownError && (list !== undefined || prints.length + seen.size > 0);
        if (isOfRow) failures.push({ ...place, problem: messageOf(error), isBadInput: error instanceof InputError });
        if (!isOfRow || list === undefined) fatal ??= error;
      }
      onProgress?.({ stage: 'Printing', done: (prints.length + failures.length) / count });
    }
  };

  const presses = Array.from({ length: Math.min(jobs, count) }, () =>
    startWorker('press', { maxYoungGenerationSizeMb: YOUNG_HEAP }),
  );
  try {
    await Promise.all(presses.map(drive));
  } finally {
    await Promise.all(presses.map((press) => press.terminate()));
  }
  if (fatal && (prints.length === 0 || !(fatal instanceof KnownError))) throw fatal;
  for (const each of [prints, failures]) each.sort((a, b) => a.number - b.number);
  // What fails every row in the same words is a fault of the whole request.
  const [first] = failures;
  if (
    prints.length === 0 &&
    count > 1 &&
    first &&
    failures.every(({ problem }) => worded(problem) === worded(first.problem))
  )
    throw new (first.isBadInput ? InputError : NoTourError)(first.problem);
  const made = { count, seed, prints, failures: list === undefined ? failures.slice(0, 1) : failures };
  const table = prints.length > 0 ? await writeTable(folder, made) : undefined;
  return { ...made, table, ...noticed([...messages, ...noticesOf([...told.values()])]) };
}
