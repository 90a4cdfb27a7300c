import type { Pixels } from '../model/pixels.js';
import { type Tour, visitedBy } from '../model/tour.js';
import { alphaOf, isDark } from '../support/color.js';
import { InputError } from '../support/errors.js';
import { MM_PER_INCH } from '../support/units.js';
import { centresOf, type Layout, layoutOf } from './layout.js';
import { celtic } from './looks/celtic.js';
import { diagram, numbers } from './looks/diagram.js';
import { swelling } from './looks/swelling.js';
import { wood } from './looks/wood.js';
import { filled, type Layer, type Scene, type Shape } from './scene.js';
import { type Style, type StyleName, type StyleOptions, styleOf } from './style.js';
import { type Look, lineOf, runsOf, type Sitting, threadsOf } from './thread.js';

/** A tour laid out on its page, in the parts that an animation needs to wind it move by move. */
export interface Drawing extends Sitting {
  readonly moves: number;
  readonly below: Layer;
  readonly above: readonly Layer[];
  /** The moves `from` up to `to`, numbered through all the strings. */
  readonly wind: (from: number, to: number) => Shape[];
}

const plotter = ({ nails, layout, style }: Sitting): Look => ({
  nails: () => [
    { kind: 'dots', points: nails, radius: layout.nailSize / 2, color: style.nailColor, outline: layout.lineWidth / 2 },
  ],
});

const LOOKS: Partial<Record<StyleName, (sitting: Sitting) => Look>> = { diagram, wood, celtic, plotter };

function backgroundOf(layout: Layout, style: Style): Shape[] {
  if (alphaOf(style.background) === 0) return [];
  const sheet = filled({ x: 0, y: 0, width: layout.width, height: layout.height }, '#ffffff');
  return [...(style.cropMarks ? [sheet] : []), filled(layout.bleed, style.background)];
}

function captionOf({ art, trim, captionSize }: Layout, { caption: text, background, name }: Style): Shape[] {
  if (!text) return [];
  // Inter's widest letters are about one font size wide, and its others about 0.6.
  const widthInSizes = [...text].reduce((sum, letter) => sum + (/[a-ln-vx-z\d .,'·-]/.test(letter) ? 0.6 : 1), 0);
  const size = Math.min(captionSize, (0.9 * trim.width) / widthInSizes);
  const color = isDark(background) ? (name === 'string' ? '#e8e2d6' : '#e3d2a6') : '#4a443e';
  return [
    {
      kind: 'text',
      text,
      x: trim.x + trim.width / 2,
      y: art.y + art.height + 2.7 * captionSize,
      size,
      color,
      align: 'center',
    },
  ];
}

/** Hairlines in line with the cut, which stop short of the bleed. */
function cropMarksOf({ trim, bleed, width, height, dpi }: Layout): Shape {
  const mm = dpi / MM_PER_INCH;
  const outside = (from: number, size: number, whole: number): number[][] => [
    [2 * mm, from - 2 * mm],
    [from + size + 2 * mm, whole - 2 * mm],
  ];
  const points = [
    ...[trim.y, trim.y + trim.height].flatMap((y) =>
      outside(bleed.x, bleed.width, width).flatMap(([a, b]) => [a, y, b, y]),
    ),
    ...[trim.x, trim.x + trim.width].flatMap((x) =>
      outside(bleed.y, bleed.height, height).flatMap(([a, b]) => [x, a, x, b]),
    ),
  ];
  return { kind: 'segments', points, width: Math.max(0.1 * mm, 0.75), color: '#000000' };
}

export function checkDrawable(style: Style, hasPhoto: boolean): void {
  if (style.name === 'plotter' && (style.caption || style.numbers || style.coloring.by !== 'string' || hasPhoto)) {
    throw new InputError(
      'A pen draws each string as one even line, and no text. Leave out --caption, --numbers, --photo and changing colours, or use another --style.',
    );
  }
}

export function drawingOf(tour: Tour, style: Style, photo?: Pixels, layout = layoutOf(tour.board, style)): Drawing {
  checkDrawable(style, photo !== undefined);
  const threads = threadsOf(tour, style, layout);
  const nails = new Float64Array(2 * visitedBy(tour));
  tour.strings.reduce((at, { cells }) => {
    nails.set(centresOf(layout, cells), at);
    return at + 2 * cells.length;
  }, 0);
  const sitting = { tour, style, layout, threads, nails };
  const look = { ...LOOKS[style.name]?.(sitting), ...(photo && swelling(sitting, photo)) };
  const plainNails: Shape = { kind: 'dots', points: nails, radius: layout.nailSize / 2, color: style.nailColor };
  const heads = layout.nailSize > 0 || style.name === 'diagram' ? (look.nails?.() ?? [plainNails]) : [];
  return {
    ...sitting,
    moves: threads.reduce((sum, thread) => sum + thread.moves, 0),
    below: { name: 'background', shapes: [...backgroundOf(layout, style), ...(look.ground?.() ?? [])] },
    above: [
      { name: 'nails', shapes: style.numbers ? numbers(sitting) : heads },
      { name: 'marks', shapes: [...captionOf(layout, style), ...(style.cropMarks ? [cropMarksOf(layout)] : [])] },
    ],
    wind: (from, to) => {
      const runs = runsOf(threads, from, to);
      return look.wind?.(runs) ?? runs.map((run) => lineOf(run, layout.lineWidth));
    },
  };
}

export function sceneFrom({ layout, below, above, wind, moves }: Drawing, upTo = moves): Scene {
  const { width, height, dpi, physical, trim, bleed } = layout;
  return {
    width,
    height,
    dpi,
    physical,
    trim,
    bleed,
    layers: [below, { name: 'string', shapes: wind(0, upTo) }, ...above],
  };
}

/** A tour as plain shapes on a page. A photograph, if given, drives the width of the line. */
export function sceneOf(tour: Tour, options?: StyleOptions, photo?: Pixels): Scene {
  return sceneFrom(drawingOf(tour, styleOf(options), photo));
}
