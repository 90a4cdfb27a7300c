import type { Color } from '../support/color.js';
import { isDark, parseColor, parseColors } from '../support/color.js';
import { checkChoice, checkNumber, InputError } from '../support/errors.js';
import { type Length, type Measured, type Paper, parseLength, parsePaper } from '../support/units.js';
import { quoted } from '../support/words.js';

/** How a tour looks. The keys are the command's flags, and those of a style file. */
export interface StyleOptions {
  readonly style?: StyleName;
  readonly cellSize?: Length;
  /** A diameter; 0 leaves the nails out. */
  readonly nailSize?: Length;
  readonly lineWidth?: Length;
  readonly margin?: Length;
  /** A CSS colour, or `mask` for the mask's own colours. */
  readonly color?: string;
  /** Colours that the string runs through. */
  readonly gradient?: string | readonly string[];
  /** Colours that the strings take in turn. */
  readonly palette?: string | readonly string[];
  readonly nailColor?: string;
  readonly background?: string;
  /** Whether a closed string's last move is drawn. */
  readonly closing?: boolean;
  readonly numbers?: boolean;
  readonly paper?: string;
  readonly orientation?: (typeof ORIENTATIONS)[number];
  readonly dpi?: number;
  readonly bleed?: Length;
  readonly cropMarks?: boolean;
  readonly caption?: string;
}

const ORIENTATIONS = ['portrait', 'landscape'] as const;
export const STYLE_NAMES = ['string', 'ink', 'gold', 'wood', 'celtic', 'diagram', 'plotter'] as const;
export type StyleName = (typeof STYLE_NAMES)[number];

type Preset = Pick<StyleOptions, 'color' | 'gradient'> &
  Required<Pick<StyleOptions, 'nailColor' | 'background' | 'lineWidth' | 'nailSize'>>;

const PRESETS: Readonly<Record<StyleName, Preset>> = {
  string: {
    background: '#faf6ee',
    color: '#b3122e',
    nailColor: '#2b2522',
    lineWidth: '0.095cell',
    nailSize: '0.25cell',
  },
  ink: { background: '#f3eee2', color: '#17213a', nailColor: '#17213a', lineWidth: '0.125cell', nailSize: '0cell' },
  gold: {
    background: '#0e0d10',
    gradient: ['#cf9a35', '#f9e29a', '#dcab48', '#fcecb5'],
    nailColor: '#fff3cf',
    lineWidth: '0.11cell',
    nailSize: '0.2cell',
  },
  wood: { background: '#4b2e1c', color: '#f4e9d4', nailColor: '#c9a45a', lineWidth: '0.105cell', nailSize: '0.33cell' },
  celtic: { background: '#10302a', color: '#e9c877', nailColor: '#e9c877', lineWidth: '0.15cell', nailSize: '0cell' },
  diagram: {
    background: '#ffffff',
    color: '#27496d',
    nailColor: '#27496d',
    lineWidth: '0.055cell',
    nailSize: '0.17cell',
  },
  plotter: {
    background: 'transparent',
    color: '#000000',
    nailColor: '#000000',
    lineWidth: '0.06cell',
    nailSize: '0.2cell',
  },
};

export const STYLE_KEYS: readonly (keyof StyleOptions)[] = [
  'style',
  'cellSize',
  'nailSize',
  'lineWidth',
  'margin',
  'color',
  'gradient',
  'palette',
  'nailColor',
  'background',
  'closing',
  'numbers',
  'paper',
  'orientation',
  'dpi',
  'bleed',
  'cropMarks',
  'caption',
];

export type Coloring =
  | { readonly by: 'string' | 'gradient'; readonly colors: readonly Color[] }
  | { readonly by: 'mask'; readonly colors: readonly [fallback: Color] };

/** A checked style with every default filled in, but for sizes that depend on the board. */
export interface Style {
  readonly name: StyleName;
  readonly cellSize?: Measured;
  readonly nailSize: Measured;
  readonly lineWidth: Measured;
  readonly margin?: Measured;
  readonly coloring: Coloring;
  readonly nailColor: Color;
  readonly background: Color;
  readonly closing: boolean;
  readonly numbers: boolean;
  readonly paper?: Paper;
  readonly orientation?: StyleOptions['orientation'];
  readonly dpi?: number;
  readonly bleed: Measured;
  readonly cropMarks: boolean;
  readonly caption: string;
}

const choosesColor = ({ color, gradient, palette }: StyleOptions): number =>
  [color, gradient, palette].filter((choice) => choice !== undefined).length;

/** Lays options over others. The three ways to colour the string replace each other. */
export function overlay<T extends StyleOptions>(base: T, over: T): T {
  const given = Object.fromEntries(Object.entries(over).filter(([, value]) => value !== undefined));
  const cleared = choosesColor(over) > 0 ? { color: undefined, gradient: undefined, palette: undefined } : {};
  return { ...base, ...cleared, ...given };
}

function coloringOf(options: StyleOptions, fallback: Color): Coloring {
  const { color, gradient, palette } = options;
  if (choosesColor(options) > 1)
    throw new InputError('--color, --gradient and --palette each colour the string. Give just one.');
  if (gradient !== undefined) return { by: 'gradient', colors: parseColors('--gradient', gradient) };
  if (palette !== undefined) return { by: 'string', colors: parseColors('--palette', palette) };
  return color === 'mask'
    ? { by: 'mask', colors: [fallback] }
    : { by: 'string', colors: [parseColor('--color', color ?? '')] };
}

function switchOf(name: string, value: unknown, otherwise: boolean): boolean {
  if (value === undefined || typeof value === 'boolean') return value ?? otherwise;
  throw new InputError(`${name} must be true or false, not ${quoted(value)}.`);
}

function positive(name: string, length: Length): Measured {
  const measured = parseLength(name, length);
  if (measured.amount === 0) throw new InputError(`${name} must be more than 0.`);
  return measured;
}

export function styleOf(given: StyleOptions = {}): Style {
  const name = checkChoice('--style', given.style ?? 'string', STYLE_NAMES);
  const preset = PRESETS[name];
  const options = overlay<StyleOptions>(preset, given);
  const background = parseColor('--background', options.background ?? '');
  const cellSize = options.cellSize === undefined ? undefined : positive('--cell-size', options.cellSize);
  if (cellSize?.unit === 'cell')
    throw new InputError('--cell-size cannot be given in cells. Use pixels, or a unit such as mm.');
  const lostOnBackground = given.nailColor === undefined && isDark(background) && isDark(preset.nailColor);
  return {
    name,
    cellSize,
    nailSize: parseLength('--nail-size', options.nailSize ?? ''),
    lineWidth: positive('--line-width', options.lineWidth ?? ''),
    margin: options.margin === undefined ? undefined : parseLength('--margin', options.margin),
    coloring: coloringOf(options, preset.color ?? preset.nailColor),
    nailColor: lostOnBackground ? '#e8e2d6' : parseColor('--nail-color', options.nailColor ?? ''),
    background,
    closing: switchOf('closing', options.closing, true),
    numbers: switchOf('numbers', options.numbers, false),
    paper: options.paper === undefined ? undefined : parsePaper(options.paper),
    orientation:
      options.orientation === undefined ? undefined : checkChoice('--orientation', options.orientation, ORIENTATIONS),
    dpi: options.dpi === undefined ? undefined : checkNumber('--dpi', options.dpi, 1, 9600),
    bleed: parseLength('--bleed', options.bleed ?? 0),
    cropMarks: switchOf('cropMarks', options.cropMarks, false),
    caption: String(options.caption ?? '')
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim(),
  };
}
