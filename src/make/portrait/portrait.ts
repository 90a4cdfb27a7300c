import type { MaskReading } from '../../mask/mask.js';
import { type Artwork, withMessagesFirst } from '../../model/artwork.js';
import { type Box, boundsOf, type Mask, makeBoard } from '../../model/board.js';
import { choosesColor, type Look, lookOf } from '../../model/look/look.js';
import { READING } from '../../model/options/board.js';
import { noEffect, only, withoutDefaults } from '../../model/options/option.js';
import type { Photograph } from '../../model/pixels.js';
import { requestOf } from '../../model/request.js';
import { layoutOf } from '../../render/layout.js';
import { styleOf } from '../../render/style.js';
import type { OnSketch } from '../../solve/portrait/draw.js';
import { covering, cropOf, gridFor, usualCells } from '../../solve/portrait/framing.js';
import { inkFor, overprints } from '../../solve/portrait/inking.js';
import { checkPortrait, type PortraitPlan, portraitSteps, portraitStyle } from '../../solve/portrait/portrait.js';
import { breakable } from '../../support/breakable.js';
import { badInput } from '../../support/errors.js';
import { type Message, message } from '../../support/messages.js';
import { run } from '../../support/steps.js';
import { plainLetters } from '../../support/writing.js';
import { type Host, withPool } from '../host.js';
import { readCaptionFont } from '../read/look.js';
import { type NoticedMask, readSource } from '../read/mask.js';
import { LARGEST_PHOTO_SIDE, noSuchFile, PHOTO_SIDE, photographOf } from '../read/pictures.js';
import { openOrSample, samplePhotoPath } from '../read/samples.js';
import type { ArtworkRequest, PortraitRequest, Source } from '../request.js';
import type { MakeControl, SearchPlan } from '../tour.js';
import { cellsForPen, colorsIn, PEN_LOOK } from './materials.js';

type Request = ArtworkRequest & { readonly portrait: PortraitRequest };

/** The line's width in cells, unless a pen is given: the shadows are deep, and the line can still be followed. */
const USUAL_WIDTH = 0.34;
const PALE_WIDTH = 0.16;

/** The part of the photograph to draw, the proportions of the grid, and the cells along its longer side. */
interface Framing {
  readonly part: Box;
  readonly frame: Box;
  readonly side: number;
}

function framingOf(photo: Photograph, shape: Mask | undefined, { portrait, reading }: Request, look: Look): Framing {
  const part = cropOf(photo, portrait.crop);
  const frame = shape ? boundsOf(shape) : part;
  const cells = reading.cells ?? (shape?.reading?.cells as MaskReading['cells']);
  const native = Math.round(
    Math.max(frame.width, frame.height) * (shape ? 1 : (photo.original ?? photo).width / photo.width),
  );
  const side =
    cells === 'native' ? native : (cells ?? cellsForPen(frame, styleOf(look, PEN_LOOK), look) ?? usualCells(shape));
  return { part, frame, side };
}

/** The size at which to read a photograph again, where a cell would otherwise get less than two pixels a side. */
function sideToRead(photo: Photograph, { part, frame, side }: Framing): number | undefined {
  const pixelsPerCell =
    (Math.min(part.width / frame.width, part.height / frame.height) * Math.max(frame.width, frame.height)) / side;
  const needed = (2 * PHOTO_SIDE) / pixelsPerCell;
  return needed > PHOTO_SIDE && (photo.original?.width ?? Infinity) > photo.width
    ? Math.ceil(Math.min(needed, LARGEST_PHOTO_SIDE))
    : undefined;
}

/** The shape to lay the photograph in, if any. The portrait sizes it itself, and smooths a small one as it enlarges it. */
async function shapeFor(
  source: Source | undefined,
  request: Request,
  host: Host,
): Promise<{ shape?: NoticedMask; messages: Message[] }> {
  const { lettering, reading } = request;
  if (source === undefined && lettering.text === undefined && lettering.font === undefined) {
    const unused = Object.keys(withoutDefaults(READING, { ...reading, cells: undefined }));
    return { messages: unused.map((name) => noEffect(name, 'it is for a mask, and this portrait has none')) };
  }
  const cells = reading.cells === 'native' ? 'native' : undefined;
  const shape = await readSource(source, { ...request, reading: { ...reading, cells, smooth: undefined } }, host);
  return { shape, messages: shape.messages.filter(({ option }) => option !== 'cells') };
}

/** Develops a photograph into the ink that each cell should get. */
function developed(photo: Photograph, shape: Mask | undefined, request: Request, look: Look): PortraitPlan {
  const { portrait, search } = request;
  const rules = shape ? makeBoard(shape, request.rules) : request.rules;
  const messages = checkPortrait(search, rules);
  if (request.look.photo !== undefined)
    throw badInput('contradiction', "[photo] varies the line's width, and a portrait's is even. Leave it out.");
  if (portrait.pens && choosesColor(look))
    throw badInput('contradiction', '[pens] have colours of their own. Leave out [color], [gradient] and [palette].');
  const { part, frame, side } = framingOf(photo, shape, request, look);
  const name = shape?.name ? `${photo.name ?? 'portrait'} in ${shape.name}` : (photo.name ?? 'portrait');
  const { letters: _, ...shapeReading } = shape?.reading ?? {};
  const reading = { ...shapeReading, ...withoutDefaults(only(READING, 'cells'), request.reading) };
  const board = makeBoard({ ...gridFor(frame, side, shape), name, source: shape?.source, reading }, rules);
  const layout = layoutOf(board, styleOf(look, PEN_LOOK));
  const width =
    look.lineWidth === undefined ? USUAL_WIDTH : Math.round((1000 * layout.lineWidth) / layout.cell) / 1000 || 0.001;
  if (width < PALE_WIDTH)
    messages.push(
      message('advice', 'At this [lineWidth] even the shadows stay pale. Use a wider one, or more [cells].'),
    );
  const { own, ...colors } = colorsIn(look, portrait.pens);
  const materials = { ...colors, width };
  const { wanted, tones } = inkFor(photo, shape ? covering(part, board) : part, board, materials, portrait);
  return {
    board,
    threads: colors.inks.map((_, layer) => ({ color: own?.[layer], width })),
    wanted,
    style: portraitStyle(board, tones, search),
    request: { ...requestOf({ ...search, ...portrait, portrait: photo }), seed: search.seed },
    medium: lookOf({
      ...PEN_LOOK,
      background: colors.ground,
      color: own ? undefined : colors.inks[0],
      overprint: overprints(materials) || undefined,
    }),
    messages,
  };
}

/** Reads a photograph at a size, from its file or a sample. Pixels that were given stay as they are. */
async function photoReader(
  photo: PortraitRequest['photo'],
  host: Host,
): Promise<{ at(side: number): Promise<Photograph>; messages: Message[] }> {
  if (typeof photo !== 'string') return { at: async () => photo, messages: [] };
  const { file, messages } = await openOrSample(photo, samplePhotoPath(photo), host);
  if (!file) throw noSuchFile(photo);
  return { at: (side) => photographOf(file, side, host), messages };
}

/** The cells that keep one more worker busy for longer than it takes to start. */
const CELLS_PER_WORKER = 3000;

/** The stage that draws a photograph. The number of cores changes nothing but the time. */
export async function planPortrait(source: Source | undefined, request: Request, host: Host): Promise<SearchPlan> {
  const { shape, messages } = await shapeFor(source, request, host);
  const { caption = '', captionFont } = request.look;
  const face = await readCaptionFont(captionFont, caption, host);
  const look = lookOf({ ...request.look, caption: plainLetters(caption), captionFont: face, photo: undefined });
  const reader = await photoReader(request.portrait.photo, host);
  const first = await reader.at(PHOTO_SIDE);
  const side = sideToRead(first, framingOf(first, shape, request, look));
  const photo = side ? await reader.at(side) : first;
  const plan = breakable(Infinity, () => developed(photo, shape, request, look));
  const solve = async ({ onPreview, ...control }: MakeControl): Promise<Artwork> => {
    const onSketch: OnSketch = (sketch) => onPreview?.(() => ({ ...plan, strings: sketch() }));
    const mostHelpers = Math.ceil((plan.board.cells * plan.wanted.length) / CELLS_PER_WORKER) - 1;
    const artwork = await withPool(host.workers?.(request.jobs, 1), (pool) =>
      run(portraitSteps(plan, pool && { ...pool, size: Math.min(pool.size, mostHelpers) }, onSketch), control),
    );
    return withMessagesFirst(artwork, [...messages, ...reader.messages]);
  };
  return { unsolved: { board: plan.board, medium: plan.medium, request: plan.request }, solve };
}
