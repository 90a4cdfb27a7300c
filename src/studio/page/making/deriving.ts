// Keeps the present draft's results in step with its choices, whatever changed them: an edit, an undo or a reload.

import { messageOf } from '../../../support/errors.js';
import { sentence } from '../../../support/messages.js';
import { type Draft, editedOf, type Reading, readKey, sourceKey, tourKey, tourOf, typeKey } from '../state/draft.js';
import { storeResults } from '../state/editing.js';
import { currentDraft, state, update } from '../state/state.js';
import { typeFor } from './files.js';
import { makeTour, readingOf } from './making.js';
import { roughly } from './offers.js';
import { needsType } from './shown.js';
import type { JobUpdate } from './worker.js';

interface Solving {
  readonly key: string;
  readonly stopper: AbortController;
  readonly canceller: AbortController;
  isSearching?: boolean;
}

let running: Solving | undefined;
let setting: string | undefined;

async function solve(draft: Draft, own: Solving): Promise<void> {
  const { key, stopper, canceller } = own;
  const isWanted = (): boolean => running === own;
  const onRead = (reading: Reading): void => {
    if (isWanted() && !editedOf(currentDraft())) storeResults({ read: { ...reading, key: readKey(draft) } });
  };
  const onUpdate = ({ progress, sketch }: JobUpdate): void => {
    own.isSearching = true;
    if (isWanted() && !tourOf(currentDraft())) update(sketch ? { sketch } : { progress });
  };
  // Finding a new photograph's subject takes some seconds. Meanwhile the whole picture is sketched.
  if (draft.portrait && draft.usesSubject && !draft.solved?.key.includes(sourceKey(draft.source)))
    void makeTour(roughly({ ...draft, usesSubject: false }), {
      cancel: canceller.signal,
    }).then(
      (sketch) => isWanted() && !own.isSearching && !tourOf(currentDraft()) && update({ sketch }),
      () => undefined,
    );
  try {
    const tour = await makeTour(draft, { signal: stopper.signal, cancel: canceller.signal, onRead, onUpdate });
    if (isWanted()) storeResults({ solved: { key, tour, isStopped: stopper.signal.aborted } });
  } catch (error) {
    if (isWanted()) update({ failed: { key, problem: messageOf(error), isStopped: stopper.signal.aborted } });
  }
}

function deriveTour(draft: Draft): void {
  const key = tourKey(draft);
  const isDue = draft.solved?.key !== key && state.failed?.key !== key;
  if (isDue ? running?.key === key : !running) return;
  running?.canceller.abort();
  running = isDue ? { key, stopper: new AbortController(), canceller: new AbortController() } : undefined;
  // What failed for other choices is tried afresh when they come back.
  update({ progress: undefined, sketch: undefined, ...(isDue && { failed: undefined }) });
  if (running) void solve(draft, running);
}

async function deriveType(draft: Draft): Promise<void> {
  const key = typeKey(draft);
  if (!needsType(draft) || state.unset?.key === key || setting === key) return;
  setting = key;
  try {
    const type = await typeFor(draft);
    if (typeKey(currentDraft()) === key) storeResults({ type: { ...type, key } });
  } catch (error) {
    if (setting === key) update({ unset: { key, problem: messageOf(error) } });
  } finally {
    if (setting === key) setting = undefined;
  }
}

/** An answer that came with its draft, from a thumbnail or a search for a size, has no board for the Shape tab yet. */
async function deriveMask(draft: Draft): Promise<void> {
  if (draft.portrait || editedOf(draft) || !tourOf(draft)) return;
  const reading = await readingOf(draft).catch(() => undefined);
  if (reading && !editedOf(currentDraft()) && readKey(currentDraft()) === readKey(draft))
    storeResults({ read: { ...reading, key: readKey(draft) } });
}

export function derive(): void {
  deriveTour(currentDraft());
  void deriveType(currentDraft());
  void deriveMask(currentDraft());
}

/** Keeps the best so far, where there is any. */
export function cancel(): void {
  if (running?.isSearching) running.stopper.abort();
  else if (running)
    update({
      failed: { key: running.key, problem: sentence('That was cancelled before there was a tour.'), isStopped: true },
    });
}

/** Searches again where the last search failed or was cancelled. */
export function tryAgain(): void {
  const { solved } = currentDraft();
  if (solved?.isStopped) storeResults({ solved: { ...solved, key: '' } });
  update({ failed: undefined, unset: undefined });
}
