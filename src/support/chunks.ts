import { concat } from './bytes.js';

/** A file's content in pieces, so that a large one is never whole in memory. */
export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const WRITE_BYTES = 1 << 18;

/** Joins many small pieces of text into few. */
export function* gathered(chunks: Iterable<string | Uint8Array>): Generator<string | Uint8Array> {
  let text = '';
  for (const chunk of chunks) {
    if (typeof chunk === 'string') text += chunk;
    if (typeof chunk === 'string' && text.length < WRITE_BYTES) continue;
    yield text;
    text = '';
    if (typeof chunk !== 'string') yield chunk;
  }
  yield text;
}

export async function* bytesIn(chunks: Chunks): AsyncGenerator<Uint8Array> {
  for await (const chunk of Symbol.iterator in chunks ? gathered(chunks) : chunks)
    yield typeof chunk === 'string' ? new TextEncoder().encode(chunk) : chunk;
}

export async function collected(chunks: Chunks): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  for await (const bytes of bytesIn(chunks)) parts.push(bytes);
  return concat(...parts);
}
