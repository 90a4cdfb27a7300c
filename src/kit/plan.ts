import { type Box, boundsOf, pointOf } from '../model/board.js';
import type { Leaper } from '../model/leaper.js';
import type { Solution } from '../model/solution.js';
import type { StyleOptions } from '../render/style.js';
import { InputError } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { commonDivisor, type Length, MM_PER_INCH, type Paper, parseLength, parsePaper } from '../support/units.js';
import { counted, grouped, quoted } from '../support/words.js';
import { type Step, stepsOf } from './steps.js';

export interface KitOptions extends Pick<StyleOptions, 'style' | 'color' | 'palette'> {
  /** From the leftmost nail to the rightmost, such as `1m`. Give this or `pitch`. */
  readonly width?: Length;
  /** From one nail to the next. */
  readonly pitch?: Length;
  /** The diameters of a nail's shank, of its head, and of the thread. */
  readonly nailSize?: Length;
  readonly headSize?: Length;
  readonly threadSize?: Length;
  /** The bare board around the outermost nails. */
  readonly margin?: Length;
  readonly paper?: string;
  /** Puts the template on one page of the board's size, for a plotter. */
  readonly singleSheet?: boolean;
}

/** Thread for one string, in millimetres. */
export interface ThreadNeed {
  readonly spans: number;
  readonly bends: number;
  readonly loops: number;
  readonly tails: number;
  readonly spare: number;
  readonly total: number;
}

/** Every figure of a kit. Lengths are in millimetres. */
export interface KitPlan {
  readonly solution: Solution;
  readonly pitch: number;
  readonly shank: number;
  readonly head: number;
  readonly thread: number;
  readonly margin: number;
  /** The box of the nails, in cells. */
  readonly box: Box;
  readonly boardWidth: number;
  readonly boardHeight: number;
  readonly strings: readonly { readonly steps: readonly Step[]; readonly need: ThreadNeed }[];
  readonly hours: number;
  /** The least pitch at which the thread clears every head that it passes. */
  readonly leastPitch: number;
  readonly warnings: readonly string[];
  readonly paper: Paper;
  readonly singleSheet: boolean;
  /** Whether the maker thinks in inches. */
  readonly inches: boolean;
}

const PLACING_ERROR = 2;
export const TAIL = 150;
export const SPARE = 0.12;
const SECONDS = { setUp: 2700, nail: 25, step: 10 };
/** Above this share of straight nails, a pattern saves real work. */
const MANY_STRAIGHT = 0.05;

function millimetres(name: string, length: Length): number {
  const { amount, unit } = parseLength(name, length);
  if (unit !== 'mm') throw new InputError(`${name} needs a real unit, such as mm, cm, m or in, not ${quoted(length)}.`);
  if (amount === 0) throw new InputError(`${name} must be more than 0.`);
  return amount;
}

export function rounded(value: number, decimals = 0): string {
  return grouped(Number(value.toFixed(decimals)));
}

/** A length for people, with inches as well where the maker uses them. */
export function lengthWords({ inches }: Pick<KitPlan, 'inches'>, mm: number, decimals = 0): string {
  return `${rounded(mm, decimals)} mm${inches ? ` (${rounded(mm / MM_PER_INCH, decimals > 0 ? 3 : 2)} in)` : ''}`;
}

/** Rounded up, as it is for buying. */
export function threadWords({ inches }: KitPlan, mm: number): string {
  return `${rounded(Math.ceil(mm / 100) / 10, 1)} m${inches ? ` (${grouped(Math.ceil(mm / 914.4))} yd)` : ''}`;
}

/** A nail's place, from the top left corner of the board. */
export function placeOf({ solution, box, pitch, margin }: KitPlan, cell: number): [number, number] {
  const [x, y] = pointOf(solution.board, cell);
  return [margin + (x - box.left) * pitch, margin + (y - box.top) * pitch];
}

/** How near, in pitches, a move comes to the other nails, and whether it runs straight over one. */
function clearanceOf([a, b]: Leaper): { nearest: number; runsOver: boolean } {
  const common = commonDivisor(a, b);
  return { nearest: common / Math.hypot(a, b), runsOver: common > 1 };
}

function needOf(steps: readonly Step[], span: number, around: number): ThreadNeed {
  const spans = (steps.length - 1) * span;
  const bends = steps.reduce((sum, { bend }) => sum + (bend * around) / 2, 0);
  const loops =
    steps.reduce((sum, { action, checkpoint }) => sum + Number(action === 'loop') + Number(checkpoint), 0) *
    Math.PI *
    around;
  const used = spans + bends + loops + 2 * TAIL;
  return { spans, bends, loops, tails: 2 * TAIL, spare: SPARE * used, total: (1 + SPARE) * used };
}

function nailBox({ board, strings }: Solution): Box {
  const on = new Uint8Array(board.on.length);
  for (const { cells } of strings) for (const id of cells) on[id] = 1;
  return boundsOf({ ...board, on });
}

function pitchOf({ width, pitch }: KitOptions, gaps: number): number {
  if (width !== undefined && pitch !== undefined)
    throw new InputError('--width and --pitch both set the size. Give just one.');
  if (pitch !== undefined) return millimetres('--pitch', pitch);
  if (width === undefined)
    throw new InputError('A kit needs a size. Give --width, such as 60cm, or --pitch, such as 20mm.');
  if (gaps === 0) throw new InputError('These nails stand in one column, which has no width. Give --pitch.');
  return millimetres('--width', width) / gaps;
}

function paperOf(name: string): Paper {
  const paper = parsePaper(name);
  if (
    paper.unit === 'mm' &&
    paper.width >= 210 &&
    paper.height >= 279 &&
    paper.width <= paper.height &&
    paper.height <= 432
  )
    return paper;
  throw new InputError(
    `A kit is printed on A4, Letter, Legal, A3 or Tabloid, not ${quoted(name)}. For one large template, add --single-sheet.`,
  );
}

/** Works out and checks everything that a maker will buy, drill and wind. */
export function planKit(solution: Solution, options: KitOptions): KitPlan {
  const { visited, board, hash } = solution;
  if (visited > LIMITS.kitNails) {
    throw new InputError(
      `${counted(visited, 'nail')} are over a kit's limit of ${grouped(LIMITS.kitNails)}. Solve again with fewer --cells.`,
    );
  }
  const box = nailBox(solution);
  const pitch = pitchOf(options, box.width - 1);
  const shank = millimetres('--nail-size', options.nailSize ?? '1.5mm');
  const head = options.headSize === undefined ? 2 * shank : millimetres('--head-size', options.headSize);
  const thread = millimetres('--thread-size', options.threadSize ?? '1mm');
  if (head < shank)
    throw new InputError("A nail's head cannot be thinner than its shank. Raise --head-size, or lower --nail-size.");
  const inches = /in|ft|"/i.test(String(options.width ?? options.pitch));
  const words = (mm: number, decimals = 1): string => lengthWords({ inches }, mm, decimals);
  const { nearest, runsOver } = clearanceOf(board.piece);
  const leastPitch = Math.ceil((10 * (shank / 2 + thread + head / 2 + PLACING_ERROR)) / nearest) / 10;
  const leastWidth = Math.ceil(leastPitch * (box.width - 1) - 1e-9);
  const remedy = `The smallest size that works is --pitch ${leastPitch}mm, or --width ${leastWidth}mm.`;
  if (pitch < head + thread) {
    throw new InputError(
      `At a pitch of ${words(pitch, 2)}, heads of ${words(head)} leave no room for the thread. ${remedy}`,
    );
  }
  const longer = Math.max(box.width, box.height) * pitch;
  const margin =
    options.margin === undefined
      ? 5 * Math.ceil(Math.max(25, longer / 20) / 5)
      : millimetres('--margin', options.margin);
  const [boardWidth, boardHeight] = [box.width, box.height].map((cells) => (cells - 1) * pitch + 2 * margin);
  if (Math.max(boardWidth, boardHeight) > LIMITS.kitSideMm) {
    const size = `${rounded(boardWidth / 1000, 2)} × ${rounded(boardHeight / 1000, 2)} m`;
    throw new InputError(
      `A board of ${size} is over the limit of ${LIMITS.kitSideMm / 1000} m a side. Use a smaller --width or --pitch.`,
    );
  }

  const strings = solution.strings.map((string) => {
    const steps = stepsOf(board, string);
    return { steps, need: needOf(steps, pitch * Math.hypot(...board.piece), shank + thread) };
  });
  const steps = strings.flatMap((string) => string.steps);
  const straight = steps.filter(({ action }) => action === 'loop').length;
  const warnings = [
    pitch < leastPitch - 1e-9 &&
      `At a pitch of ${words(pitch)}, the thread passes within ${words(nearest * pitch)} of other nails, and will catch on their heads. ${remedy}`,
    runsOver &&
      "This piece's moves run straight over other nail positions. Where a nail stands there, lead the thread beside it.",
    straight > MANY_STRAIGHT * visited &&
      `${grouped(straight)} of ${counted(visited, 'nail')} have no turn, and each must be looped to hold. For the same nails with turns, run: tour-art render ${hash} --pattern taut`,
  ].filter((warning) => warning !== false);
  const hours = (SECONDS.setUp + SECONDS.nail * visited + SECONDS.step * steps.length) / 3600;
  const paper = paperOf(options.paper ?? 'A4');
  const singleSheet = options.singleSheet ?? false;
  return {
    solution,
    pitch,
    shank,
    head,
    thread,
    margin,
    box,
    boardWidth,
    boardHeight,
    strings,
    hours,
    leastPitch,
    warnings,
    paper,
    singleSheet,
    inches,
  };
}

export function shoppingList(plan: KitPlan): [item: string, what: string][] {
  const { solution, strings, inches } = plan;
  // Rounding up keeps the margin whole.
  const size = [plan.boardWidth, plan.boardHeight].map((mm) => Math.ceil(mm - 1e-6));
  const inInches = inches ? ` (${size.map((mm) => rounded(mm / MM_PER_INCH, 1)).join(' × ')} in)` : '';
  // The sum of what each string is rounded up to, so that the cover adds up.
  const thread = strings.reduce((sum, { need }) => sum + 100 * Math.ceil(need.total / 100), 0);
  const hours = Math.max(1, Math.round(plan.hours));
  return [
    ['Board', `${size.map((mm) => grouped(mm)).join(' × ')} mm${inInches} of plywood, 12 mm or thicker`],
    [
      'Nails',
      `${grouped(solution.visited)}, so buy ${grouped(10 * Math.ceil((1.05 * solution.visited) / 10))}: shank ${lengthWords(plan, plan.shank, 2)}, head ${lengthWords(plan, plan.head, 2)}, about 25 mm long`,
    ],
    [
      'Thread',
      `${threadWords(plan, thread)}, ${lengthWords(plan, plan.thread, 2)} thick${strings.length > 1 ? `, for ${grouped(strings.length)} strings` : ''}`,
    ],
    ['Pitch', `${lengthWords(plan, plan.pitch, 2)} from nail to nail`],
    ['Time', `about ${counted(hours, 'hour')}`],
  ];
}
