// Keeps the present draft's results in step with its choices, whatever changed them: an edit, an undo or a reload.

import { messageOf } from '../../support/errors.js';
import { sentence } from '../../support/messages.js';
import { fetchType } from './api.js';
import { type Draft, maskOf, type Reading, readKey, tourKey, tourOf, typeKey } from './draft.js';
import { amend } from './editing.js';
import { Helper } from './helper.js';
import { makeTour, readingOf } from './making.js';
import { needsType } from './shown.js';
import { present, type State, state, update } from './state.js';
import type { News } from './worker.js';

const solver = new Helper();
let running: { readonly key: string; readonly stopper: AbortController; isSearching?: boolean } | undefined;
let setting: string | undefined;

async function solve(draft: Draft, own: NonNullable<typeof running>): Promise<void> {
  const {
    key,
    stopper: { signal },
  } = own;
  const isWanted = (): boolean => running === own;
  const onRead = (reading: Reading): void => {
    if (!maskOf(present())) amend({ read: { ...reading, key: readKey(draft) } });
  };
  const onNews = ({ progress, sketch }: News): void => {
    own.isSearching = true;
    if (isWanted()) update(sketch ? { sketch } : { progress });
  };
  try {
    const tour = await makeTour(draft, solver, { signal, onRead, onNews });
    if (tour && isWanted()) amend({ solved: { key, tour } });
  } catch (error) {
    if (isWanted()) update({ failed: { key, problem: messageOf(error) } });
  }
}

function deriveTour(draft: Draft): void {
  const key = tourKey(draft);
  const isDue = draft.solved?.key !== key && state.failed?.key !== key;
  if (isDue ? running?.key === key : !running) return;
  running?.stopper.abort();
  solver.drop();
  running = isDue ? { key, stopper: new AbortController() } : undefined;
  // What failed for other choices is tried afresh when they come back.
  update({ progress: undefined, sketch: undefined, ...(isDue && { failed: undefined }) });
  if (running) void solve(draft, running);
}

async function deriveType(draft: Draft): Promise<void> {
  const key = typeKey(draft);
  if (!needsType(draft) || state.unset?.key === key || setting === key) return;
  setting = key;
  try {
    const type = await fetchType(draft);
    if (typeKey(present()) === key) amend({ type: { ...type, key } });
  } catch (error) {
    if (setting === key) update({ unset: { key, problem: messageOf(error) } });
  } finally {
    if (setting === key) setting = undefined;
  }
}

/** An answer that came with its draft, from a thumbnail or a search for a size, has no board for the Shape tab yet. */
async function deriveMask(draft: Draft): Promise<void> {
  if (draft.portrait || maskOf(draft) || !tourOf(draft)) return;
  const reading = await readingOf(draft).catch(() => undefined);
  if (reading && !maskOf(present()) && readKey(present()) === readKey(draft))
    amend({ read: { ...reading, key: readKey(draft) } });
}

export function derive(changes: Partial<State> = state): void {
  if (!['drafts', 'at', 'failed', 'unset'].some((name) => name in changes)) return;
  deriveTour(present());
  void deriveType(present());
  void deriveMask(present());
}

/** Keeps the best so far, where there is any. */
export function cancel(): void {
  if (running?.isSearching) solver.stop();
  else if (running)
    update({ failed: { key: running.key, problem: sentence('That was cancelled before there was a tour.') } });
}

export function tryAgain(): void {
  update({ failed: undefined, unset: undefined });
}
