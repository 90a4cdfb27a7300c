// What `#sha256` is in Node. Elsewhere it is the portable one alone.

import { sha256 as portable } from '@noble/hashes/sha2.js';

/** Loading Node's own SHA-256 takes as long as the portable one needs for this much. */
const NATIVE_BYTES = 20_000;

export function sha256(bytes: Uint8Array): Uint8Array {
  if (bytes.length < NATIVE_BYTES) return portable(bytes);
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(bytes).digest();
}
