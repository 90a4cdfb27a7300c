// The page's jobs besides making an artwork. They run on its workers.

import { type Fix, fixSteps } from '../../../analyse/inspect/fix.js';
import { type Inspection, inspectSteps } from '../../../analyse/inspect/inspect.js';
import { type ArtworkInput, type JobContext, plainMask } from '../../../make/jobs.js';
import { readSource } from '../../../make/read/mask.js';
import { openFile, PHOTO_SIDE, photographOf } from '../../../make/read/pictures.js';
import { checkRequest, type SubjectRequest } from '../../../make/request.js';
import { subjectOf } from '../../../make/subject/subject.js';
import { gridOver, wholeOf } from '../../../mask/image/boxes.js';
import { cellsOfSubject } from '../../../mask/subject/frame.js';
import { MATTE_SIDE } from '../../../mask/subject/matte.js';
import type { Mask } from '../../../model/board.js';
import type { Photograph } from '../../../model/pixels.js';
import type { Job } from '../../../solve/jobs.js';
import { run } from '../../../support/steps.js';
import { checkStudioSize, type PictureSort, sortOf } from '../../pictures.js';
import type { Draft, Reading } from '../state/draft.js';
/** The pipeline's first stage alone, for the board that the Shape tab shows. */
export const READ_JOB: Job<ArtworkInput, Reading, JobContext> = {
  name: 'read',
  async run({ source, options }, { host }) {
    const read = await readSource(source, await checkRequest(options, host), host);
    const { messages, notices: _, ...mask } = plainMask({ ...read, thickened: undefined });
    checkStudioSize(mask);
    return { mask, messages };
  },
};

export const PICTURE_JOB: Job<string, Photograph & { sort: PictureSort }, JobContext> = {
  name: 'picture',
  async run(path, { host }) {
    const photo = await photographOf(await openFile(path, host), PHOTO_SIDE, host);
    return { ...photo, sort: sortOf(photo) };
  },
};

/** A portrait's subject, on a grid over the whole photograph. */
export const OUTLINE_JOB: Job<SubjectRequest & { path: string }, Mask | undefined, JobContext> = {
  name: 'outline',
  async run({ path, ...asked }, { host }) {
    const photo = await photographOf(await openFile(path, host), PHOTO_SIDE, host);
    const { subject } = await subjectOf(photo, asked, undefined, host);
    return subject && cellsOfSubject(subject, wholeOf(photo), gridOver(wholeOf(photo), MATTE_SIDE));
  },
};

type BoardInput = { mask: Mask; search: Draft['search'] };

export const INSPECT_JOB: Job<BoardInput, Inspection> = {
  name: 'inspect',
  run: ({ mask, search }, control) => run(inspectSteps(mask, search), control),
};

export const FIX_JOB: Job<BoardInput, Fix> = {
  name: 'fix',
  run: ({ mask, search }, control) => run(fixSteps(mask, search), control),
};
