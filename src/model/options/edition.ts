import { LIMITS } from '../../support/limits.js';
import { BOARD, SIZING } from './board.js';
import { EMBEDDING, NAMING, STORE } from './files.js';
import { kind, oneOf, onOff, text, whole } from './kinds.js';
import { PICTURE, PRINT } from './look.js';
import type { Group } from './option.js';
import { PORTRAIT } from './portrait.js';
import { PATTERN, SEARCH } from './search.js';

const PRINT_FORMATS = ['png', 'jpg', 'webp', 'tiff', 'svg', 'pdf', 'gif', 'mp4', 'dxf', 'csv'] as const;

const formats = kind<readonly string[], string | readonly string[]>((value, option) => [
  ...new Set(
    String(value)
      .toLowerCase()
      .split(/[\s,]+/)
      .map((name) =>
        oneOf<string>(PRINT_FORMATS).parse(
          name.replace(/^\./, '').replace('jpeg', 'jpg').replace(/^tif$/, 'tiff'),
          option,
        ),
      ),
  ),
]);

export const EDITION = {
  count: { kind: whole(1, LIMITS.prints), alias: 'n', label: 'Prints', help: 'How many different prints to make' },
  list: { kind: text, input: true, help: 'A text or CSV file of names or files: a print for each row' },
  portraits: {
    kind: onOff,
    default: false,
    help: "The list's files are photographs, each to be drawn as a portrait",
    idle: ({ list }) => list === undefined && 'there is no [list]',
  },
  numbered: { kind: onOff, default: true, help: "Put each print's number and id under its caption" },
  format: { kind: formats, help: `One or more of ${PRINT_FORMATS.join(', ')} (png)` },
  out: { kind: text, alias: 'o', help: 'The folder for the prints and their table (edition, in the store)' },
  ...EMBEDDING,
  ...NAMING,
  ...STORE,
} as const satisfies Group;

const { edition: _, ...ownPrint } = PRINT;
/** An edition numbers its prints itself. */
export const EDITION_PRINT = ownPrint;

/** What a column of a list may set for its row. */
export const PER_PRINT = {
  ...BOARD,
  ...SIZING,
  ...SEARCH,
  ...PATTERN,
  ...PORTRAIT,
  ...PICTURE,
  ...EDITION_PRINT,
} as const satisfies Group;
