// From a draft's choices to its board and its tour. Nothing here knows which draft is on the screen.

import { remember } from '../../../make/host.js';
import { ARTWORK_JOB } from '../../../make/jobs.js';
import type { Artwork } from '../../../model/artwork.js';
import type { Mask } from '../../../model/board.js';
import type { Photograph } from '../../../model/pixels.js';
import { badInput } from '../../../support/errors.js';
import { LIMITS } from '../../../support/limits.js';
import { noticed } from '../../../support/messages.js';
import { checkStudioSize, type PictureSort } from '../../pictures.js';
import {
  type Draft,
  type DraftSource,
  type Reading,
  readKey,
  sourceKey,
  withoutEnds,
  withTour,
} from '../state/draft.js';
import { PAGE_HOST } from './host.js';
import { OUTLINE_JOB, PICTURE_JOB, READ_JOB } from './jobs.js';
import { inputFor, pathOf, subjectOption } from './request.js';
import { type JobControl, runJob } from './workers.js';

export function pictureOf(source: DraftSource): Promise<Photograph & { sort: PictureSort }> {
  return remember(PAGE_HOST, ['picture', sourceKey(source)], () => runJob(PICTURE_JOB, pathOf(source)));
}

export async function outlineOf({ source, portrait }: Draft): Promise<Mask | undefined> {
  const subject = subjectOption(portrait);
  return subject ? runJob(OUTLINE_JOB, { path: pathOf(source), subject, crop: portrait?.crop }) : undefined;
}

export async function readingOf(draft: Draft, cancel?: AbortSignal): Promise<Reading> {
  return draft.read?.key === readKey(draft) ? draft.read : runJob(READ_JOB, inputFor(draft), { cancel });
}

export async function makeTour(
  draft: Draft,
  { onRead, ...control }: JobControl & { onRead?: (reading: Reading) => void } = {},
): Promise<Artwork> {
  if (!draft.portrait) {
    const reading = await readingOf(draft, control.cancel);
    checkStudioSize(reading.mask);
    onRead?.(reading);
  }
  return (await runJob(ARTWORK_JOB, inputFor(draft), control)).tour;
}

/** The draft at the size that takes at most so many nails, and as near as can be. */
export async function sizedForNails(draft: Draft, nails: number, cancel: AbortSignal): Promise<Draft> {
  if (nails > LIMITS.studioCells)
    throw badInput('over-limit', 'The studio takes up to {limit} [nails].', { limit: LIMITS.studioCells });
  const unsized = { ...draft, reading: { ...draft.reading, cells: undefined }, search: withoutEnds(draft.search) };
  const { source, options } = inputFor(unsized, true);
  const { tour } = await runJob(ARTWORK_JOB, { source, options: { ...options, nails } }, { cancel });
  const cells = Number(tour.board.reading?.cells);
  const messages = tour.messages.filter(({ option }) => option !== 'nails');
  return withTour({ ...unsized, reading: { ...draft.reading, cells } }, { ...tour, ...noticed(messages) });
}
