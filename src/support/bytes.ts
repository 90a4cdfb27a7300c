const SLICE = 8192;

/** A character for each byte. A `TextDecoder` takes longer to set up than a usual board takes here. */
export function textOf(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += SLICE)
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + SLICE));
  return text;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(textOf(bytes));
}

export function fromBase64(packed: string): Uint8Array {
  const text = atob(packed);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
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
