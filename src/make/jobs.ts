// The stages of the pipeline as jobs for workers.

import type { ReadMask } from '../mask/mask.js';
import { type Artwork, withMessages } from '../model/artwork.js';
import type { Mask } from '../model/board.js';
import type { StyleOptions } from '../model/look/look.js';
import type { Job } from '../solve/jobs.js';
import { type Noticed, noticed } from '../support/messages.js';
import { planArtwork } from './artwork.js';
import type { Host } from './host.js';
import type { ArtworkRequest, MakeOptions, Source } from './request.js';
import { type MakeControl, planTour } from './tour.js';

export type JobContext = MakeControl & { readonly host: Host };

export interface ArtworkInput {
  readonly source?: Source;
  readonly options: MakeOptions;
}

/** A mask as plain data. A line drawing comes with its wider reading, which a worker could not ask for. */
export type PlainMask = Mask & Noticed & Pick<ReadMask, 'hasNarrowGaps'> & { readonly wider?: PlainMask };

export function plainMask({
  atSize: _atSize,
  redraw: _redraw,
  thickened,
  messages = [],
  ...mask
}: ReadMask): PlainMask {
  return { ...mask, ...noticed(messages), ...(thickened && { wider: plainMask(thickened()) }) };
}

/** Solves a mask that was read elsewhere. */
export const TOUR_JOB: Job<{ mask: PlainMask; request: ArtworkRequest }, Artwork, JobContext> = {
  name: 'tour',
  run({ mask: { wider, ...mask }, request }, context) {
    return planTour({ ...mask, thickened: wider && (() => wider) }, request, context.host).solve(context);
  },
};

/** A tour that is still to get its look, and that look's options with their files read. */
export interface Solved {
  readonly tour: Artwork;
  readonly look: StyleOptions;
}

/** The whole pipeline but for its last stage. */
export const ARTWORK_JOB: Job<ArtworkInput, Solved, JobContext> = {
  name: 'artwork',
  async run({ source, options }, context) {
    const { solve, look } = await planArtwork(source, options, context.host);
    return { tour: withMessages(await solve(context), look.messages ?? []), look: look.given };
  },
};
