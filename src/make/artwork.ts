// The one way to make an artwork: check the request, read the source, size it, solve it, and apply the look.
// The command, the library, variations, editions and the studio all come through here.

import type { KitOptions } from '../kit/plan.js';
import { mirrorPenalty } from '../mask/shape/mirrored.js';
import { type Artwork, artworkOf, withMessagesFirst } from '../model/artwork.js';
import type { Mask } from '../model/board.js';
import { fitToBoard } from '../model/build.js';
import type { StyleOptions } from '../model/look/look.js';
import { BUILDING } from '../model/options/kit.js';
import { checked, type Given } from '../model/options/option.js';
import type { PORTRAIT } from '../model/options/portrait.js';
import type { Photograph } from '../model/pixels.js';
import type { SolveOptions } from '../model/request.js';
import { badInput } from '../support/errors.js';
import { message } from '../support/messages.js';
import { type RunOptions, sharedDeadline } from '../support/steps.js';
import { atTrueScale } from './defaults.js';
import type { Host } from './host.js';
import { applyLook, type PreparedLook, prepareLook, type Unsolved } from './look.js';
import { readSource } from './read/mask.js';
import { type ArtworkRequest, checkRequest, type MakeOptions, type Source } from './request.js';
import { sizedFor } from './sizing.js';
import { type MakeControl, planTour, type SearchPlan } from './tour.js';

async function planSearch(source: Source | undefined, request: ArtworkRequest, host: Host): Promise<SearchPlan> {
  const { portrait } = request;
  if (!portrait) return planTour(await readSource(source, request, host), request, host);
  const { planPortrait } = await import('./portrait/portrait.js');
  return planPortrait(source, { ...request, portrait }, host);
}

/** Tries sizes with one seed. Each try is the whole request, as a pattern or a pen can change which cells are visited. */
async function solveForNails(
  nails: number,
  { board }: Unsolved,
  planAt: (cells: number) => Promise<SearchPlan>,
  control: MakeControl,
): Promise<Artwork> {
  const { isStopped, remaining } = sharedDeadline(control);
  const { cells, made } = await sizedFor(
    nails,
    board,
    async (size) => (await planAt(size)).solve(remaining()),
    isStopped,
  );
  const template = 'For {nails nail} the size is [cells {cells}], which takes {visited}.';
  return withMessagesFirst(made, [
    message('adjusted', template, { nails, cells, visited: made.visited }, 'nails'),
    ...(isStopped()
      ? [message('left-out', 'Sizing was stopped early, so another size may come nearer to the [nails].')]
      : []),
  ]);
}

/** The request at the size that fills its board. Reading a shape rounds its sides, so the size is tried. */
async function sizedForBoard(
  source: Source | undefined,
  request: ArtworkRequest,
  build: KitOptions,
  host: Host,
): Promise<SearchPlan> {
  const { reading } = request;
  const { board } = (await planSearch(source, request, host)).unsolved;
  const fitting: { cells: number; plan: SearchPlan; penalty: number }[] = [];
  const least = (): number => Math.max(FEWEST_ON_A_BOARD, LEAST_OF_FULLEST * (fitting[0]?.cells ?? 0));
  for (let { cells } = fitToBoard(board, build); cells >= least() && fitting.at(-1)?.penalty !== 0; cells--) {
    const plan = await planSearch(source, { ...request, reading: { ...reading, cells } }, host);
    if (fitToBoard(plan.unsolved.board, build).fits)
      fitting.push({ cells, plan, penalty: request.portrait ? 0 : mirrorPenalty(plan.unsolved.board) });
  }
  if (fitting.length === 0)
    throw badInput('unsuitable', 'This [board] has no room for a tour. Give a larger one, or a thinner [threadSize].');
  const [{ cells, plan }] = fitting.sort((a, b) => a.penalty - b.penalty);
  const told = message('adjusted', 'For this [board] and thread, the size is [cells {cells}].', { cells });
  const recorded = (made: Artwork): Artwork =>
    artworkOf({
      ...made,
      medium: atTrueScale(made, build),
      board: { ...made.board, reading: { ...made.board.reading, ...checked(BUILDING, build) } },
    });
  return { ...plan, solve: async (control) => withMessagesFirst(recorded(await plan.solve(control)), [told]) };
}

/** A symmetric shape may be this much of the fullest size, where that allows a mirror. */
const LEAST_OF_FULLEST = 0.92;
const FEWEST_ON_A_BOARD = 5;

export interface ArtworkPlan extends SearchPlan {
  readonly look: PreparedLook;
}

/** Reads and checks all that a request names, so that whatever can go wrong does so before the long work. */
export async function planArtwork(source: Source | undefined, options: MakeOptions, host: Host): Promise<ArtworkPlan> {
  const request = await checkRequest(options, host);
  const { nails, build, reading } = request;
  const { unsolved, solve } = await (build
    ? sizedForBoard(source, request, build, host)
    : planSearch(source, request, host));
  const planAt = (cells: number): Promise<SearchPlan> =>
    planSearch(source, { ...request, reading: { ...reading, cells } }, host);
  return {
    unsolved,
    look: await prepareLook(unsolved, request.look, host),
    solve: nails === undefined ? solve : (control) => solveForNails(nails, unsolved, planAt, control),
  };
}

/**
 * Makes an artwork, as the command does short of saving and drawing it. Without a host, the source is a rectangle such
 * as `8x8`, a mask or pixels.
 */
export async function makeArtwork(
  source: Source | undefined,
  options: MakeOptions & RunOptions = {},
  host: Host = {},
): Promise<Artwork> {
  const { signal, onProgress, timeLimit } = options;
  const { solve, look } = await planArtwork(source, options, host);
  return applyLook(await solve({ signal, onProgress, timeLimit }), look);
}

export interface PortraitOptions extends SolveOptions, Omit<Given<typeof PORTRAIT>, 'portrait'>, StyleOptions {
  /** Cells along the longer side. */
  readonly cells?: number | 'native';
  /** The shape to lay the photograph in. */
  readonly shape?: Mask;
}

/** Draws a photograph as one closed line of even width, or one for each pen. */
export function solvePortrait(photo: Photograph, options: PortraitOptions & RunOptions = {}): Promise<Artwork> {
  return makeArtwork(options.shape, { ...options, portrait: photo });
}
