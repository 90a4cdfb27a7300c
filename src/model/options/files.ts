import { badValue } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { kind, onOff, text, whole } from './kinds.js';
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

export const REMOVING = {
  all: { kind: onOff, default: false, help: 'Remove the tour with all its artworks' },
  ...STORE,
} as const satisfies Group;

export const STUDIO = {
  port: { kind: whole(0, 65_535), default: 4680, help: 'The port on 127.0.0.1; another is taken if it is busy' },
  open: { kind: onOff, default: true, help: 'Open the browser' },
  store: STORE.store,
} as const satisfies Group;
