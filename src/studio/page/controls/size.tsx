import type { JSX } from 'preact';
import { READING, SIZING } from '../../../model/options/board.js';
import { counted } from '../../../support/words.js';
import { sizedForNails } from '../making/making.js';
import { type Draft, tourOf } from '../state/draft.js';
import { edit, setReading } from '../state/editing.js';
import { currentDraft } from '../state/state.js';
import { Action, type ActionContext, reworked } from './action.js';
import { Setting } from './inputs.js';

async function fitToNails({ signal }: ActionContext): Promise<string> {
  const { nails } = currentDraft();
  if (nails === undefined) throw new Error('Say how many nails you have.');
  await reworked(signal, (draft) => sizedForNails(draft, nails, signal));
  return `It takes ${counted(tourOf(currentDraft())?.visited ?? 0, 'nail')}.`;
}

export function Size({ draft }: { draft: Draft }): JSX.Element {
  return (
    <>
      <Setting name="cells" group={READING} values={draft.reading} numeric none="automatic" onChange={setReading} />
      <Setting name="nails" group={SIZING} values={draft} numeric none="at most, such as 400" onChange={edit} />
      <Action label="Size it for these nails" work={fitToNails} />
    </>
  );
}
