import { boundsOf, countCells, type Mask } from '../../model/board.js';
import type { Pixels } from '../../model/pixels.js';
import { type Color, difference } from '../../support/color.js';
import { colorName } from '../../support/color-names.js';
import { LIMITS } from '../../support/limits.js';
import { type Message, message } from '../../support/messages.js';
import { TO_KEEP } from '../clean/notice.js';
import { rgbOf } from '../photo/separate.js';
import {
  type ColorSample,
  chromaOf,
  colorOf,
  colorSampleOf,
  fewest,
  isPaperLike,
  type Shade,
  type Swatch,
  shadeOf,
  swatchesIn,
} from './palette.js';
import { patchwork } from './patchwork.js';
import { paperIn, type Regions, regionsOf, shapeOf, sidesOf, withoutPaper } from './regions.js';
import { smallColorsIn } from './small-colors.js';
import { isFlagOnWhite, withBareCounters } from './white.js';

/** `auto`, a count, or colours with commas between. */
export type ThreadChoice = string | number;

const STUDY_SIDE = 400;
/** Cells along the side of a square picture. A longer one gets as many cells in all. */
const USUAL_CELLS = 56;
const LONGEST_USUAL = 160;
/** Shading has no number of colours, and more than these make it a scatter of scraps. */
const PHOTO_THREADS = 6;
const PHOTO_CELLS = 80;
/** A thread farther than this from a colour would not be given its name. */
const UNLIKE = 0.2;

const named = (colors: readonly Color[]): string => colors.map((color) => `${colorName(color)} (${color})`).join(', ');

/** The picture's own colours without the paper round it, each pixel labelled by its place among them. */
function ownColors(
  study: ColorSample,
  finely: boolean,
  clean: boolean,
): { regions: Regions; swatches: Swatch[]; messages: Message[] } {
  const flat = fewest(swatchesIn(study, finely), 4 * LIMITS.threads);
  const all = finely || flat.length > LIMITS.threads ? flat : [...flat, ...smallColorsIn(study, flat)];
  const whole = regionsOf(study, all);
  const paper = paperIn(
    whole,
    all.map(({ shade }) => shade),
  );
  const design = withoutPaper(whole, paper);
  const regions = !clean || paper === 0 ? design : isFlagOnWhite(design) ? whole : withBareCounters(design, paper);
  const told =
    regions === whole ? 'Took the white for a colour, as in a flag.' : 'Left the white within the letters bare.';
  const messages = regions === design ? [] : [message('adjusted', `${told} ${TO_KEEP}`, {}, 'clean')];
  const counts = new Float64Array(all.length + 1);
  for (const label of regions.labels) counts[label]++;
  const isLeft = ({ areas }: Swatch): boolean => areas.some((area) => regions.labels[area[0]] > 0);
  const swatches = all.map((swatch, index) => ({ ...swatch, weight: counts[index + 1] })).filter(isLeft);
  const places = [0, ...all.map(({ areas }) => 1 + swatches.findIndex((swatch) => swatch.areas === areas))];
  return { regions: { ...regions, labels: regions.labels.map((label) => places[label]) }, swatches, messages };
}

/** The thread for each of the picture's colours. */
function threadsFor(swatches: readonly Swatch[], choice: ThreadChoice, most: number, messages: Message[]): Color[] {
  if (typeof choice === 'string' && choice !== 'auto') {
    const own = swatches.map(({ shade }) => colorOf(shade));
    const given = choice.split(',');
    const nearest = own.map((color) =>
      given.reduce((best, other) => (difference(color, other) < difference(color, best) ? other : best)),
    );
    const unlike = own.filter((color, index) => difference(color, nearest[index]) > UNLIKE);
    const unused = given.filter((color) => !nearest.includes(color));
    if (unlike.length > 0)
      messages.push(
        message('adjusted', "None of the [threads] is near the picture's {colors}, so the nearest stands in.", {
          colors: named(unlike),
        }),
      );
    if (unused.length > 0)
      messages.push(
        message('left-out', 'Of the [threads], the picture has no use for {colors}.', { colors: named(unused) }),
      );
    return nearest;
  }
  const count = typeof choice === 'number' ? choice : most;
  const kept = fewest(
    swatches.toSorted((a, b) => b.weight - a.weight),
    count,
  );
  if (choice === 'auto' && swatches.length > count)
    messages.push(
      message(
        'adjusted',
        'The picture has over {limit} colours, so the nearest were joined. Give [threads] a number for more or fewer.',
        { limit: count },
      ),
    );
  if (choice === 'auto' ? kept.length === 1 : kept.length < count)
    messages.push(message('adjusted', 'The picture has only {count colour} for [threads].', { count: kept.length }));
  return swatches.map(({ areas }) => colorOf((kept.find((other) => other.areas.includes(areas[0])) ?? kept[0]).shade));
}

function usualCells(regions: Regions): number {
  const { width, height } = boundsOf(shapeOf(regions));
  const longer = Math.max(width, height);
  const size = Math.min(LONGEST_USUAL, Math.round(USUAL_CELLS * Math.sqrt(longer / Math.min(width, height))));
  // An even width lets a tour be mirrored.
  return [size, size + 1, size + 2].find((tried) => Math.round((width * tried) / longer) % 2 === 0) ?? size;
}

/** A mask in which each cell has the colour of its thread. It is empty where the picture is. */
export function threadedMask(
  pixels: Pixels,
  choice: ThreadChoice,
  cells?: number | 'native',
  { isPhoto = false, clean = false } = {},
): { mask: Mask; messages: Message[] } {
  const study = colorSampleOf(
    pixels,
    Math.max(STUDY_SIDE, Math.min(1200, 3 * Number(cells === 'native' ? STUDY_SIDE : (cells ?? 0)))),
  );
  if (countCells(study) === 0) return { mask: study, messages: [] };
  const usual = ownColors(study, isPhoto, clean && !isPhoto);
  const isTooFew = !isPhoto && typeof choice === 'number' && usual.swatches.length < choice;
  const { regions, swatches, messages } = isTooFew ? ownColors(study, true, clean) : usual;
  if (swatches.length === 0) return { mask: shapeOf(regions), messages };
  const threadOf = threadsFor(swatches, choice, isPhoto ? PHOTO_THREADS : LIMITS.threads, messages);
  const threads = [...new Set(threadOf)];
  const places = [0, ...threadOf.map((color) => 1 + threads.indexOf(color))];
  const box = boundsOf(shapeOf(regions));
  const side =
    cells === 'native'
      ? Math.round((Math.max(box.width, box.height) * pixels.width) / study.width)
      : (cells ?? (isPhoto ? PHOTO_CELLS : usualCells(regions)));
  const laid = threadsOnCells({ ...regions, labels: regions.labels.map((label) => places[label]) }, threads, side);
  const { width, height } = laid.mask;
  const template = 'Laid the colours on {width} × {height} cells. Use [cells] for another size.';
  const size = cells === undefined ? [message('adjusted', template, { width, height })] : [];
  return { mask: laid.mask, messages: [...messages, ...size, ...laid.messages] };
}

/** Lays regions, each labelled by its thread's place from 1, on so many cells along their longer side. */
export function threadsOnCells(
  regions: Regions,
  threads: readonly Color[],
  side: number,
): { mask: Mask; messages: Message[] } {
  const palette = threads.map((color): Shade => shadeOf(...(rgbOf(color) as [number, number, number])));
  const laid = patchwork(regions, palette, side);

  const bytes = threads.map((color) => rgbOf(color).map((share) => Math.round(255 * share)));
  const colors = new Uint8Array(3 * laid.labels.length);
  laid.labels.forEach((label, id) => {
    if (label) colors.set(bytes[label - 1], 3 * id);
  });
  const missing = threads.filter((_, index) => !laid.labels.includes(index + 1));
  const { grown, lost } = laid;
  const told = [
    grown > 0 && message('adjusted', 'Enlarged {grown detail}, to give a string room to turn.', { grown }),
    lost > 0 &&
      message('left-out', 'Too fine for these cells, and left out: {lost detail}. More [cells] would keep more.', {
        lost,
      }),
    missing.length > 0 &&
      message(
        'left-out',
        'There is too little {colors} for a string, so a neighbouring thread has its cells. More [cells] may keep it.',
        { colors: named(missing) },
      ),
  ].filter((each) => each !== false);
  return { mask: { ...shapeOf(laid), colors }, messages: told };
}

/** Whether an opaque picture is a flag of white and one colour, which as a shape would lose the white or be its negative. */
export function isColorOnWhiteField(pixels: Pixels): boolean {
  const study = colorSampleOf(pixels, 128);
  if (study.on.includes(0) || pixels.width < 1.45 * pixels.height) return false;
  const { regions, swatches } = ownColors(study, false, true);
  const isRinged = (label: number): boolean =>
    sidesOf(regions)
      .flat()
      .every((id) => regions.labels[id] === label);
  const hasWhite = swatches.some(({ shade }) => isPaperLike(shade));
  const colors = swatches.flatMap(({ shade }, index) => (chromaOf(shade) > 0.07 ? [index + 1] : []));
  return !regions.labels.includes(0) && hasWhite && colors.length > 0 && !colors.some(isRinged);
}
