// Names a TIFF or JPEG that is sound, but of a variant that the decoder lacks, so that it is not called damaged.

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
    return /^(II|MM)/.test(bytes.toString('latin1', 0, 2))
      ? tiffVariant(bytes)
      : bytes[0] === 0xff
        ? jpegVariant(bytes)
        : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
