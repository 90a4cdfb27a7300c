import { textOf } from '../../support/bytes.js';
import { badInput, InputError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { type Message, message } from '../../support/messages.js';
import { extensionOf } from '../../support/names.js';
import { quoted } from '../../support/words.js';

export type ImageKind = 'svg' | 'netpbm' | 'bmp' | 'heic' | 'raster';

/** Files that people take for pictures or grids, by their usual extensions. */
const UNSUPPORTED: Readonly<Record<string, string>> = {
  'a Photoshop document': 'psd',
  'a Windows icon': 'ico cur',
  'a macOS icon': 'icns',
  'a PDF or an Illustrator file': 'pdf ai',
  'a PostScript or EPS file': 'ps eps',
  'a GIMP document': 'xcf',
  'a JPEG XL image': 'jxl',
  'a JPEG 2000 image': 'jp2 j2c jpx',
  'an OpenEXR image': 'exr',
  'a Radiance HDR image': 'hdr',
  'a PAM or PFM image': 'pam pfm',
  'an XPM or XBM image': 'xpm xbm',
  'a QOI image': 'qoi',
  'a TGA image': 'tga',
  'a PCX image': 'pcx',
  'a DDS texture': 'dds',
  'a Windows metafile': 'wmf emf',
  'a DICOM image': 'dcm',
  'a NumPy array': 'npy',
  'a DXF drawing': 'dxf',
  "a camera's raw file": 'cr2 cr3 nef arw orf raf rw2',
  'a video': 'mp4 mov m4v mkv webm avi 3gp',
  'a font': 'ttf otf woff woff2 ttc',
  'compressed with gzip, as SVGZ is': 'gz',
  'a ZIP archive, such as a spreadsheet or a drawing in layers': 'zip xlsx docx pptx ods odg',
  'an Office document': 'cfb',
};

export function unsupported(label: string, kind: string): InputError {
  const remedy = /ZIP|Office/.test(kind)
    ? 'Save a grid as CSV, or a picture as PNG'
    : /gzip/.test(kind)
      ? 'Unpack it'
      : 'Export the picture as PNG';
  return badInput('unreadable', '{label} is {kind}, which cannot be read. {remedy}.', { label, kind, remedy });
}

/** The decoder that a file needs, or nothing where it may be text. It throws for a known kind that cannot be read. */
export async function imageKindOf(bytes: Uint8Array, path: string): Promise<ImageKind | undefined> {
  // SVG and Netpbm are text, and have no signature. Without its zeros, markup in UTF-16 reads as ASCII.
  const head = textOf(bytes.subarray(0, 131_072)).replaceAll('\0', '');
  if (/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*</.test(head) && /<(\w+:)?svg[\s>]/.test(head)) return 'svg';
  if (/^(\xef\xbb\xbf)?P[1-6](\s|#.*\n)+\d/.test(head.slice(0, 4096).replaceAll('\r', '\n'))) return 'netpbm';
  const { fileTypeFromBuffer } = await import('file-type');
  const { ext = extensionOf(path), mime } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {};
  if (mime && /^(a?png|jpg|gif|webp|tif|dng|avif|heic|bmp)$/.test(ext))
    return ext === 'bmp' || ext === 'heic' ? ext : 'raster';
  const kind = Object.keys(UNSUPPORTED).find((name) => UNSUPPORTED[name].split(' ').includes(ext));
  if (kind) throw unsupported(quoted(path), kind);
  return undefined;
}

export function checkPixels(label: string, width: number, height: number): void {
  if (width * height <= LIMITS.imagePixels) return;
  throw badInput(
    'over-limit',
    '{label} declares {width} × {height} pixels, over the limit of {limit} million. Save a smaller copy.',
    { label, width, height, limit: LIMITS.imagePixels / 1e6 },
  );
}

export const IMAGE_FORMATS = 'PNG, JPEG, HEIC, WebP, GIF, TIFF, BMP or SVG';

export function damagedImage(label: string, cause: unknown): InputError {
  const template = `{label} is cut short or damaged. Save it again as ${IMAGE_FORMATS}.`;
  return new InputError(message('damaged', template, { label }), { cause });
}

export function linkedPictureNotice(label: string, link: string): Message {
  const template =
    '{label} links to {link}, and a linked picture is not fetched. Embed it in the SVG, or give that picture itself.';
  return message('left-out', template, { label, link: quoted(link) });
}
