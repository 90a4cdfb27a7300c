// The second release's drafts kept a photograph's choices within the portrait, the ends within the search, and a
// thread's colour under its place. Their results have keys of another form, which are checked and then renewed.

import type { Point } from '../../../model/board.js';
import { choosesColor } from '../../../model/look/look.js';
import {
  type Draft,
  FIRST_DRAFT,
  inkOf,
  type PhotoChoices,
  type Portrait,
  pickedOn,
  readKey,
  type SearchChoices,
  sourceKey,
  withTour,
} from '../state/draft.js';
import { choicesIn, hasOwnThreads, patternKeys, threadKeys } from '../state/threads.js';

export type OldSearch = SearchChoices & { readonly start?: Point; readonly end?: Point };

export interface SecondReleaseDraft extends Omit<Draft, 'portrait' | 'search' | 'reading'> {
  readonly reading: Draft['reading'] & { readonly subject?: 'auto' };
  readonly portrait?: Portrait & PhotoChoices;
  readonly search: OldSearch;
}

function oldKeysOf({ source, reading, fontFile, guideFile, search, portrait, look }: SecondReleaseDraft): {
  read: string;
  tour: string;
} {
  const read = JSON.stringify([sourceKey(source), reading, source.kind === 'text' && [fontFile?.key, search.piece]]);
  const ink = inkOf({ ...FIRST_DRAFT, look, usesSubject: portrait?.subject !== undefined });
  return {
    read,
    tour: JSON.stringify([read, search, portrait && [portrait, ink], ...(guideFile ? [guideFile.key] : [])]),
  };
}

/** The ends are pinned to the cells that the draft has read. */
export function withOldSearch(draft: Draft, { start, end, ...search }: OldSearch): Draft {
  const mask = draft.read?.mask ?? draft.solved?.tour.board;
  return { ...draft, search, ends: mask && pickedOn(mask, { start, end }) };
}

export function migratedDraft(old: SecondReleaseDraft): Draft {
  const { read, solved, dyes, order, search } = old;
  const { subject: silhouette, ...reading } = old.reading;
  const { pens, frame, subject, ...photo } = old.portrait ?? {};
  const patterns = search.layers ? patternKeys(search.layers) : [];
  const keyOf = (name: string): string => patterns[Number(/^layer (\d+)$/.exec(name)?.[1]) - 1] ?? name;
  const chosen = withOldSearch(
    {
      ...old,
      reading,
      portrait: old.portrait && { pens, frame },
      photo: { ...photo, subject: subject === 'auto' ? undefined : subject },
      usesSubject: Boolean(subject ?? silhouette),
      colorsAllThreads: solved && hasOwnThreads(solved.tour) && choosesColor(old.look),
      dyes: dyes && Object.fromEntries(Object.entries(dyes).map(([name, color]) => [keyOf(name), color])),
      order: order?.map(keyOf),
    },
    search,
  );
  const keys = oldKeysOf(old);
  const draft = { ...chosen, read: read?.key === keys.read ? { ...read, key: readKey(chosen) } : undefined };
  if (solved?.key !== keys.tour) return draft;
  // An artwork that was opened had its colours and its order in its tour alone.
  const { tour } = solved;
  const shownKey = (key: string, layer: number): [string, string] => [tour.threads[layer].color ?? key, key];
  const renamed = new Map(threadKeys(tour).map(shownKey));
  const own = choicesIn(tour);
  const given = Object.entries(draft.dyes ?? {}).map(([key, color]) => [renamed.get(key) ?? key, color]);
  const isOpened = old.source.kind === 'grid';
  return withTour(
    {
      ...draft,
      dyes: own.dyes || draft.dyes ? { ...own.dyes, ...Object.fromEntries(given) } : undefined,
      order: draft.order?.map((key) => renamed.get(key) ?? key) ?? (isOpened ? own.order : undefined),
    },
    tour,
  );
}
