// The paths by which a request names the user's files and the samples.

import type { FileRef } from '../state/draft.js';

export const pathOfFile = ({ key, name }: FileRef): string => `${key}/${name}`;
export const pathOfSample = (name: string): string => `sample/${name}`;

export function refOf(path: string): FileRef {
  const at = path.indexOf('/');
  return { key: path.slice(0, at), name: path.slice(at + 1) };
}
