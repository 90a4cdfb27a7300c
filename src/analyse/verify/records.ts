// Lists whose parts are named: a table under a header, and JSON. What tour-art itself prints is among them.

import { rectangle } from '../../mask/mask.js';
import { wholeNumberIn } from '../../mask/text/table.js';
import { namesColumns, withoutRules } from '../../mask/text/trimmings.js';
import type { Point } from '../../model/board.js';
import { parsePoint } from '../../model/cells.js';
import { type Leaper, leapBetween, parsePiece } from '../../model/leaper.js';
import { recordsIn } from '../../support/csv.js';
import { badInput } from '../../support/errors.js';
import { groupedBy } from '../../support/groups.js';
import { type Message, message } from '../../support/messages.js';
import { linesOf, parseJson } from '../../support/text.js';
import { quoted } from '../../support/words.js';
import type { Listed, Written } from './cells.js';
import type { Reading, Stretch } from './reading.js';

/** One tour, as strings of written cells. */
export interface Recorded {
  readonly form: Listed['form'];
  readonly strings: readonly (Omit<Stretch, 'points'> & { readonly cells: readonly Written[] })[];
  /** What the records say of the board and the piece. */
  readonly mask?: Reading['mask'];
  readonly piece?: Leaper;
  readonly notices?: readonly Message[];
}

type Fields = Readonly<Record<string, unknown>>;

const COLUMNS = {
  x: /^(x|col|column|j|file|tox|tocol)$/,
  y: /^(y|row|i|rank|toy|torow)$/,
  cell: /^(cell|square|position|pos|field|node|to|name|nail)$/,
  from: /^(from|source)$/,
  fromX: /^(fromx|fromcol|x1)$/,
  fromY: /^(fromy|fromrow|y1)$/,
  step: /^(step|move|turn|order|index|n|no|nr|number|)$/,
  string: /^string$/,
  tour: /^(tour|solution)(id|no|number)?$/,
  layer: /^layer$/,
  next: /^next$/,
};
type Column = keyof typeof COLUMNS;

/** Tours from records under some headings. Gives nothing where the headings name no cell. */
function fromRecords(headings: readonly string[], records: readonly (readonly string[])[]): Recorded[] | undefined {
  const plain = headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/\(.*\)|[^a-z\d]/g, '')
      .replace(/^([xy])2$/, 'to$1'),
  );
  const at = (record: readonly string[], column: Column): string | undefined =>
    record[plain.findIndex((heading) => COLUMNS[column].test(heading))];
  const cellOf = (x?: string, y?: string, whole?: string): Written | undefined => {
    if (wholeNumberIn(x ?? '') >= 0 && wholeNumberIn(y ?? '') >= 0)
      return `${wholeNumberIn(x ?? '')},${wholeNumberIn(y ?? '')}`;
    const written = (whole ?? `${x}${y}`).toLowerCase().replace(/[()[\]\s]/g, '');
    return /^([a-z]{1,3}\d+|\d+(,\d+)?)$/.test(written) ? written : undefined;
  };
  const isOwn = ['string', 'step', 'cell', 'next', 'dx'].every((heading) => plain.includes(heading));
  const toOf = (record: readonly string[]): Written | undefined =>
    isOwn
      ? cellOf(undefined, undefined, at(record, 'cell'))
      : cellOf(at(record, 'x'), at(record, 'y'), at(record, 'cell'));
  const [first, last] = [records.findIndex(toOf), records.findLastIndex(toOf)];
  if (last <= first) return undefined;
  const rows = records
    .slice(first, last + 1)
    .filter((record) => record.some(Boolean) && String(record) !== String(headings));
  const bad = rows.findIndex((record) => !toOf(record));
  if (bad >= 0)
    throw badInput('unreadable', 'Row {row} of the table names no cell: {text}. Mend it.', {
      row: bad + 1,
      text: quoted(rows[bad].join(',')),
    });

  const stepOf = (record: readonly string[]): number => wholeNumberIn(at(record, 'step') ?? '');
  const partedBy = (column: Column, all: typeof records): (typeof records)[] => [
    ...groupedBy(all, (record) => at(record, column)).values(),
  ];
  const sample = toOf(rows[0]) as string;
  return partedBy('tour', rows).map((tour) => {
    const strings = partedBy('string', tour).map((own) => {
      const isSortable = new Set(own.map(stepOf)).size === own.length && own.every((record) => stepOf(record) >= 0);
      const ordered = isSortable ? own.toSorted((a, b) => stepOf(a) - stepOf(b)) : own;
      const cells = ordered.flatMap((record) =>
        [cellOf(at(record, 'fromX'), at(record, 'fromY'), at(record, 'from')) ?? [], toOf(record) ?? []].flat(),
      );
      return {
        cells,
        ...(isOwn && {
          layer: Number(at(own[0], 'layer') ?? 1) - 1,
          closed: Boolean(at(ordered[ordered.length - 1], 'next')),
        }),
      };
    });
    const height = wholeNumberIn(at(tour[0], 'y') ?? '') + Number(strings[0].cells[0].replace(/\D/g, ''));
    if (isOwn && height > 0) return fromExport(strings, height);
    return { form: sample.includes(',') ? 'pairs' : /[a-z]/.test(sample) ? 'names' : 'numbers', strings };
  });
}

/** An export names its cells on a grid of some height. Its first move tells the piece, and its last layer may be an outline. */
function fromExport(named: Recorded['strings'], height: number): Recorded {
  const paths = named.map(({ cells }) => cells.map((name) => parsePoint(height, name)));
  const leaps = paths.map((path) => path.slice(1).map((to, step) => String(leapBetween(path[step], to))));
  const top = named[named.length - 1].layer;
  const hasOutline =
    top !== named[0].layer &&
    named.some(({ layer }, index) => layer === top && leaps[index].some((leap) => leap !== leaps[0][0]));
  const width = 1 + paths.flat().reduce((most, [x]) => Math.max(most, x), 0);
  return {
    form: 'pairs',
    strings: named
      .map((string, index) => ({ ...string, cells: paths[index].map(String) }))
      .filter(({ layer }) => !hasOutline || layer !== top),
    mask: rectangle(width, height),
    piece: leaps[0][0] === leaps[0][1] && leaps[0][0] !== '0,0' ? parsePiece(leaps[0][0]) : undefined,
    notices: hasOutline ? [message('left-out', 'The last layer is an outline, and was not checked.')] : [],
  };
}

/** A header stands within so many lines of the top. */
const TITLE_LINES = 10;

function fromTable(text: string): Recorded[] | undefined {
  const lines = withoutRules(linesOf(text), false);
  for (const [y, line] of lines.slice(0, TITLE_LINES).entries()) {
    if (!/\p{L}/u.test(line) || line.length > 1000 || namesColumns(line)) continue;
    const separator = ['\t', ';', '|', ','].find((mark) => line.includes(mark));
    const rest = lines.slice(y);
    const [headings, ...records] = separator
      ? recordsIn(rest.join('\n'), separator)
      : rest.map((row) => row.trim().split(/\s+/));
    const isHeader =
      headings.length > 1 &&
      headings.every((heading) => !/^\W*\d/.test(heading)) &&
      (separator || records.some((record) => record.length === headings.length));
    const tours =
      isHeader &&
      fromRecords(
        headings,
        separator ? records : records.filter((record) => record.length === headings.length || /^\d/.test(record[0])),
      );
    if (tours) return tours;
  }
  return undefined;
}

const isPair = (value: unknown): value is Point =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
const isPath = (value: unknown): value is Point[] => Array.isArray(value) && value.length > 0 && value.every(isPair);
const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function fromPrinted({ strings, board, piece, inside }: Fields): Recorded[] | undefined {
  const { rows } = isObject(board) ? board : { rows: undefined };
  if (!Array.isArray(strings) || strings.length === 0 || !strings.every((string) => isPath(string?.path)))
    return undefined;
  const isDrawn =
    Array.isArray(rows) &&
    rows.length > 0 &&
    rows.every((row) => typeof row === 'string' && row.length === rows[0].length);
  const mask = isDrawn
    ? {
        width: rows[0].length,
        height: rows.length,
        on: Uint8Array.from(rows.join(''), (mark) => Number(mark === '#')),
        inside: inside === true,
      }
    : undefined;
  const listed = strings.map(({ path, layer, closed }) => ({
    cells: path.map(String),
    layer: Number(layer) || 0,
    closed: typeof closed === 'boolean' ? closed : undefined,
  }));
  return [{ form: 'pairs', strings: listed, mask, piece: isPair(piece) ? parsePiece(piece) : undefined }];
}

function fromData(data: unknown): Recorded[] | undefined {
  if (isPath(data) && data.length > 2) return [{ form: 'pairs', strings: [{ cells: data.map(String) }] }];
  if (isObject(data)) return fromPrinted(data) ?? Object.values(data).map(fromData).find(Boolean);
  if (!Array.isArray(data) || data.length === 0) return undefined;
  if (data.every(isObject)) {
    const headings = Object.keys(data[0]);
    const tours = fromRecords(
      headings,
      data.map((record) =>
        headings.map((key) => (typeof record[key] === 'object' ? JSON.stringify(record[key]) : String(record[key]))),
      ),
    );
    if (tours) return tours;
  }
  const each = data.map(fromData);
  return each.every((tours) => tours !== undefined) ? each.flat() : undefined;
}

function fromJson(text: string): Recorded[] | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  for (const values of [[text], linesOf(text).filter((line) => /^\s*[[{]/.test(line))]) {
    try {
      return fromData(values.length === 1 ? parseJson(values[0]) : values.map(parseJson));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}

export function recordedIn(text: string): Recorded[] | undefined {
  return fromJson(text) ?? fromTable(text);
}
