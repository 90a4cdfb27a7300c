// The routes that read a user's picture, lettering or font.

import { maskNamed, maskOfFile, rectangleNamed } from '../../make/read/mask.js';
import { LARGEST_PHOTO_SIDE, PHOTO_SIDE, photographOf } from '../../make/read/pictures.js';
import { INLAY_KINDS, maskOfLettering } from '../../mask/lettering/lettering.js';
import type { ReadMask } from '../../mask/mask.js';
import type { FaceName } from '../../model/look/face.js';
import { LETTERING, READING, RULES } from '../../model/options/board.js';
import { oneOf, whole } from '../../model/options/kinds.js';
import { LOOK } from '../../model/options/look.js';
import { only } from '../../model/options/option.js';
import type { Pixels } from '../../model/pixels.js';
import { SAMPLE_SHAPES } from '../../model/samples.js';
import { readAsset } from '../../node/host.js';
import { decodeImage } from '../../node/images/decode.js';
import { nodeFonts, rasterize } from '../../node/lettering.js';
import { toBase64 } from '../../support/bytes.js';
import { badInput } from '../../support/errors.js';
import { fileOfBytes, type InputFile } from '../../support/input-file.js';
import { checkStudioSize, samplePathOf, sortOf } from '../pictures.js';
import { setType } from '../type.js';
import { said } from '../voice.js';
import { type Call, json, picked, type Reply } from './calls.js';

function uploadOf({ query, body }: Call): InputFile {
  return fileOfBytes(query.get('name') ?? '', body);
}

/** The picture that a call sends, or the sample that it names. */
async function fileOf(call: Call): Promise<InputFile> {
  const kind = call.query.get('kind');
  if (kind === 'file') return uploadOf(call);
  const path = kind === 'sample' ? samplePathOf(call.query.get('name') ?? '') : undefined;
  if (path) return fileOfBytes(path, await readAsset(path));
  throw badInput('bad-value', 'That is no sample, and no rectangle such as 8x8.');
}

async function maskFor(call: Call): Promise<ReadMask> {
  const { font, ...options } = picked(call, {
    ...READING,
    ...RULES,
    font: LETTERING.font,
    inlay: { kind: oneOf(INLAY_KINDS), help: 'The lettering is for inside a shape' },
  });
  const kind = call.query.get('kind');
  const name = call.query.get('name') ?? '';
  if (kind === 'text') {
    const loader = nodeFonts();
    const face = call.body.length > 0 ? loader.open(call.body, 'That file').font : (font as FaceName);
    return maskOfLettering({ ...options, text: name, font: face }, loader, rasterize);
  }
  // Without `open`, no name can become a path on this machine.
  const host = { decode: decodeImage };
  if (kind === 'rectangle' && rectangleNamed(name)) return maskNamed(name, options, host);
  const smooth = kind === 'sample' && SAMPLE_SHAPES.includes(name) && typeof options.cells === 'number';
  return maskOfFile(await fileOf(call), { smooth, ...options }, host);
}

export async function maskReply(call: Call): Promise<Reply> {
  const { width, height, on, colors, name, source, reading, messages = [] } = await maskFor(call);
  checkStudioSize({ width, height, on }, call.query.get('kind') === 'text' ? 'text' : 'cells');
  const packed = { on: toBase64(on), colors: colors && toBase64(colors) };
  return json({ width, height, ...packed, name, source, reading, messages, notices: messages.map(said) });
}

/** A line of JSON, and then the pixels. */
function withPixels(about: object | null, data: Pixels['data'] = new Uint8Array()): Reply {
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.length);
  return { type: 'application/octet-stream', body: [`${JSON.stringify(about)}\n`, bytes] };
}

const sideIn = ({ query }: Call, name: string, most: number): number | undefined =>
  query.has(name) ? whole(1, most).parse(Number(query.get(name)), name) : undefined;

export async function pixelsReply(call: Call): Promise<Reply> {
  const side = sideIn(call, 'side', LARGEST_PHOTO_SIDE) ?? PHOTO_SIDE;
  const { data, ...about } = await photographOf(await fileOf(call), side, { decode: decodeImage });
  return withPixels({ ...about, sort: side === PHOTO_SIDE ? sortOf({ ...about, data }) : undefined }, data);
}

const LARGEST_SIDE = 6000;

/** `decode` of the page's host. */
export async function decodeReply(call: Call): Promise<Reply> {
  const options = {
    atMost: sideIn(call, 'atMost', LARGEST_SIDE),
    vectorSide: sideIn(call, 'vectorSide', LARGEST_SIDE),
  };
  const decoded = await decodeImage({ path: call.query.get('name') ?? '', bytes: call.body }, options);
  return decoded ? withPixels({ ...decoded, data: undefined }, decoded.data) : withPixels(null);
}

export function captionReply(call: Call): Reply {
  const look = picked(call, only(LOOK, 'caption', 'captionFont'));
  return json(setType(look, call.body.length > 0 ? uploadOf(call) : undefined, nodeFonts()));
}
