import { badInput, badValue } from '../../support/errors.js';
import { oneOf } from '../options/kinds.js';
import { LOOK, STYLE_NAMES } from '../options/look.js';
import { checked, type Given, type Plain, withoutDefaults } from '../options/option.js';
import { type Catalog, isCatalog } from './catalog.js';
import { type Face, type FaceName, isFace, isFaceName } from './face.js';
import { type GreyPhoto, isPhoto, type Photo } from './photo.js';

/** How to draw a tour. The keys are the command's flags, and those of a style file. */
export type StyleOptions = Omit<Given<typeof LOOK>, 'photo'> & { readonly photo?: string | Photo };

/** The choices that an artwork keeps, in their plain forms. What it leaves open comes from its preset. */
export type Look = Omit<Plain<typeof LOOK>, 'photo' | 'captionFont' | 'catalog'> & {
  readonly photo?: Photo;
  /** The names of the threads that were taken from a catalogue. */
  readonly catalog?: Catalog;
  readonly captionFont?: FaceName | Face;
};

const COLORINGS = ['color', 'gradient', 'palette'] as const;

/** A mosaic's palette colours its faces, and not its string. */
const coloringsOf = (style?: string): readonly (typeof COLORINGS)[number][] =>
  style === 'mosaic' ? ['color', 'gradient'] : COLORINGS;

export function choosesColor(options: StyleOptions, style: string | undefined = options.style): boolean {
  return coloringsOf(style).some((name) => options[name] !== undefined);
}

/** Lays options over others. The ways to colour the string replace each other, and a mosaic's palette stays with it. */
export function overlay<T extends StyleOptions>(base: T, over: T): T {
  const given = Object.fromEntries(Object.entries(over).filter(([, value]) => value !== undefined));
  const style = over.style ?? base.style;
  const cleared = [
    ...(choosesColor(over, style) ? coloringsOf(style) : []),
    ...(base.style === 'mosaic' && style !== 'mosaic' ? ['palette'] : []),
  ];
  return { ...base, ...Object.fromEntries(cleared.map((name) => [name, undefined])), ...given };
}

/** Checks the options of a look, and gives its one plain form. */
export function lookOf(options: StyleOptions): Look {
  const look = withoutDefaults(LOOK, checked(LOOK, options));
  if (look.style !== undefined) oneOf(STYLE_NAMES).parse(look.style, 'style');
  if (coloringsOf(look.style).filter((name) => look[name] !== undefined).length > 1)
    throw badInput('contradiction', '[color], [gradient] and [palette] each colour the string. Give just one.');
  const { photo, captionFont: face, catalog, ...plain } = look;
  if (catalog !== undefined && !isCatalog(catalog))
    throw badValue('catalog', 'names by their colours, or where there are files the path of a GIMP palette', catalog);
  const others = catalog ? { ...plain, catalog } : plain;
  if (face !== undefined && !isFaceName(face) && !isFace(face))
    throw badValue('captionFont', "sans, serif, script, or where there are files a font's path", face);
  const rest = face === undefined ? others : { ...others, captionFont: face };
  if (photo === undefined) return rest;
  if (isPhoto(photo)) return { ...rest, photo };
  throw badValue('photo', 'a photograph that was read, or where there are files its path', photo);
}

export type ShownLook = Omit<Look, 'photo' | 'captionFont'> & {
  readonly photo?: Partial<Omit<GreyPhoto, 'tones'>>;
  readonly captionFont?: FaceName | Omit<Face, 'lines'>;
};

/** A look for people and scripts to read, without its photograph's pixels and its font's outlines. */
export function shownLook({ photo, ...rest }: Look): ShownLook {
  const { captionFont: face } = rest;
  return {
    ...rest,
    ...(photo && {
      photo: { ...('tones' in photo && { width: photo.width, height: photo.height }), source: photo.source },
    }),
    ...(typeof face === 'object' && { captionFont: { name: face.name, source: face.source } }),
  };
}

/** Whether a tour was made for a pen, as a portrait is. */
export function isForPen(medium?: Look): boolean {
  return medium?.style === 'pen';
}
