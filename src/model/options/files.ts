import { badValue } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { kind, onOff, text, texts, whole } from './kinds.js';
import type { Group } from './option.js';

export const STORE = {
  store: { kind: text, default: 'output', help: 'The folder of saved tours' },
  json: { kind: onOff, default: false, help: 'Print the result as JSON' },
} as const satisfies Group;

const name = kind<string>((value, option) => {
  const written = String(value)
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
  if (written !== '' && written.length <= LIMITS.nameLetters) return written;
  throw badValue(option, 'from 1 to {limit} characters long', value, { limit: LIMITS.nameLetters });
});

export const NAMING = {
  name: { kind: name, help: 'What to call the artwork, in lists and file names' },
} as const satisfies Group;

export const EMBEDDING = {
  embed: {
    kind: onOff,
    default: true,
    help: 'Keep the artwork inside its picture',
    idle: ({ formats }) =>
      !formats?.some((format) => !/^(mp4|dxf|csv)$/.test(format)) && 'an MP4, a DXF or a CSV file carries no artwork',
  },
} as const satisfies Group;

export const FILES = {
  out: {
    kind: texts,
    alias: 'o',
    help: 'A .png, .jpg, .webp, .tiff, .svg, .pdf, .gif, .mp4, .dxf or .csv file; may be repeated',
  },
  picture: { kind: onOff, default: true, help: 'Draw a picture' },
  ...EMBEDDING,
  ...NAMING,
  ...STORE,
} as const satisfies Group;

/** For commands that draw one chart. */
export const CHART_FILES = {
  out: {
    kind: text,
    alias: 'o',
    help: 'The picture: a .png, .jpg, .webp, .tiff, .svg or .pdf file',
    idle: ({ picture }) => picture === false && '[picture false] draws nothing',
  },
  picture: FILES.picture,
  ...STORE,
} as const satisfies Group;

export const INSPECT_FILES = {
  ...CHART_FILES,
  store: {
    ...STORE.store,
    help: 'The folder for the picture',
    idle: ({ out, picture }) => (out !== undefined || picture === false) && 'nothing is written there',
  },
} as const satisfies Group;

export const REMOVING = {
  all: { kind: onOff, default: false, help: 'Remove the tour with all its artworks' },
  ...STORE,
} as const satisfies Group;

export const STUDIO = {
  port: { kind: whole(0, 65_535), default: 4680, help: 'The port on 127.0.0.1; another is taken if it is busy' },
  open: { kind: onOff, default: true, help: 'Open the browser' },
  store: STORE.store,
} as const satisfies Group;
