import { type Artwork, restyled, type Solution, withMessages } from '../../model/artwork.js';
import { boundsOf, type Mask } from '../../model/board.js';
import { overlay, type StyleOptions } from '../../model/look.js';
import { LOOK, STYLE_NAMES, type StyleName } from '../../model/options/look.js';
import { checked } from '../../model/options/option.js';
import { type Photo, photoOf } from '../../model/photo.js';
import { idleLooks } from '../../render/idle.js';
import { badInput } from '../../support/errors.js';
import { quoted } from '../../support/words.js';
import { plainLetters } from '../../support/writing.js';
import { fingerprint, isFile, readInput } from '../files.js';
import { FileGuard, type Subject } from '../guard.js';
import { decodeImage } from './decode.js';
import { readStyle } from './style-file.js';

/** A look's options where there are files: `style` may name a JSON file, and `photo` an image. */
export interface LookOptions extends Omit<StyleOptions, 'style'> {
  readonly style?: StyleName | (string & {});
}

/** Four samples a cell are as many as a line of changing width can show. */
const PHOTO_SAMPLES = 4;

async function readPhoto(path: string, mask: Mask): Promise<Photo> {
  const { width, height } = boundsOf(mask);
  const side = Math.min(4000, PHOTO_SAMPLES * Math.max(width, height));
  const bytes = readInput(path);
  return photoOf(await decodeImage(bytes, quoted(path), { atMost: side, vectorSide: side }), fingerprint(bytes));
}

/** Reads the files that a look's options name, so that what it gives needs none of them. A photograph is read for a board. */
export async function readLook(
  options: LookOptions,
  subject?: Subject,
  guard = new FileGuard(),
): Promise<StyleOptions> {
  const flags = checked(LOOK, options);
  const { style } = flags;
  if (options.style === 'saved' && !isFile('saved'))
    throw badInput(
      'contradiction',
      '[style saved] is for a tour that is opened with <render>. Name a preset or a style file.',
    );
  const inFile = style !== undefined && !STYLE_NAMES.includes(style) && (/\.json$/i.test(style) || isFile(style));
  const merged = inFile ? overlay<StyleOptions>(readStyle(style), { ...flags, style: undefined }) : flags;
  guard.readsFrom(LOOK, flags).readsFrom(LOOK, merged);
  const { photo, caption, captionFont } = checked(LOOK, merged);
  const mask = subject?.board;
  return {
    ...merged,
    caption: caption && plainLetters(caption),
    captionFont:
      captionFont && (await import('../type/captions.js')).faceFor(captionFont, caption ?? subject?.look?.caption),
    photo: typeof photo === 'string' && mask ? await readPhoto(photo, mask) : photo,
  };
}

/** Another artwork of the same tour, with the options laid over its look. */
export async function restyle(solution: Solution, options: LookOptions): Promise<Artwork> {
  const over = await readLook(options, solution);
  const artwork = restyled(solution, over);
  return withMessages(artwork, idleLooks(artwork, over));
}
