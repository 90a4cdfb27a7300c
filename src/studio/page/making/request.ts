// A draft's choices as a request to the pipeline.

import type { ArtworkInput } from '../../../make/jobs.js';
import { SAMPLE_SHAPES } from '../../../make/read/samples.js';
import { type Draft, type DraftSource, inkOf, type Portrait } from '../state/draft.js';
import { pathOfFile, pathOfSample } from './host.js';

export function pathOf(source: DraftSource): string {
  return source.kind === 'file'
    ? pathOfFile(source)
    : source.kind === 'sample'
      ? pathOfSample(source.name)
      : source.name;
}

export function subjectOption(portrait?: Portrait): string | undefined {
  return typeof portrait?.subject === 'object' ? pathOfFile(portrait.subject) : portrait?.subject;
}

/** `isResized` says that the request will be given a size, though the draft has none. */
export function inputFor(draft: Draft, isResized = typeof draft.reading.cells === 'number'): ArtworkInput {
  const { source, reading, fontFile, guideFile, portrait, search } = draft;
  const guide = guideFile && pathOfFile(guideFile);
  if (portrait) {
    const { frame, ...tones } = portrait;
    const { seed, pattern, effort } = search;
    return {
      source: typeof frame === 'string' ? pathOfSample(frame) : frame && pathOfFile(frame),
      options: {
        ...tones,
        ...inkOf(draft),
        portrait: pathOf(source),
        subject: subjectOption(portrait),
        cells: reading.cells,
        clean: reading.clean,
        seed,
        pattern,
        effort,
        guide,
      },
    };
  }
  if (source.kind === 'text')
    return {
      options: {
        ...reading,
        ...search,
        guide,
        text: source.name,
        font: fontFile ? pathOfFile(fontFile) : reading.font,
      },
    };
  // These have a pixel a cell, whose steps would show once they are enlarged.
  const smooth =
    isResized && (source.kind === 'grid' || (source.kind === 'sample' && SAMPLE_SHAPES.includes(source.name)));
  return {
    source: source.kind === 'grid' ? source.grid : pathOf(source),
    options: { ...reading, ...search, guide, smooth, font: undefined },
  };
}
