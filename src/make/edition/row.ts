// From one row of a list to the request of its print.

import { overlay } from '../../model/look/look.js';
import { checked, type Group } from '../../model/options/option.js';
import { badInput } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import type { Message } from '../../support/messages.js';
import type { MakeOptions, Source } from '../request.js';
import { type Cells, isOptionKey, keyOf, NAME_KEYS, NAME_PARTS, slotsIn, withSlotsFilled } from './columns.js';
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
  /** Its fields, by their headings as they are written. */
  readonly columns?: Cells;
  readonly request: PrintRequest | Message;
}

const FILE_NAME = /\.(a?png|jpe?g|webp|gif|tiff?|bmp|svg|avif|hei[cf]|p[bgpn]m|psd|ico|txt|csv|tsv|json)$/i;
/** The path of a file that lies beside the list, or else that is found as it is named. */
export type Locate = (file: string) => string | undefined;

/** The headings that the captions, the lettering and the prints' names ask for. */
export const slotsOf = ({ options: { caption, text, name } }: PrintRequest): string[] => slotsIn(caption, text, name);

/** A column that is named like a flag sets it, unless it fills a place in braces. */
export function setsOption(key: string, shared: PrintRequest): boolean {
  return isOptionKey(key) && !slotsOf(shared).map(keyOf).includes(key);
}

interface RowSettings {
  readonly portraits?: boolean;
  readonly locate?: Locate;
  /** More text for the slots, which sets no option. */
  readonly details?: Cells;
  /** The name is an order's number, which is printed only where a slot asks for it. */
  readonly isOrderNumber?: boolean;
}

/** A row's name from other headings than `name`. */
export function standInName(cells: Cells): string | undefined {
  const whole = NAME_KEYS.find((key) => cells[key]);
  return whole ? cells[whole] : NAME_PARTS.flatMap((key) => cells[key] || []).join(' ') || undefined;
}

/** The request of one row. */
export function requestFor(
  cells: Cells,
  shared: PrintRequest,
  { portraits = false, locate, details, isOrderNumber }: RowSettings = {},
): PrintRequest {
  const located = (file: string): string => locate?.(file) ?? file;
  const bare = cells[''];
  const isFileName =
    bare !== undefined && (portraits || FILE_NAME.test(bare) || (/[/\\]/.test(bare) && locate?.(bare) !== undefined));
  const texts = {
    ...details,
    ...Object.fromEntries(Object.entries(cells).map(([key, value]) => [key, value || details?.[key] || ''])),
  };
  const file = isFileName ? bare : cells.file;
  const ownName = isFileName ? undefined : (bare ?? cells.name);
  const name = ownName ?? standInName(texts);
  const own = Object.fromEntries(
    Object.entries(cells)
      .filter(([key, value]) => setsOption(key, shared) && value !== '')
      .map(([key, value]) => [key, (PER_PRINT as Group)[key].input ? located(value) : value]),
  );
  const options: MakeOptions = overlay(shared.options as object, checked(PER_PRINT, own));
  const filled = (text?: string): string | undefined => withSlotsFilled(text, { ...texts, name: name ?? '' });

  const source = file && !portraits ? located(file) : shared.source;
  const portrait = file && portraits ? located(file) : options.portrait;
  const hasBoard = source !== undefined || portrait !== undefined || options.text !== undefined;
  if (!hasBoard && isOrderNumber)
    throw badInput(
      'missing',
      'The Name column holds order numbers. Name a board, or give [text] with a heading in braces.',
    );
  const slots = slotsIn(options.caption, options.text).map(keyOf);
  const isPlaced =
    own.caption ||
    own.text ||
    slots.includes('name') ||
    (ownName === undefined && slots.some((key) => [...NAME_KEYS, ...NAME_PARTS].includes(key)));
  const heading = hasBoard && !isPlaced && !isOrderNumber ? name : undefined;
  const caption = heading ? [heading, filled(options.caption)].filter(Boolean).join('\n') : filled(options.caption);
  const printName = slotsIn(shared.options.name).length > 0 ? filled(shared.options.name) : name;
  return {
    source,
    options: {
      ...options,
      portrait,
      text: hasBoard ? filled(options.text) : name,
      caption,
      ...(printName && {
        name: ownName === printName ? printName : printName.replace(/\s+/g, ' ').slice(0, LIMITS.nameLetters),
      }),
    },
  };
}
