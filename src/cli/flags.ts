import { STYLE_NAMES } from '../render/style.js';
import { PATTERN_NAMES } from '../solve/pattern/patterns.js';
import type { Flags } from './command.js';

export const BOARD = {
  invert: { takes: 'switch', help: 'Take the negative of the mask' },
  cells: { takes: 'text', help: "Cells along the shape's longer side, or native for one a pixel" },
  threshold: { takes: 'text', help: 'Pixels darker than this are the shape: 0 to 255, or 50%' },
  piece: { takes: 'text', help: 'knight (default), camel, zebra, giraffe, or any leap A,B' },
  inside: { takes: 'switch', help: 'Forbid moves that leave the shape' },
  text: { takes: 'text', help: 'Make the board from lettering; \\n starts a new line' },
  font: { takes: 'text', help: 'A TTF, OTF or WOFF file for --text' },
} as const satisfies Flags;

export const CLOSED = { takes: 'switch', help: 'The string returns to its start' } as const;
export const SEED = { takes: 'number', help: 'The same seed and options give the same result' } as const;
export const START = { takes: 'text', help: 'The first cell, as x,y or a chess name such as a1' } as const;
export const ORDER = { takes: 'text', help: 'The order in which moves are tried, such as 56781234' } as const;
export const TIME_LIMIT = { takes: 'text', help: 'Stop after this long, such as 10 (seconds), 500ms or 2m' } as const;

export const SEARCH = {
  closed: CLOSED,
  complete: { takes: 'switch', help: 'Exit 1 unless every cell is visited' },
  attempts: { takes: 'number', help: 'Warnsdorff walks to try (1000; fewer on large boards)' },
  seed: SEED,
  start: START,
  solver: { takes: 'text', help: 'repair (default), or warnsdorff for the walks alone' },
  tieBreak: { takes: 'text', help: 'random (default), order, pohl or roth' },
  order: ORDER,
  strings: { takes: 'number', help: 'Keep only this many strings, the longest' },
  symmetry: { takes: 'text', help: 'mirror or half-turn' },
  timeLimit: TIME_LIMIT,
} as const satisfies Flags;

export const PATTERN = {
  pattern: { takes: 'text', help: PATTERN_NAMES.join(', ') },
  center: { takes: 'text', alias: 'centre', help: 'The cell that rings, rays and spiral go around' },
  guide: { takes: 'text', help: 'An image whose edges the string follows' },
  effort: { takes: 'number', help: 'Trade time for finish: 1 by default, 10 for a showpiece' },
} as const satisfies Flags;

export const PICTURE = {
  style: { takes: 'text', help: `${STYLE_NAMES.join(', ')}, or a JSON file` },
  cellSize: { takes: 'text', help: 'From nail to nail: pixels, or a length such as 20mm' },
  nailSize: { takes: 'text', help: "A nail's diameter; 0 for none" },
  lineWidth: { takes: 'text', help: "The string's width, such as 3, 1mm or 0.1cell" },
  color: { takes: 'text', help: "The string's CSS colour, or mask for the mask's own colours" },
  gradient: { takes: 'text', help: 'Colours that the string runs through, such as red,gold' },
  palette: { takes: 'text', help: 'Colours that the strings take in turn' },
  nailColor: { takes: 'text', help: "The nails' CSS colour" },
  background: { takes: 'text', help: 'A CSS colour, or transparent' },
  margin: { takes: 'text', help: 'The space around the shape' },
  closing: { takes: 'switch', help: "--no-closing leaves out a closed string's last move" },
  numbers: { takes: 'switch', help: 'Number the nails in winding order' },
  photo: { takes: 'text', help: "A photograph that drives the line's width" },
} as const satisfies Flags;

export const PRINT = {
  paper: { takes: 'text', help: 'A0 to A6, Letter, 24x36in, 50x70cm or 4500x5400px' },
  orientation: { takes: 'text', help: 'portrait or landscape (default: as suits the shape)' },
  dpi: { takes: 'number', help: 'Pixels to the inch (300 on paper)' },
  bleed: { takes: 'text', help: 'Background beyond the cut, such as 3mm' },
  cropMarks: { takes: 'switch', help: 'Mark where to cut' },
  caption: { takes: 'text', help: 'A line of text under the picture' },
  duration: { takes: 'text', help: 'Seconds of animation in a GIF (10) or WebP' },
  embed: { takes: 'switch', help: '--no-embed leaves the tour out of a PNG, SVG or PDF' },
} as const satisfies Flags;

export const STORE = {
  store: { takes: 'text', help: 'The folder of saved tours (output)' },
  json: { takes: 'switch', help: 'Print the result as JSON' },
} as const satisfies Flags;

export const FILES = {
  out: {
    takes: 'list',
    alias: 'o',
    help: 'A .png, .jpg, .webp, .tiff, .svg, .pdf, .gif, .dxf or .csv file; may be repeated',
  },
  picture: { takes: 'switch', help: '--no-picture draws nothing' },
  ...STORE,
} as const satisfies Flags;

/** For commands that draw one chart. */
export const CHART_FILES = {
  out: { takes: 'text', alias: 'o', help: 'The picture: a .png, .jpg, .webp, .tiff, .svg or .pdf file' },
  picture: FILES.picture,
  ...STORE,
} as const satisfies Flags;
