import type { LetteringOptions } from '../../../make/host.js';
import { loadFonts } from '../../../mask/lettering/fonts.js';
import { letteringFonts, maskOfLettering } from '../../../mask/lettering/lettering.js';
import { rasterizerOn } from '../../../mask/lettering/rasterize.js';
import type { ReadMask } from '../../../mask/mask.js';
import { isFaceName } from '../../../model/look/face.js';
import { READING, RULES } from '../../../model/options/board.js';
import { checked } from '../../../model/options/option.js';
import type { InputFile } from '../../../support/input-file.js';
import { quoted } from '../../../support/words.js';
import { brushOn } from './canvas.js';

/** `own` is a user's font. Otherwise the options name a packaged face. */
export async function letteringInBrowser(
  text: string,
  options: LetteringOptions,
  own: InputFile | undefined,
  asset: (path: string) => Promise<Uint8Array>,
): Promise<ReadMask> {
  const face = isFaceName(options.font) ? options.font : undefined;
  const loader = await loadFonts(asset, letteringFonts(face, options.inlay));
  const font = own ? loader.open(own.bytes, quoted(own.path)).font : face;
  const rasterize = rasterizerOn(brushOn, (path) => new Path2D(path));
  return maskOfLettering(
    { ...checked({ ...READING, ...RULES }, options), text, font, inlay: options.inlay },
    loader,
    rasterize,
  );
}
