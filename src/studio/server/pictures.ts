// The routes that read a user's picture, lettering or font.

import { isPhotograph } from '../../mask/colorful.js';
import { enlarged } from '../../mask/enlarge.js';
import type { ReadMask } from '../../mask/mask.js';
import { maskFromPixels } from '../../mask/picture.js';
import { boundsOf, countCells } from '../../model/board.js';
import { type FaceName, packContours } from '../../model/face.js';
import { lookOf } from '../../model/look.js';
import { LETTERING, READING, RULES } from '../../model/options/board.js';
import { whole } from '../../model/options/kinds.js';
import { LOOK } from '../../model/options/look.js';
import { only } from '../../model/options/option.js';
import type { Pixels } from '../../model/pixels.js';
import { packaged } from '../../node/assets.js';
import { readInput } from '../../node/files.js';
import { photographIn } from '../../node/portrait.js';
import { fontFrom } from '../../node/read/fonts.js';
import { letteringIn } from '../../node/read/lettering.js';
import { maskFromBytes, readMask, rectangleNamed, samplePath } from '../../node/read/masks.js';
import { checkCaption, faceFrom, typesetter } from '../../node/type/captions.js';
import { captionOf } from '../../render/caption.js';
import { LARGEST_PHOTO_SIDE, PHOTO_SIDE } from '../../render/portrait.js';
import { badInput, InputError, messageOf } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { plainLetters } from '../../support/writing.js';
import { SAMPLE_PHOTO, said, tooLargeForStudio } from '../voice.js';
import { type Call, json, picked, type Reply } from './calls.js';

/** The bytes and the name of the picture that a call sends or names. */
function fileOf({ query, body }: Call): { bytes: Buffer; name: string } {
  const name = query.get('name') ?? '';
  if (query.get('kind') === 'file') return { bytes: body, name };
  const path =
    query.get('kind') !== 'sample' ? undefined : name === SAMPLE_PHOTO ? packaged('photos/cat.jpg') : samplePath(name);
  if (path) return { bytes: readInput(path), name: path };
  throw badInput('bad-value', 'That is no sample, and no rectangle such as 8x8.');
}

async function maskFor(call: Call): Promise<ReadMask> {
  const options = picked(call, { ...READING, ...RULES, font: LETTERING.font });
  const [kind, name] = [call.query.get('kind'), call.query.get('name') ?? ''];
  if (kind === 'text')
    return letteringIn(call.body.length > 0 ? fontFrom(call.body, 'That file') : undefined, name, options);
  if (kind === 'rectangle' && rectangleNamed(name)) return readMask(name, options);
  const file = fileOf(call);
  const { cells } = options;
  if (kind !== 'sample' || typeof cells !== 'number' || !file.name.endsWith('.png'))
    return maskFromBytes(file.bytes, file.name, options);
  // A sample has a pixel a cell, whose steps would show once it is enlarged.
  const own = await maskFromBytes(file.bytes, file.name, { ...options, cells: undefined });
  if (cells <= Math.max(boundsOf(own).width, boundsOf(own).height))
    return maskFromBytes(file.bytes, file.name, options);
  const { name: called, source, reading, notices } = own;
  return { ...enlarged(own, cells), name: called, source, reading: { ...reading, cells }, notices };
}

export async function maskReply(call: Call): Promise<Reply> {
  const { width, height, on, colors, name, source, reading, messages = [] } = await maskFor(call);
  if (countCells({ width, height, on }) > LIMITS.studioCells || on.length > 10 * LIMITS.studioCells)
    throw new InputError({
      ...messageOf(tooLargeForStudio()),
      option: call.query.get('kind') === 'text' ? 'text' : 'cells',
    });
  const [cells, tints] = [on, colors].map((bytes) => bytes && Buffer.from(bytes).toString('base64'));
  return json({
    width,
    height,
    on: cells,
    colors: tints,
    name,
    source,
    reading,
    messages,
    notices: messages.map(said),
  });
}

function sortOf(pixels: Pixels): string {
  if (isPhotograph(pixels)) return 'photograph';
  const { messages = [], thickened, reading } = maskFromPixels(pixels);
  const advises = (option: string): boolean =>
    messages.some((each) => each.code === 'advice' && each.option === option);
  if (advises('threads')) return 'colours';
  if (advises('invert')) return 'negative';
  return thickened || reading?.strokes || advises('strokes') ? 'drawing' : 'shape';
}

/** A line of JSON, and then the pixels. */
export async function pixelsReply(call: Call): Promise<Reply> {
  const { bytes, name } = fileOf(call);
  const side = whole(1, LARGEST_PHOTO_SIDE).parse(Number(call.query.get('side')), 'side');
  const { data, ...about } = await photographIn(bytes, name, side);
  const sort = side === PHOTO_SIDE ? sortOf({ ...about, data }) : undefined;
  return { type: 'application/octet-stream', body: [`${JSON.stringify({ ...about, sort })}\n`, Uint8Array.from(data)] };
}

/** Sets a caption as a print of it would, or refuses it as that would. */
export function captionReply(call: Call): Reply {
  const { caption: given = '', captionFont } = picked(call, only(LOOK, 'caption', 'captionFont'));
  const caption = plainLetters(given);
  if (call.body.length > 0)
    return json({ face: faceFrom(call.body, call.query.get('name') ?? '', caption), lines: {} });
  const set = captionOf(lookOf({ caption, captionFont }));
  checkCaption(set);
  const lines = set.lines.map(({ text, face }) => [
    `${face} ${text}`,
    packContours(typesetter(text, face as FaceName) ?? []),
  ]);
  return json({ lines: Object.fromEntries(lines) });
}
