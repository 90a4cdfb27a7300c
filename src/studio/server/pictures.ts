// The routes that read a user's picture, lettering or font.

import { INLAY_KINDS, maskOfLettering } from '../../mask/lettering/lettering.js';
import type { FaceName } from '../../model/look/face.js';
import { LETTERING, READING, RULES } from '../../model/options/board.js';
import { oneOf, whole } from '../../model/options/kinds.js';
import type { Pixels } from '../../model/pixels.js';
import { decodeImage } from '../../node/images/decode.js';
import { nodeFonts, rasterize } from '../../node/lettering.js';
import { toBase64 } from '../../support/bytes.js';
import { checkStudioSize } from '../pictures.js';
import { type Call, json, picked, type Reply } from './calls.js';

export function letteringReply(call: Call): Reply {
  const { font, ...options } = picked(call, {
    ...READING,
    ...RULES,
    font: LETTERING.font,
    inlay: { kind: oneOf(INLAY_KINDS), help: 'The lettering is for inside a shape' },
  });
  const loader = nodeFonts();
  const face = call.body.length > 0 ? loader.open(call.body, 'That file').font : (font as FaceName);
  const mask = maskOfLettering({ ...options, text: call.query.get('text') ?? '', font: face }, loader, rasterize);
  checkStudioSize(mask, 'text');
  return json({ ...mask, on: toBase64(mask.on) });
}

/** A line of JSON, and then the pixels. */
function withPixels(about: object | null, data: Pixels['data'] = new Uint8Array()): Reply {
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.length);
  return { type: 'application/octet-stream', body: [`${JSON.stringify(about)}\n`, bytes] };
}

const sideIn = ({ query }: Call, name: string, most: number): number | undefined =>
  query.has(name) ? whole(1, most).parse(Number(query.get(name)), name) : undefined;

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
