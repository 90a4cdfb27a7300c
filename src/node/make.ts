import type { Artwork } from '../model/artwork.js';
import { boundsOf, countCells, makeBoard } from '../model/board.js';
import { BOARD, RULES, SIZING } from '../model/options/board.js';
import type { LOOK } from '../model/options/look.js';
import { checked, chosen, type Flags, idleAmong, noEffect, only } from '../model/options/option.js';
import { PORTRAIT } from '../model/options/portrait.js';
import { CORES, type PATTERN, type RUNNING, SEARCH } from '../model/options/search.js';
import { sizedFor } from '../solve/nails.js';
import { hasThreads } from '../solve/threads/plan.js';
import { badInput } from '../support/errors.js';
import { type Message, message, noticed } from '../support/messages.js';
import { freshSeed } from '../support/random.js';
import type { RunOptions } from '../support/steps.js';
import { FileGuard, type Subject } from './guard.js';
import { maskFrom, patternOptionsFrom, searchFor } from './read/request.js';
import { solve } from './solve.js';
import { Printer } from './write/pictures.js';

/** All that the command takes to make an artwork. Files are named by their paths. */
export type MakeOptions = Flags<
  typeof BOARD &
    typeof SIZING &
    typeof SEARCH &
    typeof PATTERN &
    typeof RUNNING &
    typeof CORES &
    typeof PORTRAIT &
    typeof LOOK
>;

/** A request that has passed its checks. */
export interface Job {
  readonly subject: Subject;
  /** The notices of reading come with the result, so that bad input gets just one line. */
  readonly search: (control: RunOptions) => Promise<Artwork>;
}

const toldFirst = (artwork: Artwork, messages: readonly Message[]): Artwork => ({
  ...artwork,
  ...noticed([...messages, ...artwork.messages]),
});

async function tourJob(source: string | undefined, given: MakeOptions, guard: FileGuard): Promise<Job> {
  const mask = await maskFrom(source, given, guard);
  const board = makeBoard(mask, given);
  const options = {
    ...searchFor(given),
    ...checked({ ...RULES, ...SEARCH, ...CORES }, given),
    ...(await patternOptionsFrom(given, !hasThreads(board))),
  };
  return {
    subject: { board },
    async search(control) {
      const artwork = await solve(mask, { ...options, ...control });
      // A drawing that had to be read again is on other cells than it was told to be.
      const isReread = artwork.board.reading?.strokes !== board.reading?.strokes;
      const read = mask.messages.filter(({ code }) => !isReread || code !== 'adjusted');
      return toldFirst(artwork, [...read, ...idleAmong(PORTRAIT, given)]);
    },
  };
}

async function portraitJob(
  photo: string,
  source: string | undefined,
  given: MakeOptions,
  guard: FileGuard,
): Promise<Job> {
  const hasShape = source !== undefined || given.text !== undefined || given.font !== undefined;
  // The portrait sizes the shape itself, and smooths a small one as it enlarges it.
  const shape = hasShape
    ? await maskFrom(source, { ...given, cells: given.cells === 'native' ? 'native' : undefined }, guard)
    : undefined;
  const { drawPortrait, planPortraitOf } = await import('./portrait.js');
  const plan = await planPortraitOf(
    photo,
    { ...given, guide: undefined, ...(await patternOptionsFrom(given)), shape },
    guard,
  );
  const unused = shape ? [] : Object.keys(chosen(only(BOARD, 'invert', 'threshold', 'strokes', 'threads'), given));
  const messages = [
    ...(shape?.messages.filter(({ option }) => option !== 'cells') ?? []),
    ...unused.map((name) => noEffect(name, 'it is for a mask, and this portrait has none')),
  ];
  return {
    subject: { ...plan, look: undefined },
    search: async (control) => toldFirst(await drawPortrait(plan, { ...control, jobs: given.jobs }), messages),
  };
}

function jobFor(source: string | undefined, given: MakeOptions, guard: FileGuard): Promise<Job> {
  return given.portrait === undefined
    ? tourJob(source, given, guard)
    : portraitJob(given.portrait, source, given, guard);
}

/** Tries sizes with one seed. Each try is the whole request, as a pattern or a pen can change which cells are visited. */
async function jobForNails(
  nails: number,
  source: string | undefined,
  given: MakeOptions,
  guard: FileGuard,
): Promise<Job> {
  for (const name of ['cells', 'start', 'end', 'center'] as const) {
    if (given[name] !== undefined)
      throw badInput(
        'contradiction',
        `[nails] chooses the grid, and [${name}] ${name === 'cells' ? 'does too' : 'names a cell of one'}. Give just one.`,
      );
  }
  const options = { ...given, seed: given.seed ?? freshSeed() };
  const { subject } = await jobFor(source, options, guard);
  const { width, height } = boundsOf(subject.board);
  const first = Math.ceil(Math.max(width, height) * Math.sqrt(nails / countCells(subject.board)));
  const search = async ({ timeLimit = Infinity, ...control }: RunOptions): Promise<Artwork> => {
    const deadline = performance.now() + 1000 * timeLimit;
    const isStopped = (): boolean => control.signal?.aborted === true || performance.now() >= deadline;
    const { cells, made } = await sizedFor(
      nails,
      first,
      async (size) => {
        const job = await jobFor(source, { ...options, cells: size }, guard);
        return job.search({ ...control, timeLimit: Math.max(0, deadline - performance.now()) / 1000 });
      },
      isStopped,
    );
    const template = 'For {nails nail} the size is [cells {cells}], which takes {visited}.';
    const cut = message('left-out', 'Sizing was stopped early, so another size may come nearer to the [nails].');
    return toldFirst(made, [
      message('adjusted', template, { nails, cells, visited: made.visited }, 'nails'),
      ...(isStopped() ? [cut] : []),
    ]);
  };
  return { subject, search };
}

/** Reads and checks all that a request names. `source` is a mask's file, a rectangle or a sample. */
export function planArtwork(source: string | undefined, given: MakeOptions, guard = new FileGuard()): Promise<Job> {
  const { nails } = checked(SIZING, given);
  return nails === undefined ? jobFor(source, given, guard) : jobForNails(nails, source, given, guard);
}

/** What the command does, short of saving and drawing: from a mask, lettering or a photograph to an artwork in its look. */
export async function makeArtwork(
  source: string | undefined,
  options: MakeOptions & RunOptions = {},
): Promise<Artwork> {
  const { signal, onProgress, timeLimit } = options;
  const job = await planArtwork(source, options);
  const printer = await Printer.prepare(job.subject, options);
  return printer.dress(await job.search({ signal, onProgress, timeLimit }));
}
