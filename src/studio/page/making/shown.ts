// What the present draft amounts to: its artwork, or what stands in for that, and all that there is to say of it.

import { applyLook } from '../../../make/look.js';
import type { Artwork } from '../../../model/artwork.js';
import { unpackContours } from '../../../model/look/face.js';
import { type Look, lookOf, type StyleOptions } from '../../../model/look/look.js';
import { layoutOf } from '../../../render/layout-of.js';
import type { Drawable } from '../../../render/strings/polylines.js';
import { type Style, styleOf } from '../../../render/style.js';
import { lineKey, type Typesetter } from '../../../render/type/caption.js';
import { InputError, messageOf } from '../../../support/errors.js';
import { memoizeLast } from '../../../support/memoize.js';
import type { Message } from '../../../support/messages.js';
import { plainLetters } from '../../../support/writing.js';
import { type Draft, editedOf, NO_STRING_COLORS, tourKey, tourOf, typeKey } from '../state/draft.js';
import { currentDraft, type State, state, subscribe } from '../state/state.js';
import { hasOwnThreads, withThreadChoices } from '../state/threads.js';

const dyedOnce = memoizeLast((tour: Artwork, dyes: Draft['dyes'], order: Draft['order']) =>
  withThreadChoices(tour, { dyes, order }),
);

/** Whether the caption waits for the server. One in the font that its artwork came with never does. */
export function needsType(draft: Draft): boolean {
  const { caption, captionFont } = draft.look;
  return (
    Boolean(caption?.trim()) &&
    (draft.captionFile !== undefined || typeof captionFont !== 'object') &&
    draft.type?.key !== typeKey(draft)
  );
}

/** As much of the draft's look as is meant for a tour. */
export function lookFor({ look, colorsAllThreads }: Draft, tour: Drawable): StyleOptions {
  return hasOwnThreads(tour) && !colorsAllThreads ? { ...look, ...NO_STRING_COLORS } : look;
}

/** The look without a caption that is not yet known to print. */
function lookIn(draft: Draft, tour: Drawable): Look {
  const { captionFile, type } = draft;
  const look = lookFor(draft, tour);
  const caption = needsType(draft) ? undefined : look.caption && plainLetters(look.caption);
  return lookOf({ ...look, caption, ...(captionFile && { captionFont: caption ? type?.face : undefined }) });
}

/** The pipeline's last stage, with the draft's catalogue. */
export function inLook({ catalog }: Draft, tour: Artwork, look: Look, style = styleOf(look, tour.medium)): Artwork {
  const given = { ...look, catalog: catalog?.colors };
  return applyLook(tour, { look: catalog ? given : look, given, style });
}

export interface Shown {
  /** The last tour that there is, in as much of the look as can be drawn. */
  readonly picture?: Drawable;
  readonly style?: Style;
  /** The draft's own artwork, once all of it is there. */
  readonly artwork?: Artwork;
  /** Why there is none, where that is not just a matter of time. */
  readonly problem?: Message;
  readonly notices: readonly Message[];
}

const shownFor = memoizeLast((draft: Draft, sketch?: Drawable, failure?: Message): Shown => {
  const last = draft.solved && dyedOnce(draft.solved.tour, draft.dyes, draft.order);
  const picture = sketch ?? last;
  const read = editedOf(draft) && !draft.portrait ? (draft.read?.messages ?? []) : [];
  if (!picture) return { problem: failure, notices: read };
  try {
    const look = lookIn(draft, picture);
    const typesetter: Typesetter = (text, face, form) => {
      const packed = typeof face === 'string' ? draft.type?.lines[lineKey(text, face, form)] : undefined;
      return packed === undefined ? undefined : unpackContours(packed);
    };
    const style = { ...styleOf(look, picture.medium), typesetter };
    layoutOf(picture.board, style);
    if (!last || !tourOf(draft)) return { picture, style, problem: failure, notices: read };
    const artwork = inLook(draft, last, look, style);
    const notices = [...read, ...artwork.messages];
    return {
      picture: artwork,
      style: { ...styleOf(artwork.look, artwork.medium), typesetter },
      artwork: needsType(draft) ? undefined : artwork,
      problem: failure,
      notices,
    };
  } catch (error) {
    return { picture, style: styleOf({}, picture.medium), problem: failure ?? messageOf(error), notices: read };
  }
});

export function shown(now: State = state): Shown {
  const draft = currentDraft(now);
  const failure =
    now.failed?.key === tourKey(draft)
      ? now.failed
      : needsType(draft) && now.unset?.key === typeKey(draft)
        ? now.unset
        : undefined;
  return shownFor(draft, now.sketch, failure?.problem);
}

/** Waits for any work on the draft, so that what is saved or downloaded is never of an earlier one. */
export function finishedArtwork(): Promise<Artwork> {
  return new Promise((resolve, reject) => {
    const check = (): void => {
      const { artwork, problem } = shown();
      if (!artwork && !problem) return;
      queueMicrotask(() => leave());
      if (artwork && !problem) resolve(artwork);
      else reject(new InputError(problem));
    };
    const leave = subscribe(check);
  });
}
