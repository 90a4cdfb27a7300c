// DXF of AutoCAD 2000, the first release that states its units. Its readers want a handle for every record, and all
// the tables, the two spaces and a root dictionary, even where they are empty.

import { layerCount } from '../model/tour.js';
import type { Drawing } from '../render/compose.js';
import { strokesOf } from '../render/machines/pens.js';
import type { Coordinates } from '../render/scene.js';
import { nailsOnPage } from '../render/tiles.js';
import { placedContours, setCaption } from '../render/type/caption-shapes.js';
import { millimetresOf } from './csv.js';

type Pairs = readonly (string | number)[];

const group = (...pairs: Pairs): string => `${pairs.join('\n')}\n`;
const section = (name: string): string => group(0, 'SECTION', 2, name);
const END = group(0, 'ENDSEC');
const hex = (handle: number): string => handle.toString(16).toUpperCase();

/** DXF's numbered colours, but for the nails' red. */
const STRING_COLORS = [5, 3, 6, 4, 2, 7];
/** The handles of the records that others refer to. The tables' own are their places in the list. */
const MODEL = 0x10;
const PAPER = 0x11;
const ROOT = 0x12;
const GROUPS = 0x13;
const PLOT_STYLES = 0x14;
const PLOT_STYLE = 0x15;
const FIRST_FREE = 0x20;
/** More than the tables and the blocks take. */
const FIRST_ENTITY = 0x100;

function* tablesOf(layers: readonly (readonly [name: string, color: number])[]): Generator<string> {
  const linetype = (name: string): Pairs => [2, name, 70, 0, 3, '', 72, 65, 73, 0, 40, 0];
  const tables: Readonly<Record<string, readonly [subclass: string, ...records: Pairs[]]>> = {
    VPORT: ['Viewport'],
    LTYPE: ['Linetype', ...['ByBlock', 'ByLayer', 'CONTINUOUS'].map(linetype)],
    LAYER: [
      'Layer',
      ...[['0', 7], ...layers].map(([name, color]) => [
        2,
        name,
        70,
        0,
        62,
        color,
        6,
        'CONTINUOUS',
        390,
        hex(PLOT_STYLE),
      ]),
    ],
    STYLE: ['TextStyle', [2, 'Standard', 70, 0, 40, 0, 41, 1, 50, 0, 71, 0, 42, 2.5, 3, 'txt', 4, '']],
    VIEW: ['View'],
    UCS: ['UCS'],
    APPID: ['RegApp', [2, 'ACAD', 70, 0]],
    DIMSTYLE: ['DimStyle'],
    BLOCK_RECORD: ['Block', [2, '*Model_Space'], [2, '*Paper_Space']],
  };
  let handle = FIRST_FREE;
  yield section('TABLES');
  for (const [index, [name, [subclass, ...records]]] of Object.entries(tables).entries()) {
    yield group(0, 'TABLE', 2, name, 5, index + 1, 330, 0, 100, 'AcDbSymbolTable', 70, records.length);
    if (name === 'DIMSTYLE') yield group(100, 'AcDbDimStyleTable');
    for (const [row, record] of records.entries()) {
      const own = name === 'BLOCK_RECORD' ? MODEL + row : handle++;
      yield group(
        0,
        name,
        5,
        hex(own),
        330,
        index + 1,
        100,
        'AcDbSymbolTableRecord',
        100,
        `AcDb${subclass}TableRecord`,
        ...record,
      );
    }
    yield group(0, 'ENDTAB');
  }
  yield END + section('BLOCKS');
  for (const [owner, name] of [
    [MODEL, '*Model_Space'],
    [PAPER, '*Paper_Space'],
  ] as const) {
    const entity = (): Pairs => [5, hex(handle++), 330, hex(owner), 100, 'AcDbEntity', 8, '0'];
    yield group(0, 'BLOCK', ...entity(), 100, 'AcDbBlockBegin', 2, name, 70, 0, 10, 0, 20, 0, 30, 0, 3, name, 1, '');
    yield group(0, 'ENDBLK', ...entity(), 100, 'AcDbBlockEnd');
  }
  yield END;
}

function objects(): string {
  const dictionary = (type: string, handle: number, owner: number): Pairs => [
    0,
    type,
    5,
    hex(handle),
    330,
    hex(owner),
    100,
    'AcDbDictionary',
  ];
  return group(
    ...[
      ...dictionary('DICTIONARY', ROOT, 0),
      3,
      'ACAD_GROUP',
      350,
      hex(GROUPS),
      3,
      'ACAD_PLOTSTYLENAME',
      350,
      hex(PLOT_STYLES),
    ],
    ...dictionary('DICTIONARY', GROUPS, ROOT),
    ...[
      ...dictionary('ACDBDICTIONARYWDFLT', PLOT_STYLES, ROOT),
      3,
      'Normal',
      350,
      hex(PLOT_STYLE),
      100,
      'AcDbDictionaryWithDefault',
      340,
      hex(PLOT_STYLE),
    ],
    ...[0, 'ACDBPLACEHOLDER', 5, hex(PLOT_STYLE), 330, hex(PLOT_STYLES)],
  );
}

/** The holes, the strings and the caption in millimetres. The y axis points up. */
export function* dxfParts({ tour, layout, polylines, nails: own, style }: Drawing): Generator<string> {
  const nails = nailsOnPage(own, layout);
  const { dpi, width, height } = layout;
  const count = layerCount(tour);
  const layerName = (layer: number): string => (count > 1 ? `STRING_${layer + 1}` : 'STRING');
  const lettering = setCaption(layout, style, tour.id, 'welded').flatMap(placedContours);
  const lines = [
    ...polylines.flatMap((polyline) =>
      strokesOf(polyline, layout).map(({ points, closed }) => ({
        layer: layerName(polyline.layer),
        points,
        closed,
        end: points.length,
      })),
    ),
    ...lettering.map((points) => ({ layer: 'CAPTION', points, closed: true, end: points.length })),
  ];
  // A look without nails still needs its holes, unless its strings are outlines to cut along.
  const holes = layout.nailSize === 0 && style.fill && polylines.every(({ closed }) => closed) ? 0 : nails.length;
  const handles = lines.reduce((sum, { end }) => sum + 2 + end / 2, FIRST_ENTITY + holes / 2);

  yield section('HEADER') +
    group(9, '$ACADVER', 1, 'AC1015', 9, '$HANDSEED', 5, hex(handles), 9, '$INSUNITS', 70, 4, 9, '$MEASUREMENT', 70, 1);
  yield group(
    9,
    '$EXTMIN',
    10,
    0,
    20,
    0,
    30,
    0,
    9,
    '$EXTMAX',
    10,
    millimetresOf(width, dpi),
    20,
    millimetresOf(height, dpi),
    30,
    0,
  );
  yield END + section('CLASSES') + END;
  yield* tablesOf([
    ['NAILS', 1],
    ...Array.from(
      { length: count },
      (_, layer) => [layerName(layer), STRING_COLORS[layer % STRING_COLORS.length]] as const,
    ),
    ...(lettering.length > 0 ? [['CAPTION', 8] as const] : []),
  ]);

  let handle = FIRST_ENTITY;
  const entity = (type: string, layer: string, owner = MODEL): string =>
    group(0, type, 5, hex(handle++), 330, hex(owner), 100, 'AcDbEntity', 8, layer);
  const at = (points: Coordinates, i: number): string =>
    group(10, millimetresOf(points[i], dpi), 20, millimetresOf(height - points[i + 1], dpi), 30, 0);
  const radius = millimetresOf((layout.nailSize || 0.2 * layout.cell) / 2, dpi);
  yield section('ENTITIES');
  for (let i = 0; i < holes; i += 2)
    yield entity('CIRCLE', 'NAILS') + group(100, 'AcDbCircle') + at(nails, i) + group(40, radius);
  for (const { layer, points, closed, end } of lines) {
    const owner = handle;
    yield entity('POLYLINE', layer) + group(100, 'AcDb2dPolyline', 66, 1, 10, 0, 20, 0, 30, 0, 70, Number(closed));
    for (let i = 0; i < end; i += 2)
      yield entity('VERTEX', layer, owner) + group(100, 'AcDbVertex', 100, 'AcDb2dVertex') + at(points, i);
    yield entity('SEQEND', layer, owner);
  }
  yield END + section('OBJECTS') + objects() + END + group(0, 'EOF');
}
