import { lumaOf, rgbOf } from '../mask/separate.js';
import type { Artwork } from '../model/artwork.js';
import { type Box, boundsOf, type Mask, makeBoard } from '../model/board.js';
import { choosesColor, type Look, lookOf, type StyleOptions } from '../model/look.js';
import { READING } from '../model/options/board.js';
import { checked, chosen, type Given, only, settled } from '../model/options/option.js';
import { PORTRAIT } from '../model/options/portrait.js';
import { SEARCH } from '../model/options/search.js';
import type { Photograph } from '../model/pixels.js';
import { requestOf, type SolveOptions } from '../model/request.js';
import { covering, cropOf, gridFor, USUAL_CELLS, usualCells } from '../solve/portrait/framing.js';
import { FILLING_WIDTH, inkFor, type Materials, overprints } from '../solve/portrait/inking.js';
import { checkPortrait, type PortraitPlan, portraitSteps, portraitStyle } from '../solve/portrait/portrait.js';
import { alphaOf, type Color, isDark } from '../support/color.js';
import { badInput } from '../support/errors.js';
import { message } from '../support/messages.js';
import { freshSeed } from '../support/random.js';
import { type RunOptions, run } from '../support/steps.js';
import { layoutOf } from './layout.js';
import { type Style, styleOf } from './style.js';

// A portrait is the one kind of tour that depends on its look: on the ink, the ground and the pen's width.
// This reads those from a look, and hands them to the solver.

export interface PortraitOptions extends SolveOptions, Omit<Given<typeof PORTRAIT>, 'portrait'>, StyleOptions {
  /** Cells along the longer side. */
  readonly cells?: number | 'native';
  /** The shape to lay the photograph in. */
  readonly shape?: Mask;
}

/** The line's width in cells, unless a pen is given: the shadows are deep, and the line can still be followed. */
const USUAL_WIDTH = 0.34;
const PEN: Look = { style: 'pen' };
const PALE_WIDTH = 0.16;
const [DARK_GROUND, LIGHT_INK] = ['#121218', '#f4eddc'];
/** An ink and a ground that differ by less than this in lightness would show nothing. */
const LEAST_CONTRAST = 0.15;

const standsOut = (ink: Color, ground: Color): boolean =>
  Math.abs(lumaOf(rgbOf(ink)) - lumaOf(rgbOf(ground))) >= LEAST_CONTRAST;

/** The ink and the ground. Where just one is chosen and the usual other would hide it, the other changes. */
function colorsIn(look: Look, pens?: readonly Color[]): Omit<Materials, 'width'> & { own?: readonly Color[] } {
  const { coloring, background } = styleOf(look, PEN);
  const inks = pens ?? [coloring.colors[0].slice(0, 7)];
  const paper = alphaOf(background) < 0.5 ? undefined : background.slice(0, 7);
  const ground = paper ?? '#ffffff';
  if (inks.some((ink) => standsOut(ink, ground))) return { ground, inks, own: pens };
  if (!pens && !choosesColor(look)) {
    const own = [isDark(ground) ? LIGHT_INK : styleOf({}, PEN).coloring.colors[0]];
    return { ground, inks: own, own };
  }
  if (!paper || (look.background === undefined && (look.style ?? 'pen') === 'pen'))
    return { ground: DARK_GROUND, inks, own: pens };
  throw badInput(
    'contradiction',
    `The ${pens ? '[pens]' : '[color]'} would not show on this [background]. Choose a lighter or a darker one.`,
  );
}

/** The cells at which a pen of a real width just fills the shadows on the paper. Nothing where the look fixes no such size. */
function cellsForPen(frame: Box, style: Style, look: Look): number | undefined {
  if (look.lineWidth === undefined || style.lineWidth.unit === 'cell' || !style.paper || style.cellSize)
    return undefined;
  const { art, lineWidth } = layoutOf(gridFor(frame, 5 * USUAL_CELLS), style);
  return Math.floor((FILLING_WIDTH * Math.max(art.width, art.height)) / lineWidth);
}

/** The part of the photograph to draw, the proportions of the grid, and the cells along its longer side. */
function framing(photo: Photograph, options: PortraitOptions): { part: Box; frame: Box; side: number } {
  const { shape } = options;
  const look = lookOf({ ...options, photo: undefined });
  const part = cropOf(photo, checked(PORTRAIT, options).crop);
  const frame = shape ? boundsOf(shape) : part;
  const { cells } = checked(READING, { cells: options.cells ?? shape?.reading?.cells });
  const native = Math.round(
    Math.max(frame.width, frame.height) * (shape ? 1 : (photo.original ?? photo).width / photo.width),
  );
  return {
    part,
    frame,
    side: cells === 'native' ? native : (cells ?? cellsForPen(frame, styleOf(look, PEN), look) ?? usualCells(shape)),
  };
}

/** A photograph is first read at the one size, and at most at the other. */
export const PHOTO_SIDE = 1024;
export const LARGEST_PHOTO_SIDE = 5000;

/** The size at which to read a photograph again, where a cell would otherwise get less than two pixels a side. */
export function sideToRead(photo: Photograph, options: PortraitOptions): number | undefined {
  const { part, frame, side } = framing(photo, options);
  const pixelsPerCell =
    (Math.min(part.width / frame.width, part.height / frame.height) * Math.max(frame.width, frame.height)) / side;
  const needed = (2 * PHOTO_SIDE) / pixelsPerCell;
  return needed > PHOTO_SIDE && (photo.original?.width ?? Infinity) > photo.width
    ? Math.ceil(Math.min(needed, LARGEST_PHOTO_SIDE))
    : undefined;
}

/** Checks a portrait's options and develops its photograph, so that all that can go wrong does so before the long work. */
export function planPortrait(photo: Photograph, options: PortraitOptions = {}): PortraitPlan {
  const { shape } = options;
  const asked = { ...options, portrait: photo, seed: checked(SEARCH, options).seed ?? freshSeed() };
  const rules = shape ? makeBoard(shape, options) : options;
  const messages = checkPortrait(asked, rules);
  const plain = settled(PORTRAIT, options);
  if (options.photo !== undefined)
    throw badInput('contradiction', "[photo] varies the line's width, and a portrait's is even. Leave it out.");
  const look = lookOf(options);
  if (plain.pens && choosesColor(look))
    throw badInput('contradiction', '[pens] have colours of their own. Leave out [color], [gradient] and [palette].');
  const style = styleOf(look, PEN);

  const { part, frame, side } = framing(photo, options);
  const name = shape?.name ? `${photo.name ?? 'portrait'} in ${shape.name}` : (photo.name ?? 'portrait');
  const { letters: _, ...shapeReading } = shape?.reading ?? {};
  const reading = { ...shapeReading, ...chosen(only(READING, 'cells'), options) };
  const board = makeBoard({ ...gridFor(frame, side, shape), name, source: shape?.source, reading }, rules);

  const layout = layoutOf(board, style);
  const width =
    look.lineWidth === undefined ? USUAL_WIDTH : Math.round((1000 * layout.lineWidth) / layout.cell) / 1000 || 0.001;
  if (width < PALE_WIDTH)
    messages.push(
      message('advice', 'At this [lineWidth] even the shadows stay pale. Use a wider one, or more [cells].'),
    );
  const { own, ...colors } = colorsIn(look, plain.pens);
  const materials = { ...colors, width };
  const { wanted, tones } = inkFor(photo, shape ? covering(part, board) : part, board, materials, plain);
  return {
    board,
    threads: colors.inks.map((_, layer) => ({ color: own?.[layer], width })),
    wanted,
    style: portraitStyle(board, tones, options),
    request: { ...requestOf({ ...asked, closed: true }), seed: asked.seed },
    medium: lookOf({
      ...PEN,
      background: colors.ground,
      color: own ? undefined : colors.inks[0],
      overprint: overprints(materials) || undefined,
    }),
    look,
    messages,
  };
}

/** Draws a photograph as one closed line of even width, or one for each pen. */
export async function solvePortrait(photo: Photograph, options: PortraitOptions & RunOptions = {}): Promise<Artwork> {
  return run(portraitSteps(planPortrait(photo, options)), options);
}
