// From a draft's choices to its board and its tour. Nothing here knows which draft is on the screen.

import { enlarged } from '../../mask/enlarge.js';
import { negative } from '../../mask/mask.js';
import type { Artwork } from '../../model/artwork.js';
import { countCells, type Mask } from '../../model/board.js';
import type { Photograph } from '../../model/pixels.js';
import { PHOTO_SIDE, type PortraitOptions, sideToRead } from '../../render/portrait.js';
import { sizedFor } from '../../solve/nails.js';
import { LIMITS } from '../../support/limits.js';
import { tooLargeForStudio } from '../voice.js';
import { fetchMask, fetchPicture } from './api.js';
import {
  answered,
  type Draft,
  FIRST_DRAFT,
  inkOf,
  type Reading,
  readKey,
  type Source,
  sourceKey,
  unpinned,
} from './draft.js';
import type { Helper } from './helper.js';
import type { News } from './worker.js';

const RECENT = 6;

/** Keeps the last few results, so that a slider or a row of thumbnails does not ask for one again and again. */
function recently<T>(): (key: string, make: () => Promise<T>) => Promise<T> {
  const kept = new Map<string, Promise<T>>();
  return (key, make) => {
    const result = kept.get(key) ?? make();
    kept.delete(key);
    kept.set(key, result);
    if (kept.size > RECENT) kept.delete([...kept.keys()][0]);
    result.catch(() => kept.delete(key));
    return result;
  };
}

const [recentPicture, recentMask] = [recently<Awaited<ReturnType<typeof fetchPicture>>>(), recently<Reading>()];

export function pictureOf(source: Source, side = PHOTO_SIDE): ReturnType<typeof fetchPicture> {
  return recentPicture(`${side} ${sourceKey(source)}`, () => fetchPicture(source, side));
}

function regridded(grid: Mask, { cells, invert }: Draft['reading']): Mask {
  if (!invert && typeof cells !== 'number') return grid;
  const shape = invert ? negative(grid) : grid;
  const side = typeof cells === 'number' && shape.on.includes(1) ? cells : undefined;
  if (side && side * side > 10 * LIMITS.studioCells) throw tooLargeForStudio();
  return { ...(side ? enlarged(shape, side) : shape), name: grid.name };
}

export async function readingOf(draft: Draft): Promise<Reading> {
  if (draft.read?.key === readKey(draft)) return draft.read;
  if (draft.source.kind === 'grid') return { mask: regridded(draft.source.grid, draft.reading), messages: [] };
  return recentMask(readKey(draft), () => fetchMask(draft));
}

async function portraitInput({
  source,
  portrait,
  reading,
  search,
  look,
}: Draft): Promise<{ photo: Photograph; options: PortraitOptions }> {
  const { frame, ...tones } = portrait ?? {};
  const shape = frame ? (await readingOf({ ...FIRST_DRAFT, source: { kind: 'sample', name: frame } })).mask : undefined;
  const { seed, pattern, effort } = search;
  const options = { ...tones, ...inkOf(look), cells: reading.cells, seed, pattern, effort, shape };
  const photo = await pictureOf(source);
  const side = sideToRead(photo, options);
  return { photo: side ? await pictureOf(source, side) : photo, options };
}

interface Watcher {
  readonly signal?: AbortSignal;
  readonly onRead?: (reading: Reading) => void;
  readonly onNews?: (news: News) => void;
}

/** Gives nothing where it was dropped. */
export async function makeTour(
  draft: Draft,
  helper: Helper,
  { signal, onRead, onNews }: Watcher = {},
): Promise<Artwork | undefined> {
  if (draft.portrait) {
    const input = await portraitInput(draft);
    return signal?.aborted ? undefined : helper.run('portray', input, onNews);
  }
  const reading = await readingOf(draft);
  if (signal?.aborted) return undefined;
  onRead?.(reading);
  if (countCells(reading.mask) > LIMITS.studioCells) throw tooLargeForStudio();
  return helper.run('solve', { mask: reading.mask, search: draft.search }, onNews);
}

/** The draft at the size that takes at most so many nails, and as near as can be. */
export async function sizedForNails(draft: Draft, nails: number, helper: Helper, signal: AbortSignal): Promise<Draft> {
  const { board, visited = 1 } = draft.solved?.tour ?? {};
  const first = board
    ? Math.ceil(Math.max(board.width, board.height) * Math.sqrt(nails / visited))
    : Math.ceil(Math.sqrt(nails));
  const { made } = await sizedFor(
    nails,
    first,
    async (cells) => {
      const sized = { ...draft, reading: { ...draft.reading, cells }, search: unpinned(draft.search) };
      const tour = await makeTour(sized, helper, { signal });
      signal.throwIfAborted();
      return { draft: tour ? answered(sized, tour) : sized, visited: tour?.visited ?? 0 };
    },
    () => signal.aborted,
  );
  return made.draft;
}
