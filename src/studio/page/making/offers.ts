import { impliedByPreset } from '../../../make/defaults.js';
import type { Artwork } from '../../../model/artwork.js';
import { isMulticolored, makeBoard } from '../../../model/board.js';
import type { StyleOptions } from '../../../model/look/look.js';
import type { StyleName } from '../../../model/options/look.js';
import { PORTRAIT } from '../../../model/options/portrait.js';
import { isDark } from '../../../support/color.js';
import { sentence } from '../../../support/messages.js';
import type { PictureSort } from '../../pictures.js';
import { hasModels } from '../host/assets.js';
import { surroundings } from '../host/page.js';
import {
  type Draft,
  type DraftSource,
  draftOf,
  FIRST_DRAFT,
  type Portrait,
  readKey,
  type SearchChoices,
} from '../state/draft.js';
import { replace, withPreset, withSource } from '../state/editing.js';
import { keepFile } from '../state/files.js';
import { attempt, currentDraft, openTab, state, update } from '../state/state.js';
import { importPieces } from '../store/transfer.js';
import { artworkIn } from './files.js';
import { pictureOf, readingOf } from './making.js';

/** One way to make a piece of a picture. */
export interface Offer {
  readonly label: string;
  readonly reading?: Draft['reading'];
  readonly usesSubject?: boolean;
  readonly portrait?: Portrait;
  readonly search?: Partial<SearchChoices>;
  readonly look?: StyleOptions;
}

const SHAPE: Offer = { label: 'Shape' };
const LACE: Offer = { label: 'Lace' };
const MOSAIC: Offer = { label: 'Mosaic', look: { style: 'mosaic' } };
const inPreset = (label: string, style: StyleName): Offer => ({
  label,
  search: impliedByPreset(style, {}),
  look: { style },
});
const LAYERS = inPreset('Layers', 'ember');
const CUT = inPreset('Uncrossed cut', 'linocut');
const THREADS: Offer = { label: 'A thread a colour', reading: { threads: 'auto' } };
const usesSubject = true;

/** The best comes first. */
const OFFERS: Readonly<Record<PictureSort, readonly Offer[]>> = {
  photograph: [
    { label: 'Portrait', usesSubject, portrait: {} },
    { label: 'Portrait in colour', usesSubject, portrait: { pens: PORTRAIT.pens.kind.parse('cmyk', 'pens') } },
    { label: 'Portrait in a heart', usesSubject, portrait: { frame: 'heart' } },
    { label: 'Light on dark', usesSubject, portrait: {}, look: { background: '#121218' } },
    { label: 'Whole photograph', portrait: {} },
    { label: 'Silhouette', usesSubject },
    { ...THREADS, reading: { threads: 5 } },
    SHAPE,
  ],
  colours: [THREADS, LACE, MOSAIC, LAYERS, CUT, { label: 'Portrait', portrait: {} }],
  drawing: [
    { label: 'Line drawing', reading: { strokes: 'thicken' }, search: { pattern: 'contour' }, look: { style: 'ink' } },
    { ...SHAPE, reading: { strokes: 'fill' } },
    { ...CUT, reading: { strokes: 'fill' } },
  ],
  negative: [LACE, MOSAIC, LAYERS, CUT]
    .map((offer): Offer => ({ ...offer, reading: { invert: true } }))
    .concat({ label: 'Its background' }),
  shape: [LACE, MOSAIC, LAYERS, CUT],
};

export function offersFor({ source, sort }: Draft): readonly Offer[] {
  // A rectangle gets lace only where it is asked for.
  if (source.kind === 'rectangle')
    return [SHAPE, ...[LACE, MOSAIC].map((offer): Offer => ({ ...offer, search: { pattern: 'lace' } })), LAYERS, CUT];
  if (source.kind !== 'grid') return OFFERS[sort];
  // A saved board of several colours has its threads already.
  return isMulticolored(source.grid) ? [{ label: THREADS.label }, MOSAIC] : OFFERS.shape;
}

/** What makes a piece one kind or another. Each offer decides all of these, and the rest is the user's. */
function kindOf({ reading, usesSubject, portrait, search, look }: Omit<Offer, 'label'>): string {
  if (portrait)
    return JSON.stringify([
      Boolean(usesSubject),
      Boolean(portrait.pens),
      portrait.frame,
      isDark(look?.background ?? '#ffffff'),
    ]);
  const switches = [reading?.threads, reading?.invert, usesSubject, search?.uncrossed, search?.layers].map(Boolean);
  return JSON.stringify([switches, reading?.strokes, search?.pattern, look?.style === 'mosaic']);
}

export const isTaken = (draft: Draft, offer: Offer): boolean => kindOf(draft) === kindOf(offer);

/** The draft without what its present offer brought with it, as far as the user has left that alone. */
export function withoutOffer(draft: Draft): Draft {
  const offer = offersFor(draft).find((each) => isTaken(draft, each));
  const without = <T extends object>(values: T, offered: Partial<T> = {}): Partial<T> =>
    Object.fromEntries(
      Object.entries(values).filter(([name, value]) => offered[name as keyof T] !== value),
    ) as Partial<T>;
  return {
    ...draft,
    search: { ...FIRST_DRAFT.search, ...without(draft.search, offer?.search) },
    look: without(draft.look, offer?.look),
  };
}

/** The draft as another kind of piece. Whatever that kind leaves open stays as the user has it. */
export function asOffered(draft: Draft, offer: Offer): Draft {
  if (isTaken(draft, offer)) return draft;
  const { reading, usesSubject, portrait, search, look } = offer;
  const own = look?.style ? withPreset(withoutOffer(draft), look.style) : withoutOffer(draft);
  const { threshold, ...unread } = { ...own.reading, threads: undefined, strokes: undefined, invert: undefined };
  // A threshold would contradict a reading by colours or by subject, and a dark ground is a portrait of its own kind.
  const isByTone = reading?.threads === undefined && !usesSubject;
  const isGroundOffered = portrait && isDark(own.look.background ?? '#ffffff');
  return {
    ...own,
    reading: { ...unread, ...(isByTone && { threshold }), ...reading },
    usesSubject,
    portrait,
    search: {
      ...own.search,
      pattern: undefined,
      layers: undefined,
      uncrossed: undefined,
      ...(search?.uncrossed && { ornament: undefined }),
      ...search,
    },
    look: { ...own.look, ...(isGroundOffered && { background: undefined }), ...look },
  };
}

const ROUGH_CELLS = { portrait: 110, other: 64 };

/** A rough version of a draft, which is good enough for a thumbnail and takes a fraction of the time. */
export function roughly(draft: Draft): Draft {
  const { cells: own, threads } = draft.reading;
  const usual = threads === undefined || draft.sort === 'photograph' ? undefined : 56;
  const cells = draft.portrait
    ? ROUGH_CELLS.portrait
    : typeof own === 'number' && draft.source.kind !== 'text' && !draft.inlay?.text
      ? Math.min(own, ROUGH_CELLS.other)
      : usual;
  return {
    ...draft,
    reading: { ...draft.reading, cells },
    search: { ...draft.search, effort: draft.search.uncrossed ? 0.12 : 0.3 },
  };
}

let openings = 0;

/** Reads a picture before anything changes, so that one that cannot be used costs no work. */
export async function openPicture(choose: () => Promise<DraftSource | Artwork>): Promise<void> {
  const own = ++openings;
  update({ isOpening: true, refusal: undefined });
  await attempt(async () => {
    const source = await choose();
    const draft = 'strings' in source ? draftOf(source) : await bestFor(source);
    const { refusal } = state;
    if (own === openings) replace(draft, withoutOffer(currentDraft()));
    update({ refusal });
  });
  if (own === openings) update({ isOpening: false });
}

async function bestFor(source: DraftSource): Promise<Draft> {
  // What is no image may be a grid in text.
  const { sort } = await pictureOf(source).catch(() => ({ sort: 'shape' as const }));
  // A picture is first shown at its best, whatever was asked of the last one.
  const plain = withPreset({ ...currentDraft(), search: FIRST_DRAFT.search, portrait: undefined });
  const look = { ...plain.look, outline: undefined, numbers: undefined };
  // Finding a subject takes the models, which the site may not have stored yet.
  const hasNoModels = !surroundings.hasServer && !navigator.onLine && !(await hasModels());
  const [best] = OFFERS[sort].filter((offer) => !(hasNoModels && offer.usesSubject));
  if (best !== OFFERS[sort][0])
    update({ refusal: sentence('The whole photograph is drawn. To find its subject, go online once.') });
  const draft = asOffered(withSource({ ...plain, look, inlay: undefined }, source, sort), best);
  if (draft.portrait) return draft;
  const reading = await readingOf(draft);
  makeBoard(reading.mask);
  return { ...draft, read: { ...reading, key: readKey(draft) } };
}

/** A file that carries an artwork opens as that, and any other as a picture. */
export function openFile(file: File): Promise<void> {
  if (/\.zip$/i.test(file.name))
    return attempt(async () => update({ tab: 'Keep', refusal: sentence(await importPieces(file)) }));
  if (state.tab !== 'Shape') openTab('Start');
  return openPicture(async () => {
    const kept = await keepFile(file);
    const source = { kind: 'file', ...kept } as const;
    // Most files are pictures, so the reading begins at once.
    void pictureOf(source).catch(() => undefined);
    return (await artworkIn(kept)) ?? source;
  });
}
