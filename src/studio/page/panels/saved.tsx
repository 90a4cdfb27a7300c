import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Artwork, nameOf } from '../../../model/artwork.js';
import type { Listed, ListedArtwork } from '../../../model/saved/listing.js';
import { LIMITS } from '../../../support/limits.js';
import { Hints, Section } from '../controls/field.js';
import { call, fetchArtwork, saveToStore } from '../making/api.js';
import { openPicture } from '../making/offers.js';
import { shown } from '../making/shown.js';
import { attempt, update } from '../state/state.js';

const PER_PAGE = 20;
const REFRESH_MS = 3000;

function Row({
  artwork: { id, name, saved },
  onChange,
}: {
  artwork: ListedArtwork;
  onChange: (removed?: Artwork) => Promise<void>;
}): JSX.Element {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const rename = (event: Event): void => {
    event.preventDefault();
    void attempt(async () => {
      const { messages } = await (await call('rename', { id }, typed?.trim() ?? '')).json();
      update({ refusal: messages[0] });
      setTyped(undefined);
      await onChange();
    });
  };
  // A ref, as a second click may come before the button is drawn as disabled.
  const isGoing = useRef(false);
  const remove = async ({ detail: clicks }: MouseEvent): Promise<void> => {
    // The second click of a double one would land on the row that moved up.
    if (isGoing.current || clicks > 1) return;
    isGoing.current = true;
    try {
      const removed = await fetchArtwork(id).catch(() => undefined);
      await call('remove', { id }, '');
      await onChange(removed);
    } finally {
      isGoing.current = false;
    }
  };
  const label = name || 'Untitled';
  return (
    <li class="saved">
      <button
        type="button"
        aria-label={`Open ${label}`}
        aria-pressed={shown().artwork?.id === id}
        onClick={() => openPicture(() => fetchArtwork(id))}
      >
        <img class="thumbnail" loading="lazy" alt="" src={`/api/thumbnail?id=${id}`} />
      </button>
      {typed === undefined ? (
        <div>
          <b>{label}</b>
          <time dateTime={saved}>
            {new Date(saved).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
          </time>
          <div class="row">
            <button type="button" aria-label={`Rename ${label}`} onClick={() => setTyped(name)}>
              Rename
            </button>
            <button type="button" aria-label={`Delete ${label}`} onClick={(event) => attempt(() => remove(event))}>
              Delete
            </button>
          </div>
        </div>
      ) : (
        <form onSubmit={rename}>
          <input
            type="text"
            aria-label="New name"
            maxLength={LIMITS.nameLetters}
            value={typed}
            ref={(input) => input?.focus()}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <div class="row">
            <button type="submit">Keep name</button>
            <button type="button" onClick={() => setTyped(undefined)}>
              Cancel
            </button>
          </div>
        </form>
      )}
    </li>
  );
}

/** What was deleted while this page has been open, the latest last. */
const deleted: Artwork[] = [];

/** The store's artworks, newest first. It is read again whenever `version` changes. */
export function SavedList({ version }: { version: number }): JSX.Element {
  const [listing, setListing] = useState<{ tours: Listed[]; problems: string[] } | undefined>(undefined);
  const [count, setCount] = useState(PER_PAGE);
  const list = (): Promise<void> => attempt(async () => setListing(await (await call('tours')).json()));
  useEffect(() => {
    void list();
    // The command and other tabs save here too.
    const timer = setInterval(() => document.hidden || list(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [version]);
  const artworks = listing?.tours.flatMap((tour) => tour.artworks).sort((a, b) => b.saved.localeCompare(a.saved)) ?? [];
  const last = deleted.at(-1);
  const onChange = (removed?: Artwork): Promise<void> => {
    if (removed) deleted.push(removed);
    return list();
  };
  const restore = async (): Promise<void> => {
    if (last) await saveToStore(last);
    deleted.pop();
    await list();
  };
  return (
    <Section title="Saved pieces">
      {last && (
        <button type="button" onClick={() => attempt(restore)}>
          Bring back {nameOf(last) ?? 'the deleted piece'}
        </button>
      )}
      <ul>
        {artworks.slice(0, count).map((artwork) => (
          <Row key={artwork.id} artwork={artwork} onChange={onChange} />
        ))}
      </ul>
      {artworks.length > count && (
        <button type="button" onClick={() => setCount(count + PER_PAGE)}>
          Show more
        </button>
      )}
      <Hints lines={[listing && artworks.length === 0 && 'None yet.', ...(listing?.problems ?? [])]} />
    </Section>
  );
}
