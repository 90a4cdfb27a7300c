// What the present draft amounts to: its artwork, or what stands in for that, and all that there is to say of it.

import { type Artwork, artworkOf, withLook, withStrings } from '../../../model/artwork.js';
import { unpackContours } from '../../../model/look/face.js';
import { type Look, lookOf } from '../../../model/look/look.js';
import { layersOf } from '../../../model/tour.js';
import { layoutOf } from '../../../render/layout.js';
import { lookNotices } from '../../../render/notices.js';
import type { Drawable } from '../../../render/strings/polylines.js';
import { type Style, styleOf } from '../../../render/style.js';
import type { Typesetter } from '../../../render/type/caption.js';
import { captionNotices } from '../../../render/type/caption-shapes.js';
import { InputError, messageOf } from '../../../support/errors.js';
import type { Message } from '../../../support/messages.js';
import { plainLetters } from '../../../support/writing.js';
import { type Draft, maskOf, tourKey, tourOf, typeKey } from '../state/draft.js';
import { currentDraft, memoizeLast, type State, state, subscribe } from '../state/state.js';

/** A thread goes by the colour that the picture gave it, or else by its place. */
export function threadNames({ threads = [] }: Drawable): string[] {
  return threads.map(({ color }, layer) => color ?? `layer ${layer + 1}`);
}

/** The tour's layers in the order of winding that was chosen. */
export function windingOrder(tour: Drawable, order: readonly string[] = []): number[] {
  const names = threadNames(tour);
  const rank = (layer: number): number =>
    order.includes(names[layer]) ? order.indexOf(names[layer]) : order.length + layer;
  return names.map((_, layer) => layer).sort((a, b) => rank(a) - rank(b));
}

const withThreadChoices = memoizeLast((tour: Artwork, dyes: Draft['dyes'], order: Draft['order']): Artwork => {
  const names = threadNames(tour);
  const layers = layersOf(tour);
  const places = windingOrder(tour, order);
  const threads = places.map((layer) => ({
    ...tour.threads[layer],
    ...(dyes?.[names[layer]] && { color: dyes[names[layer]] }),
  }));
  if (places.every((layer, place) => layer === place))
    return names.some((name) => dyes?.[name]) ? artworkOf({ ...tour, threads, name: undefined }) : tour;
  const strings = places.flatMap((layer, place) =>
    layers[layer].map(({ closed, cells }) => ({ closed, cells, ...(place > 0 && { layer: place }) })),
  );
  return withStrings(tour, strings, { threads, name: undefined });
});

/** Whether the caption waits for the server. One in the font that its artwork came with never does. */
export function needsType(draft: Draft): boolean {
  const { caption, captionFont } = draft.look;
  return (
    Boolean(caption?.trim()) &&
    (draft.captionFile !== undefined || typeof captionFont !== 'object') &&
    draft.type?.key !== typeKey(draft)
  );
}

/** The look without a caption that is not yet known to print. */
function lookIn(draft: Draft): Look {
  const { look, captionFile, type } = draft;
  const caption = needsType(draft) ? undefined : look.caption && plainLetters(look.caption);
  return lookOf({ ...look, caption, ...(captionFile && { captionFont: caption ? type?.face : undefined }) });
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
  const last = draft.solved && withThreadChoices(draft.solved.tour, draft.dyes, draft.order);
  const picture = sketch ?? last;
  const read = maskOf(draft) && !draft.portrait ? (draft.read?.messages ?? []) : [];
  if (!picture) return { problem: failure, notices: read };
  try {
    const look = lookIn(draft);
    const typesetter: Typesetter = (text, face) => {
      const packed = draft.type?.lines[`${face} ${text}`];
      return packed === undefined ? undefined : unpackContours(packed);
    };
    const style = { ...styleOf(look, picture.medium), typesetter };
    const layout = layoutOf(picture.board, style);
    if (!last || !tourOf(draft)) return { picture, style, problem: failure, notices: read };
    const artwork = withLook(last, look);
    const notices = [
      ...read,
      ...artwork.messages,
      ...lookNotices(artwork, look),
      ...captionNotices(layout, style, artwork.id, look),
    ];
    return { picture: artwork, style, artwork: needsType(draft) ? undefined : artwork, problem: failure, notices };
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

/** A tour with the threads and the look of a draft that has its type. */
export function inLookOf(draft: Draft, tour: Artwork): Artwork {
  return withLook(withThreadChoices(tour, draft.dyes, draft.order), lookIn(draft));
}
