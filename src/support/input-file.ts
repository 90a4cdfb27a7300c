import { digest } from './digest.js';

/** A file that a request names, read whole. */
export interface InputFile {
  /** As the user gave it. */
  readonly path: string;
  /** Its name without folder or extension. */
  readonly stem: string;
  readonly bytes: Uint8Array;
  /** Its size and digest, as `SIZE:DIGEST`. */
  readonly fingerprint: string;
  /** The path of a file that this one names, and that lies beside it. */
  resolve(name: string): string;
}

/** A file that lies in no folder, such as an upload or a packaged sample. */
export function fileOfBytes(path: string, bytes: Uint8Array): InputFile {
  const stem = path.replace(/^.*\//, '').replace(/(?<=.)\.[^.]*$/, '');
  return { path, stem, bytes, fingerprint: `${bytes.length}:${digest(bytes)}`, resolve: (name) => name };
}
