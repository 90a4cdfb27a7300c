import { type KitOptions, planKit } from '../../kit/plan.js';
import type { MaskOptions, ReadMask } from '../../mask/mask.js';
import { boundsOf, countCells } from '../../model/board.js';
import { parseTour, stringifyTour } from '../../model/saved.js';
import type { Solution } from '../../model/solution.js';
import { type Chunks, readInput } from '../../node/files.js';
import { letteringMask } from '../../node/read/lettering.js';
import { maskFromBytes, readMask, rectangleNamed, sampleNames, samplePath } from '../../node/read/masks.js';
import { listTours, readStored, saveTour, tourIn } from '../../node/store/store.js';
import { kitParts } from '../../node/write/kit.js';
import { type PictureOptions, Printer } from '../../node/write/pictures.js';
import { STYLE_KEYS } from '../../render/style.js';
import { InputError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { grouped } from '../../support/words.js';

export interface Reply {
  readonly type: string;
  readonly body: Chunks;
}

interface Call {
  /** The method and the path. */
  readonly name: string;
  readonly query: URLSearchParams;
  readonly body: Buffer;
  readonly store: string;
}

const THUMBNAIL_SIDE = 240;

const json = (value: unknown): Reply => ({ type: 'application/json', body: [JSON.stringify(value)] });

function optionsIn({ query }: Call): Record<string, unknown> {
  try {
    return { ...JSON.parse(query.get('options') ?? '{}') };
  } catch {
    throw new InputError('The options are not valid JSON. Reload the page.');
  }
}

/** Only named options pass: others, such as a font or a photograph, would be paths on this machine. */
function picked<T>(call: Call, keys: readonly string[]): T {
  return Object.fromEntries(
    Object.entries(optionsIn(call)).filter(([key, value]) => keys.includes(key) && value !== null),
  ) as T;
}

async function maskFor(call: Call): Promise<ReadMask> {
  const options = picked<MaskOptions>(call, ['cells', 'threshold', 'invert', 'piece']);
  const [kind, name] = [call.query.get('kind'), call.query.get('name') ?? ''];
  if (kind === 'file') return maskFromBytes(call.body, name, options);
  if (kind === 'text') return letteringMask(name, options);
  const path = samplePath(name);
  if (kind === 'sample' && path) return maskFromBytes(readInput(path), path, options);
  if (kind === 'rectangle' && rectangleNamed(name)) return readMask(name, options);
  throw new InputError('That is no sample, and no rectangle such as 8x8.');
}

function stored({ query, store }: Call): Solution {
  const hash = query.get('hash') ?? '';
  if (!/^[0-9a-f]{16}$/.test(hash)) throw new InputError('A hash has 16 hexadecimal digits.');
  return readStored(hash, store).solution;
}

async function picture(solution: Solution, file: string, options: PictureOptions): Promise<Reply> {
  const printer = await Printer.prepare(solution.board, options);
  return { type: printer.check(file).mime, body: printer.parts(solution, file) };
}

const ROUTES: Readonly<Record<string, (call: Call) => Reply | Promise<Reply>>> = {
  'GET /api/studio': ({ store }) => json({ samples: sampleNames(), store }),
  'POST /api/mask': async (call) => {
    const { width, height, on, colors, name, source, notices } = await maskFor(call);
    if (countCells({ width, height, on }) > LIMITS.studioCells || on.length > 10 * LIMITS.studioCells) {
      throw new InputError(
        `The studio takes boards of up to ${grouped(LIMITS.studioCells)} cells. Set fewer cells across, or use the command.`,
      );
    }
    const [cells, tints] = [on, colors].map((bytes) => bytes && Buffer.from(bytes).toString('base64'));
    return json({ width, height, on: cells, colors: tints, name, source, notices });
  },
  'GET /api/tours': ({ store }) => json(listTours(store)),
  'POST /api/tours': async ({ body, store }) => json({ file: await saveTour(parseTour(body.toString()), store) }),
  'GET /api/tour': (call) => ({ type: 'application/json', body: [stringifyTour(stored(call))] }),
  'POST /api/tour-in-file': ({ body }) => {
    const solution = tourIn(body, 'That file');
    return json(solution ? stringifyTour(solution) : null);
  },
  'GET /api/thumbnail': (call) => {
    const solution = stored(call);
    const { width, height } = boundsOf(solution.board);
    const look = {
      cellSize: (THUMBNAIL_SIDE / Math.max(width, height)).toFixed(4),
      lineWidth: '0.16cell',
      nailSize: 0,
      embed: false,
    };
    return picture(solution, 'thumbnail.png', look);
  },
  'POST /api/picture': (call) =>
    picture(parseTour(call.body.toString()), call.query.get('file') ?? '', picked(call, [...STYLE_KEYS, 'duration'])),
  'POST /api/kit': (call) => {
    const options = picked<KitOptions>(call, ['width', 'pitch', 'paper', 'style', 'color']);
    const file = call.query.get('file') ?? '';
    const body = kitParts(planKit(parseTour(call.body.toString()), options), file, options);
    return { type: /\.pdf$/i.test(file) ? 'application/pdf' : 'application/octet-stream', body };
  },
};

export function route(call: Call): Reply | Promise<Reply> | undefined {
  return ROUTES[call.name]?.(call);
}
