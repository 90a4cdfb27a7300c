import type { JSX } from 'preact';
import { labelOf } from '../../voice.js';
import { FontChoice } from '../controls/choosers.js';
import { Entry, Switch } from '../controls/inputs.js';
import type { Draft } from '../state/draft.js';
import { edit } from '../state/editing.js';
import { currentDraft } from '../state/state.js';

const USUAL_COLOR = '#f6d683';

export function LetteringFont({ draft: { reading, fontFile } }: { draft: Draft }): JSX.Element {
  return (
    <FontChoice
      option="font"
      face={reading.font}
      own={fontFile?.name}
      onChange={(font, file) => edit({ reading: { ...reading, font }, fontFile: file })}
    />
  );
}

/** Words inside the shape, bare or in a thread of their own. */
export function Inlay({ draft }: { draft: Draft }): JSX.Element {
  const { inlay = {} } = draft;
  const set = (changes: Draft['inlay'], gesture?: string): void =>
    edit({ inlay: { ...currentDraft().inlay, ...changes } }, gesture);
  return (
    <>
      <Entry
        label="Words inside"
        option="text"
        lines={2}
        placeholder="P+T"
        value={inlay.text ?? ''}
        onChange={(text, gesture) => set({ text: text.trim() || undefined }, gesture)}
      />
      {inlay.text && (
        <>
          <Switch
            label={labelOf('textColor')}
            option="textColor"
            value={inlay.textColor !== undefined}
            onChange={(on) => set({ textColor: on ? USUAL_COLOR : undefined })}
          />
          <LetteringFont draft={draft} />
        </>
      )}
    </>
  );
}
