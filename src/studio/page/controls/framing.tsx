import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Point } from '../../../model/board.js';
import type { Draft, Portrait } from '../state/draft.js';
import { setPortrait } from '../state/editing.js';
import { Cropper } from './cropper.js';
import { About, Hints } from './field.js';
import { type Brush, Outline } from './outline.js';

const BRUSHES: Readonly<Record<Brush, string>> = { add: 'Add to the outline', remove: 'Take from it' };

/** The photograph, on which the subject is picked, brushed and cropped. */
export function PhotoFraming({
  draft,
  portrait: { subject, crop },
}: {
  draft: Draft;
  portrait: Portrait;
}): JSX.Element {
  const [chosen, choose] = useState<Brush | undefined>(undefined);
  const brush = subject ? chosen : undefined;
  const pick = (place: Point): void =>
    setPortrait({ subject: place.map((share) => `${Math.round(1000 * share) / 10}%`).join(',') });
  return (
    <>
      <Cropper source={draft.source} crop={crop} onTap={pick}>
        <Outline draft={draft} brush={brush} />
      </Cropper>
      <Hints lines={[brush ? 'Drag on the photograph to brush.' : 'Tap a subject to draw it alone. Drag to crop.']} />
      <About option="subject" />
      <About option="crop" />
      <div class="row">
        {(Object.keys(BRUSHES) as Brush[]).map((name) => (
          <button
            type="button"
            key={name}
            disabled={!subject}
            aria-pressed={brush === name}
            onClick={() => choose(brush === name ? undefined : name)}
          >
            {BRUSHES[name]}
          </button>
        ))}
      </div>
      <div class="row">
        <button type="button" disabled={subject === 'auto'} onClick={() => setPortrait({ subject: 'auto' })}>
          Find the subject
        </button>
        <button type="button" disabled={!crop} onClick={() => setPortrait({ crop: undefined })}>
          Remove the crop
        </button>
      </div>
      <button
        type="button"
        disabled={!subject && !crop}
        onClick={() => setPortrait({ subject: undefined, crop: undefined })}
      >
        Use the whole photograph
      </button>
    </>
  );
}
