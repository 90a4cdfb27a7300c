const SLICE = 8192;

/** A character for each byte. A `TextDecoder` takes longer to set up than a usual board takes here. */
export function textOf(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += SLICE)
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + SLICE));
  return text;
}

/** A byte for each character, as binary formats write their marks. */
export function bytesOfText(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Bytes, a list of byte values, or text with a byte for each character. */
export type BytesLike = Uint8Array | readonly number[] | string;

export function concat(...parts: readonly BytesLike[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const part of parts) {
    whole.set(typeof part === 'string' ? bytesOfText(part) : part, end);
    end += part.length;
  }
  return whole;
}

/** Whole numbers of `size` bytes each, the lowest byte first. */
export function littleEndian(size: number, ...values: number[]): number[] {
  return values.flatMap((value) => Array.from({ length: size }, (_, at) => (value >>> (8 * at)) & 255));
}

export function bigEndian(size: number, ...values: number[]): number[] {
  return values.flatMap((value) => littleEndian(size, value).reverse());
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(textOf(bytes));
}

export function fromBase64(packed: string): Uint8Array {
  return bytesOfText(atob(packed));
}

export function joined(parts: readonly Int32Array[]): Int32Array {
  const whole = new Int32Array(parts.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}
