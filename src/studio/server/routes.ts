import { planKit } from '../../kit/plan.js';
import type { ReadMask } from '../../mask/mask.js';
import { type Artwork, inLook } from '../../model/artwork.js';
import { boundsOf, countCells } from '../../model/board.js';
import { READING, RULES } from '../../model/options/board.js';
import { oneOf } from '../../model/options/kinds.js';
import { KIT } from '../../model/options/kit.js';
import { LOOK } from '../../model/options/look.js';
import { checked, type Group, type Plain } from '../../model/options/option.js';
import { parseTour } from '../../model/saved/read.js';
import { stringifyTour } from '../../model/saved/write.js';
import { type Chunks, readInput } from '../../node/files.js';
import { letteringMask } from '../../node/read/lettering.js';
import { maskFromBytes, readMask, rectangleNamed, sampleNames, samplePath } from '../../node/read/masks.js';
import { tourIn } from '../../node/store/folder.js';
import { listTours } from '../../node/store/list.js';
import { loadStored } from '../../node/store/load.js';
import { saveTour } from '../../node/store/save.js';
import { kitParts } from '../../node/write/kit.js';
import { Printer, type PrintOptions } from '../../node/write/pictures.js';
import { badInput } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { said } from '../voice.js';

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
    throw badInput('bad-value', 'The options are not valid JSON. Reload the page.');
  }
}

/** An option that names a file would be a path on this machine, so only its own choices pass. */
function picked<G extends Group>(call: Call, group: G): Plain<G> {
  const entries = Object.entries(optionsIn(call)).flatMap(([name, value]) => {
    const choices = group[name]?.kind?.choices;
    if (!group[name]?.input) return [[name, value]];
    return choices && value !== null ? [[name, oneOf(choices).parse(value as string, name)]] : [];
  });
  return checked(group, Object.fromEntries(entries));
}

async function maskFor(call: Call): Promise<ReadMask> {
  const options = picked(call, { ...READING, ...RULES });
  const [kind, name] = [call.query.get('kind'), call.query.get('name') ?? ''];
  if (kind === 'file') return maskFromBytes(call.body, name, options);
  if (kind === 'text') return letteringMask(name, options);
  const path = samplePath(name);
  if (kind === 'sample' && path) return maskFromBytes(readInput(path), path, options);
  if (kind === 'rectangle' && rectangleNamed(name)) return readMask(name, options);
  throw badInput('bad-value', 'That is no sample, and no rectangle such as 8x8.');
}

/** A tour in its latest look, or one artwork. */
function stored({ query, store }: Call): Artwork {
  const hash = query.get('hash') ?? '';
  if (!/^[0-9a-f]{16}$/.test(hash)) throw badInput('bad-value', 'A hash has 16 hexadecimal digits.');
  const { solution, styled } = loadStored(hash, store);
  return styled ?? solution;
}

async function picture(solution: Artwork, file: string, options: PrintOptions): Promise<Reply> {
  const printer = await Printer.prepare(solution, options);
  return { type: printer.formatFor(file).mime, body: printer.parts(printer.dress(solution), file) };
}

const ROUTES: Readonly<Record<string, (call: Call) => Reply | Promise<Reply>>> = {
  'GET /api/studio': ({ store }) => json({ samples: sampleNames(), store }),
  'POST /api/mask': async (call) => {
    const { width, height, on, colors, name, source, reading, messages = [] } = await maskFor(call);
    if (countCells({ width, height, on }) > LIMITS.studioCells || on.length > 10 * LIMITS.studioCells) {
      throw badInput(
        'over-limit',
        'The studio takes boards of up to {limit} cells. Lower [cells], or use the command.',
        { limit: LIMITS.studioCells },
      );
    }
    const [cells, tints] = [on, colors].map((bytes) => bytes && Buffer.from(bytes).toString('base64'));
    return json({ width, height, on: cells, colors: tints, name, source, reading, notices: messages.map(said) });
  },
  'GET /api/tours': ({ store }) => {
    const { tours, messages } = listTours(store);
    return json({ tours, problems: messages.map(said) });
  },
  'POST /api/tours': async ({ body, store }) => json({ file: await saveTour(parseTour(body.toString()), store) }),
  'GET /api/tour': (call) => ({ type: 'application/json', body: [stringifyTour(stored(call))] }),
  'POST /api/tour-in-file': ({ body }) => {
    const solution = tourIn(body, 'That file');
    return json(solution ? stringifyTour(solution) : null);
  },
  'GET /api/thumbnail': (call) => {
    const solution = inLook(stored(call), {});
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
    picture(parseTour(call.body.toString()), call.query.get('file') ?? '', picked(call, LOOK)),
  'POST /api/kit': (call) => {
    const options = picked(call, KIT);
    const file = call.query.get('file') ?? '';
    const body = kitParts(planKit(parseTour(call.body.toString()), options), file);
    return { type: /\.pdf$/i.test(file) ? 'application/pdf' : 'application/octet-stream', body };
  },
};

export function route(call: Call): Reply | Promise<Reply> | undefined {
  return ROUTES[call.name]?.(call);
}
