// The options that name pictures' files. Their help reads the table of formats.

import { NAMING, STORE } from '../model/options/files.js';
import { onOff, text, texts } from '../model/options/kinds.js';
import type { Group } from '../model/options/option.js';
import { PLOTTING } from '../model/options/plotting.js';
import type { Format } from './format.js';
import { FORMATS } from './table.js';

const endingsOf = (formats: readonly Format[]): string =>
  formats.map(({ extensions }) => `.${extensions[0]}`).join(', ');

/** How files are written. Unlike a look, this is no part of an artwork. */
export const WRITING = {
  embed: {
    kind: onOff,
    default: true,
    help: 'Keep the artwork inside its picture',
    noEffectReason: ({ formats }) =>
      !formats?.some(({ carriesArtwork }) => carriesArtwork) && 'no file of this run can carry an artwork',
  },
  ...PLOTTING,
} as const satisfies Group;

export const FILES = {
  out: {
    kind: texts,
    alias: 'o',
    help: `A file to write: ${endingsOf(FORMATS)}; may be repeated`,
  },
  picture: { kind: onOff, default: true, help: 'Draw a picture' },
  ...WRITING,
  ...NAMING,
  ...STORE,
} as const satisfies Group;

/** For commands that draw one chart. */
export const CHART_FILES = {
  out: {
    kind: text,
    alias: 'o',
    help: `The picture: ${endingsOf(FORMATS.filter(({ fromScene }) => fromScene))}`,
    noEffectReason: ({ picture }) => picture === false && '[picture false] draws nothing',
  },
  picture: FILES.picture,
  ...STORE,
} as const satisfies Group;

export const INSPECT_FILES = {
  ...CHART_FILES,
  store: {
    ...STORE.store,
    help: 'The folder for the picture',
    noEffectReason: ({ out, picture }) => (out !== undefined || picture === false) && 'nothing is written there',
  },
} as const satisfies Group;
