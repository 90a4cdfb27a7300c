import { type Color, difference } from './color.js';

/** Colours as a shop would know them. */
const NAMED: Readonly<Record<string, Color>> = {
  black: '#111111',
  charcoal: '#3c3c40',
  grey: '#808080',
  silver: '#c4c4c6',
  white: '#ffffff',
  cream: '#f6edd4',
  beige: '#dcc49c',
  tan: '#b98a55',
  brown: '#7b4722',
  'dark brown': '#422817',
  burgundy: '#75111f',
  crimson: '#b8142f',
  red: '#ea1c16',
  coral: '#f9765c',
  peach: '#fbc39b',
  pink: '#fbaec2',
  'hot pink': '#f860a8',
  magenta: '#e5148f',
  purple: '#7a1f8f',
  violet: '#9c62d8',
  lilac: '#c9aee6',
  navy: '#101d66',
  blue: '#1744e0',
  'steel blue': '#47799f',
  cyan: '#00b4ea',
  'sky blue': '#94cff0',
  turquoise: '#30dcd8',
  teal: '#0b8080',
  'dark green': '#0e4d26',
  green: '#1f9138',
  lime: '#7fe02e',
  mint: '#a9ebbf',
  olive: '#7b7d1e',
  yellow: '#ffe714',
  gold: '#eab414',
  orange: '#fb8c14',
  rust: '#b8501a',
};

export function colorName(color: Color): string {
  return Object.keys(NAMED).reduce((best, name) =>
    difference(color, NAMED[name]) < difference(color, NAMED[best]) ? name : best,
  );
}
