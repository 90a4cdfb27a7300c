import { sha256 } from '@noble/hashes/sha2.js';

/** The first 16 hex digits of SHA-256. */
export function digest(content: string | Uint8Array): string {
  const bytes = sha256(typeof content === 'string' ? new TextEncoder().encode(content) : content).subarray(0, 8);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A digest of JSON data, whatever the order of its keys. */
export function digestOfData(data: object): string {
  const sorted = (_key: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return digest(JSON.stringify(data, sorted));
}
