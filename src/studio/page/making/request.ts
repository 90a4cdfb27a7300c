// A draft's choices as a request to the pipeline.

import type { ArtworkInput } from '../../../make/jobs.js';
import type { Mask } from '../../../model/board.js';
import { pathOfFile, pathOfSample } from '../host/paths.js';
import { editedBoard, endsOn } from '../state/cells.js';
import { type Draft, type DraftSource, inkOf } from '../state/draft.js';

export function pathOf(source: DraftSource): string {
  return source.kind === 'file'
    ? pathOfFile(source)
    : source.kind === 'sample'
      ? pathOfSample(source.name)
      : source.name;
}

export function subjectOption({ usesSubject, photo }: Draft): string | undefined {
  if (!usesSubject) return undefined;
  return typeof photo?.subject === 'object' ? pathOfFile(photo.subject) : (photo?.subject ?? 'auto');
}

/** The part of the request that gives the cells, before the user's changes to them. */
export function readingInputFor(draft: Draft): ArtworkInput {
  const {
    source,
    reading,
    fontFile,
    photo,
    search: { piece, wrap },
    inlay,
  } = draft;
  const font = fontFile ? pathOfFile(fontFile) : reading.font;
  if (source.kind === 'text') return { options: { ...reading, piece, text: source.name, font } };
  const lettering = inlay?.text ? { ...inlay, font, piece } : { font: undefined };
  const subject = subjectOption(draft) ?? (photo?.crop && 'none');
  return {
    source: source.kind === 'grid' ? source.grid : pathOf(source),
    options: {
      ...reading,
      subject,
      crop: photo?.crop,
      wrap,
      ...lettering,
    },
  };
}

/** `read` is what the draft's source gives. A portrait has no need of it. */
export function inputFor(draft: Draft, read?: Mask): ArtworkInput {
  const { source, reading, guideFile, portrait, photo, search } = draft;
  const guide = guideFile && pathOfFile(guideFile);
  if (portrait) {
    const { frame, pens } = portrait;
    const { seed, pattern, effort } = search;
    const { cells, clean } = reading;
    const drawn = {
      ...photo,
      ...inkOf(draft),
      portrait: pathOf(source),
      subject: subjectOption(draft) ?? 'none',
      pens,
    };
    return {
      source: typeof frame === 'string' ? pathOfSample(frame) : frame && pathOfFile(frame),
      options: { ...drawn, cells, clean, seed, pattern, effort, guide },
    };
  }
  const board = read && editedBoard(read, draft.painting, draft.merges);
  const input = board && board.mask !== read ? { source: board.mask, options: {} } : readingInputFor(draft);
  return { ...input, options: { ...input.options, ...search, ...(board && endsOn(board, draft.ends)), guide } };
}
