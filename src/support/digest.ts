import { sha256 } from '@noble/hashes/sha2.js';

/** The first 16 hex digits of SHA-256. */
export function digest(text: string): string {
  const bytes = sha256(new TextEncoder().encode(text)).subarray(0, 8);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
