import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { READING, SIZING } from '../../../model/options/board.js';
import { counted } from '../../../support/words.js';
import { sizedForNails } from '../making/making.js';
import { type Draft, tourOf } from '../state/draft.js';
import { setReading } from '../state/editing.js';
import { currentDraft, update } from '../state/state.js';
import { Action, type ActionContext, reworked } from './action.js';
import { Setting } from './inputs.js';

export function Size({ reading }: Pick<Draft, 'reading'>): JSX.Element {
  const nails = useRef<number | undefined>(undefined);
  const fit = async ({ signal }: ActionContext): Promise<string> => {
    const most = nails.current;
    if (most === undefined) throw new Error('Say how many nails you have.');
    await reworked(signal, (draft) => sizedForNails(draft, most, signal));
    return `It takes ${counted(tourOf(currentDraft())?.visited ?? 0, 'nail')}.`;
  };
  return (
    <>
      <Setting name="cells" group={READING} values={reading} numeric none="automatic" onChange={setReading} />
      <Setting
        name="nails"
        group={SIZING}
        values={{ nails: nails.current }}
        numeric
        none="at most, such as 400"
        onChange={(changes) => {
          nails.current = changes.nails;
          update({});
        }}
      />
      <Action label="Size it for these nails" work={fit} />
    </>
  );
}
