import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { nameOf } from '../../../model/artwork.js';
import { type Look, shownLook } from '../../../model/look.js';
import { messageOf } from '../../../support/errors.js';
import { stemFor } from '../../../support/names.js';
import { said } from '../../voice.js';
import { fetchFile } from '../api.js';
import { type Draft, tourKey } from '../draft.js';
import { edit } from '../editing.js';
import { saveAs } from '../files.js';
import { forEachOnCores, type Helper } from '../helper.js';
import { finishedArtwork } from '../shown.js';
import { present, useStudio } from '../state.js';
import { Problem } from './field.js';

export interface Doing {
  readonly signal: AbortSignal;
  /** Says how far it is. */
  readonly tell: (text: string) => void;
}

/** A button that waits for its work, and then says what came of it, for as long as the draft stays as it is. */
export function Action({
  label,
  primary,
  isHidden,
  work,
}: {
  label: string;
  primary?: boolean;
  isHidden?: boolean;
  work: (doing: Doing) => Promise<string>;
}): JSX.Element {
  useStudio();
  const [outcome, setOutcome] = useState<{ text: string; of?: string; isFault?: boolean } | undefined>(undefined);
  const stopper = useRef<AbortController | undefined>(undefined);
  const keyNow = (): string =>
    JSON.stringify([tourKey(present()), shownLook(present().look as Look), present().dyes, present().order]);

  const begin = async (): Promise<void> => {
    stopper.current = new AbortController();
    const { signal } = stopper.current;
    const tell = (text: string): void => setOutcome({ text });
    tell('Working…');
    try {
      const text = await work({ signal, tell });
      setOutcome({ text, of: keyNow() });
    } catch (error) {
      setOutcome(signal.aborted ? undefined : { text: said(messageOf(error)), of: keyNow(), isFault: true });
    }
  };
  const isWorking = outcome !== undefined && outcome.of === undefined;
  const text = isWorking || outcome?.of === keyNow() ? outcome?.text : undefined;
  return (
    <>
      <div class="row" hidden={isHidden && !isWorking}>
        <button type="button" class={primary ? 'primary' : undefined} disabled={isWorking} onClick={begin}>
          {label}
        </button>
        {isWorking && (
          <button type="button" class="narrow" onClick={() => stopper.current?.abort()}>
            Stop
          </button>
        )}
      </div>
      {outcome?.isFault ? <Problem text={text} /> : text && <output class="hint">{text}</output>}
    </>
  );
}

/** Downloads a file of the finished artwork. Its name is the artwork's, and then `ending`. */
export function downloading(
  path: 'picture' | 'kit',
  ending: string,
  options?: object,
): (doing: Doing) => Promise<string> {
  return async ({ signal }) => {
    const artwork = await finishedArtwork();
    const file = stemFor(nameOf(artwork), artwork.hash) + ending;
    saveAs(file, await fetchFile(path, artwork, file, options, signal));
    return `Downloaded ${file}`;
  };
}

/** Does some work on a core of its own, and takes its result as a step unless the draft has changed meanwhile. */
export async function reworked(
  signal: AbortSignal,
  work: (draft: Draft, helper: Helper) => Promise<Draft>,
): Promise<void> {
  const draft = present();
  await forEachOnCores([draft], signal, async (_, helper) => {
    const result = await work(draft, helper);
    if (signal.aborted || tourKey(present()) !== tourKey(draft))
      throw new Error('The piece was changed meanwhile, so this was dropped.');
    const { source, reading, search, read, solved } = result;
    edit({ source, reading, search, read, solved });
  });
}
