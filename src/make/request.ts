// Options are checked here, once. Each later stage takes the part of the request that it reads.

import type { KitOptions } from '../kit/plan.js';
import type { MaskReading } from '../mask/mask.js';
import type { Mask } from '../model/board.js';
import { type Catalog, nearestIn } from '../model/look/catalog.js';
import { lookOf, type StyleOptions } from '../model/look/look.js';
import { type BOARD, INLAY, LETTERING, READING, RULES, SIZING, WRAPPING } from '../model/options/board.js';
import { BUILDING } from '../model/options/kit.js';
import {
  checked,
  type Given,
  noEffectNotices,
  type Plain,
  type WithDefaults,
  withDefaults,
} from '../model/options/option.js';
import { PORTRAIT } from '../model/options/portrait.js';
import { CORES, PATTERN, type RUNNING, SEARCH } from '../model/options/search.js';
import type { Photograph, Pixels } from '../model/pixels.js';
import type { SearchRequest } from '../model/request.js';
import { PRESETS } from '../render/looks/presets.js';
import { styleOf } from '../render/style.js';
import type { Color } from '../support/color.js';
import { badInput } from '../support/errors.js';
import type { Message } from '../support/messages.js';
import { freshSeed } from '../support/random.js';
import { impliedByPreset } from './defaults.js';
import type { Host } from './host.js';
import { checkLettersShow, doLettersShow } from './look.js';
import { checkLookOptions, type LookOptions } from './read/look.js';
import { readGuide } from './read/pictures.js';

/** A mask's file, a sample's name or a rectangle such as `8x8`; or a mask, or pixels. */
export type Source = string | Mask | Photograph;

type Making = typeof BOARD &
  typeof SIZING &
  typeof BUILDING &
  typeof SEARCH &
  typeof PATTERN &
  typeof RUNNING &
  typeof CORES &
  typeof PORTRAIT;

/** All that the command takes to make an artwork. A file is named by its path, and a picture may be given as pixels. */
export interface MakeOptions extends Omit<Given<Making>, 'guide' | 'portrait'>, LookOptions {
  readonly guide?: string | Pixels;
  readonly portrait?: string | Photograph;
}

export interface PortraitRequest extends WithDefaults<Omit<typeof PORTRAIT, 'portrait'>> {
  readonly subject: string | Pixels;
  readonly photo: string | Photograph;
}

export interface SubjectRequest {
  readonly subject: string | Pixels;
  readonly clean?: boolean;
  readonly crop?: string;
}

/** Checked options, as plain data. */
export interface ArtworkRequest {
  readonly reading: MaskReading;
  readonly lettering: Plain<typeof LETTERING>;
  /** For letters with a thread of their own: its colour, and that of a shape without threads around them. */
  readonly textThreads?: { readonly letters: Color; readonly ground: Color };
  readonly rules: Plain<typeof RULES & typeof WRAPPING>;
  readonly nails?: number;
  /** The board that the piece is to be built on, which then sets its size. */
  readonly build?: KitOptions;
  readonly search: SearchRequest;
  /** The preset's own layers. They hold unless the board turns out to have a layer for each colour. */
  readonly impliedLayers?: string;
  readonly portrait?: PortraitRequest;
  /** Without a portrait: the source is a photograph, and its subject's silhouette is the board. */
  readonly silhouette?: SubjectRequest;
  /** Without a portrait or a subject: the part of the picture that is read. */
  readonly crop?: string;
  /** With any style file's options under the given ones. */
  readonly look: StyleOptions;
  readonly jobs?: number;
  readonly messages: readonly Message[];
}

/** Checks the options of a pattern, and reads its guide. A guide or an ornament alone asks for its pattern. */
export async function checkPatternOptions(
  options: Pick<MakeOptions, keyof typeof PATTERN>,
  host: Host,
): Promise<Plain<typeof PATTERN>> {
  const plain = checked(PATTERN, options);
  const guide = typeof options.guide === 'string' ? await readGuide(options.guide, host) : options.guide;
  const implied = guide ? 'picture' : plain.ornament === undefined ? undefined : 'lace';
  return { ...plain, guide, pattern: plain.pattern ?? (plain.layers ? undefined : implied) };
}

function checkSizing(options: MakeOptions): Pick<ArtworkRequest, 'nails' | 'build'> {
  const { nails } = checked(SIZING, options);
  const build = checked(BUILDING, options);
  const [sizer, rival] = (['nails', 'board', 'cells', 'start', 'end', 'center'] as const).filter(
    (name) => options[name] !== undefined,
  );
  if (build.threadSize !== undefined && build.board === undefined)
    throw badInput(
      'missing',
      '[threadSize] helps to fit the piece to a [board]. Give that too, or give the size to the kit.',
    );
  if (build.board !== undefined && options.wrap)
    throw badInput('contradiction', 'A piece with [wrap] cannot be built on a [board]. Give just one.');
  if (!rival || (sizer !== 'nails' && sizer !== 'board')) return { nails, build: build.board ? build : undefined };
  const why = rival === 'cells' || rival === 'board' ? 'does too' : 'names a cell of one';
  throw badInput('contradiction', `[${sizer}] chooses the grid, and [${rival}] ${why}. Give just one.`);
}

/** The string around letters that have a thread becomes a thread too, in the colour that the look gives it. */
function checkTextThreads(options: MakeOptions, look: StyleOptions): ArtworkRequest['textThreads'] {
  const { textColor: letters } = checked(INLAY, options);
  if (!letters) return undefined;
  const rival = (['layers', 'portrait', 'gradient', 'palette'] as const).find(
    (name) => ({ ...look, ...options })[name] !== undefined,
  );
  if (rival)
    throw badInput(
      'contradiction',
      `[textColor] gives the letters a thread, and cannot go with [${rival}]. Give just one.`,
    );
  const { colors } = styleOf(lookOf({ style: look.style, color: look.color })).coloring;
  const own = colors[colors.length >> 1];
  // A preset's thread gives way to letters of its own colour.
  const spares = look.color ? [] : PRESETS[look.style ?? 'string'].layerColors;
  const ground = ([own, ...spares].find((color) => doLettersShow(letters, color)) ?? own).slice(0, 7);
  if (options.threads === undefined) checkLettersShow(letters, ground);
  return { letters, ground };
}

export async function checkRequest(options: MakeOptions, host: Host): Promise<ArtworkRequest> {
  const asked = await checkLookOptions(options, host);
  const textThreads = checkTextThreads(options, asked);
  const look = textThreads && options.threads === undefined ? { ...asked, color: undefined } : asked;
  const { seed = freshSeed(), ...given } = {
    ...checked(SEARCH, options),
    ...(await checkPatternOptions(options, host)),
  };
  // A host without the models cannot find a subject.
  const usualSubject = options.portrait === undefined ? undefined : host.asset ? 'auto' : 'none';
  const tones = checked(PORTRAIT, { ...options, subject: options.subject ?? usualSubject });
  const { subject } = tones;
  const catalog = look.catalog as Catalog | undefined;
  // A portrait is mixed from the very pens that it will be drawn with.
  const pens = tones.pens && catalog ? [...new Set(tones.pens.map((pen) => nearestIn(catalog, pen)))] : tones.pens;
  const photo = options.portrait;
  const { layers: impliedLayers, ...implied } = photo
    ? { closed: true, layers: undefined }
    : impliedByPreset(look.style, given);
  // A portrait has no pattern unless it is given one.
  const pattern = photo && given.pattern === 'none' ? undefined : given.pattern;
  const palette = options.palette === undefined ? undefined : (look.palette as readonly Color[]);
  const rules = checked({ ...RULES, ...WRAPPING }, options);
  const reading = { ...checked(READING, options), ...(rules.wrap && { isTile: true }) };
  if (photo !== undefined && rules.wrap)
    throw badInput(
      'contradiction',
      'A [portrait] has edges, and cannot [wrap]. To draw it several times, use [repeat].',
      {},
      'wrap',
    );
  const silhouette =
    photo === undefined && subject !== undefined && subject !== 'none'
      ? { subject, crop: tones.crop, clean: reading.clean }
      : undefined;
  return {
    reading,
    lettering: checked(LETTERING, options),
    rules,
    textThreads,
    ...checkSizing(options),
    search: { ...withDefaults({ ...SEARCH, ...PATTERN }, { ...implied, ...given, pattern }), seed, palette },
    impliedLayers,
    portrait:
      photo === undefined ? undefined : { ...withDefaults(PORTRAIT, tones), subject: subject ?? 'none', pens, photo },
    silhouette,
    crop: photo === undefined && subject === 'none' ? tones.crop : undefined,
    look,
    jobs: checked(CORES, options).jobs,
    messages: photo === undefined ? noEffectNotices(PORTRAIT, tones) : [],
  };
}
