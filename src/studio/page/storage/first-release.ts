// The first release kept one piece of work for all tabs, in a database of its own. That is read, and left as it is.

import { type Artwork, artworkOf } from '../../../model/artwork.js';
import type { Mask } from '../../../model/board.js';
import type { StyleOptions } from '../../../model/look/look.js';
import { type Draft, FIRST_DRAFT, freshKey, onGrid, withReading, withTour } from '../state/draft.js';
import { files } from '../state/files.js';
import { state, type Work } from '../state/state.js';
import { opened, requested } from './database.js';
import { type OldSearch, withOldSearch } from './second-release.js';

interface OldShape {
  readonly source: {
    readonly kind: 'sample' | 'rectangle' | 'text' | 'file' | 'saved';
    readonly name: string;
    readonly bytes?: ArrayBuffer;
  };
  readonly options: Draft['reading'];
  readonly mask: Mask;
  readonly painted: boolean;
}

interface OldWork extends Pick<Work, 'format' | 'kit' | 'tab'> {
  readonly shape?: OldShape;
  readonly undo?: readonly OldShape[];
  readonly redo?: readonly OldShape[];
  readonly search?: OldSearch;
  readonly solution?: Artwork;
  readonly standing?: 'solved' | 'kept' | 'stale';
  readonly variations?: readonly { readonly search: OldSearch; readonly solution: Artwork }[];
  readonly look?: StyleOptions;
}

function draftFrom({ source: { kind, name, bytes }, options, mask, painted }: OldShape, base: Draft): Draft {
  if (painted || kind === 'saved') return onGrid(base, mask);
  const key = freshKey();
  if (bytes) files.set(key, new Blob([bytes]));
  const draft: Draft = { ...base, source: kind === 'file' ? { kind, name, key } : { kind, name }, reading: options };
  return withReading(draft, mask);
}

export async function firstReleasesWork(): Promise<Partial<Work>> {
  const database = await opened('tour-art', ['work']);
  const store = database.transaction('work').objectStore('work');
  const [keys, values] = await Promise.all([requested(store.getAllKeys()), requested(store.getAll())]);
  database.close();
  const old: OldWork = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  const {
    shape,
    undo = [],
    redo = [],
    search = FIRST_DRAFT.search,
    solution,
    standing,
    variations = [],
    look = {},
  } = old;
  if (!shape) return {};

  const now = withOldSearch(draftFrom(shape, { ...FIRST_DRAFT, search, look }), search);
  const others = (shapes: readonly OldShape[]): Draft[] =>
    shapes.map((each) =>
      withOldSearch(draftFrom(each, { ...FIRST_DRAFT, search, look }), { ...search, start: undefined }),
    );
  return {
    drafts: [
      ...others(undo),
      solution && standing !== 'stale' ? withTour(now, artworkOf(solution)) : now,
      ...others(redo).reverse(),
    ],
    at: undo.length,
    variations: variations.map((each) => withTour(withOldSearch(now, each.search), artworkOf(each.solution))),
    format: old.format ?? state.format,
    kit: old.kit ?? state.kit,
    tab: old.tab ?? 'Tour',
  };
}
