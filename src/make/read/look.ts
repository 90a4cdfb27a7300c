import { FONTS, loadFonts } from '../../mask/lettering/fonts.js';
import { splitFontPath } from '../../mask/lettering/styles.js';
import { boundsOf, type Mask } from '../../model/board.js';
import type { Catalog } from '../../model/look/catalog.js';
import { isFaceName } from '../../model/look/face.js';
import { type Look, overlay, type StyleOptions } from '../../model/look/look.js';
import { type Photo, photoOf } from '../../model/look/photo.js';
import { LOOK, STYLE_NAMES, type StyleName } from '../../model/options/look.js';
import { checked } from '../../model/options/option.js';
import { badInput } from '../../support/errors.js';
import type { Message } from '../../support/messages.js';
import { type Host, partOf } from '../host.js';
import { openFile, pixelsOf } from './pictures.js';

/** A look's options where there are files: `style` may name a JSON file, and `photo` an image. */
export interface LookOptions extends Omit<StyleOptions, 'style'> {
  readonly style?: StyleName | (string & {});
}

export async function readCatalog(catalog: StyleOptions['catalog'], host: Host): Promise<Catalog | undefined> {
  return typeof catalog === 'string'
    ? (await import('./catalog.js')).catalogIn(await openFile(catalog, host))
    : catalog;
}

/** Checks a look's options, lays them over those of any style file that they name, and reads any catalogue. */
export async function checkLookOptions(options: LookOptions, host: Host): Promise<StyleOptions> {
  const look = await withStyleFile(options, host);
  return look.catalog === undefined ? look : { ...look, catalog: await readCatalog(look.catalog, host) };
}

async function withStyleFile(options: LookOptions, host: Host): Promise<StyleOptions> {
  const given = checked(LOOK, options);
  const { style } = given;
  if (style === undefined || STYLE_NAMES.includes(style)) return given;
  const file = /\.json$/i.test(style) ? await openFile(style, host) : await host.open?.(style);
  if (file) {
    const { styleIn } = await import('./style-file.js');
    return overlay<StyleOptions>(checked(LOOK, styleIn(file)), { ...given, style: undefined });
  }
  if (options.style !== 'saved') return given;
  throw badInput(
    'contradiction',
    '[style saved] is for a tour that is opened with <render>. Name a preset or a style file.',
  );
}

/** Four samples a cell are as many as a line of changing width can show. */
const PHOTO_SAMPLES = 4;

export async function readPhoto(path: string, mask: Mask, host: Host): Promise<Photo> {
  const { width, height } = boundsOf(mask);
  const file = await openFile(path, host);
  const side = Math.min(4000, PHOTO_SAMPLES * Math.max(width, height));
  return photoOf(await pixelsOf(file, side, host), file.fingerprint);
}

/** A font as a look keeps it: a path gives way to the caption's lines, set in that font. */
export async function readCaptionFont(
  font: StyleOptions['captionFont'],
  caption: string,
  host: Host,
): Promise<{ face: Look['captionFont']; messages: Message[] }> {
  if (typeof font !== 'string' || isFaceName(font)) return { face: font, messages: [] };
  const { path, style } = splitFontPath(font);
  const { faceFrom } = await import('../../render/type/typesetter.js');
  return faceFrom(await openFile(path, host), caption, await loadFonts(partOf(host, 'asset'), [FONTS.regular]), style);
}
