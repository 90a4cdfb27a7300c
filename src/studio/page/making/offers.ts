import { impliedByPreset } from '../../../make/request.js';
import type { Artwork } from '../../../model/artwork.js';
import { makeBoard } from '../../../model/board.js';
import type { StyleOptions } from '../../../model/look/look.js';
import type { StyleName } from '../../../model/options/look.js';
import { PORTRAIT } from '../../../model/options/portrait.js';
import type { PictureSort } from '../../pictures.js';
import {
  type Draft,
  type DraftSource,
  draftOf,
  FIRST_DRAFT,
  type Portrait,
  readKey,
  type SearchChoices,
} from '../state/draft.js';
import { commit, pageOf } from '../state/editing.js';
import { keepFile } from '../state/files.js';
import { attempt, currentDraft, openTab, state, update } from '../state/state.js';
import { artworkIn } from './api.js';
import { pictureOf, readingOf } from './making.js';

/** One way to make a piece of a picture. */
export interface Offer {
  readonly label: string;
  readonly reading?: Draft['reading'];
  readonly portrait?: Portrait;
  readonly search?: Partial<SearchChoices>;
  readonly look?: StyleOptions;
}

const SHAPE: Offer = { label: 'Shape' };
const RINGS: Offer = { label: 'Rings', search: { pattern: 'rings' } };
const inPreset = (label: string, style: StyleName): Offer => ({
  label,
  search: impliedByPreset(style, {}),
  look: { style },
});
const LAYERS = inPreset('Layers', 'ember');
const CUT = inPreset('Uncrossed cut', 'linocut');
const THREADS: Offer = { label: 'A thread a colour', reading: { threads: 'auto' } };
const subject = 'auto';

/** The best comes first. */
const OFFERS: Readonly<Record<PictureSort, readonly Offer[]>> = {
  photograph: [
    { label: 'Portrait', portrait: { subject } },
    { label: 'Portrait in colour', portrait: { subject, pens: PORTRAIT.pens.kind.parse('cmyk', 'pens') } },
    { label: 'Portrait in a heart', portrait: { subject, frame: 'heart' } },
    { label: 'Light on dark', portrait: { subject }, look: { background: '#121218' } },
    { label: 'Whole photograph', portrait: {} },
    {
      label: 'Silhouette',
      reading: { subject },
      search: { pattern: 'contour', inside: true },
      look: { outline: true },
    },
    { ...THREADS, reading: { threads: 5, cells: 80 } },
    SHAPE,
  ],
  colours: [THREADS, SHAPE, LAYERS, CUT, { label: 'Portrait', portrait: {} }],
  drawing: [
    { label: 'Line drawing', reading: { strokes: 'thicken' }, search: { pattern: 'contour' }, look: { style: 'ink' } },
    { ...SHAPE, reading: { strokes: 'fill' } },
    { ...CUT, reading: { strokes: 'fill' } },
  ],
  negative: [SHAPE, RINGS, LAYERS, CUT]
    .map((offer): Offer => ({ ...offer, reading: { invert: true } }))
    .concat({ label: 'Its background' }),
  shape: [SHAPE, RINGS, LAYERS, CUT],
};

export function offersFor({ source, sort }: Draft): readonly Offer[] {
  return OFFERS[source.kind === 'grid' ? 'shape' : sort];
}

/** The draft as an offer has it. The page, the caption, and a photograph's crop and corrected subject stay. */
export function asOffered(draft: Draft, { reading, portrait, search, look }: Offer): Draft {
  const { font, cells } = draft.reading;
  const isResized = draft.sort === 'shape' || draft.source.kind === 'grid';
  return {
    ...draft,
    reading: { font, cells: isResized ? cells : undefined, ...reading },
    portrait: portrait && {
      ...draft.portrait,
      pens: undefined,
      frame: undefined,
      ...portrait,
      subject: portrait.subject && (draft.portrait?.subject ?? portrait.subject),
    },
    search: { ...FIRST_DRAFT.search, seed: draft.search.seed, ...search },
    look: { ...pageOf(draft.look), ...look },
    guideFile: undefined,
    dyes: undefined,
    order: undefined,
  };
}

export function isTaken(draft: Draft, offer: Offer): boolean {
  const traits = ({ reading, portrait, search, look }: Draft): string =>
    JSON.stringify([
      [
        reading.threads !== undefined,
        reading.strokes,
        Boolean(reading.invert),
        Boolean(reading.subject ?? portrait?.subject),
        Boolean(search.uncrossed),
        Boolean(search.layers),
      ],
      portrait ? [Boolean(portrait.pens), portrait.frame, look.background] : search.pattern,
    ]);
  return traits(draft) === traits(asOffered(draft, offer));
}

/** A rough version of a draft, which is good enough for a thumbnail and takes a fraction of the time. */
export function roughly(draft: Draft): Draft {
  const cells = draft.portrait
    ? 110
    : draft.reading.threads === undefined
      ? draft.reading.cells
      : (draft.reading.cells ?? 56);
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
    if (own === openings) commit(draft);
  });
  if (own === openings) update({ isOpening: false });
}

async function bestFor(source: DraftSource): Promise<Draft> {
  // What is no image may be a grid in text.
  const { sort } = await pictureOf(source).catch(() => ({ sort: 'shape' as const }));
  const { look, captionFile, type, solved } = currentDraft();
  const draft = asOffered(
    { ...FIRST_DRAFT, source, sort, look: { ...look, edition: undefined }, captionFile, type, solved },
    OFFERS[sort][0],
  );
  if (draft.portrait) return draft;
  const reading = await readingOf(draft);
  makeBoard(reading.mask);
  return { ...draft, read: { ...reading, key: readKey(draft) } };
}

/** A file that carries an artwork opens as that, and any other as a picture. */
export function openFile(file: File): Promise<void> {
  if (state.tab !== 'Shape') openTab('Start');
  return openPicture(async () => {
    const kept = await keepFile(file);
    const source = { kind: 'file', ...kept } as const;
    // Most files are pictures, so the reading begins at once.
    void pictureOf(source).catch(() => undefined);
    return (await artworkIn(kept)) ?? source;
  });
}
