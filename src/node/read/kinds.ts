import { badInput, type InputError } from '../../support/errors.js';

export const IMAGE_FORMATS = 'PNG, JPEG, WebP, GIF, TIFF, BMP or SVG';

const headOf = (bytes: Buffer, length: number): string => bytes.toString('latin1', 0, length);

/** In any encoding: without its zeros, the markup of UTF-16 reads as ASCII. */
export function isSvg(bytes: Buffer): boolean {
  const head = headOf(bytes, 131_072).replaceAll('\0', '');
  return /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*</.test(head) && /<(\w+:)?svg[\s>]/.test(head);
}

export function isNetpbm(bytes: Buffer): boolean {
  return /^(\xef\xbb\xbf)?P[1-6](\s|#.*\n)+\d/.test(headOf(bytes, 4096).replaceAll('\r', '\n'));
}

/** Goes by the content, as a file's name often lies. */
export function isImage(bytes: Buffer): boolean {
  return (
    isSvg(bytes) ||
    isNetpbm(bytes) ||
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II[*+]\0|MM\0[*+]|BM.{8}..\0\0|....ftyp(avi|hei|hev|mif|msf))/s.test(
      headOf(bytes, 16),
    )
  );
}

/** Files that people take for pictures or grids, by their first bytes. */
const OTHERS: Readonly<Record<string, string>> = {
  'a Photoshop document': '8BPS',
  'a Windows icon': '\0\0[\x01\x02]\0[^\0]\0',
  'a macOS icon': 'icns',
  'a PDF or an Illustrator file': '%PDF-',
  'a PostScript or EPS file': '%!PS|\xc5\xd0\xd3\xc6',
  'a GIMP document': 'gimp xcf',
  'a JPEG XL image': '\xff\x0a|\0\0\0\x0cJXL ',
  'a JPEG 2000 image': '\xff\x4f\xff\x51|\0\0\0\x0cjP  ',
  'an OpenEXR image': 'v/1\x01',
  'a Radiance HDR image': '#\\?(RADIANCE|RGBE)',
  'a PAM or PFM image': 'P[7Ff]\\s',
  'an XPM or XBM image': '/\\* XPM|#define \\w+_width',
  'a QOI image': 'qoif',
  'a DDS texture': 'DDS \\|',
  'a Windows metafile': '\xd7\xcd\xc6\x9a|.{40} EMF',
  'a DICOM image': '.{128}DICM',
  'a NumPy array': '\x93NUMPY',
  'a DXF drawing': '\\s*0\\s+SECTION\\s',
  "a camera's raw file": 'FUJIFILM|IIR[OS]|IIU\0|II\\*\0....CR|....ftypcrx',
  'a video': '....ftyp(?!avi|hei|hev|mif|msf)|\x1a\x45\xdf\xa3',
  'a font': 'OTTO|wOF[F2]|ttcf|\0\x01\0\0\0',
  'compressed with gzip, as SVGZ is': '\x1f\x8b',
  'a ZIP archive, such as a spreadsheet or a drawing in layers': 'PK\x03\x04',
  'an Office document': '\xd0\xcf\x11\xe0',
};

/** What a file is, where it is of a known kind that cannot be read. */
export function otherKind(bytes: Buffer, name = ''): string | undefined {
  const head = headOf(bytes, 200);
  const kind = Object.keys(OTHERS).find((each) => new RegExp(`^(${OTHERS[each]})`, 's').test(head));
  // These two have no mark of their own.
  return (
    kind ?? (isImage(bytes) ? undefined : /\.(tga|pcx)"?$/i.exec(name)?.[1].toUpperCase().replace(/.+/, 'a $& image'))
  );
}

const COMPRESSIONS: Readonly<Record<number, string>> = {
  6: 'old-style JPEG',
  34661: 'JBIG',
  34712: 'JPEG 2000',
  34887: 'LERC',
  34925: 'LZMA',
  50000: 'ZSTD',
  50002: 'JPEG XL',
};
const TAGS = { bits: 258, compression: 259, rawVersion: 50706 };

function tiffVariant(bytes: Buffer): string | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isLittle = bytes[0] === 0x49;
  const isBig = view.getUint16(2, isLittle) === 43;
  const wide = (at: number): number => (isBig ? Number(view.getBigUint64(at, isLittle)) : view.getUint32(at, isLittle));
  const folder = wide(isBig ? 8 : 4);
  const tags = new Map<number, number>();
  for (let entry = 0; entry < Math.min(500, isBig ? wide(folder) : view.getUint16(folder, isLittle)); entry++) {
    const at = folder + (isBig ? 8 + 20 * entry : 2 + 12 * entry);
    const place = at + (isBig ? 12 : 8);
    const isWithin = wide(at + 4) <= (isBig ? 4 : 2) || view.getUint16(at, isLittle) !== TAGS.bits;
    tags.set(view.getUint16(at, isLittle), view.getUint16(isWithin ? place : wide(place), isLittle));
  }
  const [bits = 1, compression = 1] = [tags.get(TAGS.bits), tags.get(TAGS.compression)];
  if (tags.has(TAGS.rawVersion)) return "a camera's raw file";
  if (COMPRESSIONS[compression]) return `a TIFF with ${COMPRESSIONS[compression]} compression`;
  return [1, 2, 4, 8, 16, 32].includes(bits) ? undefined : `a ${bits}-bit TIFF`;
}

function jpegVariant(bytes: Buffer): string | undefined {
  for (let at = 2; bytes[at] === 0xff; at += 2 + bytes.readUInt16BE(at + 2)) {
    const marker = bytes[at + 1];
    if (marker >> 4 !== 0xc || [0xc4, 0xc8, 0xcc].includes(marker)) continue;
    return bytes[at + 4] !== 8
      ? `a ${bytes[at + 4]}-bit JPEG`
      : marker > 0xc2
        ? 'a lossless or arithmetic JPEG'
        : undefined;
  }
  return undefined;
}

/** For an image that did not decode: what it is, where it may be sound but of a rare variant. */
export function rareVariant(bytes: Buffer): string | undefined {
  try {
    return /^(II|MM)/.test(headOf(bytes, 2)) ? tiffVariant(bytes) : bytes[0] === 0xff ? jpegVariant(bytes) : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export function unsupported(label: string, kind: string): InputError {
  const remedy = /ZIP|Office/.test(kind)
    ? 'Save a grid as CSV, or a picture as PNG'
    : /gzip/.test(kind)
      ? 'Unpack it'
      : 'Export the picture as PNG';
  return badInput('unreadable', '{label} is {kind}, which cannot be read. {remedy}.', { label, kind, remedy });
}
