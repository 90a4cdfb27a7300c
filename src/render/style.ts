import type { Catalog } from '../model/look/catalog.js';
import { choosesColor, isForPen, type Look, lookOf, overlay } from '../model/look/look.js';
import type { Photo } from '../model/look/photo.js';
import { LOOK, type StyleName, type View } from '../model/options/look.js';
import { withDefaults } from '../model/options/option.js';
import { UNRECORDED_LOOK } from '../model/saved/defaults.js';
import { alphaOf, type Color, isDark, showing } from '../support/color.js';
import { badInput } from '../support/errors.js';
import { type Measured, type Paper, parseLength, parsePaper } from '../support/units.js';
import { PRESETS, type Preset } from './looks/presets.js';
import { type Caption, captionOf, type Typesetter } from './type/caption.js';

export interface Coloring {
  readonly by: 'string' | 'gradient' | 'mask';
  /** For `mask`, the one colour to use where the mask has none. */
  readonly colors: readonly Color[];
  /** For a gradient that goes by place, not along the string. */
  readonly field?: { readonly shape: 'linear' | 'radial'; readonly angle: number };
}

/** A look with every default filled in, but for sizes that depend on the board. */
export interface Style {
  readonly name: StyleName;
  readonly view?: View;
  readonly cellSize?: Measured;
  readonly nailSize: Measured;
  readonly lineWidth: Measured;
  readonly margin?: Measured;
  readonly coloring: Coloring;
  /** Whether the look leaves the colour, and the width, to a thread that has its own. */
  readonly usesThread: { readonly color: boolean; readonly width: boolean };
  /** For layers without a colour, where the look chooses none. */
  readonly layerColors?: readonly Color[];
  /** A mosaic's palette, where one is given. */
  readonly faceColors?: readonly Color[];
  /** The outline's colour, where there is one. */
  readonly outline?: Color;
  /** What the inside of a closed string is painted in. */
  readonly fill?: Color | 'string';
  /** Whether the ground stands for the sheet, and is no part of what a cutter should follow. */
  readonly isGroundBare: boolean;
  /** Whether its loops are filled, as for cutting them out. */
  readonly isForCutter: boolean;
  readonly nailColor: Color;
  readonly isNailColorChosen: boolean;
  readonly background: Color;
  readonly closing: boolean;
  readonly numbers: boolean;
  readonly overprint: boolean;
  /** Whether the cells are the grain of a picture, which is seen from afar, and not nails to be told apart. */
  readonly isFine: boolean;
  readonly photo?: Photo;
  readonly catalog?: Catalog;
  readonly paper?: Paper;
  /** The tiles across and down. */
  readonly repeat?: readonly number[];
  readonly orientation?: Look['orientation'];
  readonly dpi?: number;
  readonly bleed: Measured;
  readonly cropMarks: boolean;
  readonly caption: Caption;
  readonly typesetter?: Typesetter;
}

/** A mosaic's line on a pale palette. */
const DARK_GROUT = '#2b2522';

function coloringOf(look: Look, preset: Preset): Coloring {
  const { color, gradient, palette } = overlay<Look>(preset, look);
  const fallback = preset.color ?? preset.nailColor;
  if (gradient) {
    // A preset's shape goes with its own colours.
    const usual = look.gradientAngle !== undefined ? 'linear' : look.gradient ? 'string' : preset.gradientShape;
    const shape = look.gradientShape ?? usual ?? 'string';
    const field = shape === 'string' ? undefined : { shape, angle: look.gradientAngle ?? 180 };
    return { by: 'gradient', colors: gradient, field };
  }
  if (palette && look.style === 'mosaic')
    return coloringOf({ ...look, palette: undefined }, isDark(palette[0]) ? preset : { ...preset, color: DARK_GROUT });
  if (palette) return { by: 'string', colors: palette };
  return color === 'mask' ? { by: 'mask', colors: [fallback] } : { by: 'string', colors: [color ?? fallback] };
}

function checkDrawable({ name, numbers, coloring, photo, fill }: Style): void {
  if (name !== 'plotter' || !(numbers || coloring.by !== 'string' || photo || fill)) return;
  throw badInput(
    'contradiction',
    'A pen draws each string as one even line. Leave out [numbers], [photo], [fill] and changing colours, or use another [style].',
    {},
    'style',
  );
}

/** What a look takes from the recorded defaults. Another preset brings its own colours. */
function mediumUnder({ style, fill, photo }: Look, medium: Look = {}): Look {
  // Paint and a swelling line belong on paper, so with them the default is the flat line.
  const name = style ?? (medium.style === 'nails' && (fill || photo) ? 'string' : undefined);
  if (name === undefined || name === medium.style) return medium;
  const { isCut, isBuilt } = PRESETS[name];
  const { background, overprint, outline, lineWidth, nailSize } = medium;
  // A piece that was sized for a board keeps the true sizes of its thread and its nails.
  const sizes = medium.style === 'nails' &&
    lineWidth &&
    (name === 'string' || name === 'wood') && { lineWidth, nailSize };
  // Only a portrait and art in several colours have a ground of their own, and on paper they show no nails.
  if (background === undefined || isBuilt) return { style: name, outline, ...sizes };
  const keepsGround = !isForPen(medium) && (isCut || (name === 'string' && medium.style === 'nails'));
  return {
    style: name,
    ...(keepsGround && { background }),
    ...(!(isCut && keepsGround) && { nailSize: '0', overprint }),
    ...sizes,
  };
}

const DARK_BOARD = '#27324a';
/** Below this, a thread hardly shows on its board. */
const LEAST_SHOWING = 0.2;

/** A built look's preset, with another thread or board where the one that the user chose would hide it. */
function presetFor(name: StyleName, { color, background }: Look): Preset {
  const preset = PRESETS[name];
  if (name !== 'nails' && name !== 'wood') return preset;
  const other = name === 'nails' ? PRESETS.wood : PRESETS.nails;
  const hides = (thread?: Color, board?: Color): boolean =>
    Boolean(thread && board && thread !== 'mask' && alphaOf(board) > 0.5 && showing(thread, board) < LEAST_SHOWING);
  if (hides(preset.color, background) || (name === 'nails' && background && isDark(background)))
    return { ...preset, color: other.color, outlineColor: other.outlineColor };
  return name === 'nails' && hides(color, preset.background) ? { ...preset, background: DARK_BOARD } : preset;
}

export function styleOf(own: Look = {}, medium?: Look): Style {
  const look = overlay(mediumUnder(own, medium), own);
  const name = look.style ?? UNRECORDED_LOOK.style;
  const preset = presetFor(name, look);
  const full = { ...preset, ...withDefaults(LOOK, overlay<Look>(preset, look)), photo: look.photo };
  const { cellSize, margin, background, closing, numbers, photo, orientation, dpi, cropMarks } = full;
  const lostOnBackground = look.nailColor === undefined && isDark(background) && isDark(preset.nailColor);
  const nailColor = lostOnBackground ? '#e8e2d6' : full.nailColor;
  const isMosaic = name === 'mosaic';
  const style = {
    name,
    view: full.view === 'flat' ? undefined : full.view,
    cellSize: cellSize === undefined ? undefined : parseLength('cellSize', cellSize),
    nailSize: parseLength('nailSize', full.nailSize),
    lineWidth: parseLength('lineWidth', full.lineWidth),
    margin: margin === undefined ? undefined : parseLength('margin', margin),
    coloring: coloringOf(look, preset),
    usesThread: { color: !choosesColor(own) && !isMosaic, width: look.lineWidth === undefined && !isMosaic },
    layerColors: choosesColor(look) || isMosaic ? undefined : preset.layerColors,
    faceColors: isMosaic ? look.palette : undefined,
    outline: full.outline ? (full.outlineColor ?? nailColor) : undefined,
    fill: full.fill === 'string' || (full.fill && alphaOf(full.fill) > 0) ? full.fill : undefined,
    isGroundBare: preset.isCut === true && own.background === undefined && !cropMarks,
    isForCutter: preset.isCut === true || own.fill !== undefined,
    nailColor,
    isNailColorChosen: look.nailColor !== undefined,
    background,
    closing,
    numbers,
    overprint: full.overprint === true && !isDark(background),
    isFine: isForPen(medium),
    photo,
    catalog: look.catalog,
    paper: full.paper === undefined ? undefined : parsePaper(full.paper),
    repeat: full.repeat?.split('x').map(Number),
    orientation,
    dpi,
    bleed: parseLength('bleed', full.bleed),
    cropMarks,
    caption: captionOf(look),
  };
  checkDrawable(style);
  return style;
}

/** The style of an artwork that a program gave, whose look may not be in its plain form yet. */
export function ownStyleOf({ look = {}, medium }: { readonly look?: Look; readonly medium?: Look }): Style {
  return styleOf(lookOf(look), medium);
}
