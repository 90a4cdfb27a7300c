import { overlay } from '../../model/look/look.js';
import { checked, type Group } from '../../model/options/option.js';
import { recordsIn } from '../../support/csv.js';
import { decodeText } from '../../support/decode-text.js';
import { badInput, InputError, messageOf } from '../../support/errors.js';
import type { InputFile } from '../../support/input-file.js';
import { LIMITS } from '../../support/limits.js';
import { type Message, message } from '../../support/messages.js';
import { camelCase } from '../../support/names.js';
import { hasTooManyLines, linesOf } from '../../support/text.js';
import { quoted } from '../../support/words.js';
import type { MakeOptions, Source } from '../request.js';
import { PER_PRINT } from './options.js';

/** What one print is made from. */
export interface PrintRequest {
  readonly source?: Source;
  readonly options: MakeOptions & { readonly name?: string };
}

/** A row of a list: where it stands, what it says, and its request or what is wrong with it. */
export interface ListRow {
  readonly row?: number;
  readonly entry?: string;
  readonly request: PrintRequest | Message;
}

const FILE_NAME = /\.(a?png|jpe?g|webp|gif|tiff?|bmp|svg|avif|hei[cf]|p[bgpn]m|psd|ico|txt|csv|tsv|json)$/i;
/** Other names for the columns of a row's file and its name. */
const ALIASES: Readonly<Record<string, string>> = {
  files: 'file',
  filename: 'file',
  fileName: 'file',
  path: 'file',
  image: 'file',
  picture: 'file',
  mask: 'file',
  board: 'file',
  shape: 'file',
  names: 'name',
  colour: 'color',
};

function keyOf(heading: string): string {
  const key = camelCase(
    heading
      .trim()
      .replace(/^--/, '')
      .replace(/[\s_]+/g, '-')
      .replace(/^[A-Z]+|(?<=-)[A-Z]+/g, (upper) => upper.toLowerCase()),
  );
  return Object.hasOwn(ALIASES, key) ? ALIASES[key] : key;
}

/** Whether a column sets an option for its row. A list may well have a subject of another kind, so that needs the flag too. */
function isOption(key: string, shared?: PrintRequest): boolean {
  return (
    Object.hasOwn(PER_PRINT, key) && key !== 'smooth' && (key !== 'subject' || shared?.options.subject !== undefined)
  );
}

const isKnown = (key: string, shared?: PrintRequest): boolean =>
  key === 'file' || key === 'name' || isOption(key, shared);

/** A table has a first row that names its columns. Any other list has one entry a line, commas and all. */
function recordsOf(
  text: string,
  path: string,
  slots: readonly string[],
): { keys: string[]; records: string[][]; first: number } {
  const lines = linesOf(text);
  const isTable = /\.[ct]sv$/i.test(path);
  // A table may have titles above its headings.
  const isHeading = (line: string): boolean =>
    line.split(/[\t;,]/).some((field) => /^(name|file)$/.test(keyOf(field.replaceAll('"', ''))));
  const titled = isTable ? lines.slice(0, 10).findIndex(isHeading) : -1;
  const top =
    titled >= 0
      ? titled
      : Math.max(
          0,
          lines.findIndex((line) => line.trim() !== ''),
        );
  const heading = lines[top].replaceAll('"', '');
  const separator = ['\t', ';', ','].find((mark) => lines[top].replace(/"[^"]*"/g, '').includes(mark)) ?? ',';
  const keys = heading.split(separator).map(keyOf);
  const named = keys.filter((key) => isKnown(key) || slots.includes(key));
  // A lone word such as "Center" or "Ink" may well be a name, so only a table or the plain heading counts.
  const isHeaded = isTable || keys.length > 1 ? named.length > 0 : /^(name|file)$/.test(keys[0]);
  if (!isHeaded && !isTable) return { keys: [''], records: lines.map((line) => [line.trim()]), first: 1 };
  const records = recordsIn(lines.slice(top).join('\n'), separator);
  if (isHeaded) return { keys: records[0].map(keyOf), records: records.slice(1), first: top + 2 };
  if (records.every((fields) => fields.slice(1).every((field) => !field)))
    return { keys: [''], records, first: top + 1 };
  throw badInput(
    'ambiguous',
    '{path} has several columns, and no first row that names them. Add one, such as name,caption.',
    { path: quoted(path) },
    'list',
  );
}

/** The path of a file that lies beside the list, or else that is found as it is named. */
export type Locate = (file: string) => string | undefined;

/** The request of one row, from its cells by their columns' names. A list without columns has its entry under ''. */
export function requestFor(
  cells: Readonly<Record<string, string>>,
  shared: PrintRequest,
  portraits = false,
  locate?: Locate,
): PrintRequest {
  const located = (file: string): string => locate?.(file) ?? file;
  const bare = cells[''];
  const isFileName =
    bare !== undefined && (portraits || FILE_NAME.test(bare) || (/[/\\]/.test(bare) && locate?.(bare) !== undefined));
  const { file, name } = { file: isFileName ? bare : cells.file, name: isFileName ? undefined : (bare ?? cells.name) };
  const own = Object.entries(cells)
    .filter(([key, value]) => isOption(key, shared) && value !== '')
    .map(([key, value]) => [key, (PER_PRINT as Group)[key].input ? located(value) : value]);
  const options: MakeOptions = overlay(shared.options as object, checked(PER_PRINT, Object.fromEntries(own)));

  const slots: Readonly<Record<string, string>> = { ...cells, name: name ?? '' };
  const filled = (text?: string): string | undefined =>
    text?.replace(/\{([^{}]+)\}/g, (slot, key: string) =>
      Object.hasOwn(slots, keyOf(key)) ? slots[keyOf(key)] : slot,
    );
  const source = file && !portraits ? located(file) : shared.source;
  const portrait = file && portraits ? located(file) : options.portrait;
  const hasBoard = source !== undefined || portrait !== undefined || options.text !== undefined;
  const isPlaced = !hasBoard || cells.caption || cells.text || /\{name\}/i.test(`${options.caption} ${options.text}`);
  const caption =
    name && !isPlaced ? [name, filled(options.caption)].filter(Boolean).join('\n') : filled(options.caption);
  return {
    source,
    options: { ...options, portrait, text: hasBoard ? filled(options.text) : name, caption, ...(name && { name }) },
  };
}

/** A request for each row of a list that is not empty, and a notice of any column that nothing uses. */
export function readList(
  { path, bytes }: InputFile,
  shared: PrintRequest,
  portraits: boolean,
  locate: Locate,
): { rows: ListRow[]; messages: Message[] } {
  const { text, messages = [] } = decodeText(bytes, quoted(path)) ?? {};
  if (text === undefined)
    throw badInput('unreadable', '{path} is not a list. Save it as text or CSV.', { path: quoted(path) }, 'list');
  // Titles and quoted line breaks add lines, so the exact count comes later.
  if (hasTooManyLines(text, 10 * LIMITS.prints))
    throw badInput('over-limit', '{path} has too many rows: a [list] takes up to {limit}. Split it.', {
      path: quoted(path),
      limit: LIMITS.prints,
    });
  const slots = [...`${shared.options.caption} ${shared.options.text}`.matchAll(/\{([^{}]+)\}/g)].map(([, key]) =>
    keyOf(key),
  );
  const { keys, records, first } = recordsOf(text, path, slots);
  const filled = records
    .map((fields, index) => ({ fields, row: first + index }))
    .filter(({ fields }) => fields.some(Boolean));
  if (filled.length === 0 || filled.length > LIMITS.prints)
    throw badInput(
      filled.length === 0 ? 'missing' : 'over-limit',
      '{path} has {count row}, and a [list] takes from 1 to {limit}.',
      {
        path: quoted(path),
        count: filled.length,
        limit: LIMITS.prints,
      },
    );
  const rows = filled.map(({ fields, row }): ListRow => {
    const cells = Object.fromEntries(
      keys.map((key, column) => [key, fields[column] ?? '']).filter(([key], column) => key || column === 0),
    );
    const entry = cells[''] || cells.name || cells.file || fields.find(Boolean);
    try {
      if (fields.slice(keys.length).some(Boolean))
        throw badInput('ambiguous', 'It has more fields than there are columns. Put text with a comma in quotes.');
      return { row, entry, request: requestFor(cells, shared, portraits, locate) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { row, entry, request: messageOf(error) };
    }
  });
  const unused = keys.filter((key) => key && !isKnown(key, shared) && !slots.includes(key));
  const template = 'The column {column} of the [list] is not used. To print it, write {slot} in the [caption].';
  return {
    rows,
    messages: [
      ...messages,
      ...unused.map((key) => message('left-out', template, { column: quoted(key), slot: `{${key}}` })),
    ],
  };
}
