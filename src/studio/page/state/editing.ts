// Every change to the draft goes through `commit`, and so is one step that can be undone.

import { overlay, type StyleOptions } from '../../../model/look/look.js';
import { PRINT } from '../../../model/options/look.js';
import type { PictureSort } from '../../pictures.js';
import { type Draft, type DraftSource, FIRST_DRAFT, type Portrait, type SearchChoices, withoutEnds } from './draft.js';
import { currentDraft, state, update } from './state.js';

const UNDO_STEPS = 100;
let gesture: string | undefined;

/** Changes that name the same gesture, as those of one drag or one stroke do, are one step. */
export function commit(draft: Draft, within?: string): void {
  const kept = state.drafts.slice(0, state.at + Number(within === undefined || within !== gesture)).slice(-UNDO_STEPS);
  gesture = within;
  update({ drafts: [...kept, draft], at: kept.length, refusal: undefined, wound: undefined });
}

export function endGesture(): void {
  gesture = undefined;
}

export function edit(changes: Partial<Draft>, within?: string): void {
  commit({ ...currentDraft(), ...changes }, within);
}

/** Adds what was worked out from the present draft. That is no step. */
export function storeResults(results: Pick<Draft, 'read' | 'solved' | 'type'>): void {
  update({ drafts: state.drafts.map((draft, index) => (index === state.at ? { ...draft, ...results } : draft)) });
}

export function moveInHistory(by: 1 | -1): void {
  endGesture();
  if (state.drafts[state.at + by]) update({ at: state.at + by, refusal: undefined, wound: undefined });
}

export function setReading(changes: Draft['reading'], within?: string): void {
  const { reading, search } = currentDraft();
  edit({ reading: { ...reading, ...changes }, search: withoutEnds(search) }, within);
}

export function setSearch(changes: Partial<SearchChoices>, within?: string): void {
  const search = { ...currentDraft().search, ...changes };
  // A choice that rules another out replaces it.
  const replaced = {
    ...(search.symmetry !== 'mirror' && { axis: undefined }),
    ...(changes.pattern && { layers: undefined }),
    ...(changes.layers && { pattern: undefined }),
  };
  edit({ search: { ...search, ...replaced } }, within);
}

export function setPortrait(changes: Portrait, within?: string): void {
  const { portrait, look } = currentDraft();
  const inks = changes.pens && { color: undefined, gradient: undefined, palette: undefined };
  edit({ portrait: { ...portrait, ...changes }, look: { ...look, ...inks } }, within);
}

export function setLook(changes: StyleOptions, within?: string): void {
  edit({ look: { ...overlay(currentDraft().look, changes), ...changes } }, within);
}

/** What a look says of the page, which stays when the picture or the preset changes. */
export function pageOf(look: StyleOptions): StyleOptions {
  return Object.fromEntries(Object.entries(look).filter(([name]) => Object.hasOwn(PRINT, name)));
}

export function startFrom(source: DraftSource, sort: PictureSort = 'shape', within?: string): void {
  const before = currentDraft();
  const { captionFile, fontFile, type, solved } = before;
  // A print's number, and a photograph that drove its line, belong to the old picture.
  const look = { ...before.look, edition: undefined, photo: undefined };
  const search = before.portrait ? FIRST_DRAFT.search : withoutEnds(before.search);
  const reading = source.kind === 'text' && before.source.kind === 'text' ? before.reading : {};
  commit({ source, sort, reading, fontFile, search, look, captionFile, type, solved }, within);
}
