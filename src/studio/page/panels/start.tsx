import pMap from 'p-map';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Artwork } from '../../../model/artwork.js';
import { LIMITS } from '../../../support/limits.js';
import { grouped } from '../../../support/words.js';
import { SAMPLE_PHOTO, SAMPLES } from '../../pictures.js';
import { labelOf } from '../../voice.js';
import { Action, downloading } from '../controls/action.js';
import { FileButton } from '../controls/choosers.js';
import { Hints, Section, WouldReplace } from '../controls/field.js';
import { hasFraming, PhotoFraming } from '../controls/framing.js';
import { Choice, Entry } from '../controls/inputs.js';
import { Thumbnail } from '../controls/thumbnail.js';
import { surroundings } from '../host/page.js';
import { makeTour } from '../making/making.js';
import {
  asOffered,
  isTaken,
  type Offer,
  offersFor,
  openFile,
  openPicture,
  roughly,
  withoutOffer,
} from '../making/offers.js';
import { shown } from '../making/shown.js';
import { WORKERS } from '../making/workers.js';
import { type Draft, type DraftSource, isSavedPortrait, sourceKey, tourOf } from '../state/draft.js';
import { replace, setSearch, startFrom, withPreset, withSource } from '../state/editing.js';
import { choicesLost, unusedChoices } from '../state/losses.js';
import { currentDraft, state, update, useStudio } from '../state/state.js';
import { PaperChoice } from './common.js';
import { Inlay } from './inlay.js';
import { Offline } from './offline.js';

/** The thumbnails of one source, by their offers' labels. Null is one that cannot be made. */
let previews: { readonly of: string; readonly tours: Map<string, Artwork | null> } = { of: '', tours: new Map() };

function Offers({ draft }: { draft: Draft }): JSX.Element {
  const [, redraw] = useState(0);
  const { photo, painting, merges, reading, fontFile } = draft;
  const of = JSON.stringify([
    sourceKey(draft.source),
    reading.font,
    fontFile?.key,
    photo,
    painting?.key,
    merges,
    draft.inlay,
  ]);
  if (previews.of !== of) previews = { of, tours: new Map() };
  const { tours } = previews;
  const cards = useRef<HTMLDivElement>(null);
  // On a phone they lie below the fold.
  useEffect(() => {
    if (draft.source.kind === 'file') cards.current?.scrollIntoView({ block: 'nearest' });
  }, [sourceKey(draft.source)]);
  // The piece itself goes first, as far as its first likeness.
  const mayBegin = tourOf(draft) !== undefined || state.sketch !== undefined || shown().problem !== undefined;
  useEffect(() => {
    const stopper = new AbortController();
    const missing = mayBegin ? offersFor(draft).filter(({ label }) => !tours.has(label)) : [];
    const preview = async (offer: Offer): Promise<void> => {
      const tour = await makeTour(roughly({ ...asOffered(draft, offer), ends: undefined }), {
        cancel: stopper.signal,
      }).catch(() => null);
      if (!stopper.signal.aborted) tours.set(offer.label, tour);
      redraw((count) => count + 1);
    };
    void pMap(missing, preview, { concurrency: Math.max(1, WORKERS.size - 1) });
    return () => stopper.abort();
  }, [of, mayBegin]);

  const offers = offersFor(draft).filter(({ label }) => tours.get(label) !== null);
  const lostBy = (offer: Offer): string[] =>
    isTaken(draft, offer) ? [] : choicesLost(withoutOffer(draft), asOffered(draft, offer));
  const costly = offers.filter((offer) => lostBy(offer).length > 0);
  const take = (offer: Offer): void => {
    if (!isTaken(currentDraft(), offer)) replace(asOffered(currentDraft(), offer), withoutOffer(currentDraft()));
  };
  return (
    <>
      <div class="cards offers" ref={cards}>
        {offers.map((offer) => (
          <button type="button" key={offer.label} aria-pressed={isTaken(draft, offer)} onClick={() => take(offer)}>
            <Thumbnail tour={tours.get(offer.label) ?? undefined} look={offer.look ?? {}} />
            {offer.label}
          </button>
        ))}
      </div>
      <WouldReplace
        step={costly.map(({ label }) => `“${label}”`).join(' or ')}
        lost={[...new Set(costly.flatMap(lostBy))]}
      />
      <Hints lines={unusedChoices(draft)} />
    </>
  );
}

/** Steps through the seeds, each of which has an ornament of its own. */
function Ornaments({ draft }: { draft: Draft }): JSX.Element | null {
  const { seed } = draft.search;
  const ornament = (tourOf(draft) ?? draft.solved?.tour)?.ornament;
  if (ornament === undefined) return null;
  return (
    <div class="row">
      <button type="button" disabled={seed <= 1} onClick={() => setSearch({ seed: seed - 1 })}>
        Last ornament
      </button>
      <button type="button" onClick={() => setSearch({ seed: seed + 1 })}>
        Another ornament
      </button>
    </div>
  );
}

function Samples({ source }: { source: DraftSource }): JSX.Element {
  const nameIf = (kind: DraftSource['kind']): string => (source.kind === kind ? source.name : '');
  const typed = (kind: 'text' | 'rectangle') => (text: string, gesture?: string) => {
    if (kind === 'rectangle' && text.trim() && !/^\d+\s*[x×]\s*\d+$/i.test(text.trim()))
      throw new Error('Give two sides, such as 8x8.');
    if (text.length > LIMITS.letters)
      throw new Error(`That is over the limit of ${grouped(LIMITS.letters)} characters.`);
    if (text.trim()) startFrom({ kind, name: text.trim() }, gesture);
  };
  const choose = (name: string): unknown =>
    name === SAMPLE_PHOTO || name === 'toucan'
      ? openPicture(async () => ({ kind: 'sample', name }))
      : startFrom({ kind: 'sample', name });
  return (
    <details open={source.kind === 'text' || source.kind === 'rectangle' || undefined}>
      <summary>Or a sample, or some words</summary>
      <div class="chips">
        {SAMPLES.map((name) => (
          <button type="button" key={name} aria-pressed={nameIf('sample') === name} onClick={() => choose(name)}>
            {name}
          </button>
        ))}
      </div>
      <Entry
        label={labelOf('text')}
        option="text"
        lines={2}
        placeholder="I ♥ U"
        value={nameIf('text')}
        onChange={typed('text')}
      />
      <Entry label="Rectangle" placeholder="8x8" value={nameIf('rectangle')} onChange={typed('rectangle')} />
    </details>
  );
}

/** The photograph opens on request, and then whole: above the thumbnails it would push them out of view. */
function Framing({ draft }: { draft: Draft }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (isOpen) details.current?.scrollIntoView({ block: 'start' });
  }, [isOpen]);
  return (
    <details ref={details} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Crop it, or choose the subject</summary>
      <div class="stack">{isOpen && <PhotoFraming draft={draft} />}</div>
    </details>
  );
}

const PRINT_FORMATS = ['png', 'pdf', 'svg'];

export function StartPanel(): JSX.Element {
  const { draft, printFormat } = useStudio();
  const { source, look } = draft;
  const own = withoutOffer(draft);
  return (
    <>
      <Section title="1 · Picture">
        <FileButton label="Choose a picture…" primary={source.kind !== 'file'} onFile={openFile} />
        <Hints
          lines={[
            source.kind === 'file' ? source.name : 'A photograph, a logo or a drawing. You can drop or paste it too.',
            'It never leaves this device: the page sends it nowhere, and asks nothing of any other site.',
          ]}
        />
        <WouldReplace step="Another picture" lost={choicesLost(own, withSource(withPreset(own), source))} />
        {hasFraming(draft) && <Framing draft={draft} />}
        <Samples source={source} />
      </Section>
      {!isSavedPortrait(draft) && (
        <Section title="2 · Kind of piece">
          <Offers draft={draft} />
          <Ornaments draft={draft} />
          {source.kind !== 'text' && !draft.portrait && <Inlay draft={draft} />}
        </Section>
      )}
      <Section title="3 · Print">
        <PaperChoice look={look} />
        <Choice
          label="Print as"
          value={printFormat}
          choices={PRINT_FORMATS}
          wordsFor={(name) => name.toUpperCase()}
          onChange={(chosen) => update({ printFormat: chosen })}
        />
      </Section>
      {!surroundings.hasServer && <Offline />}
      <div class="foot">
        <Action primary={source.kind === 'file'} label="Download print" work={downloading(`.${printFormat}`)} />
      </div>
    </>
  );
}
